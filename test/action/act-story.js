// act.test.js runs this in a network namespace of its own, where fixed ports are free.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { act } from '../support/act.js';
import { startGitHub } from '../support/github.js';
import { makeProject, markdown, ROOT } from '../support/project.js';

const PASSWORD = 'correct horse&1';

const WORKFLOW = `
on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./rote
        id: rote
        with:
          tests: tests
          start: node server.cjs
          base-url: http://127.0.0.1:\${{ env.PORT }}
          variables: username=ada
          secrets: password=${PASSWORD}
          signing-key: \${{ secrets.SIGNING_KEY }}
          strict: \${{ env.STRICT }}
      - if: always()
        run: echo "outputs $(echo "$OUTPUTS" | tr -d ' \\n')"
        env:
          OUTPUTS: \${{ toJSON(steps.rote.outputs) }}
`;

const SERVER = `
const form = \`<h1>Your account</h1><form method="post" action="/session">
  <label>Username <input name="user"></label><label>Password <input name="password" type="password"></label>
  <button id="submit">\${process.env.BUTTON}</button></form>\`;
require('node:http').createServer(async (request, response) => {
  const sent = new URLSearchParams(await require('node:stream/consumers').text(request));
  const isIn = sent.get('password') === ${JSON.stringify(PASSWORD)};
  const home = \`<nav aria-label="Account menu">\${sent.get('user')}</nav><main><h1>Dashboard</h1><p>Welcome back</p></main>\`;
  response.writeHead(200, { 'content-type': 'text/html' }).end(isIn ? home : form);
}).listen(process.env.PORT, '127.0.0.1');
`;

const LOGIN = markdown('Login smoke test', [
  'Open {{base_url}}/login',
  'Log in as {{username}} with password {{password}}',
  "Verify the dashboard shows 'Welcome back'",
  'Verify the account menu shows {{username}}',
]);

test('a pull request, from its first run to a healed rename', async (t) => {
  const github = await startGitHub(t);
  const files = { '.github/workflows/test.yml': WORKFLOW, 'server.cjs': SERVER, 'tests/login_test.md': LOGIN };
  const project = makeProject(t, files);
  for (const name of ['action.yml', 'dist'])
    cpSync(join(ROOT, name), project.path(`rote/${name}`), { recursive: true });
  const pull = github.repository.openPull();

  /** `expected` names the outputs that are above 0. */
  async function expectRun(variables, code, expected, comment) {
    const job = await act(github, project, github.startRun(github.repository.update(pull)), variables);
    const outputs = JSON.parse(/\| outputs (\{.*\})/.exec(job.log)?.[1] ?? '{}');
    const counts = Object.keys(outputs).filter((name) => Number(outputs[name]) > 0);
    assert.deepEqual([job.code, counts.sort(), outputs['model-calls']], [code, expected, '0'], job.log);
    assert.doesNotMatch(job.log, /::warning|horse/);
    assert.equal(github.rest.comments.length, 1);
    assert.match(github.rest.comments[0].body, comment);
    assert.doesNotMatch(github.rest.comments[0].body, /horse/);
  }

  const renamed = { PORT: 4402, BUTTON: 'Continue' };
  await expectRun({ PORT: 4401, BUTTON: 'Log in' }, 0, ['misses', 'passed'], /1 test with no journal/);
  await expectRun({ PORT: 4402, BUTTON: 'Log in' }, 0, ['hits', 'passed'], /1 test replayed/);
  await expectRun({ ...renamed, STRICT: true }, 1, ['failed', 'stale'], /\*\*Stale\*\* .*login_test.md#L3.*Continue/);
  await expectRun(renamed, 0, ['healed', 'passed'], /\*\*Healed\*\* .*`button "Log in"` is now `button "Continue"`/);
  await expectRun({ ...renamed, STRICT: true }, 0, ['hits', 'passed'], /This PR so far: \$0 in 5 runs/);
});
