import { loadSuite } from '../suite/load.ts';
import type { Step } from '../suite/test.ts';
import { ensureVariablesKnown, needsModel } from './preflight.ts';
import type { Settings } from './settings.ts';

/** Reads a suite with no browser. Throws for a file that could not run. */
export async function checkSuite(settings: Settings): Promise<{ tests: number; steps: number; needModel: Step[] }> {
  const { tests } = await loadSuite(settings);
  ensureVariablesKnown(tests, settings.variables);
  const all = tests.flatMap((test) => [...(test.auth?.steps ?? []), ...test.steps]);
  const steps = [...new Map(all.map((step) => [`${step.file}:${step.line}:${step.text}`, step])).values()];
  return { tests: tests.length, steps: steps.length, needModel: steps.filter(needsModel) };
}
