import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { tally } from '../support/action.js';
import { buttonPage, buttonTest, startTeam, VERIFY_KEY } from '../support/team.js';

/** Opens a pull request of two commits that adds a test, and runs that test alone. */
async function pullAdding({ repository, project, run }, name) {
  const pull = repository.openPull();
  project.write({ [`${name}_test.md`]: buttonTest(name) });
  repository.update(pull);
  await run(repository.update(pull), { title: name });
  return pull;
}

test('merge commits, squashes and rebases all reach main, also when their own runs never happened', async (t) => {
  const team = await startTeam(t, ['cart', 'merge', 'rebase', 'squash'], ['cart']);
  const { repository, run, packed } = team;
  await run(repository.push());
  const pulls = {};
  for (const method of ['merge', 'rebase', 'squash']) pulls[method] = await pullAdding(team, method);
  for (const [method, pull] of Object.entries(pulls)) repository.merge(pull, method);

  const beforeMainRuns = await run(repository.update(repository.openPull()));
  assert.deepEqual(tally(beforeMainRuns), { code: 0, passed: 4, hits: 4 });
  assert.deepEqual(tally(await run(repository.push())), { code: 0, passed: 4, hits: 4 });
  assert.deepEqual(packed(), ['cart_test.md', 'merge_test.md', 'rebase_test.md', 'squash_test.md']);
});

test('the merge queue replays the pull requests in its group, and none behind it', async (t) => {
  const team = await startTeam(t, ['ahead', 'behind', 'own'], []);
  const groups = [];
  for (const name of ['ahead', 'own', 'behind']) groups.push(team.repository.enqueue(await pullAdding(team, name)));
  const { uploads } = team.github.cache;

  const job = await team.run(groups[1], { strict: true });
  assert.deepEqual(tally(job), { code: 0, passed: 3, hits: 2, misses: 1 });
  assert.match(job.summary, /no journal to replay<\/summary>\n\n- \[`behind_test.md`/);
  assert.equal(team.github.cache.uploads, uploads);
});

test('a merged journal is saved on main only once it has replayed there', async (t) => {
  const team = await startTeam(t, ['cart', 'wish'], ['cart']);
  const { repository, run, packed } = team;
  const pull = await pullAdding(team, 'wish');
  // Its last commit is merged before it is tested.
  repository.update(pull);
  await run(repository.merge(pull), { title: 'cart' });
  assert.deepEqual(packed(), ['cart_test.md']);

  assert.deepEqual(tally(await run(repository.push())), { code: 0, passed: 2, hits: 2 });
  assert.deepEqual(packed(), ['cart_test.md', 'wish_test.md']);
});

/** Each gives the event that main then runs for. */
const UNFIT = {
  'the pull request is not merged': ({ repository }, pull) => {
    const event = repository.push();
    pull.landed = [event.sha];
    return event;
  },
  'the artifact is from a fork': ({ github, repository }, pull) => {
    github.artifacts.packs[0].run.event.head.repository = { id: 2 };
    return repository.merge(pull);
  },
  'the artifact is of a commit that was pushed away': ({ repository }, pull) => {
    repository.update(pull, { rebase: true });
    return repository.merge(pull);
  },
  "the artifact is a copy of another pull request's": ({ github, repository }) => {
    const [{ name, blob }] = github.artifacts.packs;
    const other = repository.openPull();
    github.artifacts.add(name.replace('pull-1', 'pull-2'), github.startRun(repository.update(other)), blob.bytes);
    return repository.merge(other);
  },
  'the artifact was edited': ({ github, repository }, pull) => {
    const [{ blob }] = github.artifacts.packs;
    blob.bytes = gzipSync(String(gunzipSync(blob.bytes)).replace('\\"journals\\":', '\\"journals\\": '));
    return repository.merge(pull);
  },
};

for (const [name, arrange] of Object.entries(UNFIT)) {
  test(`nothing reaches main when ${name}`, async (t) => {
    const team = await startTeam(t, ['wish'], []);
    const event = arrange(team, await pullAdding(team, 'wish'));
    assert.deepEqual(tally(await team.run(event)), { code: 0, passed: 1, misses: 1 });
  });
}

test('an artifact that unpacks to more than 128 MB is refused', async (t) => {
  const team = await startTeam(t, ['wish'], []);
  const pull = await pullAdding(team, 'wish');
  const [{ name, blob }] = team.github.artifacts.packs;
  blob.bytes = gzipSync(Buffer.alloc(128 * 2 ** 20 + 1), { level: 1 });
  const { code, warnings } = await team.run(team.repository.merge(pull));
  assert.equal(code, 0);
  assert.deepEqual(warnings, [`Could not use the artifact ${name}: it is larger than the limit of 128 MB.`]);
});

test("Dependabot, and events that may check out another's code, replay and save nothing", async (t) => {
  const { github, repository, site, run } = await startTeam(t);
  await run(repository.push());
  site.swap({ '/cart': buttonPage('cart', 'Save changes') });
  const bump = repository.update(repository.openPull({ actor: 'dependabot[bot]' }));

  for (const event of [bump, repository.onMain('issue_comment')]) {
    const job = await run(event, { 'verify-key': VERIFY_KEY });
    assert.deepEqual([tally(job), job.warnings], [{ code: 0, passed: 1, healed: 1 }, []]);
  }
  assert.deepEqual([github.cache.uploads, github.artifacts.packs.length, github.rest.comments], [2, 1, []]);
});
