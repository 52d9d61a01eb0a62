// The story of one try at a test: its steps in order, then its verdict and its journal.
import { setTimeout as sleep } from 'node:timers/promises';
import { finishWrites } from '../browser/faults.ts';
import { Guard } from '../browser/guard.ts';
import type { LoginState } from '../browser/login-state.ts';
import { ensureNoDialog } from '../browser/navigation.ts';
import { Origins } from '../browser/origins.ts';
import type { Seat } from '../browser/seat.ts';
import { Session } from '../browser/session.ts';
import type { Step, Test } from '../suite/test.ts';
import type { Variables } from '../suite/variables.ts';
import { SetupError, StepError, TimedOut } from '../vocabulary/errors.ts';
import type { RunEnd, StepEnd } from '../vocabulary/events.ts';
import { sumSpend } from '../vocabulary/spend.ts';
import { Memory } from './memory.ts';
import { savePicture } from './pictures.ts';
import type { Run, Scene, Stage } from './stage.ts';
import { type Progress, runStep } from './step.ts';
import { conclude, statusOf, type Tally } from './verdict.ts';

export interface Try {
  test: Test;
  variables: Variables;
  login?: LoginState;
  onStep(event: Omit<StepEnd, 'test'>): void;
  /** Called on a pass, while the page is still as the test left it. */
  onPass?(session: Session): Promise<void>;
}

async function setStage(run: Run, seat: Seat, { test, variables, login }: Try, signal: AbortSignal): Promise<Stage> {
  const { settings } = run;
  const page = await seat.take(test.viewport ?? settings.viewport, login);
  const origins = new Origins(
    [...test.steps, ...(test.auth?.steps ?? [])].map(({ text }) => text),
    settings.secretOrigins,
    variables,
  );
  const { ignoreRequests, stepTimeoutMs } = settings;
  const session = new Session(page, {
    variables,
    origins,
    ignoreRequests,
    stepTimeoutMs,
    allowStatuses: test.allowStatuses,
    knownClocks: run.knownClocks,
    signal,
  });
  return { run, test, session, guard: new Guard(session), heals: [], unproven: [], mayAskModel: true };
}

function ensureProven({ unproven: [first] }: Stage, tally: Tally): void {
  if (!first) return;
  tally.step = first.step;
  const what = first.by === 'model' ? 'The model planned this step' : 'This step was healed';
  throw new StepError(`${what}, and no later check shows that it worked. Add a check after it.`);
}

async function playStep(
  stage: Stage,
  step: Step,
  memory: Memory,
  tally: Tally,
  { onStep }: Try,
  interruption: Promise<never>,
): Promise<void> {
  const isStrict = stage.run.settings.cache === 'strict';
  const scene: Scene = {
    ...stage,
    step,
    index: memory.steps.length,
    spent: [],
    mayAskModel: !isStrict || (stage.heals.length === 0 && !memory.rejected),
  };
  const progress: Progress = { source: 'words', savedUsd: 0 };
  const startedAt = performance.now();
  const isLast = scene.index === stage.test.steps.length - 1;
  const work = async (): Promise<void> => {
    await runStep(scene, memory, progress);
    if (isLast) ensureNoDialog(stage.session);
    if (isLast) await finishWrites(stage.session);
  };
  tally.step = step;
  let status: StepEnd['status'] = 'passed';
  try {
    await Promise.race([work(), interruption]);
  } catch (error) {
    status = statusOf(error);
    throw error;
  } finally {
    const { source, skipped } = progress;
    const event = {
      type: 'step',
      ...step,
      status,
      source,
      skipped,
      judged: scene.wasJudged,
      fix: scene.fix,
      duration_ms: Math.round(performance.now() - startedAt),
      ...sumSpend(scene.spent),
    } as const;
    tally.steps.push({ ...event, ...progress });
    onStep(event);
  }
}

export async function tryTest(run: Run, seat: Seat, attempt: Try): Promise<RunEnd> {
  const { test } = attempt;
  const timeoutMs = test.timeoutMs ?? run.settings.testTimeoutMs;
  const stopper = new AbortController();
  const stage = await setStage(run, seat, attempt, stopper.signal);
  const startedAt = performance.now();
  const memory = new Memory(run, test);
  const tally: Tally = { steps: [], step: test.steps[0] as Step, verified: 0 };
  const interruption = sleep(timeoutMs, undefined, { signal: AbortSignal.any([run.signal, stopper.signal]) }).then(
    () => Promise.reject(new TimedOut(`The test took longer than ${timeoutMs / 1000} s.`)),
    () => Promise.reject(new SetupError('The run was stopped.')),
  );
  interruption.catch(() => undefined);
  try {
    for (const step of test.steps) {
      await playStep(stage, step, memory, tally, attempt, interruption);
      if (stage.unproven.length === 0) tally.verified = memory.steps.length;
    }
    ensureProven(stage, tally);
    await attempt.onPass?.(stage.session);
    if (!stage.guard.isArmed) seat.allowReuse();
  } catch (error) {
    tally.error = await stage.session.explain(error);
    if (!run.signal.aborted) tally.screenshot = await savePicture(stage);
  } finally {
    stopper.abort();
    stage.session.tabs.detach();
  }
  const result = conclude(stage, memory, tally, Math.round(performance.now() - startedAt));
  const hasBought =
    tally.steps.slice(0, tally.verified).some(({ source }) => source === 'model') &&
    !memory.own &&
    result.cache !== 'stale';
  if (result.status === 'passed') await memory.savePassed(result.duration_ms, [...stage.session.clocks]);
  else if (hasBought) await memory.saveDraft(tally.verified);
  return result;
}
