// Builds dist/, which is committed so that the Action and the CLI run with no node_modules.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { licences } from './bundle/licences.js';
import { bundlePage } from './bundle/page.js';
import { copyPlaywright } from './bundle/playwright.js';
import { bundlePrograms } from './bundle/programs.js';
import { ROOT } from './bundle/settings.js';
import { bundlePackages } from './bundle/vendor.js';

const dist = join(ROOT, 'dist');

function write(name, text) {
  const path = join(dist, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

const [programs, page] = await Promise.all([bundlePrograms(), bundlePage()]);
const vendor = await bundlePackages(programs.packages);

rmSync(dist, { recursive: true, force: true });
for (const { name, text } of [...programs.files, ...page.files, ...vendor.files]) write(name, text);
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
write('package.json', `${JSON.stringify({ type: 'module', version })}\n`);
write('vendor/LICENSES.txt', licences([...vendor.inputs, ...page.inputs, ...copyPlaywright(dist)]));
