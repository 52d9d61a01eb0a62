import { findTests } from './discovery.ts';
import { isObjective, objectiveTest } from './objective.ts';
import { type Selection, selectTests } from './selection.ts';
import type { Test } from './test.ts';
import { TestReader } from './test-reader.ts';

interface Request extends Selection {
  cwd: string;
  workspace: string;
  /** Files, folders or globs; or one objective in plain words. With none, the working directory. */
  paths: string[];
}

/** `all` is before filters and shards. */
export async function loadSuite(request: Request): Promise<{ tests: Test[]; all: Test[] }> {
  const all = await readTests(request);
  return { tests: selectTests(all, request), all };
}

async function readTests({ cwd, workspace, paths }: Request): Promise<Test[]> {
  const [first = ''] = paths;
  if (paths.length === 1 && isObjective(first, cwd)) return [objectiveTest(first)];
  const reader = new TestReader(cwd, workspace);
  const tests: Test[] = [];
  for (const path of await findTests(paths, cwd, workspace)) tests.push(await reader.read(path));
  return tests;
}
