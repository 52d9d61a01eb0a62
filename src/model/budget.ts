import { StepError } from '../vocabulary/errors.ts';

/** What a run may spend, shared by its workers. */
export class Budget {
  readonly #limitUsd: number;
  #spentUsd = 0;
  /** The calls that are under way, with the most that each can cost. */
  readonly #open = new Map<Promise<void>, number>();

  constructor(limitUsd: number) {
    this.#limitUsd = limitUsd;
  }

  /**
   * Lets one call through, and gives the function by which to report its cost. While the calls under way could use
   * up the budget, the next one waits for them, so only the last call of a run can take it over the limit.
   */
  async admit(mostUsd: number): Promise<(costUsd: number) => void> {
    const committed = (): number => [...this.#open.values()].reduce((sum, each) => sum + each, this.#spentUsd);
    while (this.#open.size > 0 && committed() >= this.#limitUsd) await Promise.race(this.#open.keys());
    if (this.#spentUsd >= this.#limitUsd)
      throw new StepError(`This step needs a model, and the budget of $${this.#limitUsd} is spent. Raise budget-usd.`);
    let close = (): void => undefined;
    const call = new Promise<void>((resolve) => {
      close = resolve;
    });
    this.#open.set(call, mostUsd);
    return (costUsd) => {
      this.#spentUsd += costUsd;
      this.#open.delete(call);
      close();
    };
  }
}
