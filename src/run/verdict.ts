// What one try at a test comes to.
import type { Step } from '../suite/test.ts';
import { messageOf, StepFailed, TimedOut } from '../vocabulary/errors.ts';
import type { CacheOutcome, Heal, RunEnd, Status, StepEnd } from '../vocabulary/events.ts';
import { sumSpend } from '../vocabulary/spend.ts';
import type { Memory } from './memory.ts';
import type { Stage } from './stage.ts';
import type { Progress } from './step.ts';

export interface Tally {
  steps: (Omit<StepEnd, 'test'> & Progress)[];
  /** The step that an error belongs to. */
  step: Step;
  /** How many of the first steps need no further proof. */
  verified: number;
  error?: unknown;
  screenshot?: string;
}

export const statusOf = (error: unknown): Status =>
  error instanceof StepFailed ? 'failed' : error instanceof TimedOut ? 'timeout' : 'error';

function cacheOutcome({ run, heals }: Stage, memory: Memory, { steps }: Tally): CacheOutcome {
  if (!run.journals) return 'off';
  if (run.settings.cache === 'strict' && (heals.length > 0 || steps.some(({ isStale }) => isStale))) return 'stale';
  if (!memory.own) return 'miss';
  if (heals.length > 0) return 'healed';
  return steps.some(({ model_calls }) => model_calls > 0) ? 'miss' : 'hit';
}

function staleness(heals: Heal[]): string {
  const changes = heals.map(
    ({ line, before, after, fix }) =>
      `Line ${line}: ${before} is now ${after}.${fix ? ` Correct the step to: ${fix}` : ''}`,
  );
  return [
    `The recording is stale. Correct the steps (rote fix does that), or run once without strict mode.`,
    ...changes,
  ].join('\n');
}

/** Strict mode fails a test that would otherwise pass. */
function objection(
  { run, heals }: Stage,
  { rejected }: Memory,
  { step, error }: Tally,
): { step: Step; error: unknown } | undefined {
  if (error !== undefined) return { step, error };
  if (run.settings.cache !== 'strict') return undefined;
  if (heals[0]) return { step: heals[0], error: new StepFailed(staleness(heals)) };
  return rejected
    ? {
        step,
        error: new StepFailed(
          `The journal was rejected, because ${rejected}. Run once without strict mode to record it again.`,
        ),
      }
    : undefined;
}

export function conclude(stage: Stage, memory: Memory, tally: Tally, durationMs: number): RunEnd {
  const { test, session } = stage;
  const fault = objection(stage, memory, tally);
  const failure = fault && {
    file: fault.step.file,
    line: fault.step.line,
    text: fault.step.text,
    message: messageOf(fault.error),
    screenshot: tally.screenshot,
    console_errors: session.tabs.consoleErrors,
    failed_requests: session.traffic.failures,
  };
  const isStrict = stage.run.settings.cache === 'strict';
  // A heal stands only if the test then passes.
  const heals = fault && !isStrict ? [] : stage.heals;
  const cache = cacheOutcome({ ...stage, heals }, memory, tally);
  const count = tally.steps.length;
  return {
    type: 'run_end',
    test: test.path,
    title: test.title,
    status: fault ? statusOf(fault.error) : 'passed',
    summary: failure
      ? `${failure.file}:${failure.line}: ${failure.text}: ${failure.message}`
      : `${count} ${count === 1 ? 'step' : 'steps'} passed`,
    cache,
    miss_reason: cache === 'miss' ? (memory.missReason ?? 'the model was asked again') : undefined,
    ...sumSpend(tally.steps),
    saved_usd: tally.steps.reduce((sum, { savedUsd }) => sum + savedUsd, 0),
    duration_ms: durationMs,
    final_state: session.rules.variables.stored(),
    failure,
    heals,
    judged: tally.steps.filter(({ judged }) => judged).map(({ file, line, text }) => ({ file, line, text })),
  };
}
