import assert from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { loadSuite } from '../../src/suite/load.ts';
import { makeProject } from '../support/project.js';

const STEP = '- Open /a\n';
const loadIn = ({ dir }, request) => loadSuite({ cwd: dir, workspace: dir, paths: [], tags: [], ...request });
const load = (t, files, request) => loadIn(makeProject(t, files), request);
const pathsOf = ({ tests }) => tests.map(({ path }) => path);
const numbered = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));

test('tests are found at any depth, in dot folders too, but not in node_modules', async (t) => {
  const names = [
    '.browserbash/tests/a_test.md',
    'b/a_test.md',
    'b/notes.md',
    'b/._a_test.md',
    'node_modules/p/a_test.md',
  ];
  const suite = await load(t, Object.fromEntries(names.map((name) => [name, STEP])));
  assert.deepEqual(pathsOf(suite), names.slice(0, 2));
  assert.equal(suite.tests[0].title, 'a_test.md');
});

test('files, folders and globs name each test once', async (t) => {
  const files = { '[id]/a_test.md': STEP, 'b/b_test.md': STEP, 'b/login.md': STEP, 'c.md': STEP, 'd_test.md': STEP };
  const suite = await load(t, files, { paths: ['c.md', 'b/*.md', '[id]', './b/'] });
  assert.deepEqual(pathsOf(suite), ['[id]/a_test.md', 'b/b_test.md', 'c.md']);
});

test('front matter is read after a BOM and with CRLF, and lines are counted from the top', async (t) => {
  const matter = 'version: 2\nauthor: Ada\ntags: [smoke, 007]\nskip: being rewritten\nallow-status: [500, 503]';
  const text = `\ufeff---\n${matter}\nviewport: 390x844\ntimeout: 1.5\n---\n# Cart\n${STEP}`.replaceAll('\n', '\r\n');
  const { tests } = await load(t, { 'a_test.md': text });
  assert.deepEqual(tests, [
    {
      path: 'a_test.md',
      title: 'Cart',
      steps: [{ text: 'Open /a', file: 'a_test.md', line: 11 }],
      tags: ['smoke', '007'],
      skip: 'being rewritten',
      allowStatuses: [500, 503],
      viewport: { width: 390, height: 844 },
      timeoutMs: 1500,
    },
  ]);
});

test('imports are relative to their file, recursive and repeatable', async (t) => {
  const { tests } = await load(t, {
    'e2e/a_test.md': '@import parts/one.md\n- Reload\n@import parts/one.md',
    'e2e/parts/one.md': '# Not the title\n@import ../two.md',
    'e2e/two.md': STEP,
  });
  const imported = { text: 'Open /a', file: 'e2e/two.md', line: 1 };
  assert.deepEqual(tests[0].steps, [imported, { text: 'Reload', file: 'e2e/a_test.md', line: 2 }, imported]);
});

test('a login is the nearest NAME_auth.md, shared by the tests that name it', async (t) => {
  const text = `---\nauth: admin\n---\n${STEP}`;
  const files = { 'admin_auth.md': STEP, 'a/a_test.md': text, 'b/b_test.md': text, 'c/c_test.md': text };
  const { tests } = await load(t, { ...files, 'c/admin_auth.md': STEP });
  assert.deepEqual(
    tests.map(({ auth }) => auth.path),
    ['admin_auth.md', 'admin_auth.md', 'c/admin_auth.md'],
  );
  assert.equal(tests[0].auth, tests[1].auth);
});

const withMatter = (matter) => ({ 'a_test.md': `---\n${matter}\n---\n${STEP}` });
const REFUSALS = [
  [{}, 'No tests found in the working directory. A test is a file whose name ends in _test.md.'],
  [{ 'a_test.md': '# Empty' }, 'a_test.md has no steps. Write each as a list item, such as "- Open {{base_url}}".'],
  [{ 'a_test.md': Buffer.from(`\ufeff${STEP}`, 'utf16le') }, 'a_test.md is not UTF-8 text. Save it as UTF-8.'],
  [{ 'a_test.md': STEP.padEnd(2 ** 20 + 1) }, 'a_test.md is larger than the limit of 1 MB.'],
  [{ 'a_test.md': STEP.repeat(501) }, 'a_test.md has more than the limit of 500 steps. Split it up.'],
  [{ 'a_test.md': `${STEP}@import gone.md` }, 'a_test.md:2: Cannot import "gone.md". gone.md does not exist.'],
  [
    { 'a_test.md': '@import b.md', 'b.md': '@import a_test.md' },
    'b.md:1: Cannot import "a_test.md". The imports go in a circle: a_test.md → b.md → a_test.md.',
  ],
  [
    { 'a_test.md': '@import 0.md', ...numbered(11, (n) => [`${n}.md`, n < 10 ? `@import ${n + 1}.md` : STEP]) },
    '9.md:1: Cannot import "10.md". Imports are nested deeper than the limit of 10.',
  ],
  [
    { 'a_test.md': `---\ntags: a\n${STEP}` },
    'a_test.md:1: The front matter is never closed. End it with a line of ---.',
  ],
  [withMatter('tags: a\ntags: b'), 'a_test.md:3: This is not valid YAML. This name is given twice.'],
  [withMatter('allow_status: 500'), 'a_test.md:2: Front matter has no "allow_status". Did you mean "allow-status"?'],
  [withMatter('Tag: smoke'), 'a_test.md:2: Front matter has no "Tag". Did you mean "tags"?'],
  [withMatter('version: 3'), 'a_test.md:2: version is "3". Expected 1 or 2.'],
  [
    withMatter('timeout: soon'),
    'a_test.md:2: timeout is "soon". Expected seconds, above 0 and up to 86400, such as 30.',
  ],
  [
    withMatter('auth: admin'),
    'a_test.md:2: auth is "admin", but there is no admin_auth.md beside the test or in a folder above it. Write the steps that log in there.',
  ],
  [
    numbered(10_001, (n) => [`${n}_test.md`, '']),
    'Found 10001 tests, more than the limit of 10000. Name fewer folders.',
  ],
];

for (const [files, message] of REFUSALS) {
  test(`refuses with: ${message}`, (t) => assert.rejects(load(t, files), { message }));
}

test('no import or link reaches outside the workspace', async (t) => {
  const project = makeProject(t, { 'a_test.md': '@import ../home/private.md', 'b_test.md': '@import link/private.md' });
  writeFileSync(join(project.home, 'private.md'), STEP);
  symlinkSync(project.home, project.path('link'));
  symlinkSync(join(project.home, 'private.md'), project.path('c_test.md'));
  const outside = `leads outside the workspace, ${project.dir}.`;
  const messages = {
    'a_test.md': `a_test.md:1: Cannot import "../home/private.md". ${project.home}/private.md ${outside}`,
    'b_test.md': `b_test.md:1: Cannot import "link/private.md". ${project.path('link/private.md')} ${outside}`,
    'c_test.md': `${project.path('c_test.md')} ${outside}`,
  };
  for (const [path, message] of Object.entries(messages))
    await assert.rejects(loadIn(project, { paths: [path] }), { message });
});

test('an objective becomes one test', async (t) => {
  const { tests } = await load(t, {}, { paths: ["Open {{base_url}}, and verify the page shows 'Salt, and pepper'."] });
  assert.equal(tests[0].path, 'objective');
  assert.deepEqual(
    tests[0].steps.map(({ text }) => text),
    ['Open {{base_url}}', "verify the page shows 'Salt, and pepper'"],
  );
});

test('a mistyped path is not taken for an objective', async (t) => {
  for (const path of ['tests/login_test.md', 'my tests', 'open issues/login', 'check out_test.md', 'search']) {
    await assert.rejects(load(t, {}, { paths: [path] }), { message: `No tests found: ${path} does not exist.` });
  }
});

test('filters choose by any tag and by part of the title, and must match something', async (t) => {
  const project = makeProject(t, {
    'a_test.md': `---\ntags: smoke, cart\n---\n# Add a mug\n${STEP}`,
    'b_test.md': `---\ntags: [slow]\n---\n# Pay\n${STEP}`,
    'c_test.md': `# Remove a mug\n${STEP}`,
  });
  assert.deepEqual(pathsOf(await loadIn(project, { tags: ['Cart', 'slow'] })), ['a_test.md', 'b_test.md']);
  assert.deepEqual(pathsOf(await loadIn(project, { title: 'MUG' })), ['a_test.md', 'c_test.md']);
  await assert.rejects(loadIn(project, { tags: ['slow'], title: 'mug' }), {
    message: 'No test has the tag slow and "mug" in its title.',
  });
});

test('every test is in exactly one shard, and a new test moves no other', async (t) => {
  const project = makeProject(
    t,
    numbered(12, (n) => [`${n}_test.md`, STEP]),
  );
  const shards = (count) =>
    Promise.all(
      Array.from({ length: count }, (_, n) => loadIn(project, { shard: { index: n + 1, count } }).then(pathsOf)),
    );
  const before = await shards(13);
  assert.deepEqual(before.flat().sort(), pathsOf(await loadIn(project)));
  project.write({ '00_test.md': STEP });
  assert.deepEqual(
    (await shards(13)).map((paths) => paths.filter((path) => path !== '00_test.md')),
    before,
  );
});
