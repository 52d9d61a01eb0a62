import assert from 'node:assert/strict';
import { test } from 'node:test';
import { APP, freeUrl, isListening } from '../support/app.js';
import { makeProject, markdown } from '../support/project.js';
import { startSite } from '../support/site.js';

const shows = (text) => markdown('Shop', ['Open {{base_url}}', `Verify "${text}" is visible`]);

test('a run starts the app without its own keys, records with the machine key, replays and stops the app', async (t) => {
  const url = await freeUrl();
  const steps = ['APP_URL" is', 'ANTHROPIC_API_KEY" is not', 'INPUT_SECRETS" is not'].map(
    (one) => `Verify "${one} visible`,
  );
  const project = makeProject(t, { 'app.cjs': APP, 'a_test.md': markdown('Shop', ['Open {{base_url}}', ...steps]) });
  const model = { ANTHROPIC_API_KEY: 'made-up-api-key', ANTHROPIC_BASE_URL: url };
  const env = { APP_URL: url, ROTE_SIGNING_KEY: undefined, INPUT_SECRETS: 'a=b', ...model };
  for (const cache of ['miss', 'hit']) {
    const { code, stderr, results, events } = await project.run(['--start', 'node app.cjs', '--base-url', url], {
      env,
    });
    assert.deepEqual([code, stderr, results['a_test.md'].cache], [0, '', cache]);
    assert.deepEqual(
      events.map(({ type }) => type),
      ['suite_start', ...Array(4).fill('step'), 'run_end', 'suite_end'],
    );
    assert.equal(await isListening(url), false);
  }
  assert.match(Object.keys(project.journals()).join(), /^[\da-f]{64}\.json$/);
});

test('a failure gives exit 1, JUnit and a command to run it again that shows no secret', async (t) => {
  const site = await startSite(t, { '/': '<h1>Shop</h1>' });
  const project = makeProject(t, { 'a_test.md': shows('Shop'), "ada's_test.md": shows('Sale') });
  const flags = ['--variables', JSON.stringify({ base_url: site.url, password: 'hunter2' }), '--step-timeout', '2'];
  const { code, stdout } = await project.rote(['run', ...flags, '--no-cache', '--junit', 'out/junit.xml']);
  assert.equal(code, 1);
  assert.equal(
    stdout.trimEnd().split('\n').at(-1),
    String.raw`Run again: rote run 'ada'\''s_test.md' --no-cache --variables '{"base_url":"${site.url}","password":"{{password}}"}' --step-timeout 2`,
  );
  assert.match(project.read('out/junit.xml'), /<testsuite name="rote" tests="2" failures="1" errors="0" /);
  assert.deepEqual(project.journals(), {});
});

test('an objective runs in place of files', async (t) => {
  const site = await startSite(t, { '/': '<h1>Shop</h1>' });
  const { code, results } = await makeProject(t).run([`Open ${site.url}, and verify the page shows 'Shop'`]);
  assert.deepEqual([code, results.objective.steps.length], [0, 2]);
});

test('a test that runs out of time gives exit 3', async (t) => {
  const site = await startSite(t, { '/': () => undefined });
  const project = makeProject(t, { 'a_test.md': shows('Shop') });
  const { code, results } = await project.run([
    '--variables',
    JSON.stringify({ base_url: site.url }),
    '--timeout',
    '1',
  ]);
  assert.deepEqual([code, results['a_test.md'].status], [3, 'timeout']);
});

test('an unknown variable is reported with its file and line before anything runs', async (t) => {
  const { code, stdout, stderr } = await makeProject(t, { 'a_test.md': shows('Shop') }).run();
  assert.deepEqual([code, stdout], [2, '']);
  assert.equal(stderr, 'error: a_test.md:2: there is no variable {{base_url}}.\nThe variables are: unique.\n');
});

test('an app that never comes up gives one message, exit 2, and no earlier pass in the JUnit file', async (t) => {
  const url = await freeUrl();
  const project = makeProject(t, { 'a_test.md': shows('Shop'), 'junit.xml': '<testsuites errors="0"/>' });
  const { code, stderr } = await project.run(['--start', 'exit 7', '--base-url', url, '--junit', 'junit.xml']);
  assert.equal(
    stderr,
    `error: The app's command "exit 7" exited with code 7 before ${url} answered.\nIt printed nothing.\n`,
  );
  assert.equal(code, 2);
  assert.match(project.read('junit.xml'), /<error message="The run did not finish\. Its log says why\.">/);
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  test(`${signal} in the middle of a test stops the app and gives exit 2`, async (t) => {
    const url = await freeUrl();
    const hung = await startSite(t, { '/': () => void run.child.kill(signal) });
    const steps = [`Open ${hung.url}`, 'Verify "Shop" is visible'];
    const project = makeProject(t, { 'app.cjs': APP, 'a_test.md': markdown('Hangs', steps) });
    const run = project.start(['run', '--start', 'node app.cjs', '--base-url', url], { env: { APP_URL: url } });
    const { code, stderr } = await run.finished;
    assert.deepEqual([code, stderr], [2, 'error: The run was stopped.\n']);
    assert.equal(await isListening(url), false);
  });
}
