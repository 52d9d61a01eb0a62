import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { makeProject, markdown, ROOT } from '../support/project.js';

const SUITE = { 'a_test.md': markdown('A', ['Open http://127.0.0.1:9', 'Verify "Shop" is visible']) };

const REFUSALS = [
  [['--api-token=hunter2'], "unknown option '--api-token'"],
  [['--shard', '3/2'], '--shard is "3/2". Expected I/N with I from 1 to N, such as 2/4.'],
  [
    ['--viewport', '1280'],
    '--viewport is "1280". Expected a width and height of up to 10000 pixels, such as 1280x720.',
  ],
  [['--concurrency', '0'], '--concurrency is "0". Expected a whole number, 1 or more.'],
  [['--budget-usd', '1,5'], '--budget-usd is "1,5". Expected US dollars, such as 0.50.'],
  [
    ['--base-url', 'localhost:3000'],
    '--base-url is "localhost:3000". Expected a URL that starts with http:// or https://.',
  ],
  [
    ['--secret-origins', 'https://*.example.com'],
    '--secret-origins is "https://*.example.com". Expected an origin with no path or wildcard, such as https://login.example.com.',
  ],
  [
    ['--variables', '{"password": hunter2}'],
    '--variables:1: This is not valid JSON. Check the quotes, commas and indentation.',
  ],
  [['--variables-file', 'gone.json'], 'gone.json does not exist.'],
  [['--start', 'npm start'], '--start needs --base-url, so that Rote can tell when the app is ready.'],
  [
    ['--strict-cache', '--no-cache'],
    '--strict-cache cannot be used with --no-cache: with no journals, nothing can be found stale.',
  ],
  [
    ['--strict-cache', '--refresh-cache'],
    '--strict-cache cannot be used with --refresh-cache: one forbids changes to the journals and the other replaces them.',
  ],
  [['--junit', 'a_test.md'], '--junit is "a_test.md". Expected a file to write, such as junit.xml.'],
  [['--cache-dir', 'a_test.md/j'], '--cache-dir is "a_test.md/j", but a_test.md is a file. Expected a folder.'],
  [['b_test.md'], 'No tests found: b_test.md does not exist.'],
];

for (const [args, message] of REFUSALS) {
  test(`${args.join(' ')} gives one message on stderr and exit 2`, async (t) => {
    const { code, stdout, stderr } = await makeProject(t, SUITE).run(args);
    assert.deepEqual({ code, stdout, stderr }, { code: 2, stdout: '', stderr: `error: ${message}\n` });
  });
}

test('a short signing key is refused', async (t) => {
  const { code, stderr } = await makeProject(t, SUITE).run([], { env: { ROTE_SIGNING_KEY: 'short' } });
  assert.equal(stderr, 'error: The signing key has 5 characters. Expected 32 or more: "rote keygen" makes one.\n');
  assert.equal(code, 2);
});

test("no message shows Rote's own keys", async (t) => {
  const env = { ANTHROPIC_API_KEY: 'made-up-api-key' };
  const { stderr } = await makeProject(t, SUITE).run(['--retries', env.ANTHROPIC_API_KEY], { env });
  assert.equal(stderr, 'error: --retries is "{{ANTHROPIC_API_KEY}}". Expected a whole number, 0 or more.\n');
});

test('keygen prints a pair, and the same verify key again for that signing key', async (t) => {
  const project = makeProject(t);
  const made = await project.rote(['keygen'], { env: { ROTE_SIGNING_KEY: undefined } });
  const [, signingKey, verifyLine] = /^signing-key=([\w-]{43})\n(verify-key=rote-verify-[\da-f]{64}\n)$/.exec(
    made.stdout,
  );
  const again = await project.rote(['keygen'], { env: { ROTE_SIGNING_KEY: signingKey } });
  assert.equal(again.stdout, verifyLine);
});

test('check lists the steps that need a model, and imports reach up to the git root', async (t) => {
  const project = makeProject(t, {
    '.git/HEAD': '',
    'open.md': '- Open {{base_url}}',
    'web/a_test.md': '@import ../open.md\n- Put the cheapest mug in the cart\n- Verify "1 item" is visible',
  });
  const { code, stdout } = await project.rote(['check', '--base-url', 'http://127.0.0.1:9'], { cwd: 'web' });
  assert.equal(
    stdout,
    '1 test, 3 steps, no errors.\nThese will need a model when they are recorded:\n  a_test.md:2 Put the cheapest mug in the cart\n',
  );
  assert.equal(code, 0);
});

test('an empty shard passes', async (t) => {
  const { code, suite } = await makeProject(t, SUITE).run(['--shard', '1/50']);
  assert.deepEqual([code, suite.passed, suite.failed], [0, 0, 0]);
});

test('the manual has every flag', async (t) => {
  const { stdout } = await makeProject(t).rote(['run', '--help']);
  const manual = readFileSync(join(ROOT, 'docs/cli.md'), 'utf8');
  const missing = stdout.match(/(?<=^ {2})--[a-z-]+/gm).filter((flag) => !new RegExp(`\`${flag}[ \`]`).test(manual));
  assert.deepEqual(missing, []);
});
