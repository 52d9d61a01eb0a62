// Runs a suite as strict mode does, then corrects the steps that call a control by a name which it no longer has.

import { resolve } from 'node:path';
import { type Correction, correctFile } from '../suite/correction.ts';
import { OBJECTIVE_PATH } from '../suite/objective.ts';
import type { Step } from '../suite/test.ts';
import { onceEach, positionOf } from '../suite/test.ts';
import { messageOf } from '../vocabulary/errors.ts';
import type { RunEnd, RunEvent, StepEnd } from '../vocabulary/events.ts';
import type { Settings } from './settings.ts';
import { runSuite, type Surroundings } from './suite.ts';

export interface Fixes {
  corrected: Correction[];
  /** Steps that are stale or name a control wrongly, and stay as they are. */
  left: (Step & { reason: string })[];
  /** Tests that fail even with their heals. Nothing is corrected on their word. */
  broken: RunEnd[];
}

/** It passed, or failed only for being stale. */
function isSound({ test, status, cache }: RunEnd, steps: StepEnd[]): boolean {
  if (status === 'passed') return true;
  return (
    status === 'failed' && cache === 'stale' && steps.every((step) => step.test !== test || step.status === 'passed')
  );
}

/** An imported step runs in many tests, and is corrected only if they all agree. */
function plan(steps: StepEnd[], results: RunEnd[]): { wanted: Correction[]; left: Fixes['left'] } {
  const isAgreed = (step: StepEnd): boolean =>
    steps.every((other) => positionOf(other) !== positionOf(step) || other.fix?.text === step.fix?.text);
  const reworded = onceEach(steps.flatMap((step) => (step.fix ? [{ ...step, fix: step.fix }] : [])));
  const unworded = results
    .flatMap(({ heals }) => heals)
    .filter((heal) => !reworded.some((step) => positionOf(step) === positionOf(heal)));
  return {
    wanted: reworded.filter(isAgreed),
    left: [
      ...reworded
        .filter((step) => !isAgreed(step))
        .map((step) => ({ ...step, reason: 'The tests that share this step find its control under different names.' })),
      ...onceEach(unworded).map((heal) => ({
        ...heal,
        reason: `${heal.before} is now ${heal.after}, which no change of words can say. Run once without strict mode.`,
      })),
    ],
  };
}

async function apply(file: string, wanted: Correction[], cwd: string, fixes: Fixes): Promise<void> {
  const leave = (steps: Correction[], why: string): unknown =>
    fixes.left.push(...steps.map((step) => ({ ...step, reason: `${why} The step should say: ${step.fix.text}` })));
  if (file === OBJECTIVE_PATH) return void leave(wanted, 'An objective has no file.');
  try {
    const made = await correctFile(resolve(cwd, file), wanted);
    fixes.corrected.push(...made);
    const unmade = wanted.filter((step) => !made.includes(step));
    leave(unmade, 'The file no longer says this, or markup splits the name.');
  } catch (error) {
    leave(wanted, `The file cannot be written: ${messageOf(error)}.`);
  }
}

export async function fixSuite(settings: Settings, surroundings: Omit<Surroundings, 'listen'>): Promise<Fixes> {
  const events: RunEvent[] = [];
  await runSuite(
    { ...settings, cache: 'strict', retries: 0 },
    { ...surroundings, listen: (event) => events.push(event) },
  );
  const steps = events.filter((event) => event.type === 'step');
  const results = events.filter((event) => event.type === 'run_end').sort((a, b) => a.test.localeCompare(b.test));
  const sound = results.filter((result) => isSound(result, steps));
  const ran = sound.flatMap(({ test }) => steps.filter((step) => step.test === test && !step.skipped));
  const { wanted, left } = plan(ran, sound);
  const fixes: Fixes = { corrected: [], left, broken: results.filter((result) => !sound.includes(result)) };
  for (const file of new Set(wanted.map((step) => step.file))) {
    const inFile = wanted.filter((step) => step.file === file);
    await apply(file, inFile, settings.cwd, fixes);
  }
  return fixes;
}
