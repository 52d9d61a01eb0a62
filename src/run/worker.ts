// One test from start to result: its login, its tries, and what they cost together.
import { type LoginState, loginStateOf } from '../browser/login-state.ts';
import type { Seat } from '../browser/seat.ts';
import type { Test } from '../suite/test.ts';
import type { Variables } from '../suite/variables.ts';
import type { CacheOutcome, Listener, RunEnd } from '../vocabulary/events.ts';
import { NO_SPEND, sumSpend } from '../vocabulary/spend.ts';
import type { Run } from './stage.ts';
import { type Try, tryTest } from './test.ts';

interface Login {
  result: RunEnd;
  /** Held in memory only. */
  state?: LoginState;
  variables: Variables;
}

/** Each login file runs once, for the first test that needs it. */
export type Logins = Map<Test, Promise<Login>>;

const WORST_FIRST: CacheOutcome[] = ['off', 'stale', 'miss', 'healed', 'hit'];

async function withRetries(run: Run, once: () => Promise<RunEnd>): Promise<RunEnd> {
  const tries = [await once()];
  const isWorthRetrying = ({ status, cache }: RunEnd): boolean =>
    status !== 'passed' && cache !== 'stale' && !run.signal.aborted;
  while (tries.length <= run.settings.retries && tries.every(isWorthRetrying)) tries.push(await once());
  const [first, last] = [tries[0], tries.at(-1)] as [RunEnd, RunEnd];
  const duration_ms = tries.reduce((sum, { duration_ms: each }) => sum + each, 0);
  return {
    ...last,
    ...sumSpend(tries),
    duration_ms,
    flaky: last !== first && last.status === 'passed' ? first.summary : undefined,
  };
}

async function logIn(run: Run, seat: Seat, test: Test, onStep: Try['onStep']): Promise<Login> {
  const login: Omit<Login, 'result'> = { variables: run.settings.variables };
  const onPass: Try['onPass'] = async ({ page }) => {
    login.state = await loginStateOf(page);
  };
  const result = await withRetries(run, () => {
    login.variables = run.settings.variables.forTest();
    return tryTest(run, seat, { test, variables: login.variables, onStep, onPass });
  });
  return { ...login, result };
}

function afterLogin(login: RunEnd, own: RunEnd): RunEnd {
  return {
    ...own,
    ...sumSpend([login, own]),
    cache: WORST_FIRST.find((outcome) => outcome === login.cache || outcome === own.cache) ?? own.cache,
    miss_reason: own.miss_reason ?? login.miss_reason,
    saved_usd: login.saved_usd + own.saved_usd,
    heals: [...login.heals, ...own.heals],
    judged: [...login.judged, ...own.judged],
    flaky: own.flaky ?? login.flaky,
  };
}

export async function runTest(run: Run, seat: Seat, test: Test, logins: Logins, emit: Listener): Promise<RunEnd> {
  const onStep: Try['onStep'] = (event) => emit({ ...event, test: test.path });
  const play = (variables: Variables, login?: LoginState): Promise<RunEnd> =>
    withRetries(run, () => tryTest(run, seat, { test, variables: variables.forTest(), login, onStep }));
  if (!test.auth) return play(run.settings.variables);
  const isFirst = !logins.has(test.auth);
  if (isFirst) logins.set(test.auth, logIn(run, seat, test.auth, onStep));
  const { result, state, variables } = (await logins.get(test.auth)) as Login;
  const share = isFirst ? result : { ...result, ...NO_SPEND, saved_usd: 0, heals: [] };
  if (result.status !== 'passed') return { ...share, test: test.path, title: test.title };
  const own = await play(variables, state);
  return isFirst ? afterLogin(share, own) : own;
}
