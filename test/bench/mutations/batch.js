// Runs many trials in one `rote run`. Each gets a proxy, a test file and a copy of its test's journal.
import { createInterface } from 'node:readline';
import { testHash } from '../../../src/journal/hash.ts';
import { Journals } from '../../../src/journal/journals.ts';
import { keysFromSecret } from '../../../src/journal/keys.ts';
import { DEFAULTS } from '../../../src/run/settings.ts';
import { FolderShelf } from '../../../src/store/folder.ts';
import { makeProject, markdown, SIGNING_KEY } from '../../support/project.js';
import { startProxy } from './proxy.js';

const keys = await keysFromSecret(SIGNING_KEY);
const journalsOf = (project) => new Journals(new FolderShelf(project.path('.rote/journals')), keys);
const renaming = (value, from, to) => JSON.parse(JSON.stringify(value).replaceAll(`{{${from}}}`, `{{${to}}}`));

/** A variable of its own points a trial at its proxy, and gives it its own hash, so that no heal reaches another. */
async function lay(project, app, { test, mutation }, index) {
  const variable = `url_${index}`;
  const file = `${String(index).padStart(4, '0')}_test.md`;
  const steps = renaming(test.steps, 'base_url', variable);
  const hash = testHash({ steps: steps.map((text) => ({ text })) }, DEFAULTS.viewport);
  project.write({ [file]: markdown(test.name, steps) });
  if (test.recording)
    await journalsOf(project).write(hash, { ...renaming(test.recording, 'base_url', variable), test: file });
  return { variable, file, hash, proxy: await startProxy(app, mutation), stepEnds: [] };
}

async function play(project, app, laid, { stepTimeout, concurrency, env }) {
  const urls = Object.fromEntries(laid.map(({ variable, proxy }) => [variable, proxy.url]));
  const flags = [
    ...(app.variablesFile ? ['--variables-file', app.variablesFile] : []),
    ...['--variables', JSON.stringify(urls), '--step-timeout', String(stepTimeout), '--budget-usd', '1000'],
    ...['--concurrency', String(app.sharesData ? 1 : concurrency)],
  ];
  const { child, finished } = project.start(['run', '--agent', ...flags], { env });
  createInterface(child.stdout).on('line', (line) => {
    const { type, test } = JSON.parse(line);
    if (type === 'step') laid.find(({ file }) => file === test).stepEnds.push(Date.now());
  });
  const { results, suite, stderr } = await finished;
  if (!suite) throw new Error(`The run on ${app.name} broke off: ${stderr}`);
  return results;
}

/** Gives each trial with its `run_end` event, its proxy's log, when its steps ended, and its journal afterwards. */
export async function runBatch(app, trials, options) {
  if (trials.length === 0) return [];
  const cleanUps = [];
  const project = makeProject({ signal: new AbortController().signal, after: (cleanUp) => cleanUps.push(cleanUp) });
  try {
    const laid = await Promise.all(trials.map((trial, index) => lay(project, app, trial, index)));
    cleanUps.push(...laid.map(({ proxy }) => proxy.stop));
    const results = await play(project, app, laid, options);
    const journals = journalsOf(project);
    return laid.map(({ variable, file, hash, proxy: { log }, stepEnds }, index) => {
      const recording = renaming(journals.read(hash).recording ?? null, variable, 'base_url');
      return { ...trials[index], app: app.name, result: results[file], log, stepEnds, recording };
    });
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}
