import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeProject, markdown } from '../support/project.js';
import { startSite } from '../support/site.js';

/** Records the steps on `page`, and gives a function that replays them on another. */
async function recorded(t, page, steps) {
  const site = await startSite(t, { '/': page, 'POST /order': '<p>Thanks</p>' });
  const project = makeProject(t, { 'a_test.md': markdown('A', ['Open {{base_url}}', ...steps]) });
  const run = async () => (await project.run(['--base-url', site.url, '--step-timeout', '2'])).results['a_test.md'];
  assert.equal((await run()).status, 'passed');
  return async (changed) => {
    site.swap({ '/': changed });
    return { ...(await run()), writes: site.writes() };
  };
}

test('a form is not sent when a healed field turns out to be another', async (t) => {
  const form = (label, name) =>
    `<form method="post" action="/order"><label>${label} <input name="${name}"></label><button>Order</button></form>`;
  const replay = await recorded(t, form('City', 'city'), [
    'Type "Cork" into City',
    'Click Order',
    'Verify the page shows "Thanks"',
  ]);

  const { failure, writes } = await replay(form('Company', 'company'));

  assert.equal(
    failure.message,
    'After a heal, this step tried to send POST /order without a value that it had when recorded. That was blocked.',
  );
  assert.deepEqual(writes, []);
});

test('a click that once changed the page fails when it changes nothing, though no check would notice', async (t) => {
  const page = (handler) => `<h1>Shop</h1><button onclick="${handler}">Details</button><p id="more"></p>`;
  const replay = await recorded(t, page("more.append('Stoneware')"), ['Click Details', 'Verify the page shows "Shop"']);

  const dead = await replay(page(''));
  const different = await replay(page("more.className='open'"));

  assert.equal(
    dead.failure.message,
    'Expected the page to react to the button "Details", as it did when recorded. Nothing changed.',
  );
  assert.deepEqual([different.status, different.cache], ['passed', 'hit']);
});
