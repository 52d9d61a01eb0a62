import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { ROOT } from './settings.js';

const PACKAGE = 'node_modules/playwright-core';

/** Types, the trace viewer, the recorder and the command-line tools other than `install`. */
const UNUSED = ['types', 'index.d.ts', 'README.md', 'lib/vite', 'lib/tools'];

/** Importing it would have Node scan all of its source for the names that it exports, at every start. */
const ENTRY = `import { createRequire } from 'node:module';
export const { chromium } = createRequire(import.meta.url)('./playwright-core/index.js');
`;

/** Playwright finds its own files by path, so it is copied and not bundled. Gives the files that it took. */
export function copyPlaywright(dist) {
  const names = globSync('**', { cwd: join(ROOT, PACKAGE), ignore: UNUSED });
  for (const name of names) cpSync(join(ROOT, PACKAGE, name), join(dist, 'vendor/playwright-core', name));
  writeFileSync(join(dist, 'vendor/playwright.js'), ENTRY);
  return names.map((name) => `${PACKAGE}/${name}`);
}
