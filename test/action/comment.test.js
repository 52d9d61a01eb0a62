import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startAction, tally } from '../support/action.js';
import { markdown } from '../support/project.js';
import { buttonPage, startTeam } from '../support/team.js';

const headline = ({ body }) => body.split('\n')[1];

test('the comment is found past page 1 and by its author, and an older commit does not overwrite it', async (t) => {
  const { github, repository, site, run } = await startTeam(t);
  const pull = repository.openPull();
  const older = repository.update(pull);
  await run(older);
  const [{ body }] = github.rest.comments.splice(0);
  for (let count = 0; count < 120; count++) github.rest.addComment(1, body, { login: 'a-member', type: 'User' });
  github.rest.addComment(1, body, { login: 'another-app[bot]', type: 'Bot' });
  const ours = github.rest.addComment(1, body);

  site.swap({ '/cart': buttonPage('cart', 'Save', 'Oops') });
  const newer = repository.update(pull);
  const { annotations } = await run(newer);
  assert.equal(headline(ours), '**Rote: 1 failed, 0 passed** · no model spend (no baseline)');
  assert.ok(ours.body.includes(`(https://github.com/acme/shop/blob/${newer.head.sha}/cart_test.md#L4)`));
  assert.match(annotations.join('\n'), /^::error title=Failed,file=cart_test.md,line=4::[^\n]+$/);

  site.swap({ '/cart': buttonPage('cart') });
  assert.match((await run(older)).log, /^The comment was left alone, because the pull request has a newer commit\.$/m);
  assert.equal(headline(ours), '**Rote: 1 failed, 0 passed** · no model spend (no baseline)');
  assert.equal(github.rest.comments.length, 122);
  assert.equal(github.rest.comments.filter((comment) => comment.body === body).length, 121);
});

test('two suites in one repository have their own comments and packs', async (t) => {
  const { github, repository, run } = await startTeam(t, ['cart', 'wish']);
  const event = github.startRun(repository.update(repository.openPull()));
  await run(event, { tests: 'cart_test.md' });
  await run(event, { tests: 'wish_test.md' });
  assert.deepEqual(tally(await run(event, { tests: './cart_test.md' })), { code: 0, passed: 1, hits: 1 });
  assert.deepEqual(
    github.rest.comments.map(({ body }) => body.match(/\w+_test.md/)[0]),
    ['cart_test.md', 'wish_test.md'],
  );
});

test('a suite that cannot start replaces a green comment, and loses no journal', async (t) => {
  const { github, repository, project, run, packed } = await startTeam(t);
  const pull = repository.openPull();
  await run(repository.update(pull));
  project.write({ 'cart_test.md': '# Cart\n@import gone.md\n' });
  const { code, errors } = await run(repository.update(pull));

  assert.deepEqual([code, errors.length], [2, 1]);
  assert.match(errors[0], /^cart_test.md:2: .*gone.md/);
  assert.equal(headline(github.rest.comments[0]), '**Rote: could not finish** · no model spend');
  assert.deepEqual(packed('refs/pull/1/merge'), ['cart_test.md']);
  assert.equal(github.cache.of('ledger', 'refs/pull/1/merge').length, 2);
});

test('a cancelled job keeps its finished journals, does not pass, and writes no comment', async (t) => {
  const { github, repository, site, project, inputs, packed } = await startTeam(t);
  project.write({ 'slow_test.md': markdown('Slow', ['Open {{base_url}}/slow', 'Verify the page shows "Done"']) });
  const event = repository.update(repository.openPull());
  const { child, finished } = startAction(github, project, event, { ...inputs, concurrency: 1 });
  site.swap({ '/slow': () => void child.kill('SIGINT') });
  const { code, errors } = await finished;

  assert.deepEqual({ code, errors }, { code: 2, errors: ['The job was cancelled.'] });
  assert.deepEqual(packed('refs/pull/1/merge'), ['cart_test.md']);
  assert.deepEqual(github.rest.comments, []);
});
