import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';
import { SetupError } from '../vocabulary/errors.ts';
import { LIMITS } from './limits.ts';
import { insideWorkspace, isWithin } from './workspace.ts';

const TEST_FILE = /_test\.md$/i;

/** The absolute paths of the tests that files, folders and globs name, sorted, each once. */
export async function findTests(paths: string[], cwd: string, workspace: string): Promise<string[]> {
  const found = await Promise.all((paths.length > 0 ? paths : ['.']).map((path) => testsAt(path, cwd)));
  const byRealPath = new Map<string, string>();
  for (const path of found.flat().sort()) {
    // A user may name a test anywhere, but a link in the workspace may not lead out of it.
    const real = isWithin(path, workspace) ? insideWorkspace(path, workspace) : realpathSync(path);
    if (path === real || !byRealPath.has(real)) byRealPath.set(real, path);
  }
  if (byRealPath.size > LIMITS.tests) {
    throw new SetupError(`Found ${byRealPath.size} tests, more than the limit of ${LIMITS.tests}. Name fewer folders.`);
  }
  return [...byRealPath.values()].sort();
}

async function testsAt(path: string, cwd: string): Promise<string[]> {
  const absolute = resolve(cwd, path);
  const exists = existsSync(absolute);
  if (exists && !statSync(absolute).isDirectory()) return [absolute];
  const pattern = path.split(sep).join('/');
  if (!exists && !isDynamicPattern(pattern)) throw new SetupError(`No tests found: ${path} does not exist.`);

  const files = exists ? await matching(['**/*.md'], absolute) : await matching([pattern, `${pattern}/**`], cwd);
  const tests = files.filter((file) => TEST_FILE.test(file));
  if (tests.length === 0) {
    const place = absolute === cwd ? 'the working directory' : path;
    throw new SetupError(`No tests found in ${place}. A test is a file whose name ends in _test.md.`);
  }
  return tests;
}

async function matching(patterns: string[], cwd: string): Promise<string[]> {
  const ignore = ['**/node_modules/**', '**/.git/**'];
  const files = await glob(patterns, { cwd, ignore, dot: true, caseSensitiveMatch: false });
  // macOS leaves a binary "._name" beside each file on some disks and in archives.
  return files.filter((file) => !/(?:^|\/)\._[^/]*$/.test(file)).map((file) => resolve(cwd, file));
}
