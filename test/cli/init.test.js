import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { parse } from 'yaml';
import { programs } from '../support/act.js';
import { ACTION } from '../support/action.js';
import { makeProject } from '../support/project.js';

const WORKFLOW = '.github/workflows/rote.yml';
const [ACTIONLINT] = programs('actionlint');
const stepsOf = (project) => parse(project.read(WORKFLOW)).jobs.rote.steps;

test('init writes a test, a workflow and an ignore rule, and says what to do next', async (t) => {
  const project = makeProject(t, { 'package.json': {}, 'package-lock.json': {} });
  const { code, stdout } = await project.rote(['init']);
  assert.equal(code, 0);
  assert.equal(
    stdout,
    `Wrote tests/home_test.md
Wrote .github/workflows/rote.yml
Wrote .gitignore

Next:
1. Run the test:
     rote run tests --start 'npm start' --base-url http://localhost:3000
2. In .github/workflows/rote.yml, replace OWNER with the account that hosts Rote.
3. Run "rote keygen", and save the signing key as the repository secret ROTE_SIGNING_KEY.
4. Commit the files, and open a pull request.
`,
  );
  const [, install, rote] = stepsOf(project);
  assert.deepEqual(
    [install, rote.with.start, project.read('.gitignore')],
    [{ run: 'npm ci' }, 'npm start', '.rote/\n'],
  );
  assert.deepEqual(
    Object.keys(rote.with).filter((name) => !(name in ACTION.inputs)),
    [],
  );
});

test('init replaces nothing, and adds its rule once, on a line of its own', async (t) => {
  const project = makeProject(t, { 'tests/home_test.md': 'mine', [WORKFLOW]: 'mine', '.gitignore': 'a\r\nb' });
  const changes = async () => (await project.rote(['init'])).stdout.split('\n').slice(0, 3);
  const kept = ['Kept tests/home_test.md', `Kept ${WORKFLOW}`];
  assert.deepEqual(await changes(), [...kept, 'Added .rote/ to .gitignore']);
  assert.deepEqual(await changes(), [...kept, 'Kept .gitignore']);
  assert.deepEqual(
    ['tests/home_test.md', WORKFLOW, '.gitignore'].map((name) => project.read(name)),
    ['mine', 'mine', 'a\r\nb\r\n.rote/\r\n'],
  );
});

test("in a repository's folder, the workflow goes to the root and keeps the command as it was typed", async (t) => {
  const project = makeProject(t, { '.git/HEAD': '', 'apps/web/package.json': {}, 'apps/web/yarn.lock': '' });
  const start = 'PORT=1 serve --title "a: b" #c';
  await project.rote(['init', '--start', start, '--base-url', 'http://localhost:1'], { cwd: 'apps/web' });
  const [, install, { with: inputs }] = stepsOf(project);
  assert.deepEqual(install, { run: 'corepack enable && yarn install', 'working-directory': 'apps/web' });
  assert.deepEqual(
    [inputs['working-directory'], inputs.start, inputs['base-url']],
    ['apps/web', start, 'http://localhost:1'],
  );
});

test('the workflow passes actionlint', {
  skip: !ACTIONLINT && !process.env.CI && 'actionlint is missing',
}, async (t) => {
  for (const files of [{}, { 'package.json': {} }]) {
    const project = makeProject(t, files);
    await project.rote(['init']);
    assert.equal(execFileSync(ACTIONLINT, [WORKFLOW], { cwd: project.dir, encoding: 'utf8' }), '');
  }
});
