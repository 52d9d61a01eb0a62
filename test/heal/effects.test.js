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

  // With a field name of its own, it would be ruled out before the guard has a say.
  const { failure, writes } = await replay(form('Company', ''));

  assert.equal(
    failure.message,
    'After a change to a control, this step tried to send POST /order without a value that it had when recorded. That was blocked.',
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

test('a renamed control that changes nothing is no heal, though no check would notice', async (t) => {
  const page = (name, handler) =>
    `<h1>Shop</h1><button id="details" onclick="${handler}">${name}</button><p id="more"></p>`;
  const opens = "more.className='open'";
  const replay = await recorded(t, page('Details', opens), ['Click Details', 'Verify the page shows "Shop"']);

  const dead = await replay(page('More details', ''));
  const alive = await replay(page('More details', opens));

  assert.match(dead.failure?.message ?? '', /^Expected the page to react to the button "Details"/);
  assert.deepEqual([alive.status, alive.cache], ['passed', 'healed']);
});

test('a field that no longer takes text fails its step', async (t) => {
  const page = (handler) => `<h1>Shop</h1><label>City <input oninput="${handler}"></label>`;
  const replay = await recorded(t, page(''), ['Type "Cork" into City', 'Verify the page shows "Shop"']);

  const { failure } = await replay(page("this.value=''"));

  assert.equal(failure.message, 'Expected the field to take the text, as it did when recorded. It stayed empty.');
});

test('a renamed control is guarded, also where its id still has the old name and its row has a link', async (t) => {
  const card = (name, id, label, path) => `<li><h3><a href="/${name}">${name}</a></h3><p>$4</p>
    <button ${id} onclick="fetch('${path}',{method:'POST'})">${label}</button></li>`;
  const page = (label, path) => `<ul>${card('Mug', 'id="order"', label, path)}${card('Bowl', '', label, path)}</ul>`;
  const replay = await recorded(t, page('Order', '/order'), ['Click "Order" for "Mug"']);

  const rewired = await replay(page('Get it', '/other'));
  const renamed = await replay(page('Get it', '/order'));

  assert.deepEqual([rewired.status, rewired.writes], ['failed', []]);
  assert.deepEqual([renamed.status, renamed.cache, renamed.writes], ['passed', 'healed', ['POST /order']]);
});

test('a field heals to the name of the button beside it', async (t) => {
  const page = (name) => `<h1>Shop</h1><input name="q" aria-label="${name}"><button>Search</button>`;
  const replay = await recorded(t, page('Keywords'), ['Type "mug" into Keywords', 'Verify the page shows "Shop"']);

  const { status, heals } = await replay(page('Search'));

  assert.deepEqual([status, heals.map(({ after }) => after)], ['passed', ['textbox "Search"']]);
});

test('a renamed link is guarded, though its address still has the old name', async (t) => {
  const page = (label, handler) => `<h1>Shop</h1><a href="/#cart" id="cart" onclick="${handler}">${label}</a>`;
  const replay = await recorded(t, page('Cart', ''), ['Click the Cart link', 'Verify the page shows "Shop"']);

  const { status, writes } = await replay(page('Bag', "fetch('/order',{method:'POST'})"));

  assert.deepEqual([status, writes], ['failed', []]);
});

test('a click whose only effect was a change of class fails when it has none', async (t) => {
  const page = (handler) => `<h1>Shop</h1><button onclick="${handler}">Reviews</button>`;
  const alive = page("this.className='current'");
  const replay = await recorded(t, alive, ['Click Reviews', 'Verify the page shows "Shop"']);

  assert.deepEqual([(await replay(alive)).status, (await replay(page(''))).status], ['passed', 'failed']);
});
