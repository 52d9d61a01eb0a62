import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runAction, tally } from '../support/action.js';
import { makeProject, markdown } from '../support/project.js';
import { buttonPage, startTeam } from '../support/team.js';

/** The merge job has no checkout. */
const merge = (t, github, run, inputs) => runAction(github, makeProject(t), run, { merge: true, ...inputs });

test('500 tests in 4 shards give one verdict, one comment and one pack, which any number of shards replays', async (t) => {
  const { github, repository, site, project, run, packed } = await startTeam(t, []);
  const numbers = Array.from({ length: 500 }, (_, number) => number);
  const testOf = (number) => markdown('Items', ['Open {{base_url}}/items', `Verify the page shows "Item ${number}"`]);
  site.swap({ '/items': `<p>${numbers.map((number) => `Item ${number}`).join(' or ')}</p>` });
  project.write(Object.fromEntries(numbers.map((number) => [`${number}_test.md`, testOf(number)])));
  const pull = repository.openPull();

  const workflow = github.startRun(repository.update(pull));
  await Promise.all([1, 2, 3, 4].map((index) => run(workflow, { shard: `${index}/4`, 'step-timeout': 30 })));
  assert.deepEqual([github.cache.uploads, github.rest.comments], [0, []]);
  assert.deepEqual(tally(await merge(t, github, workflow)), { code: 0, passed: 500, misses: 500 });
  assert.equal(github.cache.uploads, 2);
  assert.equal(new Set(packed('refs/pull/1/merge')).size, 500);
  assert.equal(github.rest.comments.length, 1);
  assert.match(github.rest.comments[0].body, /^\*\*Rote: 500 passed\*\*/m);

  const { passed, ...rest } = tally(await run(repository.merge(pull), { shard: '7/25' }));
  assert.ok(passed > 0);
  assert.deepEqual(rest, { code: 0, hits: passed });
});

test('a missing shard is an error, and a shard that is run again replaces its result', async (t) => {
  const { github, repository, site, run } = await startTeam(t, ['cart', 'list', 'wish']);
  const workflow = github.startRun(repository.update(repository.openPull()));
  const shard = (index) => run(workflow, { shard: `${index}/2` });
  site.swap({ '/cart': buttonPage('cart', 'Save', 'Oops') });

  const shards = [await shard(1)];
  const early = await merge(t, github, workflow);
  assert.deepEqual(
    [early.code, early.errors],
    [2, ['Shard 2/2 left no result. Run its job again, and then this one.']],
  );
  assert.match(github.rest.comments[0].body, /^\*\*Rote: could not finish/m);

  shards.push(await shard(2));
  const failing = await merge(t, github, workflow);
  assert.deepEqual([failing.code, failing.outputs.passed, failing.outputs.failed], [1, '2', '1']);

  site.swap({ '/cart': buttonPage('cart') });
  await shard(shards.findIndex(({ code }) => code === 1) + 1);
  const mended = await merge(t, github, workflow);
  assert.deepEqual([mended.code, mended.outputs.passed, mended.warnings], [0, '3', []]);
  assert.equal(github.rest.comments.length, 1);
});

test("a merge job that finds no shard, or only another suite's, does not pass", async (t) => {
  const { github, repository, run } = await startTeam(t);
  const workflow = github.startRun(repository.push());
  await run(workflow, { name: 'admin', shard: '1/1' });
  const { code, errors } = await merge(t, github, workflow, { name: 'shop' });
  assert.deepEqual(
    [code, errors],
    [2, ['No shard of this suite was found. The merge job must come after them and have their "name".']],
  );
});
