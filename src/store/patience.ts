import { messageOf } from '../vocabulary/errors.ts';

/** With the time that it takes to give up, this keeps an outage's cost under 15 s. */
const ALLOWANCE_MS = 14_000;

/** What a failed attempt gives, so that an outage is never taken for a miss. */
export const FAILED = Symbol('failed');
export type Failed = typeof FAILED;

export const orNothing = <T>(value: T | Failed): T | undefined => (value === FAILED ? undefined : value);

/**
 * One allowance of time for all of a job's calls to GitHub's services, whose clients retry for minutes.
 * A call gets half of what is left, so a service that hangs cannot starve those that come after it.
 */
export class Patience {
  #spentMs = 0;
  #waiting = 0;
  #waitingSince = 0;
  readonly #troubles = new Map<string, string>();

  /** `task` completes "Could not …". */
  async attempt<T>(task: string, work: () => Promise<T>): Promise<T | Failed> {
    if (this.#waiting++ === 0) this.#waitingSince = performance.now();
    const limitMs = Math.max(0, ALLOWANCE_MS - this.#spentMs - (performance.now() - this.#waitingSince)) / 2;
    let timer: NodeJS.Timeout | undefined;
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('the service did not answer in time')), limitMs);
    });
    try {
      return await Promise.race([work(), deadline]);
    } catch (error) {
      this.complain(task, messageOf(error));
      return FAILED;
    } finally {
      clearTimeout(timer);
      if (--this.#waiting === 0) this.#spentMs += performance.now() - this.#waitingSince;
    }
  }

  complain(task: string, cause: string): void {
    const firstLine = cause.trim().split('\n')[0]?.slice(0, 300).replace(/\.$/, '');
    if (!this.#troubles.has(task)) this.#troubles.set(task, `Could not ${task}: ${firstLine}.`);
  }

  /** A sentence for each task that failed. */
  troubles(): string[] {
    return [...this.#troubles.values()];
  }
}
