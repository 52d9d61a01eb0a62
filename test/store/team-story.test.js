import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { tally } from '../support/action.js';
import { API_KEY, done, startMessagesApi } from '../support/messages-api.js';
import { markdown } from '../support/project.js';
import { startTeam, VERIFY_KEY } from '../support/team.js';

const LEAVE = markdown('Leave', ['Open {{base_url}}/home', 'Wrap up my visit', 'Verify the page shows "See you"']);

const leaving = `fetch('/api/leave', { method: 'POST' }).then(() => { result.textContent = 'See you' })`;
const BEFORE = { '/home': `<h1>Home</h1><button onclick="${leaving}">Goodbye</button><p id="result"></p>` };
const AFTER = {
  '/home': `<h1>Home</h1><p id="result"></p><footer><details><summary>More</summary>
    <ul><li><a href="#" onclick="${leaving}; return false">End session</a></li></ul></details></footer>`,
};

/** At the small model's $0.10 and $0.50 a million, each call is 21k tokens and $0.002 + $0.0005. */
const USAGE = { input_tokens: 20_000, output_tokens: 1000 };

function model({ ref }) {
  const exit = ref('button', 'Goodbye') ?? ref('link', 'End session');
  const openMenu = () => ({ moves: [{ do: 'click', ref: ref('\\w+', 'More') }], outcome: 'continue' });
  return { ...(exit ? done({ do: 'click', ref: exit }) : openMenu()), message: { usage: USAGE } };
}

/** The cells of the table, less the time. */
const figures = (report) =>
  report
    .match(/^\| \d.*/m)[0]
    .split(/ ?\| ?/)
    .slice(1, -2);

test('a change is paid for once, across pull requests, a merge, a fork and an eviction', async (t) => {
  const { github, repository, site, project, run } = await startTeam(t);
  const api = await startMessagesApi(t, model);
  project.write({ 'leave_test.md': LEAVE });
  site.swap({ 'POST /api/leave': { json: {} } });
  const [a, b, fork] = [repository.openPull(), repository.openPull(), repository.openPull({ fork: true })];
  const commentOn = ({ number }) => github.rest.comments.find(({ pull }) => pull === number).body;
  const ALL_HIT = { code: 0, passed: 2, hits: 2 };

  function runOn(app, event, inputs) {
    site.swap(app);
    const key = event.isReadOnly ? '' : API_KEY;
    return run(
      event,
      { 'anthropic-api-key': key, 'verify-key': VERIFY_KEY, ...inputs },
      { ANTHROPIC_BASE_URL: api.url },
    );
  }

  await t.test('main records', async () => {
    const job = await runOn(BEFORE, repository.push());
    assert.deepEqual(tally(job), { code: 0, passed: 2, misses: 2, 'model-calls': 1 });
    assert.deepEqual([job.outputs['cost-usd'], job.outputs['cost-delta-usd']], ['0.0025', '']);
    assert.match(job.summary, /^\*\*Rote: 2 passed\*\* · about \$0.0025 \(no baseline\)/);
  });

  await t.test('A heals the goal with the model, and its deltas are against main', async () => {
    const job = await runOn(AFTER, repository.update(a));
    assert.deepEqual(tally(job), { code: 0, passed: 2, hits: 1, healed: 1, 'model-calls': 2 });
    assert.deepEqual([job.outputs['cost-usd'], job.outputs['cost-delta-usd']], ['0.005', '0.0025']);
    assert.deepEqual(figures(commentOn(a)), [
      '1 (+1)',
      '0 (−2)',
      '1 (+1)',
      '0',
      '2 (+1)',
      '42k (+21k)',
      '$0.005 (+$0.0025)',
    ]);
    assert.match(commentOn(a), /\*\*Healed\*\* .*leave_test.md#L3\) The model planned this step anew/);
  });

  await t.test("A's next commit replays, and its total stays", async () => {
    const job = await runOn(AFTER, repository.update(a), { strict: true });
    assert.deepEqual([tally(job), job.outputs['cost-delta-usd']], [ALL_HIT, '-0.0025']);
    assert.match(commentOn(a), /^This PR so far: \$0.005 in 2 runs · Replay saved about \$0.005 /m);
  });

  await t.test("B neither suffers from A's heal nor has it", async () => {
    assert.deepEqual(tally(await runOn(BEFORE, repository.update(b), { strict: true })), ALL_HIT);
    assert.equal((await runOn(AFTER, repository.update(b), { strict: true })).outputs.stale, '1');
  });

  await t.test('A merges, and main replays', async () => {
    assert.deepEqual(tally(await runOn(AFTER, repository.merge(a))), ALL_HIT);
  });

  await t.test('B rebases and replays', async () => {
    assert.deepEqual(tally(await runOn(AFTER, repository.update(b, { rebase: true }), { strict: true })), ALL_HIT);
    assert.deepEqual(figures(commentOn(b)), ['2', '0', '0', '0', '0', '0', '$0']);
  });

  await t.test('a fork replays, saves nothing, and does not pass what needs the model', async () => {
    const kept = () => [github.cache.uploads, github.artifacts.packs.length, github.rest.comments.length];
    const before = kept();
    project.write({ 'fork/new_test.md': LEAVE.replace('Wrap up my visit', 'Make myself scarce') });
    const job = await runOn(AFTER, repository.update(fork));
    rmSync(project.path('fork'), { recursive: true });
    assert.deepEqual([tally(job), job.warnings], [{ code: 2, passed: 2, failed: 1, hits: 2, misses: 1 }, []]);
    assert.match(job.summary, /^\*\*Could not run\*\* \[`fork\/new_test.md:3`/m);
    assert.deepEqual(kept(), before);
  });

  await t.test('the cache is evicted, and main replays and refills it', async () => {
    github.cache.evict();
    assert.deepEqual(tally(await runOn(AFTER, repository.onMain('schedule'))), ALL_HIT);
    assert.equal(github.cache.of('pack').length, 1);
  });

  assert.deepEqual([api.questions.length, github.rest.comments.length], [3, 2]);
});
