// A text that stands on the page, but not in the place that the step names.
import { cases } from '../support/cases.js';
import { does, entries, list, NEEDS_MODEL, table, tells } from '../support/described.js';
import { button, erred, failed, recorded } from '../support/rounds.js';

const cart = (items, offered) =>
  `<main><h1>Cart</h1>${items.length > 0 ? entries(...items) : '<p>Nothing here</p>'}<section>${list('You may also like', ...offered)}</section></main>`;
const tab = (link, ...names) =>
  `<button role="tab" ${link}>Moored</button><div id="panel" role="tabpanel">${entries(...names)}</div>`;
const COVER = `<h1>Books</h1><img alt="Salt Road by Ada" width="90" height="120" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">`;
const field = (label, more = '') => `<p><label>${label} <input ${more} oninput="post('field',this.value)"></label></p>`;
const choice = (title) =>
  `<fieldset><legend>${title}</legend><label><input type="radio" onchange="post('custom')">Custom - show all options</label></fieldset>`;
const framed = (name) => `<table><tr><td>${name}<td><i></i></table>`;
const icon = (title, route) => button('<svg width="9" height="9"></svg>', route, '', `title="${title}"`);

cases('what is in a place', {
  'an offer is not in the cart': tells('The cart shows "Tea"', cart(['Tea'], ['Jam']), 'error', cart([], ['Tea'])),
  'nor is it counted': {
    steps: ['The cart should have 2 items'],
    rounds: [
      erred(cart([], ['Tea', 'Jam']), NEEDS_MODEL),
      recorded(`<h1>Cart</h1>${entries('<h3>Popular tea</h3><a href="#">Edit</a>', 'Jam')}`),
      failed(cart([], ['Tea', 'Jam']), /^Expected/),
    ],
  },
  'an absence from a list that is only guessed': {
    steps: ['The errors list should not contain "Timeout"'],
    rounds: [erred(`<script>document.title='Errors'</script><p>Timeout</p>${table('Tern Sold -')}`, NEEDS_MODEL)],
  },
  'nor is it among the results': {
    steps: ['The results should include "Tea"'],
    rounds: [erred(`<h1>Search</h1><p>None</p>${list('Popular', 'Tea', 'Jam')}`, NEEDS_MODEL)],
  },
  'a section of offers may itself be named': tells(
    'The Related section shows "Tea"',
    `<h1>Cart</h1>${list('Related', 'Tea')}`,
    'error',
    `<h1>Cart</h1><p>Tea</p>${list('Related', 'Jam')}`,
  ),
  'a table with another title, or on another page, is not the one named': tells(
    'The orders table should contain "Tern"',
    `<h1>Orders</h1>${table('Tern Sold -')}`,
    'error',
    `<h1>Orders</h1><p>None yet</p><h2>Fleet</h2>${table('Tern Sold -')}`,
    `<h1>Fleet</h1>${table('Tern Sold -')}`,
    '<h1>Orders</h1><table><caption>Fleet</caption><tr><th>Boat<th>Orders<tr><td>Tern<td>2</table>',
  ),
  "a tab's caption cannot show what its panel lacks": {
    steps: ['The Moored tab should not list Tern'],
    rounds: [
      erred(tab('', 'Tern'), NEEDS_MODEL),
      failed(tab('aria-controls="panel"', 'Tern'), /^Expected/),
      recorded(tab('aria-controls="panel"', 'Gull')),
    ],
  },
  'a label comes before a class of that name': tells(
    'Make sure Status now reads Fixed',
    '<div class="status">Online</div><dl><dt>Status<dd>Fixed</dl>',
    'error',
    '<div class="status">Fixed</div><dl><dt>Status<dd>Open</dl>',
  ),
  "a panel's head and the titles of its rows do not end it": tells(
    'Expect Tern under Boats',
    '<div><div class="panel-heading"><div><h4>Boats</h4></div><p>All of them</p></div><table><tr><td><h3><a href="/tern">Tern</a></h3></table></div>',
    'error',
    `<div><div class="panel-heading"><div><h4>Boats</h4></div><p>All of them</p></div></div>${list('Birds', 'Tern')}`,
  ),
  'a picture does not prove an absence': {
    steps: ['"Salt Road" should not be shown'],
    rounds: [erred(COVER, NEEDS_MODEL), recorded('<h1>Books</h1>'), failed(COVER, /^Expected/)],
  },
  'a table that only lines up a cell is no row': tells(
    'The row for Tern should show "Sold"',
    table(`${framed('Tern')} Sold -`, `${framed('Gull')} Free -`),
    'failed',
    table(`${framed('Tern')} Free -`, `${framed('Gull')} Sold -`),
  ),
  'a search box by another name is not gone': {
    steps: ['The search box should no longer be visible'],
    rounds: [erred('<h1>Boats</h1><input placeholder="Find a boat">', NEEDS_MODEL)],
  },
  'a menu whose opener has no markup is not gone': {
    steps: ['There should be no Admin menu'],
    rounds: [erred('<h1>Boats</h1><div role="menubar"><span>Admin</span></div>', NEEDS_MODEL)],
  },
  'a subtitle is not the heading': tells(
    'The heading reads "Tern"',
    '<h3>Tern</h3><h3 class="subtitle">Fleet</h3>',
    'error',
    '<h3>Gull</h3><h3 class="subtitle">Sister of Tern</h3>',
  ),
  'a text beside a label is not refuted while a field holds the value': {
    steps: ['Check that Draught is 4'],
    rounds: [erred('<table><tr><td>Draught<td>required<tr><td><td><input value="4"></table>', NEEDS_MODEL)],
  },
  'a label in capitals need not stand beside its value': {
    steps: ['The row for Tern should have the ID Dock-3'],
    rounds: [erred(table('Tern Dock-3 -', 'Gull Dock-4 -'), NEEDS_MODEL)],
  },
  'how an entry is described': tells(
    'Tern should be described as "Leaky"',
    table('Tern Sold Leaky', 'Gull Free Dry'),
    'error',
    table('Tern Sold Dry', 'Gull Free Leaky'),
  ),
});

cases('what a label comes to', {
  'the head of an instruction': does(
    'Type "7" as the summary',
    field('Enter a short summary of the fault:'),
    ['field 7'],
    field('Enter the author of the summary:') + field('Summary to print'),
  ),
  'a last word settles nothing beside a label that starts with it': does(
    'Enter "7" as the name',
    field('Boat name'),
    ['field 7'],
    field('Boat name') + field('Name of new boat'),
  ),
  'a label in the table row above': does(
    'Type "7" into Draught',
    `<table><tr><td>Boat:<tr><td><input><tr><td>Draught:<tr><td><input oninput="post('field',this.value)"></table>`,
    ['field 7'],
    `<table><tr><th>Draught<tr><td><input placeholder="Note"></table>`,
  ),
  '"Back" does not close a dialog': {
    steps: ['Close the dialog'],
    rounds: [erred(`<div role="dialog"><p>Tern</p>${button('Back', 'back')}</div>`, NEEDS_MODEL)],
  },
  'a way out that names the user': does(
    'Log out',
    button('Logout [imke]', 'out'),
    ['out'],
    button('Sign off timesheet', 'sheet'),
  ),
  'opening an entry for editing': does(
    'Open Gull for editing',
    entries(...['Tern', 'Gull'].map((name) => `<a href="/">${name}</a> ${button('Edit', name)}`)),
    ['Gull'],
  ),
  'a tab of "the user" is not a link beside that word': does(
    "Switch to the user's Policies tab",
    `<nav><div><b>User</b>${button('Policies', 'menu')}</div></nav><div class="tabs">${button('Policies', 'tab')}</div>`,
    ['tab'],
  ),
  'a whole label before one with an aside': does(
    'Type "x" into Port',
    `<table><tr><td>Port<td><input oninput="post('field',this.value)"><tr><td>Port (again)<td><input></table>`,
    ['field x'],
  ),
  'an icon that acts on "this" thing': does(
    'Discard the changes',
    icon('Discard changes to this boat', 'discard') + icon('Delete this boat', 'delete'),
    ['discard'],
  ),
  'a filled icon': does(
    'Click the gear icon',
    button('<i class="bi bi-gear-fill"></i>', 'gear', '', 'style="padding:9px"'),
    ['gear'],
  ),
  'a name that ends in "again"': does('Press Edit again', button('Edit', 'edit') + button('Edit again', 'again'), [
    'again',
  ]),
  'an option and its sort': does('Pick the Custom method', choice('Export method'), ['custom'], choice('Layout')),
  '"the text" is no dropdown that says so': does(
    'Replace the text with "7"',
    `<select><option>text<option>7</select><textarea oninput="post('text',this.value)"></textarea>`,
    ['text 7'],
  ),
});
