import { cases } from '../support/cases.js';
import { list, table, tells } from '../support/described.js';

const pinned = (...names) =>
  `<div role="grid">${['name', 'rest']
    .map(
      (part) =>
        `<div>${names.map((name, index) => `<div role="row" aria-rowindex="${index + 2}"><div role="gridcell">${part === 'name' ? name : 'moored'}</div></div>`).join('')}</div>`,
    )
    .join('')}</div>`;

cases('a check in everyday words', {
  'what a message says, with a name in it': tells(
    'The page should say the booking was updated',
    "<p>Booking 'Night ferry' updated.</p>",
    'error',
    '<p>The booking was not updated.</p>',
    '<p>No booking was updated.</p><p>If the booking was updated, call us.</p>',
    '<h1>Booking</h1><table><tr><th>Updated</table>',
    '<p>The booking form was updated.</p>',
    '<p>There was a problem getting your booking updated.</p>',
  ),
  'a name in sentence case': tells(
    'Check that Night ferry to Kiel is listed',
    list('Trips', 'Night ferry to Kiel'),
    'error',
    list('Trips', 'Night ferry to Oslo'),
  ),
  'what an entry is marked as': tells(
    'Tern should be marked as sold',
    table('Tern Sold -', 'Gull Free -'),
    'error',
    table('Tern Free -', 'Gull Sold -'),
  ),
  "what stands under an entry's label": tells(
    'Tern should have the status Sold',
    table('Tern Sold -', 'Gull Free -'),
    'error',
    table('Tern Free Sold', 'Gull Sold -'),
  ),
  'the top of a table is its first row': tells(
    '"Tern" is at the top of the table',
    table('Tern Sold -', 'Gull Free -'),
    'error',
    table('Gull Free -', 'Tern Sold -'),
  ),
  'the first entry is not one that mentions the name': tells(
    'Tern is first in the list',
    table('Tern Sold -', 'Gull Free Tern'),
    'failed',
    table('Gull Free Tern', 'Tern Sold -'),
  ),
  'a quoted detail stands under its label too': tells(
    'Tern has the note "Sold"',
    table('Tern Free Sold', 'Gull Free -'),
    'error',
    table('Tern Sold -', 'Gull Free -'),
  ),
  'the left of the page': tells(
    '"Ahoy" is shown on the left of the page',
    '<p>Ahoy</p>',
    'error',
    '<p style="text-align:right">Ahoy</p>',
  ),
  "a dialog's title is not any bold text in it": tells(
    'A dialog titled "Tern" should appear',
    '<dialog open><b>Tern</b><p>Sell it?</dialog>',
    'error',
    '<dialog open><h2>Sell</h2><p>Sell <b>Tern</b>?</dialog>',
  ),
  'a row of tools is no entry': tells(
    'The table has 1 row',
    `<table><tr><td><button>Add</button><td></td><tr><td>Tern<td>Sold</table>`,
    'failed',
    table('Tern Sold -', 'Gull Free -'),
  ),
  'a part of each entry is not the list of that name': {
    steps: ['"Tides" is not in the feed list'],
    rounds: [
      {
        page: `<p>Tides</p>${list('News', 'Storm <a class="feed">Winds</a>', 'Calm <a class="feed">Winds</a>')}`,
        status: 'error',
        message: /Found no single/,
      },
    ],
  },
  'the top of the page': tells(
    'The top of the page should say "Ahoy"',
    '<p>Ahoy</p><p style="margin-top:900px">End</p>',
    'error',
    '<p>Start</p><p style="margin-top:900px">Ahoy</p>',
  ),
  'the only entry of its own list': tells(
    '"Tern" should be the only boat listed',
    list('Ports', 'Kiel', 'Oslo') + list('Boats', 'Tern'),
    'failed',
    list('Ports', 'Kiel') + list('Boats', 'Tern', 'Gull'),
  ),
  'entries that are counted by the name of their list': tells(
    'There should be 2 guest berths',
    list('Guest berths', 'A', 'B') + list('Cranes', 'C'),
    'error',
    list('Guest berths', 'A') + list('Cranes', 'B', 'C'),
  ),
  'a row that a grid draws in two parts is one': tells(
    'The table has 2 rows',
    pinned('Tern', 'Gull'),
    'error',
    pinned('Tern'),
  ),
  'a place called Result is not any result': tells(
    'I should see "Sunk" in the Result',
    `${list('Input', 'Sail', 'Row')}<h2>Result</h2><p>Sunk</p>`,
    'error',
    `${list('Input', 'Sunk', 'Row')}<h2>Result</h2><p>Afloat</p>`,
  ),
});
