import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { FAILED, Patience } from '../../src/store/patience.ts';
import { tally } from '../support/action.js';
import { startTeam } from '../support/team.js';

const LATE = 'the service did not answer in time';
const NO_UPLOADS = `Could not upload the journals as an artifact: ${LATE}.\nCould not upload the report: ${LATE}.`;
const fault = (service, kind) => (github) => Object.assign(github.faults, { [service]: kind });

/** What goes wrong, and the one warning that it costs. */
const OUTAGES = {
  'the cache is down': [fault('cache', 'down'), `Could not read the cache: ${LATE}.`],
  'the cache is throttled': [fault('cache', 'throttled'), /^Could not read the cache: .*\(429\) Too Many Requests.*$/],
  'the cache is read-only': [
    (github) => Object.assign(github.cache, { isReadOnly: true }),
    /^Could not save to the cache: .*cache write denied: the token is read-only\.$/,
  ],
  'artifacts are down': [fault('artifacts', 'down'), NO_UPLOADS],
  'artifacts are throttled': [fault('artifacts', 'throttled'), NO_UPLOADS],
  'artifacts may not be read': [
    (github) => github.rest.denied.push('actions'),
    'Could not look for artifacts: the token was refused. Give the job the permission "actions: read".',
  ],
  'the API is down': [
    fault('rest', 'down'),
    'Could not look for artifacts: Server Error.\nCould not write the comment: Server Error.',
  ],
  'the API is throttled': [
    (github) => Object.assign(github.rest, { requests: 1000 }),
    'Could not look for artifacts: API rate limit exceeded.\nCould not write the comment: API rate limit exceeded.',
  ],
  'comments are read-only': [
    (github) => github.rest.denied.push('comments'),
    'Could not write the comment: the token was refused. Give the job the permission "pull-requests: write".',
  ],
  'nothing answers': [
    (github) => Object.assign(github.faults, { cache: 'hung', artifacts: 'hung', rest: 'hung' }),
    ['read the cache', 'look for artifacts', 'upload the report', 'write the comment']
      .map((task) => `Could not ${task}: ${LATE}.`)
      .join('\n'),
  ],
};

describe('an outage costs one warning and changes no verdict, and the job ends', { concurrency: 2 }, () => {
  for (const [name, [arrange, warning]] of Object.entries(OUTAGES)) {
    test(name, { timeout: 120_000 }, async (t) => {
      const { github, repository, run } = await startTeam(t);
      arrange(github);
      const job = await run(repository.update(repository.openPull()));
      assert.deepEqual([tally(job), job.errors, job.warnings.length], [{ code: 0, passed: 1, misses: 1 }, [], 1]);
      (warning instanceof RegExp ? assert.match : assert.equal)(job.warnings[0], warning);
      assert.ok(job.summary.includes(job.warnings[0]));
    });
  }
});

test('while the cache is out, main replays its artifact and saves nothing over what it could not read', async (t) => {
  const { github, repository, run } = await startTeam(t);
  await run(repository.push());
  github.cache.downloads = 1500;
  assert.deepEqual(tally(await run(repository.push())), { code: 0, passed: 1, hits: 1 });
  assert.equal(github.cache.uploads, 2);
});

test('calls that never end are all given up on within 15 s', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  t.mock.method(performance, 'now', () => Date.now());
  const patience = new Patience();
  for (let call = 0; call < 30; call++) {
    const attempt = patience.attempt('wait', () => new Promise(() => {}));
    t.mock.timers.runAll();
    assert.equal(await attempt, FAILED);
  }
  assert.ok(Date.now() > 7000 && Date.now() < 15_000, `${Date.now()} ms`);
});

test("a failure is reported without a storage URL's signature", async () => {
  const patience = new Patience();
  await patience.attempt('download', () => Promise.reject(new Error('Request timeout: /blob/1?sig=abc\nat line 2')));
  assert.deepEqual(patience.troubles(), ['Could not download: Request timeout: /blob/1.']);
});
