import { cases } from '../support/cases.js';
import { entries, list, table, tells } from '../support/described.js';
import { failed, recorded, repeats } from '../support/rounds.js';

const crews = (...counts) =>
  entries(...counts.map((count, at) => `<span style="margin:9px">${count}</span><b>${['Tern', 'Gull'][at]}</b>`));
const card = (...lines) =>
  `<article><h2>Tern</h2>${lines.map((line) => `<p>${line}`).join('')}</article><article><h2>Gull</h2><p>v2.0.1</article>`;
const tabs = (count) =>
  `<ul class="tabs"><li><a href="#">Cargo <span class="badge">${count}</span></a><li><a href="#">Crew <span class="badge">3</span></a></ul>`;
const fields = (...messages) =>
  `<fieldset>${['Boat', 'Port'].map((name, at) => `<div class="field-${name}"><p>${messages[at]}</p><label for="${name}">${name}</label><input id="${name}"></div>`).join('')}</fieldset>`;
const FORM = `<table width="100%" height="400">${['Boat', 'Port'].map((name) => `<tr><th>${name}<td><input>`).join('')}</table>`;
const dimmed = (text) =>
  `<div style="position:fixed;inset:0;background:#0008;display:grid;place-items:center"><div style="background:#fff">${text} <button>Yes</button></div></div>`;
const FILTERS = ['Boat', 'Status', 'Note'].map((name) => `<input\tname=filter${name}>`).join(' ');
const labelled = (value, next) =>
  `<div><div>Port</div><div><table><tr><td><input value="${value}"></table></div><div>${next}</div><div><input></div></div>`;
const laidOut = (body) => `<table><tr><td><a href="#">Home</a><td>${body}</table>`;

cases('what a step says of an entry', {
  'a detail after "with"': tells(
    'Tern is listed with the status Sold',
    table('Tern Sold -', 'Gull Free -'),
    'error',
    table('Tern Free Sold', 'Gull Sold -'),
  ),
  'a detail is looked for where its entry was seen, and is no button': tells(
    'The Sold section shows "Tern" with "Paid"',
    list('Sold', '<b>Tern</b><p>Paid', '<b>Gull</b><p>Due'),
    'error',
    list('Sold', '<b>Tern</b><p>Due', '<b>Gull</b><p>Due') + list('Hired', '<b>Tern</b><p>Paid', '<b>Gull</b><p>Due'),
    list('Sold', '<b>Tern</b><p>Due</p><button>Mark as paid</button>', '<b>Gull</b><p>Due'),
  ),
  "a field's message is not its neighbour's": tells(
    'Expect "Required" next to the Port field',
    fields('', 'Required'),
    'failed',
    fields('Required', ''),
  ),
  'a form that is laid out as a table has no entries': tells(
    'The table has 2 rows',
    table('Tern Sold -', 'Gull Free -') + FORM,
    'failed',
    table('Tern Sold -') + FORM,
  ),
  'what a native dialog names is not listed': {
    steps: ['Click Sell', '"Tern" should be listed'],
    rounds: [
      failed(`<button onclick="alert('Tern was sold')">Sell</button>${list('Boats', 'Gull')}`, /Expected/),
      recorded(`<button onclick="alert('Gull was sold')">Sell</button>${list('Boats', 'Tern')}`),
    ],
  },
  'an amount starts with its currency': tells(
    'The total starts with "$10"',
    '<p>Total: $10 in all</p>',
    'error',
    '<p>Total: 10 items, was $10</p>',
  ),
  'a row of filters is no entry': tells(
    'The table has 2 rows',
    table(FILTERS, 'Tern Sold -', 'Gull Free -'),
    'failed',
    table(FILTERS, 'Tern Sold -'),
    table('Skua <input> <input>', 'Tern Sold -', 'Gull Free -'),
  ),
  "a label's value is its field's, and not the next label": tells(
    'The port is Kiel',
    labelled('Kiel', 'Flag'),
    'failed',
    labelled('Oslo', 'Kiel'),
  ),
  'a dialog that only its backdrop marks': tells(
    'The dialog says "Sure?"',
    dimmed('Sure?'),
    'failed',
    `<p>Sure?</p>${dimmed('Sold')}`,
  ),
  'a caption that gives a count stands alone': tells(
    'The page shows 10 items',
    '<p>10 items</p>',
    'error',
    '<p>10 items per page</p>',
  ),
  'a label under a title about the thing': tells(
    'The delivery port is "Kiel"',
    '<h2>Delivery details</h2><p>Port: Kiel</p>',
    'error',
    '<h2>Billing and delivery</h2><p>Port: Kiel</p>',
    '<h2>Delivery invoice</h2><p>Port: Kiel</p>',
  ),
  'a value under a column': tells(
    'Tern should have Sold under Status',
    table('Tern Sold -', 'Gull Free -'),
    'error',
    table('Tern Free Sold', 'Gull Sold -'),
  ),
  "a column's cell in the first row is that cell alone": tells(
    'In the row for Tern, the Status column shows "Sold"',
    table('Tern Sold -', 'Gull Free -'),
    'failed',
    table('Tern Free -', 'Gull Sold -'),
  ),
  'a status with no label in the step': tells(
    'Tern is still Sold',
    table('Tern Sold late', 'Gull Free -'),
    'error',
    table('Tern Free Sold', 'Gull Sold -'),
  ),
  'a number that an entry states': tells(
    'Tern has 3 sailors',
    crews('3 sailors', '1 sailor'),
    'error',
    crews('1 sailor', '3 sailors'),
    crews('3 cooks', '3 sailors'),
  ),
  'an entry that states no such number does not have none': tells(
    'Tern has 0 users',
    crews('0 users', '1 user'),
    'error',
    crews('2 members', '0 users'),
  ),
  'a value that is known by its form, if it is the only one': tells(
    'On the Tern card, expect version v2.0.1',
    card('v2.0.1'),
    'error',
    card('v2.0.0'),
    card('v2.0.0', 'Update to v2.0.1'),
    card('Update to v2.0.1'),
    card('<del>v2.0.1</del>'),
  ),
  "a tab's count": tells('The Cargo tab shows a count of 3', tabs(3), 'error', tabs(13)),
  'a value with its unit': tells(
    'The draught should be 3 m',
    '<p>Draught: 3 m</p>',
    'error',
    '<p>Draught: 3 ft</p><p>Beam: 3 m</p>',
  ),
  'what must be absent is looked for in the same place': tells(
    'Expect Tern under Sold but not Gull',
    list('Sold', 'Tern') + list('Free', 'Gull'),
    'failed',
    list('Sold', 'Tern', 'Gull'),
  ),
  'a count that includes a name': tells(
    'The table has 2 rows, including Tern',
    table('Tern Sold -', 'Gull Free -'),
    'error',
    `<p>Tern</p>${table('Skua Sold -', 'Gull Free -')}`,
  ),
  'the only entry is in the place that was named': tells(
    'Tern is the only boat in the table',
    table('Tern Sold -'),
    'error',
    table('Gull Free -', 'Skua Free -') + list('Seen', 'Tern'),
  ),
  'the echo of a search is no entry': tells(
    '"Tern" should be listed',
    list('Boats', 'Tern, of Kiel'),
    'error',
    '<p>No results for "Tern"</p>',
    '<table><tr><th>Boat<th>Port<tr><td colspan="2">Nothing like Tern</table>',
    '<div role="status">Tern deleted</div>',
    '<h1>Tern</h1><p>No results</p>',
    '<ol style="position:fixed"><li class="toast">Tern deleted</ol>',
    '<label>Name <input value="Tern"></label>',
  ),
  "the heading is not that of one of the page's cards": tells(
    'The heading reads "Arrivals"',
    '<h1>Harbour</h1><h2>Arrivals</h2><h2>Help</h2>',
    'error',
    '<h1>Overview</h1><h4>Arrivals</h4><h4>Departures</h4>',
  ),
  'a message that contains something is not any text on the page': tells(
    'The message contains KC-1002',
    '<p role="status">Sent KC-1002</p>',
    'error',
    `${list('Inbox', 'Your order KC-1002', 'Welcome')}<article>Welcome aboard</article>`,
  ),
  'the sender is under From': tells(
    'The sender is imke@example.test',
    '<p>From: Imke &lt;imke@example.test&gt;</p><p>To: jan@example.test</p>',
    'failed',
    '<p>From: jan@example.test</p><p>To: Imke &lt;imke@example.test&gt;</p>',
  ),
  'a place whose class has a prefix or a hash': tells(
    'The footer shows "Kiel"',
    '<div class="footer-x9yZlH">Kiel</div>',
    'error',
    '<div class="footer-x9yZlH">Oslo</div><p>Kiel</p>',
  ),
  'how a text starts': tells(
    'The heading starts with "Editing"',
    '<h1>Editing Tern</h1>',
    'error',
    '<h1>Done editing Tern</h1>',
    '<h1>Not found</h1><footer><h4>Editing help</h4></footer>',
  ),
  'a page that its title names, without its other sections': tells(
    'The history shows "Sold"',
    '<h1>Change history: Tern</h1><p>Sold</p>',
    'error',
    '<h1>Change history: Tern</h1><p>Built</p><h2>Other boats</h2><p>Sold</p>',
  ),
  'a table inside one that lays the page out': tells(
    'The table has 2 rows',
    laidOut(table('Tern Sold -', 'Gull Free -')),
    'failed',
    laidOut(table('Tern Sold -')),
  ),
  'a message that says which one it means': tells(
    'The error says the password is wrong',
    '<p>The password you gave for imke is wrong.</p>',
    'error',
    '<p>The password you gave is right. The name is wrong.</p>',
    '<p>The password you gave has a hint that is wrong.</p>',
  ),
  'a text that is kept above the page for measuring is not shown': {
    steps: ['Verify "Gull" is not shown'],
    rounds: [
      ...repeats('<div>Tern<span style="position:absolute;top:-1000px">Gull</span></div>'),
      failed('<div>Tern <span style="position:absolute;top:40px">Gull</span></div>', /^Expected/),
    ],
  },
  'no 5xx of a read lets an absence pass': {
    steps: ['Verify "Gull" is not shown'],
    rounds: [501, 503].map((status) =>
      failed(
        { page: "<p>Tern</p><script>fetch('/extra')</script>", pages: { '/extra': { status, json: {} } } },
        new RegExp(`answered ${status}`),
      ),
    ),
  },
});
