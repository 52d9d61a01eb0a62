// Times the Action with a large pack, and a merge job: node --import tsx test/bench/store.js
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seal } from '../../src/journal/envelope.ts';
import { testHash } from '../../src/journal/hash.ts';
import { keysFromSecret } from '../../src/journal/keys.ts';
import { DEFAULTS } from '../../src/run/settings.ts';
import { runAction } from '../support/action.js';
import { makeProject, markdown, SIGNING_KEY } from '../support/project.js';
import { startTeam } from '../support/team.js';
import { alternate, report } from './speed/timing.js';

const ROUNDS = 3;

async function timed(work) {
  const startedAt = performance.now();
  assert.equal((await work()).code, 0);
  return performance.now() - startedAt;
}

/** A repository whose pack holds one real journal, and copies of it for as many other tests. */
async function teamWith(t, others) {
  const team = await startTeam(t);
  await team.run(team.repository.push(), { title: 'cart' });
  const keys = await keysFromSecret(SIGNING_KEY);
  team.github.cache.rewrite(team.github.cache.of('pack').at(-1), (text) => {
    const { journals } = JSON.parse(text);
    const { content } = JSON.parse(journals[0].text);
    const copies = Array.from({ length: others }, (_, number) => {
      const [path, step] = [`more/${number}_test.md`, `Open {{base_url}}/${number}`];
      team.project.write({ [path]: markdown('Other', [step]) });
      const id = testHash({ steps: [{ text: step }] }, DEFAULTS.viewport);
      return { id, text: seal(id, { ...content, test: path }, keys) };
    });
    return JSON.stringify({ journals: [...journals, ...copies] });
  });
  return team;
}

test('one test of a suite of 5,000, against a suite of one', async (t) => {
  const [small, large] = [await teamWith(t, 0), await teamWith(t, 4999)];
  const pushing = (team, more) => () => timed(() => team.run(team.repository.push(), { title: 'cart', ...more }));
  const refresh = { 'refresh-cache': true };
  const sides = {
    small: pushing(small),
    large: pushing(large),
    smallSaved: pushing(small, refresh),
    largeSaved: pushing(large, refresh),
  };
  const times = await alternate(sides, ROUNDS);
  assert.equal(large.packed().length, 5000);
  report('A hit from a pack of 5,000', times.large, times.small);
  report('A recording saved into a pack of 5,000', times.largeSaved, times.smallSaved);
});

test('merging 4 shards of that suite, against those of a suite of one', async (t) => {
  const merging = async (others) => {
    const { github, repository, run } = await teamWith(t, others);
    return async () => {
      const workflow = github.startRun(repository.push());
      for (const index of [1, 2, 3, 4])
        await run(workflow, { shard: `${index}/4`, title: 'cart', 'refresh-cache': true });
      return timed(() => runAction(github, makeProject(t), workflow, { merge: true }));
    };
  };
  const times = await alternate({ small: await merging(0), large: await merging(4999) }, 1);
  report('A merge of 4 shards into a pack of 5,000', times.large, times.small);
});
