import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { describe, test } from 'node:test';
import { DEFAULTS } from '../../src/run/settings.ts';
import { ACTION, tally } from '../support/action.js';
import { markdown, SIGNING_KEY } from '../support/project.js';
import { startTeam, VERIFY_KEY } from '../support/team.js';

const KEY_ADVICE = 'Set "signing-key" to a secret from "rote keygen", and "verify-key" to its public half for forks.';

const BAD_INPUTS = [
  [{ strict: 'yes' }, 'The input "strict" is "yes". Expected true or false.'],
  [{ shard: '5/4' }, 'The input "shard" is "5/4". Expected I/N with I from 1 to N, such as 2/4.'],
  [
    { 'working-directory': 'webb' },
    'The input "working-directory" is "webb". Expected a folder of the repository, checked out by an earlier step.',
  ],
  [
    { secrets: 'user=ada\nhunter2' },
    'The input "secrets", line 2: Expected name=value on one line. A name has only letters, digits, "_", "." and "-".',
  ],
  [
    { start: 'npm start', 'base-url': '' },
    'The input "start" needs "base-url", so that Rote can tell when the app is ready.',
  ],
  [
    { strict: true, 'refresh-cache': true },
    'The input "strict" cannot be used with "refresh-cache": one forbids changes to the journals and the other replaces them.',
  ],
  [
    { strict: true, 'signing-key': '' },
    `The input "strict" needs a key: with no journals, nothing can be found stale. ${KEY_ADVICE}`,
  ],
  [
    { merge: true, shard: '1/2' },
    'The input "merge" cannot be used with "shard": one job puts together what the others ran.',
  ],
];

describe('a bad input gives one message and exit 2', () => {
  for (const [inputs, message] of BAD_INPUTS) {
    test(JSON.stringify(inputs), async (t) => {
      const { repository, run } = await startTeam(t);
      const { code, errors, summary } = await run(repository.push(), inputs);
      assert.deepEqual({ code, errors }, { code: 2, errors: [message] });
      assert.ok(summary.includes(message));
    });
  }
});

test("action.yml's defaults are the CLI's", () => {
  const { startTimeoutMs, testTimeoutMs, stepTimeoutMs, retries, model } = DEFAULTS;
  const expected = {
    'start-timeout': startTimeoutMs / 1000,
    timeout: testTimeoutMs / 1000,
    'step-timeout': stepTimeoutMs / 1000,
    retries,
    'budget-usd': model.budgetUsd,
    'model-timeout': model.timeoutMs / 1000,
    model: model.large,
    'small-model': model.small,
  };
  for (const [name, value] of Object.entries(expected)) assert.equal(ACTION.inputs[name].default, String(value), name);
});

test('secrets are masked, reach neither the app nor the store nor the comment, and no file is left', async (t) => {
  const { github, repository, site, project, run } = await startTeam(t, []);
  const password = 'p&ss "word" =1';
  site.swap({ '/in': '<label>Phrase <input oninput="echo.textContent = `Got ` + value"></label><p id="echo"></p>' });
  const steps = ['Open {{base_url}}/in', 'Fill "Phrase" with {{word}}'];
  project.write({
    'in_test.md': markdown('In', [...steps, 'Verify the page shows "Got"']),
    'out_test.md': markdown('Out', [...steps, 'Verify the page shows "Got nothing"']),
  });
  site.swap({ '/ready': () => ({ status: existsSync(project.path('../home/env')) ? 200 : 503 }) });
  const app = { start: `env > ${project.home}/env; sleep 60`, 'wait-for': `${site.url}/ready` };
  const job = await run(repository.update(repository.openPull()), { secrets: `word=${password}\r\n`, ...app });

  assert.deepEqual(tally(job), { code: 1, passed: 1, failed: 1, misses: 2 });
  assert.deepEqual(job.masks.slice(0, 2), [password, SIGNING_KEY]);
  const cached = github.cache.entries.map((entry) => github.cache.read(entry));
  const published = [job.log, job.summary, github.rest.comments[0].body, project.read('../home/env'), ...cached];
  for (const text of published) assert.doesNotMatch(text, /p(&|%26)ss|made-up-signing-key/);
  assert.deepEqual(readdirSync(project.dir).sort(), ['in_test.md', 'out_test.md']);
  assert.deepEqual(readdirSync(job.temp).sort(), ['GITHUB_EVENT_PATH', 'GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY']);
  assert.deepEqual(Object.keys(job.outputs), Object.keys(ACTION.outputs));
});

test('with no key the tests run, nothing is kept, and the fix is named', async (t) => {
  const { github, repository, run } = await startTeam(t);
  const job = await run(repository.push(), { 'signing-key': '' });
  assert.deepEqual(tally(job), { code: 0, passed: 1 });
  assert.deepEqual(job.warnings, [`There is no key, so no journals are replayed or kept. ${KEY_ADVICE}`]);
  assert.deepEqual(github.cache.entries, []);
});

test('with only an API key, journals are signed with a key derived from it', async (t) => {
  const { repository, site, run } = await startTeam(t);
  const env = { ANTHROPIC_BASE_URL: site.url };
  const withKey = (key) => run(repository.push(), { 'signing-key': '', 'anthropic-api-key': key }, env);
  await withKey('made-up-key-1');
  assert.deepEqual(tally(await withKey('made-up-key-1')), { code: 0, passed: 1, hits: 1 });
  assert.deepEqual(tally(await withKey('made-up-key-2')), { code: 0, passed: 1, misses: 1 });
});

test("a verify key that is not the signing key's is pointed out with the right one", async (t) => {
  const { repository, run } = await startTeam(t);
  const { warnings } = await run(repository.push(), { 'verify-key': `rote-verify-${'0'.repeat(64)}` });
  assert.deepEqual(warnings, [
    `The input "verify-key" is not the signing key's, so forks cannot replay. Set it to ${VERIFY_KEY}.`,
  ]);
});
