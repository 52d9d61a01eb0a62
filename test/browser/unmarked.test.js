// Things that people know by their looks, and that the markup does not declare.
import { cases } from '../support/cases.js';
import { does, entries, link, NEEDS_MODEL, table, tells } from '../support/described.js';
import { button, erred, failed, recorded, repeats } from '../support/rounds.js';

const BEHIND = `<div style="height:600px">${button('OK', 'behind')}</div>`;
const floating = (body) =>
  `<div style="position:absolute;top:90px;left:300px;width:400px;height:200px;background:#fff">${body}</div>`;
const asking = (body) => floating(`<b>Rename</b>${body}${button('OK', 'ok')}${button('Cancel', 'cancel')}`);
const box = (attributes = '') => `<input ${attributes} oninput="post('name',this.value)">`;
const CROSS = '<svg width="20" height="20"><path d="M2 2L18 18M18 2L2 18" stroke="#000" stroke-width="2"/></svg>';

cases('dialogs with no markup', {
  'a floating box with a way out': does(
    'In the dialog, click OK',
    BEHIND + asking(''),
    ['ok'],
    `<div><b>Rename</b>${button('OK', 'ok')}${button('Cancel', 'cancel')}</div>`,
  ),
  'a pane that is laid out by position hides nothing': {
    steps: ['There should be no dialog'],
    rounds: [failed(BEHIND + asking(''), /^Expected dialog not/), recorded(asking(''))],
  },
  'a box in the middle of the window is not gone for lacking a way out': {
    steps: ['The Login dialog should not be shown'],
    rounds: [
      erred(
        `${BEHIND}<div style="position:fixed;inset:0;margin:auto;width:300px;height:150px;background:#fff"><b>Login</b><button>Go</button></div>`,
        NEEDS_MODEL,
      ),
    ],
  },
  'an offer in a corner asks for no confirmation': {
    steps: ['Confirm the deletion'],
    rounds: [
      erred(
        `<div style="height:700px">Boats</div><div style="position:fixed;right:9px;bottom:9px;width:300px;height:240px;background:#fff">News <button title="Close">×</button>${button('Subscribe', 'news')}</div>`,
        NEEDS_MODEL,
      ),
    ],
  },
  'a save bar is none': {
    steps: ['The dialog should be visible'],
    rounds: [
      failed(
        `${BEHIND}<div style="position:fixed;bottom:9px;height:70px;background:#fff">Unsaved ${button('Cancel', 'cancel')}</div>`,
        /^Expected dialog/,
      ),
    ],
  },
  'with no question, Cancel and its neighbour answer nothing': {
    steps: ['Dismiss the dialog'],
    rounds: [
      erred(
        `<p>Order 17 ${button('Refund', 'refund')}${button('Cancel', 'cancel')}</p><p>Not sure what to do?</p>`,
        NEEDS_MODEL,
      ),
    ],
  },
  '"the preview" is not any dialog': does(
    'Close the preview',
    `<div role="dialog"><h2>Preview</h2>${button('Close', 'close')}</div>`,
    ['close'],
    `<div role="dialog"><h2>Compose</h2>${button('Close', 'close')}</div>`,
  ),
  'its one field needs no label': does(
    'Type "7" as the new name',
    BEHIND + asking(box()),
    ['name 7'],
    BEHIND + asking(`<p>Port ${box()}</p>`),
  ),
  'a field that the step before brought up in place of a text': {
    steps: ['Click Rename', 'Type "7" as the new name'],
    rounds: [
      erred(`<button>Rename</button><div></div><div>${box('autofocus')}</div>`, NEEDS_MODEL),
      ...repeats({
        page: `<template>${box()}</template><button onclick="this.replaceWith(this.previousSibling.content);document.querySelector('input').focus()">Rename</button>`,
        sent: ['name 7'],
      }),
    ],
  },
  'a page that asks in place of a dialog': does(
    'Confirm the deletion',
    `<p>Do you really want to delete Tern?</p><div>${button('Delete', 'delete')}${button('Cancel', 'cancel')}</div>`,
    ['delete'],
    `<p>Tern</p><div>${button('Delete', 'delete')}${button('Cancel', 'cancel')}</div>`,
  ),
  'a cross that is only drawn closes it, unless it clears a field': does(
    'Close the dialog',
    `<div role="dialog"><p>Tern</p>${button(CROSS, 'close')}</div>`,
    ['close'],
    `<div role="dialog"><p>Tern</p><div><input>${button(CROSS, 'clear')}</div></div>`,
  ),
  '"that card" is what the dialog shows': does(
    ['Verify the dialog shows "Tern"', 'Open that card'],
    `<div role="dialog">${entries(link('Tern', 'tern'), link('Gull', 'gull'))}</div>`,
    ['tern'],
  ),
  'a name in a native dialog is not the thing': {
    steps: ['Click Sell', 'Night ferry to Kiel is visible'],
    rounds: [erred(`<button onclick="alert('Could not add Night ferry to Kiel')">Sell</button>`, NEEDS_MODEL)],
  },
});

const line = (cells) =>
  `<div style="display:flex">${cells
    .split(' ')
    .map((cell) => `<div style="width:120px">${cell}</div>`)
    .join('')}</div>`;
const grid = (...rows) => `<div>${line('Boat Status Note')}<div>${rows.map(line).join('')}</div></div>`;
const fixedTable = (tag, rows) =>
  `<table style="table-layout:fixed;width:360px">${rows.map((row) => `<tr><${tag}>${row.split(' ').join(`<${tag}>`)}`).join('')}</table>`;
const split = (...rows) =>
  `<div><div>${fixedTable('th', ['Boat Status Note'])}</div><div>${fixedTable('td', rows)}</div></div>`;
const pane = (side, ...names) =>
  `<div style="position:absolute;top:0;${side}:0;width:48%;height:90%">${entries(...names.map((name) => link(name, side)))}</div>`;
const PAGER = `<p><button onclick="post('next')">Next</button></p>`;
const sortable = (
  onclick,
) => `<table><thead><tr><th>Boat<th><button onclick="post('sort');${onclick}">Price</button><tbody>
  <tr><td>Tern<td>$20<tr><td>Gull<td>$100<tr><td>Skua<td>$3</table><script>let way = -1;
  const sort = () => { const body = document.querySelector('tbody'); const price = (row) => row.cells[1].textContent.trim().slice(1);
    body.append(...[...body.rows].sort((a, b) => way * (price(a) - price(b)))); way *= -1; };</script>`;

cases('columns, panes and pagers', {
  'a column of divs': tells(
    'In the row for Tern, the status should be Sold',
    grid('Tern Sold Old', 'Gull Free Sold'),
    'failed',
    grid('Tern Free Sold', 'Gull Sold Old'),
  ),
  'headings in a table of their own': tells(
    'In the row for Tern, the status should be Sold',
    split('Tern Sold Old', 'Gull Free Sold'),
    'failed',
    split('Tern Free Sold', 'Gull Sold Old'),
  ),
  "an empty table's headings are not those of the next table": {
    steps: ['The Status column should show "Sold"'],
    rounds: [
      failed(
        `${fixedTable('th', ['Boat Status Note'])}${fixedTable('td', ['Ada Sold Old']).replace('<tr>', '<tr><th>Name<th>Role<th>Age<tr>')}`,
        /^Expected/,
      ),
    ],
  },
  "a field by its column's heading": does(
    'In the row for Gull, type "7" into Note',
    table('Tern Sold <input>', `Gull Free ${box().replaceAll(' ', '\t')}`),
    ['name 7'],
  ),
  "a column's own menu": does(
    'Open the Status column menu',
    `<table><tr>${['Boat', 'Status'].map((name) => `<th>${name} ${button('▾', name, '', 'aria-haspopup="menu"')}`).join('')}<tr><td>Tern<td>Sold</table>`,
    ['Status'],
  ),
  'a pane at one side': tells(
    'The left panel should list Tern but not Gull',
    pane('left', 'Tern') + pane('right', 'Gull'),
    'error',
    pane('left', 'Skua') + pane('right', 'Tern'),
  ),
  'the same pager above and below a list': does(
    'Go to the next page of results',
    PAGER + table('Tern Sold -') + PAGER,
    ['next'],
    table('Tern Sold -') + PAGER + table('Gull Free -') + PAGER,
  ),
  'a fixed bar over its copy': does(
    'Click Sail',
    `<div style="position:fixed;z-index:1">${button('Sail', 'top')}</div><div>${button('Sail', 'copy')}</div>`,
    ['top'],
  ),
  'sorting clicks until the column is in that order': {
    steps: ['Sort the boats by price, cheapest first'],
    rounds: [
      erred(sortable(''), NEEDS_MODEL, { sent: ['sort', 'sort'] }),
      ...repeats({ page: sortable('sort()'), sent: ['sort', 'sort'] }),
    ],
  },
  'words have no highest': {
    steps: ['Sort by Boat, highest first'],
    rounds: [erred(sortable('sort()'), NEEDS_MODEL)],
  },
  'sorting stops at the first click that is right': does('Sort by price, highest first', sortable('sort()'), ['sort']),
});

const HOVERS = '<style>li ul{display:none}li:hover ul{display:block}</style>';
const hoverMenu = (name, ...items) => `${HOVERS}<ul><li><a href="/away">${name}</a>${entries(...items)}</ul>`;
const clickMenu = (caption, ...items) =>
  `<div><button aria-expanded="false" onclick="this.nextSibling.hidden=false">${caption}</button><div class="menu" hidden>${items.join('')}</div></div>`;

cases('closed menus', {
  'a page that is behind a hover': does(
    'Go to Tides',
    hoverMenu('Tools', `<a href="/tides" onclick="post('tides');return false">Tides</a>`),
    ['tides'],
  ),
  'a command in a closed menu is no place to go': {
    steps: ['Open the folder'],
    rounds: [erred(clickMenu('New', button('Folder', 'folder')), NEEDS_MODEL)],
  },
  'a step that says "click" is not sent looking': {
    steps: ['Click Tides'],
    rounds: [erred(clickMenu('Tools', link('Tides', 'tides')), NEEDS_MODEL)],
  },
  'a button that stands before a hidden list is not its opener': {
    steps: ['Go to Tides'],
    rounds: [erred(`<div>${button('Sell', 'sell')}<ul hidden><li>${link('Tides', 'tides')}</ul></div>`, NEEDS_MODEL)],
  },
  'the menu must be the one that the step names': does(
    'Go to Tides in the Tools menu',
    clickMenu('Tools', link('Tides', 'tides')),
    ['tides'],
    clickMenu('Help', link('Tides', 'tides')),
  ),
  "a row's menu is not opened when the step names no row": {
    steps: ['Choose Sell from the menu'],
    rounds: [
      erred(entries(`Tern ${clickMenu('More', link('Sell', 'tern'))}`, `Gull ${clickMenu('More')}`), NEEDS_MODEL),
    ],
  },
  "another row's menu is not opened": does(
    'Choose Sell from the menu in the row for Gull',
    entries('Tern', `Gull ${clickMenu('More', link('Sell', 'gull'))}`),
    ['gull'],
    entries(`Tern ${clickMenu('More', link('Sell', 'tern'))}`, 'Gull'),
  ),
  'logging out from under the pointer': does('Log out', hoverMenu('Imke', link('Sign out', 'out')), ['out']),
});
