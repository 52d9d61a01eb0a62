import type { CacheOutcome, RunEnd, Status, SuiteEnd } from './events.ts';
import { sumSpend } from './spend.ts';

export const EXIT_CODES: Record<Status, number> = { passed: 0, failed: 1, error: 2, timeout: 3 };

/** A known fault in the app says more than a test that could not tell. */
const WORST_FIRST: Status[] = ['failed', 'error', 'timeout'];

export function summarise(results: readonly RunEnd[], skipped: SuiteEnd['skipped'], durationMs: number): SuiteEnd {
  const count = (counts: (result: RunEnd) => unknown): number => results.filter(counts).length;
  const withCache = (outcome: CacheOutcome): number => count(({ cache }) => cache === outcome);
  return {
    type: 'suite_end',
    status: WORST_FIRST.find((worst) => results.some(({ status }) => status === worst)) ?? 'passed',
    passed: count(({ status }) => status === 'passed'),
    failed: count(({ status }) => status !== 'passed'),
    flaky: count(({ flaky }) => flaky),
    hits: withCache('hit'),
    misses: withCache('miss'),
    healed: withCache('healed'),
    stale: withCache('stale'),
    ...sumSpend(results),
    saved_usd: results.reduce((sum, { saved_usd }) => sum + saved_usd, 0),
    duration_ms: durationMs,
    skipped,
  };
}
