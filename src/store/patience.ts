import { LATE, within } from '../vocabulary/deadline.ts';
import { messageOf } from '../vocabulary/errors.ts';

/** With the time that it takes to give up, this keeps an outage's cost under 15 s. */
const ALLOWANCE_MS = 14_000;
const APART_MS = 60_000;

/**
 * How much of the time that is left a call may take. Half lets no service that hangs starve those after it. A job's
 * last call takes the rest, and one that the verdict needs is timed apart.
 */
export type Claim = 'half' | 'rest' | 'apart';

/** What a failed attempt gives, so that an outage is never taken for a miss. */
export const FAILED = Symbol('failed');
export type Failed = typeof FAILED;

export const orNothing = <T>(value: T | Failed): T | undefined => (value === FAILED ? undefined : value);

/** One allowance of time for all of a job's calls to GitHub's services, whose clients retry for minutes. */
export class Patience {
  #spentMs = 0;
  #waiting = 0;
  #waitingSince = 0;
  readonly #troubles = new Map<string, string>();

  /** `task` completes "Could not …". */
  async attempt<T>(task: string, work: () => Promise<T>, claim: Claim = 'half'): Promise<T | Failed> {
    if (claim === 'apart') return this.#within(APART_MS, task, work);
    if (this.#waiting++ === 0) this.#waitingSince = performance.now();
    const leftMs = Math.max(0, ALLOWANCE_MS - this.#spentMs - (performance.now() - this.#waitingSince));
    const result = await this.#within(claim === 'half' ? leftMs / 2 : leftMs, task, work);
    if (--this.#waiting === 0) this.#spentMs += performance.now() - this.#waitingSince;
    return result;
  }

  complain(task: string, cause: string): void {
    const [firstLine = ''] = cause.trim().split('\n');
    // This reaches the comment, and the query of a storage URL grants access to it.
    const shown = firstLine.replace(/\?\S+|\.$/g, '').slice(0, 300);
    if (!this.#troubles.has(task)) this.#troubles.set(task, `Could not ${task}: ${shown}.`);
  }

  /** A sentence for each task that failed. */
  troubles(): string[] {
    return [...this.#troubles.values()];
  }

  async #within<T>(limitMs: number, task: string, work: () => Promise<T>): Promise<T | Failed> {
    try {
      const result = await within(limitMs, work());
      if (result !== LATE) return result;
      this.complain(task, 'the service did not answer in time');
    } catch (error) {
      this.complain(task, messageOf(error));
    }
    return FAILED;
  }
}
