import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startApp } from '../../src/run/app/app.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { APP, freeUrl, isListening } from '../support/app.js';
import { makeProject } from '../support/project.js';
import { startSite } from '../support/site.js';

function start(t, request, files = { 'app.cjs': APP }) {
  const redactor = new Redactor();
  redactor.add('password', 'hunter2');
  const env = { PATH: process.env.PATH, APP_URL: request.waitFor };
  return startApp({ cwd: makeProject(t, files).dir, env, timeoutMs: 30_000, signal: t.signal, redactor, ...request });
}

const LAUNCHER = "require('child_process').spawn('node', ['app.cjs'], { detached: true, stdio: 'inherit' });";
const APPS = {
  'under a shell': ['node app.cjs; echo done', {}],
  'in the background of a command that has ended': ['node app.cjs &', {}],
  'in a process group of its own': ['node launch.cjs', { 'launch.cjs': LAUNCHER }],
  'that ignores SIGTERM': ['node -r ./deaf.cjs app.cjs', { 'deaf.cjs': "process.on('SIGTERM', () => {});" }],
};

for (const [what, [command, files]] of Object.entries(APPS)) {
  test(`an app ${what} is waited for and stopped`, async (t) => {
    const waitFor = await freeUrl();
    const app = await start(t, { command, waitFor }, { 'app.cjs': APP, ...files });
    assert.equal(await isListening(waitFor), true);
    await app.stop();
    assert.equal(await isListening(waitFor), false);
  });
}

test('an app that exits is reported with the end of its output, redacted and made plain', async (t) => {
  const waitFor = await freeUrl();
  const crash = String.raw`console.error('\x1b[31mNo database\x1b[0m at db://ada:hunter2@db'); process.exit(3);`;
  await assert.rejects(start(t, { command: 'node app.cjs', waitFor }, { 'app.cjs': crash }), {
    message: `The app's command "node app.cjs" exited with code 3 before ${waitFor} answered.
The end of its output:
  | No database at db://ada:{{password}}@db`,
  });
});

test('an app that never answers is reported', async (t) => {
  const waitFor = await freeUrl();
  await assert.rejects(start(t, { command: 'sleep 60', waitFor, timeoutMs: 200 }), {
    message: `The app at ${waitFor} was not ready within 0.2 s (connection refused). Check the URL, or allow more time with start-timeout.
It printed nothing.`,
  });
});

test("a proxy's 503 is not the app, but the app's own 500 is", async (t) => {
  const statuses = [503, 502, 500, 200];
  const site = await startSite(t, { '/': () => ({ status: statuses.shift(), body: '' }) });
  await start(t, { waitFor: site.url });
  assert.deepEqual(statuses, [200]);
});

test('a server that was already there is not taken for the app', async (t) => {
  const site = await startSite(t, { '/': 'Old build' });
  await assert.rejects(start(t, { command: 'node app.cjs', waitFor: site.url }), {
    message: `Something already answers at ${site.url}. Stop it, or test it as it is by giving no start command.`,
  });
});

test('cancelling ends the wait for a server that hangs', async (t) => {
  const cancellation = new AbortController();
  const site = await startSite(t, { '/': () => cancellation.abort() });
  await assert.rejects(start(t, { waitFor: site.url, signal: cancellation.signal }), {
    message: 'The run was stopped while it waited for the app.',
  });
});
