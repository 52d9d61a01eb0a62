import assert from 'node:assert/strict';
import { test } from 'node:test';
import { html } from '../support/cases.js';
import { makeProject, markdown } from '../support/project.js';
import { startSite } from '../support/site.js';

const LOGIN = html(`<form method="post" action="/login" onsubmit="localStorage.rank='captain'">
  <label>Email <input name="u"></label><label>Password <input name="p" type="password"></label><button>Log in</button></form>`);
const SESSION = 'session-4f9a1c77';
const WHO = ({ headers }) =>
  html(
    `<h1>${headers.cookie?.includes(SESSION) ? 'Aboard' : 'Ashore'} as <script>document.write(localStorage.rank ?? 'guest')</script></h1>`,
  );
const admits = ({ body }) =>
  body.endsWith('p=tide-table-9')
    ? { status: 303, headers: { location: '/', 'set-cookie': `id=${SESSION}` }, body: '' }
    : 'Wrong password';
const sees = (text) => markdown('Deck', ['Open /', `Verify the page shows "${text}"`]);

async function harbour(t) {
  const site = await startSite(t, { '/': WHO, 'GET /login': LOGIN, 'POST /login': admits });
  const project = makeProject(t, {
    'captain_auth.md': markdown('Captain', [
      'Open /login',
      'Log in as imke with password {{password}}',
      'Verify the page shows "Aboard"',
    ]),
    'a_test.md': `---\nauth: captain\n---\n${sees('Aboard as captain')}`,
    'b_test.md': sees('Ashore as guest'),
    'c_test.md': `---\nauth: captain\n---\n${sees('as captain')}`,
  });
  const run = (password, ...flags) =>
    project.run(['--base-url', site.url, '--variables', JSON.stringify({ password }), ...flags]);
  return { site, project, run };
}

const outcomes = ({ results }) =>
  Object.keys(results)
    .sort()
    .map((path) => `${results[path].status} ${results[path].cache}`);

test('a login runs once per run, serves only the tests that name it, and is kept nowhere', async (t) => {
  const { site, project, run } = await harbour(t);
  assert.deepEqual(outcomes(await run('tide-table-9', '--concurrency', '1')), Array(3).fill('passed miss'));
  assert.deepEqual(outcomes(await run('tide-table-9', '--concurrency', '3')), Array(3).fill('passed hit'));
  assert.deepEqual(site.writes(), ['POST /login', 'POST /login']);
  assert.doesNotMatch(JSON.stringify(project.journals()), new RegExp(SESSION));
});

test('a login that fails is tried once, and fails its tests with its own file and line', async (t) => {
  const { site, run } = await harbour(t);
  const { results, code } = await run('wrong-guess-1', 'a_test.md', 'c_test.md', '--step-timeout', '2');
  const summary =
    'captain_auth.md:4: Verify the page shows "Aboard": Expected the page to show "Aboard". Found "Wrong password".';
  assert.deepEqual([code, results['a_test.md'].summary, results['c_test.md'].summary], [1, summary, summary]);
  assert.deepEqual(site.writes(), ['POST /login']);
});

test('a test sees nothing that an earlier test left in the browser', async (t) => {
  const site = await startSite(t, {
    '/count': (request) => ({
      headers: { 'cache-control': 'max-age=600' },
      json: site.requests.filter(({ path }) => path === request.path).length,
    }),
    '/': html(`<script>(async () => {
      const left = [document.cookie, localStorage.a, sessionStorage.a, name, ...(await indexedDB.databases()), ...(await caches.keys())];
      document.cookie = localStorage.a = sessionStorage.a = name = 'left';
      await Promise.all([caches.open('left'), new Promise((done) => { indexedDB.open('left').onsuccess = done; })]);
      await post('found', left.filter(Boolean).length + ' things on visit ' + (await (await fetch('/count')).json()));
      show('Done');
    })()</script>`),
    'POST /api/found': { json: {} },
  });
  const project = makeProject(t, { 'a_test.md': sees('Done'), 'b_test.md': sees('done'), 'c_test.md': sees('DONE') });
  const { code } = await project.run(['--base-url', site.url, '--concurrency', '1']);
  const found = site.requests.filter(({ method }) => method === 'POST').map(({ body }) => body);
  assert.deepEqual([code, found], [0, [1, 2, 3].map((visit) => `0 things on visit ${visit}`)]);
});

test('a login that lives in session storage carries over too', async (t) => {
  const site = await startSite(t, {
    '/login': html(`<button onclick="sessionStorage.rank='captain';show('Aboard')">Board</button>`),
    '/': html(`<h1>As <script>document.write(sessionStorage.rank ?? 'guest')</script></h1>`),
  });
  const captain = `---\nauth: captain\n---\n${sees('As captain')}`;
  const project = makeProject(t, {
    'captain_auth.md': markdown('Captain', ['Open /login', 'Click Board', 'Verify the page shows "Aboard"']),
    'a_test.md': captain,
    'b_test.md': sees('As guest'),
    'c_test.md': captain.replace('auth:', 'viewport: 900x600\nauth:'),
  });
  const run = await project.run(['--base-url', site.url, '--concurrency', '1']);
  assert.deepEqual(outcomes(run), Array(3).fill('passed miss'));
});
