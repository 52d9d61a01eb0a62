import { setTimeout as sleep } from 'node:timers/promises';
import { cases } from '../support/cases.js';
import { erred, failed, NO_MODEL, repeats } from '../support/rounds.js';

/** False with no recording, then true and recorded, replayed, and false again. */
function judges(steps, truth, lie, message) {
  const refuted = failed(lie, message);
  return { steps: [steps].flat(), rounds: [refuted, ...repeats(truth), refuted] };
}

/** With no recording, a place that Rote had to guess from the markup leaves the miss undecided. */
function guesses(steps, truth, lie, message) {
  return { steps: [steps], rounds: [erred(lie, `${NO_MODEL} ${message}`), ...repeats(truth), failed(lie, message)] };
}

const list = (name, ...items) => `<h2>${name}</h2><ul>${items.map((item) => `<li>${item}`).join('')}</ul>`;
const table = (...rows) =>
  `<table><tr><th>Boat<th>From<th>To${rows.map((row) => `<tr><td>${row.split(' ').join('<td>')}`).join('')}</table>`;
const titled = (title) => `<h1>Port</h1><script>document.title='${title}'</script>`;
const saying = (text, then = '') => `<button onclick="show('${text}');${then}">Signal</button>`;
const FADES = "setTimeout(()=>show(''),300)";

cases('text is matched as a person reads it', {
  'case, spaces, quote style and markup do not matter, and whole words do': judges(
    `Verify the page shows "ship's safe"`,
    '<p>The SHIP’S&nbsp;\n <b>sa</b>fe.</p>',
    "<p>The ship's safety</p>",
    `Expected the page to show "ship's safe". Found "The ship's safety".`,
  ),
  'a number is whole': judges(
    'Verify the page shows "€25"',
    '<p>Due: €25.</p>',
    '<p>€25.50 or €250 or €25,000</p>',
    'Expected the page to show "€25". Found "€25.50 or €250 or €25,000".',
  ),
  'a number keeps its sign': judges(
    'Verify the page shows "5 knots"',
    '<p>Wind: 5 knots</p>',
    '<p>-5 knots, 1.5 knots, 15 knots</p>',
    'Expected the page to show "5 knots". Found "-5 knots, 1.5 knots, 15 knots".',
  ),
  'text in a script without spaces': judges(
    'Verify the page shows "出港"',
    '<p>まもなく出港します</p>',
    '<p>まもなく入港します</p>',
    'Expected the page to show "出港". Found "まもなく入港します".',
  ),
  'hidden text is not shown': judges(
    'Verify "Cleared" is visible',
    '<p style="margin-top:3000px">Cleared</p>',
    `<p style="visibility:hidden">Cleared</p><div style="opacity:0"><p>Cleared</p></div><div style="height:0;overflow:hidden">Cleared</div>
      <p style="position:absolute;left:-9999px">Cleared</p><details><summary>Customs</summary>Cleared</details><dialog>Cleared</dialog>
      <p style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)">Cleared</p><iframe hidden srcdoc="Cleared"></iframe>`,
    'Expected the page to show "Cleared". Found "Customs".',
  ),
  'what the test typed is not shown': judges(
    ['Type "Tern" into Vessel and "Tern" into Notes', 'Click Add', 'Verify the page shows "Tern"'],
    ...['show(v.value)', 'this.className=1'].map(
      (add) =>
        `<input id="v" aria-label="Vessel"><div contenteditable aria-label="Notes" role="textbox"></div><button onclick="${add}">Add</button>`,
    ),
    'Expected the page to show "Tern". Found "Add".',
  ),
  'every joined check must hold': judges(
    'Verify "Oars" and "Rope" are visible',
    '<p>Oars<p>Rope',
    '<p>Oars',
    'Expected the page to show "Rope". Found "Oars".',
  ),
  'a toast that has gone still counts, but not one from an earlier action': judges(
    ['Click Signal', 'Wait 1 second', 'Click Repeat', 'Verify a "Sent" message appears'],
    ...[`show('Sent');${FADES}`, '']
      .map((again) => `${saying('Sent', FADES)}<button onclick="${again};fetch('/slow')">Repeat</button>`)
      .map((page) => ({
        page,
        pages: { '/slow': () => sleep(700, { json: {} }) },
      })),
    'Expected the page to show "Sent". Found "Signal Repeat".',
  ),
  'a step is not passed on the part of it that was understood': {
    steps: ['Verify "Oars" is visible and looks cheap'],
    rounds: [erred('<p>Oars', `${NO_MODEL} Its words are not plain enough to be carried out as they stand.`)],
  },
});

cases('a check looks only in its place', {
  'a heading': judges(
    'Verify the heading says "Arrivals"',
    '<h1>Arrivals</h1>',
    '<h1>Departures</h1><a href="/a">Arrivals</a>',
    'Expected heading to show "Arrivals". Found "Departures".',
  ),
  'a row': judges(
    'Verify the row for Tern shows "Oslo"',
    table('Gull Kiel Riga', 'Tern Kiel Oslo'),
    table('Gull Kiel Oslo', 'Tern Kiel Riga'),
    'Expected row "Tern" to show "Oslo". Found "Tern Kiel Riga".',
  ),
  'a cell': judges(
    'In the row for Tern, "From" should be "Kiel"',
    table('Gull Riga Oslo', 'Tern Kiel Oslo'),
    table('Gull Kiel Oslo', 'Tern Oslo Kiel'),
    'Expected "From" in row "Tern" to be "Kiel". Found "Oslo".',
  ),
  "a heading's section": guesses(
    'Verify the Moored section shows "Tern"',
    list('Moored', 'Tern') + list('At sea', 'Gull'),
    list('Moored', 'Gull') + list('At sea', 'Tern'),
    'Expected section "Moored" to show "Tern". Found "Moored Gull".',
  ),
  'a card made of divs': judges(
    'Verify the Canoe card shows "Available"',
    ...[
      ['Available', 'Hired'],
      ['Hired', 'Available'],
    ].map(
      ([canoe, raft]) =>
        `<div><div><div><b>Canoe</b></div><div>${canoe}</div></div><div><div><b>Raft</b></div><div>${raft}</div></div></div>`,
    ),
    'Expected item "Canoe" to show "Available". Found "Canoe Hired".',
  ),
  'a dialog': judges(
    'Verify the dialog shows "Tern"',
    '<dialog open>Sell Tern?</dialog>',
    '<p>Tern</p><dialog open>Sell Gull?</dialog>',
    'Expected dialog to show "Tern". Found "Sell Gull?".',
  ),
  'a labelled value': guesses(
    'Verify the Total is "€40"',
    ...[
      [35, 40],
      [40, 45],
    ].map(
      ([part, all]) =>
        `<div><span>Subtotal</span> <span>€${part}</span></div><div><span>Total</span> <span>€${all}</span></div>`,
    ),
    'Expected "Total" to be "€40". Found "€45".',
  ),
  'a control of a kind': judges(
    'Verify the "Sail" button is visible',
    '<button>Sail</button>',
    '<h1>Sail</h1><button>Sail later</button>',
    'Expected button "Sail" to be visible. Found none.',
  ),
});

cases('values, states, counts and addresses are checked', {
  value: judges(
    'Verify the Crew field has the value "4"',
    '<label>Crew <input value="4"></label>',
    '<label>Crew <input value="4 or 5" placeholder="4"></label>',
    'Expected field "Crew" to be "4". Found "4 or 5".',
  ),
  empty: judges(
    'Verify the Crew field is empty',
    '<input aria-label="Crew" placeholder="4">',
    '<input aria-label="Crew" value="4">',
    'Expected field "Crew" to be empty. Found it not empty.',
  ),
  checked: judges(
    'Verify Water is checked',
    ...['checked', ''].map((on) => `<label><input type="checkbox" ${on}>Water</label><input type="checkbox" checked>`),
    'Expected "Water" to be checked. Found it not checked.',
  ),
  enabled: judges(
    'Verify the Sail button is enabled',
    '<button>Sail</button>',
    '<fieldset disabled><button>Sail</button></fieldset>',
    'Expected button "Sail" to be enabled. Found it not enabled.',
  ),
  disabled: judges(
    'Verify the Sail button is disabled',
    '<button aria-disabled="true">Sail</button>',
    '<button class="disabled:opacity-50">Sail</button>',
    'Expected button "Sail" not to be enabled. Found it enabled.',
  ),
  'a selected tab': judges(
    'Verify the Cargo tab is selected',
    ...[true, false].map(
      (on) =>
        `<div role="tablist"><button role="tab" aria-selected="${!on}">Crew</button><button role="tab" aria-selected="${on}">Cargo</button></div>`,
    ),
    'Expected tab "Cargo" to be selected. Found it not selected.',
  ),
  'a selected option': judges(
    'Verify the Berth dropdown shows "South"',
    ...['selected', ''].map((on) => `<label>Berth <select><option>North<option ${on}>South</select></label>`),
    'Expected dropdown "Berth" to be "South". Found "North".',
  ),
  'a count of items': judges(
    'Verify the Cargo list has 2 items',
    list('Crew', 'Ada') + list('Cargo', 'Salt', 'Tar', '').replace('<li></ul>', '<li hidden>Tea</ul>'),
    list('Crew', 'Ada', 'Bo') + list('Cargo', 'Salt', 'Tar', 'Tea'),
    'Expected 2 of item in list "Cargo". Found 3.',
  ),
  'a count of rows, without the header': judges(
    'Verify the table has at least 2 rows',
    table('a b c', 'd e f'),
    table('a b c'),
    'Expected at least 2 of row in the table. Found 1.',
  ),
  'a count by selector': judges(
    'Verify 1 element matches `li`',
    list('Crew', 'Ada'),
    list('Crew', 'Ada', 'Bo'),
    'Expected 1 of `li`. Found 2.',
  ),
  order: judges(
    'Verify "Salt" is listed above "Tar"',
    list('Cargo', 'Salt', 'Tar'),
    list('Cargo', 'Tar', 'Salt'),
    'Expected the page to show "Salt", then "Tar". Found "Tar", "Salt".',
  ),
  'the URL': judges(
    ['Click Next', 'Verify the URL contains "127.0.0.1"', 'Verify the URL contains "/trips/4"'],
    ...[4, 41].map((id) => `<button onclick="history.pushState(0,'','/trips/${id}')">Next</button>`),
    'Expected the URL to contain "/trips/4". Found "http://127.0.0.1:PORT/trips/41".',
  ),
  'the title': judges(
    'Verify the page title is "Tides"',
    titled('Tides'),
    titled('Tides not found'),
    'Expected the title to be "Tides". Found "Tides not found".',
  ),
  'a title that denies the text': judges(
    'Verify the page title contains "Saved"',
    titled('Log saved'),
    titled('Log not saved'),
    'Expected the title to contain "Saved". Found "Log not saved".',
  ),
  'a stored value': judges(
    ["Store the page title as 'name'", "Verify stored 'name' equals 'Tides'"],
    titled('Tides'),
    titled('Winds'),
    'Expected {{name}} to be "Tides". Found "Winds".',
  ),
});

const following = (reply, more) => ({ page: '<a href="/log">Log</a>', pages: { '/log': reply, ...more } });
const LOADS = `<h1>Log</h1><script>fetch('/entries').then(r=>r.json()).then(show)</script>`;
const NO_LEAK = ['Click Log', 'Verify "Leak" is not shown'];
const NO_PLACE = 'Expected section "Moored" not to show "Tern". Found no single section "Moored".';
const DRY = following('<h1>Dry</h1>');
const arriving = (message, then) => following(`<h1>Log</h1>${message}<script>setTimeout(()=>{${then}},900)</script>`);
const NO_ALERT = 'Verify no alert is shown';
const raising = (parent, text, role = '') =>
  `<button onclick="const p=${parent}.appendChild(document.createElement('p'));p.role='${role}';p.append('${text}');setTimeout(()=>p.remove(),300)">Signal</button>`;

cases('an absence is judged only on a settled, healthy page', {
  'text that comes with a slow answer': judges(
    NO_LEAK,
    ...['Dry', 'Leak'].map((text) => following(LOADS, { '/entries': () => sleep(600, { json: text }) })),
    'Expected the page not to show "Leak". Found it shown.',
  ),
  'an error that fades': judges(
    ['Click Signal', 'Verify "Jammed" is not shown'],
    saying('Sent', FADES),
    saying('Jammed', FADES),
    'Expected the page not to show "Jammed". Found it shown for a moment.',
  ),
  ...Object.fromEntries(
    ['Booking failed', 'Too many tries, please wait'].map((text) => [
      `"${text}" is no sign of progress`,
      judges(
        ['Click Signal', `Verify "${text}" is not shown`],
        saying('Sent', FADES),
        saying(text, FADES),
        `Expected the page not to show "${text}". Found it shown for a moment.`,
      ),
    ]),
  ),
  'a sign of progress may come and go': {
    steps: ['Click Signal', 'Verify "Sending" is not shown', 'Verify "Sending mail…" is not shown', NO_ALERT],
    rounds: repeats(raising('document.body', 'Sending mail…', 'alert')),
  },
  'an error that fades in the place, and not one elsewhere': judges(
    ['Click Signal', 'Verify the Berth section does not show "Jammed"'],
    ...['crane', 'berth'].map(
      (id) =>
        `<section id="berth"><h2>Berth</h2>Free</section><section id="crane"><h2>Crane</h2>Idle</section>${raising(id, 'Jammed')}`,
    ),
    'Expected section "Berth" not to show "Jammed". Found it shown for a moment.',
  ),
  "an error that fades under the place's heading": judges(
    ['Click Signal', 'Verify the Berth section does not show "Jammed"'],
    ...['<h2>Berth</h2><p>Free</p><h2>Crane</h2><p>Idle</p>', '<h2>Crane</h2><p>Idle</p><h2>Berth</h2><p>Free</p>'].map(
      (sections) => `${raising('m', 'Jammed')}<main id="m">${sections}</main>`,
    ),
    'Expected section "Berth" not to show "Jammed". Found it shown for a moment.',
  ),
  'an alert that fades': judges(
    ['Click Signal', NO_ALERT],
    raising('document.body', 'Sent'),
    raising('document.body', 'Jammed', 'alert'),
    'Expected notice not to be visible. Found it visible for a moment.',
  ),
  ...Object.fromEntries(
    Object.entries({
      'a message': ['<p id="m">Leak</p>', 'm.remove()'],
      'a message that is then hidden': ['<p id="m">Leak</p>', 'm.hidden=true'],
      'an error that other text follows': ['<p id="m">Error: leak</p>', "m.remove();show('Day 2')"],
      'an alert that turns clear': ['<p id="m" role="alert">Leak</p>', "m.style.opacity=0;show('Day 2')"],
    }).map(([name, [message, going]]) => [
      `${name}, which a new page arrives with`,
      judges(
        NO_LEAK,
        arriving('<p id="m">Leak</p>', "m.textContent='Dry'"),
        arriving(message, going),
        'Expected the page not to show "Leak". Found it shown for a moment.',
      ),
    ]),
  ),
  'any alert that a new page arrives with': judges(
    ['Click Log', NO_ALERT],
    arriving('<p id="m" role="status">Loading…</p>', 'm.remove()'),
    arriving('<p id="m" class="flash">Leak</p>', 'm.remove()'),
    'Expected notice not to be visible. Found it visible for a moment.',
  ),
  'text in a frame': judges(
    'Verify "Leak" is not shown',
    '<iframe srcdoc="Dry"></iframe>Log',
    '<iframe srcdoc="Leak"></iframe>Log',
    'Expected the page not to show "Leak". Found it shown.',
  ),
  'a control': judges(
    'There is no "Sell" button',
    '<h1>Sell</h1>',
    '<button>Sell</button>',
    'Expected button "Sell" not to be visible. Found it visible.',
  ),
  'a blank page': judges(
    NO_LEAK,
    DRY,
    following('<div id="root"></div>'),
    'Expected the page not to show "Leak", which cannot be judged: the page is blank.',
  ),
  'a page that is not found': judges(
    NO_LEAK,
    DRY,
    following(undefined),
    'Expected the page not to show "Leak", which cannot be judged: the page answered 404. If the test expects that, first check something that the page shows.',
  ),
  'a page whose data did not come': judges(
    NO_LEAK,
    DRY,
    following(LOADS, { '/entries': { status: 500, body: '' } }),
    'Expected the page not to show "Leak", which cannot be judged: GET /entries answered 500. If the test expects that, add "allow-status: 500" to its front matter.',
  ),
  'a place that has gone': {
    steps: ['Verify the Moored section does not show "Tern"'],
    rounds: [
      erred(list('At sea', 'Gull'), `${NO_MODEL} ${NO_PLACE}`),
      ...repeats(list('Moored', 'Gull')),
      failed(list('At sea', 'Gull'), NO_PLACE),
    ],
  },
});
