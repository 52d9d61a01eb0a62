// Usage: npm run bench:phrasing -- [--log FILE] APP_FOLDER... docs/writing-tests.md has the method.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { BrowserHost } from '../../../src/browser/host.ts';
import { loadSuite } from '../../../src/suite/load.ts';
import { addVariablesFile } from '../../../src/suite/variable-sources.ts';
import { Variables } from '../../../src/suite/variables.ts';
import { givenApp, withApp } from '../mutations/apps.js';
import { readOracle } from './oracle.js';
import { tryTest } from './trial.js';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { log: { type: 'string' } } });
const { PATH, HOME, ROTE_BROWSER } = process.env;
const host = new BrowserHost({ headed: false, browserPath: ROTE_BROWSER, childEnv: { PATH, HOME } });

async function measure({ name, folder, port, variablesFile }) {
  const variables = new Variables();
  await addVariablesFile(variables, variablesFile, folder, {});
  variables.set('base_url', `http://127.0.0.1:${port}`);
  const { tests } = await loadSuite({ cwd: folder, workspace: folder, paths: ['tests'], tags: [] });
  const steps = [];
  for (const test of tests) {
    const oracle = readOracle(join(folder, 'oracle', `${basename(test.path, '_test.md')}.json`));
    steps.push(...(await tryTest(await host.browser(), test, oracle, variables.forTest())));
  }
  return { name, steps };
}

function summary({ name, steps }) {
  const count = (test) => steps.filter(test).length;
  const done = count(({ outcome }) => outcome === 'done');
  return [
    `${name}: ${done} of ${steps.length} steps by words (${Math.round((100 * done) / steps.length)}%)`,
    `${count(({ outcome }) => outcome === 'failed')} wrongly failed`,
    `${count(({ others }) => others.length > 0)} worked another control than the oracle`,
    `${count(({ twinPassed }) => twinPassed)} of ${count(({ twin }) => twin)} false twins passed`,
  ].join(', ');
}

function describe({ file, line, text, outcome, why, others, twin, twinPassed, lost }) {
  const notes = [
    why,
    others.length > 0 && `Another control: ${others.join(', ')}`,
    twinPassed && `The false twin passed: ${twin}`,
    lost && `The oracle could not go on: ${lost}`,
  ];
  return [`${outcome} ${basename(file)}:${line} ${text}`, ...notes.filter(Boolean)].join('\n    ');
}

// An exit stops the apps that are running.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(2));

const apps = await pLimit(3).map(positionals.map(givenApp), (app) => withApp(app, measure));
await host.close();
const all = apps.flatMap(({ steps }) => steps);
console.log([...apps, { name: 'All', steps: all }].map(summary).join('\n'));
if (values.log)
  writeFileSync(values.log, apps.flatMap(({ name, steps }) => [`# ${name}`, ...steps.map(describe)]).join('\n'));
process.exitCode = all.some(({ outcome, twinPassed }) => outcome === 'failed' || twinPassed) ? 1 : 0;
