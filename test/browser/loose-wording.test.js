import { cases } from '../support/cases.js';
import { button, erred, failed, regresses, repeats, SEES_DONE } from '../support/rounds.js';

const NEEDS_MODEL = /^This step needs a model/;
const list = (...names) => `<div class="list">${names.map((name) => `<div class="row">${name}</div>`).join('')}</div>`;
const crew = (onclick) =>
  `<ul>${['Ada', 'Bo'].map((name) => `<li>${name} <button onclick="${onclick(name)}">Remove</button>`).join('')}</ul>`;
const plain = (...names) => `<div style="display:flex"><div style="width:200px;height:600px"><a href="#">Tags</a></div>
  <div style="flex:1">${names.map((name) => `<div><b>${name}</b> <i>moored</i></div>`).join('')}</div></div>`;
const coloured = (colour, route) => button('Go', route, '', `style="background:${colour}"`);
const card = (name, licence) =>
  `<ul class="card"><li><a href="#">${name}</a></li><li><span>${licence}</span></li></ul>`;

cases('loosely worded steps', {
  'unquoted prose passes when it is there, and fails on replay when it has gone': {
    steps: ['The page says all berths are taken'],
    rounds: regresses(
      '<p>Sorry, all berths are taken.</p>',
      '<p>Free</p>',
      'Expected the page to show "all berths are taken". Found "Free".',
    ),
  },
  'unquoted prose that is not there is no failure, as it may only describe': {
    steps: ['The page says the harbour is full'],
    rounds: [erred('<p>All berths are taken.</p>', NEEDS_MODEL)],
  },
  'a link in a menu does not show the thing that it names': {
    steps: ['tide table is displayed'],
    rounds: [
      erred('<nav><a href="#">Tide table</a></nav><h1>Home</h1>', NEEDS_MODEL),
      ...repeats('<h1>Tide table</h1>'),
    ],
  },
  '"the results" are the only list of a page': {
    steps: ['The results should include "Sloop"'],
    rounds: [
      erred(list('Ketch') + list('Sloop'), NEEDS_MODEL),
      ...regresses(list('Ketch', 'Sloop'), `${list('Ketch')}<p>Sloop</p>`, /Found "Ketch"/),
    ],
  },
  'a denial does not show what it denies': {
    steps: ['Verify the page shows "Saved"'],
    rounds: regresses('<p>Saved</p>', '<p>Not saved</p>', 'Expected the page to show "Saved". Found "Not saved".'),
  },
  'the list and the sidebar are known by their shape': {
    steps: ['The list has 3 items', 'The sidebar shows "Tags"'],
    rounds: regresses(plain('Ketch', 'Sloop', 'Yawl'), plain('Ketch', 'Sloop'), /Found 2/, { at: 1 }),
  },
  'what the app puts into a field is shown, and what it echoes is not': {
    steps: [
      'Verify the page shows "Untitled"',
      'Type "Yawl" into Query',
      'Press Enter',
      'Verify the page shows "Yawl"',
    ],
    rounds: [
      failed(
        {
          page: '<input value="Untitled"><form action="/found"><input name="q" aria-label="Query"></form>',
          pages: { '/found': '<input value="Yawl">Nothing' },
        },
        /Found "Nothing"/,
      ),
    ],
  },
  'a page that is named for its list is not that list': {
    steps: ['The list has 2 items'],
    rounds: [
      erred(
        '<div class="page boat-list"><div class="band">Harbour</div><div class="band">Office</div><div class="plain-list"><div class="plain-item">Ketch</div></div></div>',
        /Found 1/,
      ),
    ],
  },
  'a button that slides away between press and release is pressed again': {
    steps: ['Click Moor', SEES_DONE],
    rounds: repeats({
      page: button('Moor', 'moor', '', 'onmousedown="this.style.marginTop=\'200px\'"'),
      sent: ['moor'],
    }),
  },
  'a colour picks one of two buttons': {
    steps: ['Click the red Go button', SEES_DONE],
    rounds: repeats({ page: coloured('#2a2', 'green') + coloured('#d22', 'red'), sent: ['red'] }),
  },
  'a deed is the button in the row of its object': {
    steps: ['Remove Bo', 'Bo is gone'],
    rounds: repeats({ page: crew((name) => `post('remove','${name}');this.parentNode.remove()`), sent: ['remove Bo'] }),
  },
  'a deed that meets a confirmation is not taken for done': {
    steps: ['Remove Bo', 'Bo is gone'],
    rounds: [
      erred(
        crew(() => "confirm('Sure?')"),
        NEEDS_MODEL,
        { at: 1 },
      ),
    ],
  },
  'a caption is pressed through to the shape that it labels': {
    steps: ['Click the Boiler node', SEES_DONE],
    rounds: repeats({
      page: `<svg><g><rect width="120" height="40" fill="#ddd" onclick="post('boiler').then(()=>show('Done'))"/><text y="25" style="pointer-events:none">Boiler</text></g></svg>`,
      sent: ['boiler'],
    }),
  },
  'a shortcut is no part of a name': {
    steps: ['Click Export', SEES_DONE],
    rounds: repeats({
      page: button('Export <span>Ctrl+E</span>', 'export') + button('Export all', 'all'),
      sent: ['export'],
    }),
  },
  'a card that is a list itself is one row': {
    steps: ['Verify the row for Sloop shows "MIT"'],
    rounds: [
      ...repeats(card('Ketch', 'ISC') + card('Sloop', 'MIT')),
      failed(card('Ketch', 'MIT') + card('Sloop', 'ISC'), /Found "Sloop ISC"/),
    ],
  },
});
