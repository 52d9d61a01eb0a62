import assert from 'node:assert/strict';
import { cases } from '../support/cases.js';
import { button, healed, menuOf, recorded, repeats, replayed, SEES_DONE } from '../support/rounds.js';

const steps = ['Click Book', SEES_DONE];
const booking = (label, attributes) => ({
  page: `<h1>Ferry</h1>${button(label, 'book', '', attributes)}${button('Help', 'help')}`,
  sent: ['book'],
});
const form = (label, submit) => ({
  page: `<form onsubmit="event.preventDefault();post('book',v.value+' '+c.value).then(()=>show('Done'))">
    <label>${label} <input id="v" name="vessel"></label><label>Captain <input id="c" name="captain" value="Ada"></label><button>${submit}</button></form>`,
  sent: ['book Tern Ada'],
});
const files = (entry) => ({
  page: `<ul>${['tides', 'winds'].map((name) => `<li>${entry(name)}`).join('')}</ul>`,
  pages: { '/tides': '<h1>High water</h1>' },
});
const tucked = (item) => ({ page: `<h1>Ferry</h1>${menuOf('More', item)}${button('Help', 'help')}`, sent: ['book'] });
const FILLS = ['Type "Tern" into Vessel', ...steps];
const rename = (before, after, role = 'button') => `renamed: ${role} "${before}" > ${role} "${after}"`;

/** One heal in all: the new page is a hit from then on, and so is the old one. */
const healsOnce = (before, after, heals, more) => [
  recorded(before),
  healed(after, heals, more),
  replayed(after),
  replayed(before),
];

function speaksOnASocket(label) {
  return `<button id="b" onclick="socket.send('book');show('Done')">${label}</button>
    <script>const socket=new WebSocket('ws://'+location.host);socket.onopen=()=>document.body.append('Online')</script>`;
}

cases('a harmless change heals with no model', {
  'a field that loose words still find under another label is a heal, and no hit': {
    steps: ['Set the name to Tern', ...steps],
    rounds: healsOnce(form('Vessel name', 'Book'), form('Boat name', 'Book'), [
      rename('Vessel name', 'Boat name', 'textbox'),
    ]),
  },
  'a control that comes just as a heal is sought is a hit': {
    steps,
    rounds: repeats(booking('Book'), {
      page: `${booking('Book', 'id="late" hidden').page}<script>const {call}=__rote;
        __rote.call=(method,given)=>{if(method=='candidates')late.hidden=false;return call(method,given)}</script>`,
      sent: ['book'],
    }),
  },
  'an icon that has become its word': {
    steps: ['Click the trash icon', SEES_DONE],
    rounds: healsOnce(
      { page: button('<i class="fa-trash"></i>', 'scrap', '', 'title="Delete"'), sent: ['scrap'] },
      { page: button('Move to trash', 'scrap'), sent: ['scrap'] },
      [rename('Delete', 'Move to trash')],
    ),
  },
  'an entry that now opens on a double click': {
    steps: ['Open the tides folder', 'Verify the page shows "High water"'],
    rounds: healsOnce(
      files((name) => `<a href="/${name}">${name}</a>`),
      files((name) => `<span role="button" ondblclick="location='/${name}'">${name}</span>`),
      ['moved: link "tides" > button "tides"'],
    ),
  },
  'a button that has been tucked into a new menu': {
    steps,
    rounds: healsOnce(booking('Book'), tucked(button('Book', 'book')), [
      'moved: button "Book" > in the menu of the button "More"',
    ]),
  },
  'a renamed button is reported with its line, evidence and corrected step': {
    steps: FILLS,
    rounds: healsOnce(form('Vessel', 'Book'), form('Vessel', 'Reserve a berth'), [rename('Book', 'Reserve a berth')], {
      sources: ['journal', 'heal', 'journal'],
      also({ result }) {
        const [{ file, line, text, fix, guarded, evidence }] = result.heals;
        assert.deepEqual(
          { file, line, text, fix, guarded, proof: evidence.at(-1), calls: result.model_calls },
          {
            file: result.test,
            line: 4,
            text: 'Click Book',
            fix: 'Click "Reserve a berth"',
            guarded: true,
            proof: 'sent POST /api/book again',
            calls: 0,
          },
        );
      },
    }),
  },
  'a renamed field': {
    steps: FILLS,
    rounds: healsOnce(form('Vessel', 'Book'), form('Boat', 'Book'), [rename('Vessel', 'Boat', 'textbox')], {
      sources: ['heal', 'journal', 'journal'],
      also: ({ result }) => assert.equal(result.heals[0].fix, 'Type "Tern" into "Boat"'),
    }),
  },
  'a translated page': {
    steps: FILLS,
    rounds: [
      recorded(form('Vessel', 'Book')),
      healed(form('船名', '予約する'), [rename('Vessel', '船名', 'textbox'), rename('Book', '予約する')]),
    ],
  },
  'three names in turn are all kept': {
    steps,
    rounds: [
      recorded(booking('Book')),
      healed(booking('Book now'), [rename('Book', 'Book now')]),
      healed(booking('Reserve'), [rename('Book now', 'Reserve')]),
      replayed(booking('Book')),
      replayed(booking('Book now')),
    ],
  },
  'a renamed link that leads to the same page': {
    steps: ['Click Timetable', 'Verify the page shows "08:15"'],
    pages: { '/times': '<h1>08:15</h1>' },
    rounds: healsOnce(
      ...['Timetable', 'Sailings'].map((name) => `<nav><a href="/fares">Fares</a> <a href="/times">${name}</a></nav>`),
      [rename('Timetable', 'Sailings', 'link')],
    ),
  },
  'a button renamed in every row heals in its own': {
    steps: ['Click Pay in the row for Bo', SEES_DONE],
    sent: ['pay Bo'],
    rounds: healsOnce(
      ...['Pay', 'Pay wages'].map(
        (label) =>
          `<table>${['Ada', 'Bo', 'Cy'].map((name) => `<tr><td>${name}<td>${button(label, 'pay', name)}`).join('')}</table>`,
      ),
      ['renamed: button "Pay" in the row for "Bo" > button "Pay wages" in the row for "Bo"'],
    ),
  },
  'one change makes one step stale, and nothing is done twice': {
    steps: ['Click Pay', 'Click Book', SEES_DONE],
    sent: ['pay', 'book'],
    rounds: healsOnce(
      ...['Book', 'Book seat'].map(
        (label) =>
          `<button onclick="post('pay').then(()=>n.hidden=false)">Pay</button><p id="n" hidden>${button(label, 'book')}</p>`,
      ),
      [rename('Book', 'Book seat')],
      { sources: ['journal', 'heal', 'journal'] },
    ),
  },
  'the field that a check reads is found again, and its value still counts': {
    steps: ['Verify the Vessel field has the value "Tern"'],
    rounds: [
      recorded('<label>Vessel <input id="v" name="v" value="Tern"></label>'),
      {
        page: '<label>Boat <input id="v" name="v" value="Gull"></label>',
        status: 'failed',
        message: 'Expected "Boat" to be "Tern". Found "Gull".',
      },
      healed('<label>Boat <input id="v" name="v" value="Tern"></label>', [rename('Vessel', 'Boat', 'textbox')]),
    ],
  },
  'a heal over a WebSocket is called unguarded': {
    steps: ['Wait for "Online" to appear', ...steps],
    rounds: [
      recorded(speaksOnASocket('Book')),
      healed(speaksOnASocket('Book now'), [rename('Book', 'Book now')], {
        also: ({ result }) => assert.equal(result.heals[0].guarded, false),
      }),
    ],
  },
  'new ids, classes, wrappers and order need no heal': {
    steps,
    rounds: repeats(booking('Book', 'id="a1" class="x"'), {
      page: `${button('Sell', 'sell', '', 'id="a1" class="x"')}<aside><div>${button('<i>BOOK</i>', 'book', '', 'id="z9" class="y"')}</div></aside>`,
      sent: ['book'],
    }),
  },
});
