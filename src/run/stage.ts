import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Guard } from '../browser/guard.ts';
import type { Session } from '../browser/session.ts';
import type { Journals } from '../journal/journals.ts';
import { readInContext } from '../language/in-context.ts';
import type { Client } from '../model/client.ts';
import type { Rewording } from '../suite/rewording.ts';
import type { Step, Test } from '../suite/test.ts';
import { insideWorkspace } from '../suite/workspace.ts';
import { StepError } from '../vocabulary/errors.ts';
import type { Heal } from '../vocabulary/events.ts';
import type { Intent } from '../vocabulary/intents.ts';
import type { Spend } from '../vocabulary/spend.ts';
import type { Settings } from './settings.ts';

/** What all the tests of a run share. */
export interface Run {
  settings: Settings;
  journals?: Journals;
  /** Absent with no API key or no budget. */
  client?: Client;
  knownClocks: Set<string>;
  signal: AbortSignal;
  warn(message: string): void;
}

/** What the steps of one test share. */
export interface Stage {
  run: Run;
  test: Test;
  session: Session;
  guard: Guard;
  heals: Heal[];
  /** Steps that count only if a later check passes, and who proposed them. */
  unproven: { step: Step; by: 'heal' | 'model' }[];
  /** False once strict mode has found the test's recording stale or rejected. */
  mayAskModel: boolean;
}

/** One step while it is carried out. */
export interface Scene extends Stage {
  step: Step;
  /** Its position among the test's steps. */
  index: number;
  /** Every model call of the step, whether or not it succeeds. */
  spent: Spend[];
  /** The model, not code, decided a check in it. */
  wasJudged?: boolean;
  hasTriedMenus?: boolean;
  /** Its words with the present names of the controls that they call by older ones. */
  fix?: Rewording;
}

export function resolveFile({ run: { settings }, step }: Scene, path: string): string {
  const real = insideWorkspace(resolve(settings.cwd, dirname(step.file), path), settings.workspace);
  if (existsSync(real) && statSync(real).isFile()) return real;
  throw new StepError(`There is no file "${path}" to upload. Paths are relative to the test's file.`);
}

/** What the step's words ask for. `words` leave out any condition. */
export function intentsOf({ test, index }: Scene, words: string): Intent[] | undefined {
  return readInContext(
    words,
    test.steps.slice(0, index).map(({ text }) => text),
  );
}

export function noteCheckPassed({ unproven }: Stage): void {
  unproven.length = 0;
}
