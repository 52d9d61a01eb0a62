// Records an app's tests with no model and replays them, to learn what each uses and what it rightly sends.
import { basename } from 'node:path';
import { loadSuite } from '../../../src/suite/load.ts';
import { runBatch } from './batch.js';
import { changesData } from './writes.js';

const distinct = (items) => [...new Set(items)];

/** An event arrives after its step has ended, so `step` is the one that used the control, or an earlier one. */
function controlsOf({ log, stepEnds }) {
  const uses = log.used.map(({ at, ...use }) => ({ ...use, step: stepEnds.filter((end) => end < at).length }));
  return [...new Map(uses.toReversed().map((use) => [JSON.stringify(use.identity), use])).values()].reverse();
}

/** Gives the tests that pass and replay as hits. */
export async function survey(app, options, only = () => true) {
  const suite = await loadSuite({ cwd: app.folder, workspace: app.folder, paths: ['tests'], tags: [] });
  const tests = suite.tests.map(({ path, steps }) => ({ name: basename(path), steps: steps.map(({ text }) => text) }));
  const first = await runBatch(
    app,
    tests.filter(only).map((test) => ({ test })),
    options,
  );
  const recorded = first.filter(({ result }) => result.status === 'passed');
  const second = await runBatch(
    app,
    recorded.map(({ test, recording }) => ({ test: { ...test, recording } })),
    options,
  );
  return second.flatMap(({ test, result, log, recording }, index) => {
    if (result.status !== 'passed' || result.cache !== 'hit') return [];
    const writes = distinct([...recorded[index].log.writes, ...log.writes]);
    return {
      ...test,
      recording,
      writes,
      pages: distinct(log.pages),
      texts: log.texts,
      controls: controlsOf(recorded[index]),
      needsFreshData: app.sharesData && writes.some(changesData),
    };
  });
}
