import { loadSuite } from '../suite/load.ts';
import type { Step } from '../suite/test.ts';
import { onceEach } from '../suite/test.ts';
import { ensureVariablesKnown, stepsNeedingModel } from './preflight.ts';
import type { Settings } from './settings.ts';

/** Reads a suite with no browser. Throws for a file that could not run. */
export async function checkSuite(settings: Settings): Promise<{ tests: number; steps: number; needModel: Step[] }> {
  const { tests } = await loadSuite(settings);
  ensureVariablesKnown(tests, settings.variables);
  const files = [...new Set(tests.flatMap((test) => (test.auth ? [test.auth, test] : [test])))];
  return {
    tests: tests.length,
    steps: onceEach(files.flatMap(({ steps }) => steps)).length,
    needModel: onceEach(files.flatMap(stepsNeedingModel)),
  };
}
