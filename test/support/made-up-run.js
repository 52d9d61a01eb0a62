import { NO_SPEND } from '../../src/vocabulary/spend.ts';
import { summarise } from '../../src/vocabulary/totals.ts';

/** The events of one test that passed from its journal. `fields` change its result, and each of `steps` a step. */
export function madeUpTest(test, fields = {}, steps = [{}]) {
  const passed = { test, status: 'passed', ...NO_SPEND };
  const step = { ...passed, type: 'step', file: test, text: 'Open the shop', source: 'journal', duration_ms: 40 };
  const result = { ...passed, type: 'run_end', title: test, summary: 'passed', cache: 'hit', duration_ms: 400 };
  return [
    ...steps.map((own, index) => ({ ...step, line: index + 2, ...own })),
    { ...result, saved_usd: 0, final_state: {}, heals: [], judged: [], ...fields },
  ];
}

export function madeUpRun(tests, skipped = []) {
  const events = tests.flat();
  const results = events.filter(({ type }) => type === 'run_end');
  return [...events, summarise(results, skipped, 6200)];
}
