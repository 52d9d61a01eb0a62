import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeProject, markdown } from '../support/project.js';
import { startSite } from '../support/site.js';

const CACHED = { 'cache-control': 'max-age=600' };

/** Reports all that it can find of an earlier visit, and then leaves as much as it can for the next. */
const SNOOP = `<script src="/asset.js"></script><p id="seen"></p><button>Here</button><script type="module">
  const folder = await navigator.storage.getDirectory();
  const found = {
    cookie: document.cookie,
    local: localStorage.length,
    session: sessionStorage.length,
    databases: (await indexedDB.databases()).length,
    caches: (await caches.keys()).length,
    files: (await Array.fromAsync(folder.keys())).length,
    workers: (await navigator.serviceWorker.getRegistrations()).length,
    locks: (await navigator.locks.query()).held.length,
    name: window.name,
    history: history.length,
    referrer: document.referrer,
    notifications: Notification.permission,
    hovered: document.querySelector('button').matches(':hover'),
    isAnswerOld: (await (await fetch('/api/now')).json()).visit !== new URLSearchParams(location.search).get('visit'),
  };
  await fetch('/found', { method: 'POST', body: JSON.stringify(found) });
  const litter = () => {
    document.cookie = 'left=1';
    localStorage.left = sessionStorage.left = window.name = 'left';
  };
  litter();
  setInterval(litter, 5);
  for (const type of ['pagehide', 'unload', 'beforeunload']) addEventListener(type, litter);
  history.pushState({}, '', '#further');
  navigator.locks.request('left', () => new Promise(() => {}));
  await new Promise((done) => (indexedDB.open('left').onsuccess = done));
  await caches.open('left');
  await folder.getFileHandle('left', { create: true });
  if (location.search.includes('worker')) await navigator.serviceWorker.register('/worker.js');
  seen.textContent = 'Littered';
</script>`;

async function visit(t, stepsOf, answerHeaders = {}) {
  let latest;
  const site = await startSite(t, {
    '/': ({ query }) => {
      latest = query.visit;
      return { body: SNOOP, headers: { 'set-cookie': `visit=${query.visit}; HttpOnly` } };
    },
    '/asset.js': { body: '', headers: CACHED },
    '/worker.js': '',
    '/api/now': () => ({ json: { visit: latest }, headers: answerHeaders }),
    '/found': { json: {} },
  });
  const urls = { here: site.url, there: site.url.replace('127.0.0.1', 'localhost') };
  const files = [1, 2, 3].map((number) => [`${number}_test.md`, markdown('Visit', stepsOf(number))]);
  const run = await makeProject(t, Object.fromEntries(files)).run([
    '--concurrency',
    '1',
    '--variables',
    JSON.stringify(urls),
  ]);
  assert.equal(run.code, 0, run.stdout);
  const at = (path) => site.requests.filter((request) => request.path === path);
  return {
    found: at('/found').map(({ body }) => JSON.parse(body)),
    cookies: at('/').map(({ headers }) => headers.cookie),
    assets: at('/asset.js').length,
  };
}

const open = (origin, query) => [`Open {{${origin}}}/?${query}`, 'Verify "Littered" is shown', 'Click Here'];

test('a reused page is as clean as a new context, and keeps its assets', async (t) => {
  const { found, cookies, assets } = await visit(t, (number) => open('here', `visit=${number}`));
  assert.deepEqual([found[0].local, found[0].name, found[0].isAnswerOld], [0, '', false]);
  assert.deepEqual(found, [found[0], found[0], found[0]]);
  assert.deepEqual(cookies, [undefined, undefined, undefined]);
  assert.equal(assets, 1);
});

test('an answer that the browser has cached is asked for again', async (t) => {
  const { found } = await visit(t, (number) => open('here', `visit=${number}`), CACHED);
  assert.deepEqual(
    found.map(({ isAnswerOld }) => isAnswerOld),
    [false, false, false],
  );
});

test('nothing is left on a second origin', async (t) => {
  const { found, cookies } = await visit(t, (number) => [
    ...open('there', `visit=${number}`),
    ...open('here', `visit=${number}`),
  ]);
  assert.deepEqual(found, [found[0], found[1], found[0], found[1], found[0], found[1]]);
  assert.deepEqual(new Set(cookies), new Set([undefined]));
});

test('a service worker does not outlive its test', async (t) => {
  const { found } = await visit(t, (number) => open('here', `visit=${number}&worker`));
  assert.deepEqual(found, [found[0], found[0], found[0]]);
});
