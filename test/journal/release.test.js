import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unseal } from '../../src/journal/envelope.ts';
import { keysFromSecret } from '../../src/journal/keys.ts';
import { Pack } from '../../src/store/pack.ts';
import { Recording } from '../../src/vocabulary/recordings.ts';
import { keptJournals, keptPack, SECRET, shopPages, TEST_FILES } from '../fixtures/shop.js';
import { tally } from '../support/action.js';
import { makeProject, SIGNING_KEY } from '../support/project.js';
import { startSite } from '../support/site.js';
import { startTeam } from '../support/team.js';

test("the release's journal and pack open whole, with no field dropped", async () => {
  const [text] = Object.values(keptJournals());
  const { id, content } = JSON.parse(text);
  assert.deepEqual(unseal(id, text, await keysFromSecret(SIGNING_KEY), Recording), { content });
  assert.deepEqual(Pack.parse(JSON.parse(keptPack())), JSON.parse(keptPack()));

  const variants = content.steps.flatMap((step) => step.variants);
  const moves = variants.flatMap((variant) => variant.moves);
  assert.deepEqual(new Set(variants.map(({ by }) => by)), new Set(['words', 'model', 'heal']));
  assert.deepEqual(
    [moves.filter(({ check }) => check).length, moves.filter(({ effects }) => effects?.writes?.length).length],
    [3, 3],
  );
});

test("the release's journal replays as a hit with no model, before and after the rename that it healed", async (t) => {
  const site = await startSite(t, {});
  const project = makeProject(t, { ...TEST_FILES, ...keptJournals() });
  for (const label of ['Complete order', 'Place order']) {
    site.swap(shopPages(label));
    const { results } = await project.run(['--variables', JSON.stringify({ base_url: site.url, password: SECRET })]);
    const { summary, cache, steps } = results['order_test.md'];
    assert.deepEqual([summary, cache, site.writes()], ['8 steps passed', 'hit', ['POST /gifts', 'POST /orders']]);
    assert.deepEqual(
      steps.map(({ source }) => source),
      Array(8).fill('journal'),
    );
  }
});

test("the release's pack replays as a hit in the Action", async (t) => {
  const { github, repository, site, project, run } = await startTeam(t);
  await run(repository.push());
  github.cache.rewrite(github.cache.of('pack').at(-1), keptPack);
  project.write(TEST_FILES);
  site.swap(shopPages('Complete order'));
  const job = await run(repository.push(), { title: 'Order', secrets: `password=${SECRET}` });
  assert.deepEqual([tally(job), job.warnings], [{ code: 0, passed: 1, hits: 1 }, []]);
});
