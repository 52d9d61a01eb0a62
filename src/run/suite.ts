// The story of a run: read the suite, start the app and the browser, run the tests, stop both.
import { availableParallelism } from 'node:os';
import { BrowserHost } from '../browser/host.ts';
import { Seat } from '../browser/seat.ts';
import { testHash } from '../journal/hash.ts';
import type { Journals } from '../journal/journals.ts';
import { openClient } from '../model/client.ts';
import type { Redactor } from '../secrets/redactor.ts';
import { loadSuite } from '../suite/load.ts';
import type { Test } from '../suite/test.ts';
import { SetupError } from '../vocabulary/errors.ts';
import type { Listener, RunEnd, RunEvent, SuiteEnd } from '../vocabulary/events.ts';
import { summarise } from '../vocabulary/totals.ts';
import { startApp } from './app/app.ts';
import { ensureVariablesKnown } from './preflight.ts';
import type { Settings } from './settings.ts';
import type { Run } from './stage.ts';
import { type Logins, runTest } from './worker.ts';

export interface Surroundings {
  /** A promise, so that restoring them overlaps with the start of the app and the browser. None means cache `off`. */
  journals: Promise<Journals | undefined>;
  listen: Listener;
  warn(message: string): void;
  signal: AbortSignal;
}

const MOST_DEFAULT_WORKERS = 4;
/** These hold Rote's own words and paths, which a secret such as "test" must not garble. */
const OWN_KEYS = new Set(['type', 'status', 'source', 'cache', 'kind', 'test', 'tests', 'file', 'screenshot']);

function redacted<Value>(value: Value, redactor: Redactor): Value {
  if (typeof value === 'string') return redactor.redact(value) as Value;
  if (Array.isArray(value)) return value.map((item) => redacted(item, redactor)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, OWN_KEYS.has(key) ? inner : redacted(inner, redactor)]),
  ) as Value;
}

/** Workers finish together when the longest tests start first. One worker keeps the order of the files. */
function longestFirst(tests: Test[], { journals, settings }: Run): Test[] {
  const durations = new Map(
    tests.map((test) => [
      test,
      journals?.read(testHash(test, settings.viewport)).recording?.durationMs ?? Number.MAX_SAFE_INTEGER,
    ]),
  );
  return tests.toSorted((a, b) => (durations.get(b) ?? 0) - (durations.get(a) ?? 0));
}

async function runTests(run: Run, tests: Test[], seats: Seat[], emit: Listener): Promise<RunEnd[]> {
  const queue = (seats.length > 1 ? longestFirst(tests, run) : tests).values();
  const logins: Logins = new Map();
  const results: RunEnd[] = [];
  const work = async (seat: Seat): Promise<void> => {
    for (const test of queue) {
      if (run.signal.aborted) return;
      const result = await runTest(run, seat, test, logins, emit);
      results.push(result);
      emit(result);
    }
  };
  await Promise.all(seats.map(work));
  return results;
}

export async function runSuite(
  settings: Settings,
  { journals, listen, warn, signal }: Surroundings,
): Promise<SuiteEnd> {
  const startedAt = performance.now();
  const { redactor } = settings.variables;
  const emit = (event: RunEvent): void => listen(redacted(event, redactor));
  const { tests: all } = await loadSuite(settings);
  ensureVariablesKnown(all, settings.variables);
  const client = await openClient(settings.model);
  const tests = all.filter(({ skip }) => skip === undefined);
  const skipped = all.flatMap(({ path, skip }) => (skip === undefined ? [] : [{ test: path, reason: skip }]));

  const host = new BrowserHost(settings);
  const failure = new AbortController();
  const stopped = AbortSignal.any([signal, failure.signal]);
  const { start: command, waitFor, cwd, childEnv: env, startTimeoutMs: timeoutMs } = settings;
  const app =
    tests.length > 0 ? startApp({ command, waitFor, cwd, env, timeoutMs, signal: stopped, redactor }) : undefined;
  try {
    const [kept] = await Promise.all([journals, app, tests.length > 0 && host.browser()]);
    const run: Run = {
      settings,
      journals: settings.cache === 'off' ? undefined : kept,
      client,
      knownClocks: new Set(),
      signal: stopped,
      warn: (message) => warn(redactor.redact(message)),
    };
    const workers = Math.min(
      tests.length,
      settings.concurrency ?? Math.min(availableParallelism(), MOST_DEFAULT_WORKERS),
    );
    emit({ type: 'suite_start', tests: tests.map(({ path }) => path) });
    const results = await runTests(
      run,
      tests,
      Array.from({ length: workers }, () => new Seat(host)),
      emit,
    );
    if (signal.aborted) throw new SetupError('The run was stopped.');
    const end = summarise(results, skipped, Math.round(performance.now() - startedAt));
    emit(end);
    return end;
  } finally {
    failure.abort();
    await Promise.all([
      host.close(),
      app?.then(
        (started) => started.stop(),
        () => undefined,
      ),
    ]);
  }
}
