import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { startAction } from '../support/action.js';
import { APP, freeUrl, isListening } from '../support/app.js';
import { startGitHub } from '../support/github.js';
import { watchBrowsers } from '../support/processes.js';
import { CLI, environment, makeProject, markdown } from '../support/project.js';
import { startSite } from '../support/site.js';

/** A test for each name, which opens the page of that name. They run one at a time, in the order of their names. */
async function startShop(t, names) {
  const site = await startSite(t, Object.fromEntries(names.map((name) => [`/${name}`, '<h1>Shop</h1>'])));
  const steps = (name) => [`Open ${site.url}/${name}`, 'Verify the page shows "Shop"'];
  const project = makeProject(
    t,
    Object.fromEntries(names.map((name) => [`${name}_test.md`, markdown(name, steps(name))])),
  );
  const browsers = await watchBrowsers(project);
  const start = (...flags) => project.start(['run', '--agent', '--concurrency', '1', ...flags], { env: browsers.env });
  const recorded = () =>
    Object.values(project.journals())
      .map((text) => JSON.parse(text).content.test[0])
      .sort();
  return { site, project, browsers, start, recorded, run: (...flags) => start(...flags).finished };
}

const endings = ({ results }) => Object.values(results).map(({ status, failure }) => failure?.message ?? status);
const caches = ({ results }) => Object.values(results).map(({ cache, miss_reason }) => miss_reason ?? cache);

/** A page that has loaded, and then asks for `/now`. */
const ASKS = "<h1>Loading</h1><script>onload = () => fetch('/now')</script>";

test('a browser that crashes costs one test, and another is started for the rest', async (t) => {
  const { site, browsers, run, recorded } = await startShop(t, ['a', 'b', 'c']);
  site.swap({ '/b': ASKS, '/now': () => void process.kill(browsers.started()[0], 'SIGKILL') });
  const outcome = await run();
  assert.deepEqual(
    [outcome.code, outcome.stderr, endings(outcome)],
    [2, '', ['passed', 'The browser crashed.', 'passed']],
  );
  assert.deepEqual([recorded(), browsers.started().length, await browsers.left()], [['a', 'c'], 2, []]);
});

test('a page that crashes costs one test, and the browser goes on', async (t) => {
  const { site, browsers, run, recorded } = await startShop(t, ['a', 'b', 'c']);
  const crash = () => {
    for (const { pid, command } of browsers.running())
      if (command.includes('--type=renderer')) process.kill(pid, 'SIGKILL');
  };
  site.swap({ '/b': ASKS, '/now': crash });
  const outcome = await run('--report', 'report.html');
  assert.deepEqual(
    [outcome.code, outcome.stderr, endings(outcome)],
    [2, '', ['passed', 'The browser crashed.', 'passed']],
  );
  assert.deepEqual([recorded(), browsers.started().length, await browsers.left()], [['a', 'c'], 1, []]);
});

test('a page that hangs times out, and the next test passes', async (t) => {
  const { site, browsers, run, recorded } = await startShop(t, ['a', 'b']);
  site.swap({ '/a': '<h1>Loading</h1><script>onload = () => setTimeout(() => { for (;;); })</script>' });
  const outcome = await run('--step-timeout', '1.5', '--report', 'report.html');
  assert.deepEqual([outcome.code, endings(outcome)], [3, ['The page did not respond for 4.5 s.', 'passed']]);
  assert.deepEqual([recorded(), await browsers.left()], [['b'], []]);
});

test('SIGTERM keeps the finished journals, reports the finished tests and leaves no browser', async (t) => {
  const { site, project, browsers, start, recorded } = await startShop(t, ['a', 'b', 'c']);
  const { child, finished } = start('--report', 'report.html');
  site.swap({ '/b': () => void child.kill('SIGTERM') });
  assert.deepEqual([(await finished).code, recorded(), await browsers.left()], [2, ['a'], []]);
  assert.match(
    project.read('report.html'),
    /<h1>could not finish, 1 failed, 1 passed<\/h1>\n<pre [^>]+>The run was stopped\.</,
  );
});

test('a run that is killed outright keeps the finished journals, and its browser exits', async (t) => {
  const { site, project, browsers, start, recorded } = await startShop(t, ['a', 'b']);
  const { child, finished } = start('--report', 'report.html');
  site.swap({ '/b': () => void child.kill('SIGKILL') });
  assert.deepEqual([(await finished).signal, recorded(), await browsers.left()], ['SIGKILL', ['a'], []]);
  assert.match(project.read('report.html'), /<h1>could not finish<\/h1>/);
});

test('a cancelled job leaves no app, no browser and no scratch files', async (t) => {
  const [{ site, project, browsers }, github, url] = await Promise.all([
    startShop(t, ['a']),
    startGitHub(t),
    freeUrl(),
  ]);
  project.write({ 'app.cjs': APP });
  const inputs = { start: 'node app.cjs', 'base-url': url };
  const job = startAction(github, project, github.repository.push(), inputs, { ...browsers.env, APP_URL: url });
  site.swap({ '/a': () => void job.child.kill('SIGTERM') });
  const { code, errors, temp } = await job.finished;
  assert.deepEqual(
    [code, errors, await isListening(url), await browsers.left()],
    [2, ['The job was cancelled.'], false, []],
  );
  assert.deepEqual(readdirSync(temp).sort(), ['GITHUB_EVENT_PATH', 'GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY']);
});

const WITH_OWN_MOUNTS = ['--map-root-user', '--mount'];
const skip =
  spawnSync('unshare', [...WITH_OWN_MOUNTS, 'true']).status !== 0 && 'this machine cannot mount a small disk';

test('a full disk costs a warning, changes no verdict and leaves only whole journals', { skip }, async (t) => {
  const { project, recorded } = await startShop(t, ['a', 'b']);
  // The disk has one block, which the first journal takes.
  const script = 'mkdir disk && mount -t tmpfs -o size=1 none disk && "$@" && mkdir .rote && cp -r disk .rote/journals';
  const rote = [process.execPath, CLI, 'run', '--concurrency', '1', '--cache-dir', 'disk'];
  const options = { cwd: project.dir, env: environment(project.home) };
  const { stdout, stderr } = await promisify(execFile)(
    'unshare',
    [...WITH_OWN_MOUNTS, 'sh', '-c', script, 'sh', ...rote],
    options,
  );
  assert.match(stdout, /^2 passed/m);
  assert.equal(
    stderr,
    `warning: The journal of b_test.md was not saved: Cannot save a journal in ${project.path('disk')}: ENOSPC: no space left on device, write\n`,
  );
  assert.deepEqual(recorded(), ['a']);
});

test('two runs record into one folder at once, and a third replays all of it', async (t) => {
  const { site, run, recorded } = await startShop(t, ['a', 'b', 'c']);
  const waiting = [];
  const together = () =>
    new Promise((answer) => {
      if (waiting.push(answer) >= 2) for (const each of waiting) each('<h1>Shop</h1>');
    });
  site.swap({ '/a': together });
  const both = await Promise.all([run('--report', 'report.html'), run('--report', 'report.html')]);
  assert.deepEqual(
    both.map(({ code, stderr }) => [code, stderr]),
    Array(2).fill([0, '']),
  );
  assert.deepEqual([recorded(), caches(await run())], [['a', 'b', 'c'], Array(3).fill('hit')]);
});

test('a journal that cannot be read is a miss with its reason', async (t) => {
  const { project, run } = await startShop(t, ['a', 'b', 'c']);
  await run();
  const pathOf = (test) =>
    project.path(`.rote/journals/${Object.entries(project.journals()).find(([, text]) => text.includes(test))[0]}`);
  const [loop, folder] = [pathOf('a_test.md'), pathOf('b_test.md')];
  for (const path of [loop, folder]) rmSync(path);
  symlinkSync(loop, loop);
  mkdirSync(folder);
  const outcome = await run();
  const reasons = ['ELOOP', 'not a file'].map((reason) => `signature rejected: it cannot be read (${reason})`);
  assert.deepEqual([outcome.code, caches(outcome)], [0, [...reasons, 'hit']]);
});

test('a retry that passes is reported as flaky, and there are none unless asked for', async (t) => {
  const { site, run } = await startShop(t, ['a']);
  const failsFirst = () =>
    site.requests.filter(({ path }) => path === '/a').length > 1 ? '<h1>Shop</h1>' : { status: 500, body: 'Oops' };
  site.swap({ '/a': failsFirst });
  assert.equal((await run()).code, 1);
  site.swap({});
  const { code, suite, results } = await run('--retries', '3');
  const { flaky, steps } = results['a_test.md'];
  assert.deepEqual([code, suite.flaky, steps.map(({ status }) => status)], [0, 1, ['failed', 'passed', 'passed']]);
  assert.match(flaky, /^a_test\.md:2: Open .*: GET \S*\/a answered 500\./);
});
