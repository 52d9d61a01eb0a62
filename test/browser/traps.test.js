// Pages as frameworks and design systems build them, on which a careless runner passes or clicks the wrong thing.
import { setTimeout as sleep } from 'node:timers/promises';
import { cases } from '../support/cases.js';
import { button, erred, failed, NO_MODEL, recorded, regresses, repeats, SEES_DONE } from '../support/rounds.js';

const refutes = (steps, truth, lie, message, more) => ({
  steps: [steps].flat(),
  rounds: regresses(truth, lie, message, more),
});
const hits = (steps, page, ...sent) => ({ steps: [steps].flat(), rounds: repeats({ page, sent }) });

const wizard = (
  shift,
) => `<div style="width:400px;overflow:hidden"><div style="display:flex;transform:translateX(${shift})">
  <div style="flex:0 0 100%"><h2>Payment</h2></div><div style="flex:0 0 100%"><h2>Booked</h2></div></div></div>`;
const roster = (bo) =>
  `<table><tr><th>Sailor<th>Reports to<th>Rank<tr><td>Ada<td>Bo<td>Officer<tr><td>Bo<td>Cy<td>${bo}</table>`;
const ranked = (...names) =>
  `<aside>Last viewed: <a href="/salt">Salt</a></aside><ol>${names.map((name) => `<li>${name}`).join('')}</ol>`;
const goes = (path) => `<button onclick="history.pushState(0,'','${path}')">Enter</button>`;
const log = (entries, script = "fetch('/entries').then(r=>r.json()).then(x=>l.textContent=x.map(String))") => ({
  page: `<h1>Log</h1><p id="l">Loading…</p><script>${script}</script>`,
  pages: { '/entries': entries },
});
const DRY = log({ json: ['Dry'] });
const NO_LEAK = 'Verify "Leak" is not shown';
const optimistic = (ok) => ({
  page: `<ul id="l"><li>Salt<li>Tea</ul><button onclick="const e=l.appendChild(document.createElement('li'));e.append('Tar');post('add').then(r=>r.json()).then(x=>x.ok||e.remove())">Add</button>`,
  pages: { 'POST /api/add': () => sleep(300, { json: { ok } }) },
  sent: ['add'],
});
const throughWorker = (status) => ({
  page: `${button('Moor', 'moor')}<script>navigator.serviceWorker.register('/worker.js')</script>`,
  pages: {
    '/worker.js': { body: 'onactivate=(e)=>e.waitUntil(clients.claim());onfetch=(e)=>e.respondWith(fetch(e.request))' },
    'POST /api/moor': { status, json: {} },
  },
  sent: ['moor'],
});

cases('an ordinary page gets no false pass', {
  'a slide that is out of view': refutes(
    'Verify the page shows "Booked"',
    wizard('-100%'),
    wizard(0),
    'Expected the page to show "Booked". Found "Payment".',
  ),
  'a popover that is scaled to nothing': refutes(
    'Verify the page shows "Copied"',
    ...[1, 0].map((scale) => `<h1>Link</h1><div style="transform:scale(${scale})"><p>Copied</p></div>`),
    'Expected the page to show "Copied". Found "Link".',
  ),
  'a row that merely mentions the name': refutes(
    'Verify the row for Bo shows "Officer"',
    roster('Officer'),
    roster('Cook'),
    'Expected row "Bo" to show "Officer". Found "Bo Cy Cook".',
  ),
  'an order that a mention outside the list would satisfy': refutes(
    'Verify "Salt" is listed above "Tar"',
    ranked('Salt', 'Tar'),
    ranked('Tar', 'Salt'),
    'Expected the page to show "Salt", then "Tar". Found "Tar", "Salt".',
  ),
  'a login page that holds the wanted path in its query': refutes(
    ['Click Enter', 'Verify the URL contains "/bridge"'],
    goes('/bridge'),
    goes('/login?next=%2Fbridge'),
    'Expected the URL to contain "/bridge". Found "http://127.0.0.1:PORT/login?next=%2Fbridge".',
  ),
  'a price that is struck out': refutes(
    'Verify the Fare is "€40"',
    ...[
      ['€45', '€40'],
      ['€40', '€45'],
    ].map(([old, now]) => `<dl><dt>Fare<dd style="display:flex;gap:4px"><del>${old}</del><b>${now}</b></dl>`),
    'Expected "Fare" to be "€40". Found "€45".',
  ),
  'an optimistic entry that is taken back': refutes(
    ['Click Add', 'Verify the page shows "Tar"'],
    optimistic(true),
    optimistic(false),
    'Expected the page to show "Tar". Found "Salt Tea Add".',
  ),
  'an absence, while the data never comes': refutes(
    NO_LEAK,
    DRY,
    log(() => undefined),
    'Expected the page not to show "Leak", which cannot be judged: the page is still waiting for GET /entries.',
  ),
  'an absence, while slow data is on its way': {
    steps: [NO_LEAK],
    rounds: [
      failed(
        log(() => sleep(3500, { json: ['Leak'] })),
        'Expected the page not to show "Leak". Found it shown.',
        { isPatient: true },
      ),
    ],
  },
  'an absence, after the script that draws the list has crashed': refutes(
    NO_LEAK,
    DRY,
    log({ json: { entries: ['Leak'] } }),
    'Expected the page not to show "Leak", which cannot be judged: a script failed while the page was loading.',
  ),
  'a write whose connection drops': refutes(
    'Click Moor',
    { page: button('Moor', 'moor'), sent: ['moor'] },
    { page: button('Moor', 'moor'), sent: null, pages: { 'POST /api/moor': (_, response) => void response.destroy() } },
    'POST /api/moor failed with net::ERR_EMPTY_RESPONSE.',
  ),
  'a write that fails behind a service worker': refutes(
    ['Wait 1 second', 'Click Moor'],
    throughWorker(200),
    throughWorker(500),
    'POST /api/moor answered 500. If the test expects that, add "allow-status: 500" to its front matter.',
  ),
});

const field = (label, name) => `<label>${label} <input onchange="post('${name}')"></label>`;

cases('an ordinary page gets no wrong click', {
  'a card with a button in its middle': hits(
    'Click "Tern"',
    `<div role="button" aria-label="Tern" onclick="post('open')" style="display:grid;place-items:center;width:300px;height:200px">
      <button onclick="event.stopPropagation();post('sell')">Sell</button></div>`,
    'open',
  ),
  "a link in the middle of a checkbox's label": hits(
    'Check "I accept the harbour rules and fees"',
    `<label><input type="checkbox" hidden onchange="post('accept')">I accept <a href="#" onclick="post('rules')">the harbour rules</a> and fees</label>`,
    'accept',
  ),
  'a link that wraps round another': hits(
    'Click "the long way round"',
    `<p style="width:22ch;font-family:monospace;line-height:3"><a href="#" onclick="post('other')">some other links</a> <a href="#" onclick="post('long')">the long way round</a></p>`,
    'long',
  ),
  'a toast that lies over the button for a while': hits(
    ['Click Save', 'Click Next'],
    `<button onclick="t.hidden=false;setTimeout(()=>t.hidden=true,1500)">Save</button><p>${button('Next', 'next')}</p>
      <div id="t" hidden role="status" onclick="post('undo')" style="position:fixed;inset:0 0 50%;background:#eee">Saved</div>`,
    'next',
  ),
  'a button that is replaced as the pointer arrives': hits(
    'Click Stay',
    `<div onpointerover="a.hidden=false"><div id="a" hidden>${button('Leave', 'leave')}</div><div>${button('Stay', 'stay')}</div></div>`,
    'stay',
  ),
  "a row's buttons that show only under the pointer": hits(
    'Click Pay in the row for Bo',
    `<style>li button{visibility:hidden}li:hover button{visibility:visible}</style><ul>${['Ada', 'Bo'].map((name) => `<li><b>${name}</b> ${button('Pay', 'pay', name)}`).join('')}</ul>`,
    'pay Bo',
  ),
  'fields whose labels hold one another': hits(
    ['Type "x" into Name', 'Press Tab'],
    field('Company name', 'company') + field('Name on card', 'card') + field('Name', 'name'),
    'name',
  ),
  'a link styled as a button, whose name is longer': {
    steps: ['Click Delete', SEES_DONE],
    rounds: [
      erred(
        `<a href="#" style="display:inline-flex;gap:4px" onclick="post('account')"><span>Delete</span><span>account</span></a>`,
        `${NO_MODEL} Expected one "Delete". Found none. The nearest are "Delete account".`,
        { at: 1 },
      ),
    ],
  },
  'the one row that is left, when the recorded one has gone': {
    steps: ['Click Sell'],
    rounds: [
      recorded({
        page: `<ul><li>Tern ${button('Sell', 'sell', 1)}<li>Gull ${button('Keep', 'keep')}</ul>`,
        sent: ['sell 1'],
      }),
      failed(
        `<ul><li>Gull ${button('Sell', 'sell', 2)}</ul>`,
        'Expected the button "Sell" in the row for "Tern", as recorded. Found none. The nearest is the button "Sell" in the row for "Gull", but it is in another row.',
      ),
    ],
  },
});
