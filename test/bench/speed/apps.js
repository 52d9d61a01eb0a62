// Real apps against their own Playwright suites. Each folder has `serve`, `tests/`, `vars.json` and `oracle.spec.ts`.

import { cpSync, existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { processorTime } from './profile.js';
import { alternate, report } from './timing.js';
import { makeBench, withServer } from './workbench.js';

const FLAGS = ['--variables-file', 'vars.json', '--concurrency', '1'];

/** Only the tests that pass with no key are compared: those in plain words, and those that `journals` holds. */
async function compare(folder, rounds, journals, profile) {
  const bench = makeBench({});
  for (const part of ['tests', 'vars.json', 'oracle.spec.ts'])
    cpSync(join(folder, part), bench.project.path(part), { recursive: true });
  if (journals && existsSync(journals)) cpSync(journals, bench.project.path('.rote/journals'), { recursive: true });
  const withApp = (use) => withServer((port) => [join(folder, 'serve'), 'old', String(port)], use);
  const first = await withApp((url) => bench.project.run(['tests', '--base-url', url, ...FLAGS]));
  const passed = Object.values(first.results).filter(({ status }) => status === 'passed');
  const titles = passed.map(({ title }) => title.replace(/\W/g, '\\$&')).join('|');
  const replay = (url) => bench.rote(url, [...passed.map(({ test }) => test), ...FLAGS], { cache: 'hit' });
  const times = await alternate(
    {
      rote: () => withApp(async (url) => (await replay(url)).ms),
      playwright: () =>
        withApp(async (url) => (await bench.playwright(url, ['--grep', `(${titles})$`, '--workers', '1'])).ms),
    },
    rounds,
  );
  const ratio = report(`${basename(folder)}, ${passed.length} tests`, times.rote, times.playwright);
  if (profile) {
    const spent = await withApp((url) => processorTime(() => replay(url)));
    console.log(
      `| Its processor time | ${Object.entries(spent)
        .map(([owner, ms]) => `${owner} ${ms} ms`)
        .join(', ')} | | |`,
    );
  }
  return ratio;
}

export async function apps(rounds, { app: folders = [], journals, profile }) {
  const ratios = [];
  for (const folder of folders) ratios.push(await compare(folder, rounds, journals, profile));
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  if (ratios.length > 1) console.log(`| Their geometric mean | | | ${mean.toFixed(2)}× |`);
}
