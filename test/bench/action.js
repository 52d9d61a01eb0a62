// Times a warm run of the Action against the same run of the CLI: node --import tsx test/bench/action.js
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buttonTest, startTeam } from '../support/team.js';
import { alternate, spread } from './speed/timing.js';

const ROUNDS = 7;

const timed = (replay) => async () => {
  const startedAt = performance.now();
  assert.equal(await replay(), 3);
  return performance.now() - startedAt;
};

test("the Action's overhead on a pull request with journals of its own", async (t) => {
  const { repository, site, project, run } = await startTeam(t, ['cart', 'list', 'wish'], ['cart', 'list']);
  const pull = repository.openPull();
  await run(repository.push());
  project.write({ 'wish_test.md': buttonTest('wish') });

  const cli = async () => (await project.run(['--base-url', site.url])).suite.hits;
  // Each round is a new commit, so the Action restores two packs and two ledgers, uploads, saves and comments.
  const action = async () => Number((await run(repository.update(pull))).outputs.hits);
  await Promise.all([cli(), action()]);
  const times = await alternate({ cli: timed(cli), action: timed(action) }, ROUNDS);
  console.log(`CLI ${spread(times.cli)}, Action ${spread(times.action)}`);
});
