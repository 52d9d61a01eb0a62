// Usage: npm run bench:mutations -- [OPTIONS] [APP_FOLDER...]. docs/healing.md has the method and the options.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { givenApp, OWN_APPS } from './apps.js';
import { describe, wasMet } from './judge.js';
import { report } from './report.js';
import { tryApp } from './trials.js';

const option = (value) => ({ type: 'string', default: value });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: option('1'),
    own: option('58'),
    given: option('16'),
    timed: option('4'),
    'step-timeout': option('3'),
    jobs: option('2'),
    log: { type: 'string' },
  },
});

function numberIn(name) {
  if (/^\d+(\.\d+)?$/.test(values[name])) return Number(values[name]);
  throw new Error(`--${name} is "${values[name]}". Expected a number.`);
}

async function measure(app) {
  const count = numberIn(app.sharesData ? 'given' : 'own');
  if (count === 0) return [];
  const sizes = { harmlessCount: count, regressionCount: count, timedCount: numberIn('timed') };
  const outcome = await tryApp(app, { seed: values.seed, stepTimeout: numberIn('step-timeout'), ...sizes });
  console.error(`${app.name} is done.`);
  return outcome;
}

// An exit stops the apps that are running.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(2));

const apps = (await pLimit(numberIn('jobs')).map([...positionals.map(givenApp), ...OWN_APPS], measure)).flat();
const { text, holds } = report(apps);
console.log(text);
if (values.log) {
  const trials = apps.flatMap(({ harmless, withAgreeableModel }) => [...harmless, ...withAgreeableModel]);
  writeFileSync(values.log, trials.map((trial) => `${wasMet(trial) ? '' : 'Not met: '}${describe(trial)}\n`).join(''));
}
process.exitCode = holds ? 0 : 1;
