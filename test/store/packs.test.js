import assert from 'node:assert/strict';
import { rmSync, symlinkSync, truncateSync } from 'node:fs';
import { test } from 'node:test';
import { tally } from '../support/action.js';
import { buttonPage, buttonTest, startTeam } from '../support/team.js';

test('a pack is saved only when it changes, also beside a failure, and a ledger every time', async (t) => {
  const { github, repository, site, run, packed } = await startTeam(t, ['cart', 'wish']);
  site.swap({ '/wish': buttonPage('wish', 'Save', 'Oops') });

  assert.equal((await run(repository.push())).outputs.failed, '1');
  assert.ok(packed().includes('cart_test.md'));
  const { log } = await run(repository.onMain('schedule'), { title: 'cart' });
  assert.match(log, /^Journals: 1 restored, none saved to the cache\.$/m);
  assert.deepEqual([github.cache.of('pack').length, github.cache.of('ledger').length], [1, 2]);
  assert.equal(github.artifacts.packs.length, 1);
});

test("a deleted test's journal is dropped, and one that a filter or `tests` left out is not", async (t) => {
  const { repository, project, run, packed } = await startTeam(t, ['cart', 'gone', 'list', 'wish']);
  await run(repository.push(), { name: 'shop' });
  rmSync(project.path('gone_test.md'));
  await run(repository.push(), { name: 'shop', tests: 'cart_test.md\nlist_test.md', title: 'cart' });
  assert.deepEqual(packed(), ['cart_test.md', 'list_test.md', 'wish_test.md']);
});

test("an edited test's earlier journal stays until it has a new one", async (t) => {
  const { github, repository, project, run } = await startTeam(t);
  const ids = () => JSON.parse(github.cache.read(github.cache.of('pack').at(-1))).journals.map(({ id }) => id);
  await run(repository.push());
  const [earlier] = ids();

  project.write({ 'cart_test.md': `${buttonTest('cart')}- Verify the page shows "Missing"\n` });
  assert.equal((await run(repository.push())).code, 1);
  assert.ok(ids().includes(earlier));

  project.write({ 'cart_test.md': `${buttonTest('cart')}- Verify the page shows "cart"\n` });
  assert.equal((await run(repository.push())).code, 0);
  assert.equal(ids().length, 1);
  assert.notEqual(ids()[0], earlier);
});

test("a login file's journal is kept with the tests that use it", async (t) => {
  const { repository, project, run, packed } = await startTeam(t, ['cart', 'login'], []);
  project.write({
    'admin_auth.md': buttonTest('login'),
    'cart_test.md': `---\nauth: admin\n---\n${buttonTest('cart')}`,
  });
  await run(repository.push());
  assert.deepEqual(packed(), ['admin_auth.md', 'cart_test.md']);
});

test("a pull request's pack holds only what it adds, and does not hide what main learns later", async (t) => {
  const { repository, site, project, run, packed } = await startTeam(t, ['cart', 'wish'], ['cart']);
  await run(repository.push());
  const pull = repository.openPull();
  project.write({ 'wish_test.md': buttonTest('wish') });
  await run(repository.update(pull));
  assert.deepEqual(packed('refs/pull/1/merge'), ['wish_test.md']);

  rmSync(project.path('wish_test.md'));
  site.swap({ '/cart': buttonPage('cart', 'Save changes') });
  assert.deepEqual(tally(await run(repository.push(), { strict: true })), { code: 0, passed: 1, healed: 1 });

  project.write({ 'wish_test.md': buttonTest('wish') });
  const rebased = await run(repository.update(pull, { rebase: true }), { strict: true });
  assert.deepEqual(tally(rebased), { code: 0, passed: 2, hits: 2 });
});

for (const kind of ['branch', 'pull request']) {
  test(`running a ${kind}'s old commit again drops nothing that a newer one needs`, async (t) => {
    const { repository, project, run, packed } = await startTeam(t, ['cart', 'wish'], ['cart']);
    const pull = repository.openPull();
    const commit = () => (kind === 'branch' ? repository.push() : repository.update(pull));
    const older = commit();
    await run(older);
    project.write({ 'wish_test.md': buttonTest('wish') });
    await run(commit());
    rmSync(project.path('wish_test.md'));
    await run(older);
    assert.deepEqual(packed(older.ref), ['cart_test.md', 'wish_test.md']);
  });
}

const EDITS = {
  cut: [(text) => text.slice(0, 99), 'it is cut short or damaged'],
  edited: [(text) => text.replace('Saved', 'Other'), 'its signature does not match'],
  large: [(text) => text + ' '.repeat(2 ** 20), 'it is larger than the limit of 1 MB'],
  newer: [(text) => text.replace('"format":1', '"format":9'), 'it has format 9, which needs a newer Rote'],
  swapped: [(_, other) => other, 'it was signed for another test'],
};

test('a journal that is edited, cut, swapped, oversized or newer is a miss with its reason', async (t) => {
  const { github, repository, run } = await startTeam(t, [...Object.keys(EDITS), 'whole']);
  await run(repository.push());
  github.cache.rewrite(github.cache.of('pack')[0], (pack) => {
    const nameOf = ({ text }) => JSON.parse(text).content.test.replace('_test.md', '');
    const { journals } = JSON.parse(pack);
    const whole = journals.find((entry) => nameOf(entry) === 'whole');
    for (const entry of journals) entry.text = EDITS[nameOf(entry)]?.[0](entry.text, whole.text) ?? entry.text;
    return JSON.stringify({ journals: [...journals, { id: '../../stray', text: whole.text }] });
  });

  const job = await run(repository.push());
  assert.deepEqual(tally(job), { code: 0, passed: 6, hits: 1, misses: 5 });
  for (const [name, [, reason]] of Object.entries(EDITS))
    assert.match(job.summary, RegExp(`${name}_test.md.*${reason}`));
  assert.doesNotMatch(github.cache.read(github.cache.of('pack').at(-1)), /stray/);
});

test('a pack that is too large, a link or damaged is passed over for its artifact', async (t) => {
  const { github, repository, project, run } = await startTeam(t);
  await run(repository.push());
  const link = (file) => {
    rmSync(file);
    symlinkSync(project.path('cart_test.md'), file);
  };
  const damages = [
    [(file) => truncateSync(file, 128 * 2 ** 20 + 1), 'it is larger than the limit of 128 MB'],
    [link, 'it does not hold the expected file'],
    [(file) => truncateSync(file, 50), 'it is damaged, or from another version of Rote'],
  ];
  for (const [damage, reason] of damages) {
    github.cache.tamper(github.cache.of('pack').at(-1), damage);
    const job = await run(repository.push());
    assert.deepEqual(tally(job), { code: 0, passed: 1, hits: 1 });
    assert.deepEqual(job.warnings, [`Could not use the cached pack: ${reason}.`]);
  }
});
