import { cases } from '../support/cases.js';
import { does, entries, link, NEEDS_MODEL } from '../support/described.js';
import { button, erred, recorded } from '../support/rounds.js';

const field = (label, route) => `<label>${label} <input onkeyup="post('${route}',this.value)"></label>`;
const group = (title, ...parts) => `<fieldset><legend>${title}</legend>${parts.join('')}</fieldset>`;
const section = (title, body) => `<section><h2>${title}</h2>${body}</section>`;
const shows = (id) => `onclick="${id}.hidden=false;this.setAttribute('aria-expanded',true)"`;
const folded = (label, items, attributes = 'aria-expanded="false"') =>
  `<nav><ul><li><button ${attributes} ${shows('sub')}>${label}</button><ul id="sub" hidden><li>${items}</ul></ul></nav>`;
const DRAWINGS = {
  plus: 'M12 4v16M4 12h16',
  cross: 'M5 5l14 14M19 5L5 19',
  hamburger: 'M4 6h16M4 12h16M4 18h16',
  ellipsis: 'M12 4v1M12 11.5v1M12 19v1',
};
const drawn = (names) =>
  [...names.map((name) => [name, DRAWINGS[name]]), ['minus', 'M4 12h16'], ['box', 'M4 4h16v16H4z']]
    .map(([name, path]) =>
      button(`<svg width="24" height="24" fill="none" stroke="black" stroke-width="2"><path d="${path}"/></svg>`, name),
    )
    .join('');
/** Each page has something that the step's words nearly fit. */
const MISLEADING = [
  ['Delete the boat', `<h1>Boats</h1>${entries(`Tern ${button('Delete', 'tern')}`, `Gull ${button('Sell', 'gull')}`)}`],
  ['Delete the boat', section('Boat photo', button('Delete', 'photo'))],
  ['Delete the selected boat', `<table><tr><td>Tern<td>${button('Delete boat', 'tern')}<tr><td>Gull<td></table>`],
  ['Remove the Captain role', `<table><tr><td>Imke<td>Captain<td>${button('Remove', 'imke')}</table>`],
  ['Type "+47" into the country code', field('Country', 'country')],
  ['Type "Tern" into the boat name', `<h1>Register your boat</h1>${field('Name', 'owner')}`],
  ['Type "a@b.test" into the email field', field('Enter the email verification code', 'code')],
  ['Click Delete', button('<div>Delete</div><div style="font-size:70%">all drafts</div>', 'all')],
  ['Go to page 2', `<p class="page-size">${link('1', 'one')} ${link('2', 'two')}</p>`],
  [
    'Type "Calm" into Notes',
    '<label for="n">Notes</label><textarea id="n" hidden></textarea><input placeholder="Tag">',
  ],
];

cases('a control that is known by what is around it', {
  'a field by its label and its group': does(
    'Set the delivery port to Kiel',
    group('Billing', field('Port', 'billing')) + group('Delivery', field('Port', 'delivery')),
    ['delivery Kiel'],
    `<h1>Delivery</h1>${group('Billing', field('Port', 'billing'))}`,
  ),
  'a bare verb under a title about the thing, and not under another': does(
    'Revoke the permit',
    `<h1>Harbour</h1>${section('Permits', button('Revoke', 'permit'))}${section('Keys', button('Revoke', 'key'))}`,
    ['permit'],
    `<h1>Permit</h1>${section('Keys', button('Revoke', 'key'))}`,
  ),
  "a form's Cancel does not cancel what the form is about": {
    steps: ['Cancel the booking'],
    rounds: [erred(section('Edit booking', button('Cancel', 'form')), NEEDS_MODEL)],
  },
  'the button of an entry at a position': does(
    'Delete the second row',
    entries(`Tern ${button('Delete', 'tern')}`, `Gull ${button('Delete', 'gull')}`),
    ['gull'],
  ),
  "a person's profile is behind their name": does(
    "Open Imke's profile",
    entries(link('Imke', 'imke'), link('Jan', 'jan')),
    ['imke'],
    entries(`${link('Jan', 'jan')} invited by Imke`, link('Ole', 'ole')),
  ),
  ...Object.fromEntries(
    MISLEADING.map(([step, page], index) => [
      `words do not fall for ${index + 1}: ${step}`,
      { steps: [step], rounds: [erred(page, NEEDS_MODEL)] },
    ]),
  ),
  'the widget that stands for a hidden dropdown': does(
    'Choose North from the Berth dropdown',
    `<label for="berth">Berth</label><select id="berth" hidden><option>South<option>North</select><span role="combobox" tabindex="0" ${shows('open1')}>South</span>
      <ul id="open1" role="listbox" hidden><li role="option" onclick="post('north')">North</ul>`,
    ['north'],
  ),
  'a field of its own does not stand for a hidden one': {
    steps: ['Type "Tern" into Boat'],
    rounds: [
      erred(
        '<label for="boat">Boat</label><input id="boat" hidden><input name="owner" aria-label="Owner">',
        NEEDS_MODEL,
      ),
    ],
  },
  'a field whose instruction mentions it': does(
    'Type "Tern" as the boat name',
    field('Type the boat name to go on', 'name'),
    ['name Tern'],
    field('Type the old boat name to go on', 'name'),
  ),
  'a field beside a title and its explanation': does(
    'Type "Tern" into Boat',
    `<div><div><div>Boat</div><div>What it is called at sea</div></div><div><input onkeyup="post('boat',this.value)"></div></div>`,
    ['boat Tern'],
    '<div><div><div>Boat</div><div>Home port</div></div><div><input></div></div>',
  ),
  'an icon that is named for its row, but not for all of them': does(
    'In the row for Gull, click Remove',
    entries(
      ...['Tern', 'Gull'].map(
        (boat) =>
          `<b>${boat}</b> ${button('<svg width="9" height="9"></svg>', boat, '', `aria-label="Remove boat ${boat}"`)}`,
      ),
    ),
    ['Gull'],
    entries(
      ...['Tern', 'Gull'].map(
        (boat) =>
          `<b>${boat}</b> ${button('<svg width="9" height="9"></svg>', boat, '', 'aria-label="Remove all boats"')}`,
      ),
    ),
  ),
  'a search box that only its button names': does(
    'Search for "tug"',
    `<form onsubmit="post('find',s.value);return false"><input name="s"><button>Search</button></form>`,
    ['find tug'],
    '<form onsubmit="return false"><input name="s"><button>Subscribe</button></form>',
  ),
  'on a page that has globals of its own called URL, Range and the like': does(
    ['Type "4" into Crew', 'Click Sail in the row for Tern'],
    `<script>for (const name of ['URL', 'Request', 'Range', 'Node', 'Element', 'CSS', 'getComputedStyle']) window[name] = {};
      const sail = () => { const request = new XMLHttpRequest(); request.open('POST', '/api/sail'); request.send(); };</script>
      <p>Crew <input></p><ul><li>Tern <button onclick="sail()">Sail</button><li>Gull <button>Sail</button></ul>`,
    ['sail'],
  ),
  'a dropdown on a page that has replaced Event': does(
    'Select North from Berth',
    `<script>window.Event = function () { throw new Error('Not ours'); };</script><label>Berth <select onchange="post('berth',this.value)"><option>South<option>North</select></label>`,
    ['berth North'],
  ),
  'the filter box': does('Type "Tern" into the filter box', field('Filter boats by name', 'filter'), ['filter Tern']),
  'a folded group is opened first, and a plain link is not followed': does(
    'Under Fleet, click Ferries',
    folded('Fleet', link('Ferries', 'ferries')),
    ['ferries'],
    link('Fleet', 'fleet'),
  ),
  'the way out is looked for in the menu that holds it': does('Log out', folded('imke', link('Sign out', 'out')), [
    'out',
  ]),
  'a link before the box that selects its row': does(
    'Open Tern',
    `<table><tr><td><input type="checkbox" aria-labelledby="t"><td><a id="t" href="#" onclick="post('tern')">Tern</a></table>`,
    ['tern'],
  ),
  "a caption before another control's tooltip": does(
    'Click Browse',
    button('Tern', 'tern', '', 'title="Browse"') + button('Browse', 'browse'),
    ['browse'],
  ),
  "a form's button in the footer of its card": does(
    ['Type "Tern" into Boat', 'Submit the form'],
    `<div><div><form><input aria-label="Boat"><input aria-label="Port"></form></div><div>${button('Back', 'back')}${button('Add boats', 'add', '', 'class="btn-primary"')}</div></div>`,
    ['add'],
  ),
  'a prominent button that does something else submits no form': {
    steps: ['Type "Tern" into Boat', 'Submit the form'],
    rounds: [
      recorded(
        `<div><div><form><input aria-label="Boat"><input aria-label="Port"></form></div>${button('Scuttle', 'scuttle', '', 'class="btn-primary"')}</div>`,
      ),
    ],
  },
  'the boxes of two entries': does(
    'Tick the boxes next to Tern and Skua',
    entries(
      ...['Tern', 'Gull', 'Skua'].map((boat) => `<input type="checkbox" onchange="post('${boat}')"> <b>${boat}</b>`),
    ),
    ['Tern', 'Skua'],
  ),
  'a page by its number, only in a pager': does(
    'Go to page 2',
    `<p class="pagination">${link('1', 'one')} ${link('2', 'two')}</p>`,
    ['two'],
    `<p>Berths: ${link('1', 'one')} ${link('2', 'two')}</p>`,
  ),
  'the only entry that was counted': does(
    ['Verify the table has one row', 'Click Sell in that row'],
    `<table><tr><th>Boat<th>Deed<tr><td>Tern<td>${button('Sell', 'tern')}</table>${button('Sell', 'all')}`,
    ['tern'],
  ),
  ...Object.fromEntries(
    Object.keys(DRAWINGS).map((name) => [
      `the ${name} icon by its drawing alone`,
      does(
        `Click the ${name} icon`,
        drawn(Object.keys(DRAWINGS)),
        [name],
        drawn(Object.keys(DRAWINGS).filter((other) => other !== name)),
      ),
    ]),
  ),
  'a name above its explanation': does(
    'Click "Sell"',
    button('<div>Sell</div><div style="font-size:70%">Take it off the list</div>', 'sell'),
    ['sell'],
    button('<span>Sell</span> <span>All</span>', 'all'),
  ),
});
