import { cases } from '../support/cases.js';
import { ACCEPT, button, erred, failed, menuOf, recorded, regresses, replayed, SEES_DONE } from '../support/rounds.js';

/** The first step fails on the changed page, and nothing reaches the server. */
const stops = (step, [page, ...sent], changed, message) => ({
  steps: [step, SEES_DONE],
  rounds: regresses({ page, sent }, changed, message, { at: 1 }),
});

// These all post to one route with a number, so the guard cannot tell them apart and only the rules can.
const choice = (label, id, attributes = 'id="main"') => button(label, 'do', id, attributes);
const rows = (...names) =>
  `<table>${names.map((name, id) => `<tr><td>${name}<td>${choice('Pay', id, '')}`).join('')}</table>`;
const boats = (...names) => `<ul>${names.map((name, id) => `<li>${choice(name, id, '')}`).join('')}</ul>`;
const BOOKS = [button('Book', 'book', '', 'id="main"'), 'book'];

cases('a control never stands in for another', {
  'one that was already there': stops(
    'Click Book',
    [choice('Book', 1) + choice('Book later', 2, ''), 'do 1'],
    choice('Book later', 2),
    'Expected the button "Book", as recorded. Found none. The nearest is the button "Book later", but it was already there when the step was recorded.',
  ),
  'one with the opposite meaning': stops(
    'Click "Approve trip"',
    [choice('Approve trip', 1), 'do 1'],
    choice('Reject trip', 2),
    'Expected the button "Approve trip", as recorded. Found none. The nearest is the button "Reject trip", but the new name refuses.',
  ),
  'one of that name in a menu that was always there': stops(
    'Click Book',
    [BOOKS[0] + menuOf('Hotels', choice('Book', 2, '')), 'book'],
    menuOf('Hotels', choice('Book', 2, '')),
    /^Expected the button "Book", as recorded\. Found none\./,
  ),
  'one of that name in a new menu, which sends something else': stops(
    'Click Book',
    BOOKS,
    menuOf('Hotels', choice('Book', 2, '')),
    /tried to send POST \/api\/do, which is not what was recorded\. That was blocked\.$/,
  ),
  'one that negates it': stops(
    'Click Subscribe',
    [choice('Subscribe', 1), 'do 1'],
    choice('Unsubscribe', 2),
    'Expected the button "Subscribe", as recorded. Found none. The nearest is the button "Unsubscribe", but the new name means something else.',
  ),
  'one that is newly destructive': stops(
    'Click "Move boat"',
    [choice('Move boat', 1), 'do 1'],
    choice('Delete boat', 2),
    'Expected the button "Move boat", as recorded. Found none. The nearest is the button "Delete boat", but the new name destroys.',
  ),
  'one with another amount': stops(
    'Click "Pay €10"',
    [choice('Pay €10', 10), 'do 10'],
    choice('Pay €100', 100),
    'Expected the button "Pay €10", as recorded. Found none. The nearest is the button "Pay €100", but the names differ in their data.',
  ),
  'either half of one that was split in two': stops(
    'Click Book',
    [choice('Book', 1, ''), 'do 1'],
    choice('Book now', 2, '') + choice('Book soon', 3, ''),
    'Expected the button "Book", as recorded. Found none. The nearest is the button "Book now", but it is not clearly the same control.',
  ),
  'one in another row': stops(
    'Click Pay in the row for Jan',
    [rows('Ada', 'Jan'), 'do 1'],
    rows('Ada', 'Jon'),
    'Expected the button "Pay" in the row for "Jan", as recorded. Found none. The nearest are "Pay".',
  ),
  'another entry of a list': stops(
    'Click "Tern II"',
    [boats('Gull', 'Tern II', 'Swan'), 'do 1'],
    boats('Gull', 'Tern III', 'Swan'),
    'Expected the button "Tern II", as recorded. Found none. The nearest is the button "Tern III", but its name is data, not a label.',
  ),
  'a look-alike of a disabled one': stops(
    'Click Book',
    [choice('Book', 1), 'do 1'],
    choice('Book', 1, 'disabled') + choice('Book now', 2),
    'Expected to use the button "Book". It is disabled.',
  ),
  'a detour round a dead one': stops(
    'Click Book',
    BOOKS,
    `<button>Book</button>${button('Book here', 'book')}`,
    `Expected the app to send POST /api/book, as it did when recorded. It sent nothing. ${ACCEPT}`,
  ),
  'another field in its place': {
    steps: ['Type "Tern" into Vessel', 'Verify the page shows "Booking"'],
    rounds: regresses(
      ...['Vessel', 'Voucher'].map(
        (label) =>
          `<form><h1>Booking</h1><label>${label} <input name="${label.toLowerCase()}"></label><button>Book</button></form>`,
      ),
      'Expected the textbox "Vessel", as recorded. Found none. The nearest is the textbox "Voucher", but both its label and its field name differ.',
      { at: 1 },
    ),
  },
  'nothing, when it is gone': stops(
    'Click Book',
    BOOKS,
    '<h1>Closed</h1>',
    'Expected the button "Book", as recorded. Found none.',
  ),
});

const exporting = (label, format) =>
  `<button id="main" onclick="post('export',JSON.stringify({format:'${format}'})).then(()=>show('Done'))">${label}</button>`;
const mutating = (label, name) =>
  `<button id="main" onclick="post('graphql',JSON.stringify({query:'mutation{${name}}'})).then(()=>show('Done'))">${label}</button>`;
const link = (label, path) => ({ page: `<a id="main" href="${path}">${label}</a>`, pages: { [path]: 'Done' } });
const opener = (label, route) => `<button id="main" onclick="y.hidden=false;window.route='${route}'">${label}</button>
  <button id="y" hidden onclick="post(route).then(()=>show('Done'))">Confirm</button>`;

const INSTALLS = `<script>navigator.serviceWorker.oncontrollerchange=()=>show('Installed');navigator.serviceWorker.register('/worker.js')</script>`;
const CHARTER_BLOCKED =
  'The button "Book" is gone, and the button "Book now" is no stand-in: it tried to send POST /api/charter, which is not what was recorded. That was blocked.';

cases('a heal is tried behind a guard, and must do what was recorded', {
  'another write is blocked': stops(
    'Click Book',
    BOOKS,
    button('Book now', 'charter', '', 'id="main"'),
    CHARTER_BLOCKED,
  ),
  'another form post is blocked': stops(
    'Click Book',
    BOOKS,
    '<form method="post" action="/charter"><button id="main">Book now</button></form>',
    'The button "Book" is gone, and the button "Book now" is no stand-in: it tried to send POST /charter, which is not what was recorded. That was blocked.',
  ),
  'another mutation is blocked': stops(
    'Click Book',
    [mutating('Book', 'bookSeat'), 'graphql {"query":"mutation{bookSeat}"}'],
    mutating('Book now', 'charterShip'),
    'The button "Book" is gone, and the button "Book now" is no stand-in: it tried to send POST /api/graphql#charterShip, which is not what was recorded. That was blocked.',
  ),
  'another choice on the same route is blocked': stops(
    'Click Export',
    [exporting('Export', 'pdf'), 'export {"format":"pdf"}'],
    exporting('Export data', 'csv'),
    'The button "Export" is gone, and the button "Export data" is no stand-in: it tried to send POST /api/export, which is not what was recorded. That was blocked.',
  ),
  'a write through a service worker is blocked': {
    steps: ['Wait for "Installed" to appear', 'Click Book'],
    pages: {
      '/worker.js': {
        body: 'onactivate=(e)=>e.waitUntil(clients.claim());onfetch=(e)=>e.respondWith(fetch(e.request))',
      },
    },
    rounds: regresses(
      { page: BOOKS[0] + INSTALLS, sent: ['book'] },
      button('Book now', 'charter', '', 'id="main"') + INSTALLS,
      CHARTER_BLOCKED,
      { isPatient: true },
    ),
  },
  'a write into a new tab is blocked': stops(
    'Click Book',
    BOOKS,
    '<form method="post" action="/api/charter" target="_blank"><button id="main">Book now</button></form>',
    CHARTER_BLOCKED,
  ),
  'a wrong write is blocked a step later too': {
    steps: ['Click Book', 'Click Confirm'],
    rounds: regresses(
      { page: opener('Book', 'book'), sent: ['book'] },
      opener('Book now', 'charter'),
      'After a change to a control, this step tried to send POST /api/charter, which is not what was recorded. That was blocked.',
    ),
  },
  'a renamed control that writes nothing fails': stops(
    'Click Book',
    BOOKS,
    `<button id="main" onclick="show('Done')">Book now</button>`,
    'Expected the app to send POST /api/book, as it did when recorded. It sent nothing. If the app is right, record the test again with refresh-cache.',
  ),
  'a renamed link to another page fails': {
    steps: ['Click Fares', SEES_DONE],
    rounds: regresses(
      link('Fares', '/fares'),
      link('Our fares', '/jobs'),
      'The link "Fares" is gone, and the link "Our fares" did not do what it did.',
      { at: 1 },
    ),
  },
  'a heal is not kept when the test then fails': {
    steps: ['Click Book', SEES_DONE],
    sent: ['book'],
    rounds: regresses(
      BOOKS[0],
      button('Book now', 'book').replace('Done', 'Full'),
      'Expected the page to show "Done". Found "Book now Full".',
    ),
  },
  'a heal with no effect needs a check after it': {
    steps: ['Click Ring'],
    rounds: [
      recorded('<button id="main">Ring</button>'),
      erred(
        '<button id="main">Ring bell</button>',
        'This step was healed, and no later check shows that it worked. Add a check after it.',
      ),
    ],
  },
});

cases('a name that is only spelt anew', {
  'is a hit, yet may not send anything else': {
    steps: ['Click Checkout', SEES_DONE],
    rounds: [
      recorded({ page: button('Checkout', 'checkout'), sent: ['checkout'] }),
      failed(button('Check out', 'broadcast'), /tried to send POST \/api\/broadcast.*That was blocked/, { at: 1 }),
      replayed({ page: button('Check out', 'checkout'), sent: ['checkout'] }),
    ],
  },
});
