import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { globSync } from 'tinyglobby';
import { environment, makeProject, markdown, ROOT } from '../support/project.js';
import { startSite } from '../support/site.js';

const DIST = join(ROOT, 'dist');
const readDist = (name) => readFileSync(join(DIST, name), 'utf8');

function run(project, command, args, env = {}) {
  return promisify(execFile)(command, args, { cwd: project.dir, env: { ...environment(project.home), ...env } });
}

function copyOf(t, names) {
  const project = makeProject(t);
  for (const name of names) cpSync(join(ROOT, name), project.path(name), { recursive: true });
  return project;
}

function digests(folder) {
  const digest = (name) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  return Object.fromEntries(globSync('**', { cwd: folder }).map((name) => [name, digest(name)]));
}

async function rebuild(t, edit = () => {}) {
  const checkout = copyOf(t, ['.ci', 'src', 'package.json', 'tsconfig.json']);
  symlinkSync(join(ROOT, 'node_modules'), checkout.path('node_modules'));
  edit(checkout);
  await run(checkout, process.execPath, ['.ci/bundle.js']);
  return digests(checkout.path('dist'));
}

test('a checkout in another folder builds the same bytes', async (t) => {
  assert.deepEqual(await rebuild(t), digests(DIST));
});

test('an edit to a module that both programs share changes one file and renames none', async (t) => {
  const before = digests(DIST);
  const after = await rebuild(t, (checkout) => {
    appendFileSync(checkout.path('src/vocabulary/errors.ts'), "process.title = 'edited';\n");
  });

  assert.deepEqual(Object.keys(after).sort(), Object.keys(before).sort());
  const changed = Object.keys(after).filter((name) => after[name] !== before[name]);
  assert.match(changed.join(' '), /^shared-[\w-]+\.js$/);
});

test('the CLI is an executable that runs a test with no node_modules', async (t) => {
  const project = copyOf(t, ['dist']);
  const site = await startSite(t, { '/': '<h1>Open today</h1>' });
  project.write({ 'home_test.md': markdown('Home', [`Open ${site.url}`, 'Verify the page shows "Open today"']) });

  const { stdout } = await run(project, project.path('dist/cli.js'), ['run']);
  assert.match(stdout, /^1 passed · 1 miss · /m);
});

test('every lazily loaded file finds its imports with no node_modules', async (t) => {
  const project = copyOf(t, ['dist']);
  const files = globSync(['dist/{lazy,shared}-*.js', 'dist/vendor/*.js'], { cwd: project.dir });
  assert.ok(files.includes('dist/vendor/actions-cache.js'));
  project.write({ 'load.mjs': `${files.map((file) => `import './${file}';`).join('')} console.log('loaded');` });

  const { stdout } = await run(project, process.execPath, ['load.mjs']);
  assert.equal(stdout, 'loaded\n');
});

test('the trimmed Playwright gets as far as downloading its browser', async (t) => {
  const project = copyOf(t, ['dist']);
  const mirror = await startSite(t, {});
  const env = { PLAYWRIGHT_DOWNLOAD_HOST: mirror.url, PLAYWRIGHT_BROWSERS_PATH: project.path('browsers') };
  const install = run(project, process.execPath, ['dist/vendor/playwright-core/cli.js', 'install', 'chromium'], env);

  await assert.rejects(install, { code: 1, stderr: /server returned code 404/ });
  assert.match(mirror.requests[0].path, /chrom.*\.zip$/);
});

test('no file names the folder that it was built in', () => {
  const folders = [join(ROOT, 'src'), realpathSync(join(ROOT, 'node_modules'))];
  const leaks = Object.keys(digests(DIST)).filter((name) => folders.some((path) => readDist(name).includes(path)));
  assert.deepEqual(leaks, []);
});

test('our own files hold no third-party code', () => {
  const mixed = globSync('*.js', { cwd: DIST }).filter((name) => /^\/\/ .*node_modules\//m.test(readDist(name)));
  assert.deepEqual(mixed, []);
});

test('the licences of bundled, copied and indirect packages are in one file', () => {
  const sections = readDist('vendor/LICENSES.txt').split(`\n\n${'-'.repeat(80)}\n\n`);
  const licenceOf = (name) => sections.find((section) => section.startsWith(`${name} `));

  for (const name of ['zod', 'dom-accessibility-api', 'undici']) assert.match(licenceOf(name), /hereby granted/);
  assert.match(licenceOf('playwright-core'), /Apache License/);
});
