import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { splitObjective } from '../language/objective.ts';
import { startsWithVerb } from './labels.ts';
import { stepText } from './step-text.ts';
import type { Test } from './test.ts';

/** Stands where a test's path would, in events and messages. */
export const OBJECTIVE_PATH = 'objective';

/** Several words that read as an instruction. "my tests/login" is a mistyped path, however many spaces it has. */
export function isObjective(text: string, cwd: string): boolean {
  if (!/\S\s+\S/.test(text) || existsSync(resolve(cwd, text))) return false;
  if (/:\/\/|\{\{|\s["'“‘]/.test(text)) return true;
  return startsWithVerb(text.trim()) && !/(?:\.md|\w[\\/])$|^\S+ \w+[\\/]/i.test(text);
}

export function objectiveTest(objective: string): Test {
  const steps = splitObjective(stepText(objective.trim())).map((text, index) => ({
    text,
    file: OBJECTIVE_PATH,
    line: index + 1,
  }));
  return { path: OBJECTIVE_PATH, title: objective.trim(), steps, tags: [], allowStatuses: [] };
}
