import { setTimeout as sleep } from 'node:timers/promises';
import { cases } from '../support/cases.js';
import { button, erred, failed, NO_MODEL, regresses, repeats, SEES_DONE } from '../support/rounds.js';

const finds = (steps, page, sent, pages) => ({ steps: [steps].flat(), rounds: repeats({ page, sent, pages }) });
const field = (name, attributes = '') =>
  `<input ${attributes} onkeyup="this.value!==this.last&&post('${name}',this.last=this.value)">`;
const crew = (...names) =>
  `<table><thead><tr><th>Sailor<th></thead>${names.map((name) => `<tr><td>${name}<td>${button('Pay', 'pay', name)}`).join('')}</table>`;
const cards = (...names) =>
  `<div>${names.map((name) => `<div class="c"><div><h3>${name}</h3><span>€9</span></div><div>${button('Hire', 'hire', name)}</div></div>`).join('')}</div>`;
const SVG = '<svg width="16" height="16"><rect width="16" height="16"/></svg>';
const VEIL = '<div class="veil" style="position:fixed;inset:0;background:#0003"></div>';
const MOOR = { page: button('Moor', 'moor'), sent: ['moor'] };
const COVERED = 'Expected to use the button "Moor". It is covered by <div.veil>.';

cases('a step finds the control that it names', {
  'by label, placeholder or the text beside it': finds(
    ['Type "a" into Flag', 'Type "b" into "Call sign"', 'Type "c" into Draught'],
    `<label for="f">Flag *</label>${field('flag', 'id="f"')}${field('sign', 'placeholder="Call sign"')}
      <div><div>Length</div><div>${field('length')}</div></div><div><div>Draught:</div><div>${field('draught')}</div></div>`,
    ['flag a', 'sign b', 'draught c'],
  ),
  'by role, among others of its name': finds(
    ['Click the Crew tab', 'Click the Crew link'],
    `<h1>Crew</h1><a href="#" onclick="post('link')">Crew</a><div role="tablist"><div role="tab" onclick="post('tab')">Crew</div></div>`,
    ['tab', 'link'],
  ),
  'by text, where a framework listens at the root': finds(
    'Click "Cast off"',
    `<div id="root"><div data-do="stay" style="cursor:pointer">Stay</div><div data-do="go" style="cursor:pointer"><span>Cast off</span></div></div>
      <script>root.addEventListener('click',(e)=>post(e.target.closest('[data-do]').dataset.do))</script>`,
    ['go'],
  ),
  'by icon, with no label': finds(
    'Click the bell icon',
    `<button onclick="post('trash')"><i class="fa fa-trash">${SVG}</i></button><button onclick="post('bell')"><i class="fa fa-bell">${SVG}</i></button>`,
    ['bell'],
  ),
  'whatever its case, icon and count badge': finds(
    'Click Messages',
    button('Messages sent', 'sent') + button('✉️ MESSAGES <span class="badge">3</span>', 'messages'),
    ['messages'],
  ),
  'by ordinal': finds(['Click the second Pay button', 'Click the last Pay button'], crew('Ada', 'Bo', 'Cy'), [
    'pay Bo',
    'pay Cy',
  ]),
  'by selector': finds('Click `[data-qa=b]`', button('Go', 'a') + button('Go', 'b', '', 'data-qa="b"'), ['b']),
  'in its row, wherever that has moved': {
    steps: ['Click Pay in the row for Jan'],
    rounds: repeats(
      { page: crew('Jana', 'Jan', 'Jan Smit'), sent: ['pay Jan'] },
      { page: crew('Jan Smit', 'Jana', 'Ole', 'Jan'), sent: ['pay Jan'] },
    ),
  },
  'in a card made of divs': {
    steps: ['Click Hire for "Canoe"'],
    rounds: repeats(
      { page: cards('Canoe XL', 'Canoe', 'Raft'), sent: ['hire Canoe'] },
      { page: cards('Canoe', 'Raft', 'Canoe XL'), sent: ['hire Canoe'] },
    ),
  },
  'in a named section': finds(
    'Type "Oslo" into City in the Arrival section',
    `<h2>Departure</h2><label>City ${field('from')}</label><h2>Arrival</h2><label>City ${field('to')}</label>`,
    ['to Oslo'],
  ),
  'in a modal, and not behind it': finds(
    ['Click Remove', 'Click Remove', 'Click Edit', 'Click Remove in the dialog'],
    `<button onclick="d.showModal()">Remove</button><button onclick="d.show()">Edit</button><dialog id="d"><button onclick="post('remove');d.close()">Remove</button></dialog>`,
    ['remove', 'remove'],
  ),
  'on top, where a modal is only divs': finds(
    'Click Save',
    `${button('Save', 'behind')}${VEIL}<div style="position:fixed;top:40%;left:40%;background:#fff">${button('Save', 'front')}</div>`,
    ['front'],
  ),
  'and not its twin in a hidden or off-screen menu': finds(
    'Click Prices',
    `<nav style="display:none">${button('Prices', 'hidden')}</nav><nav style="position:fixed;left:0;width:200px;transform:translateX(-100%)">${button('Prices', 'drawer')}</nav>${button('Prices', 'shown')}`,
    ['shown'],
  ),
  'in any script': finds(
    ['Type "東京" into 港', 'Click Отплыть', 'Click "إرسال"', 'Click किला'],
    `<label>港 ${field('port')}</label>${button('ОТПЛЫТЬ', 'ru')}${button('إرسال', 'ar')}${button('कुल', 'other')}${button('काला', 'other')}${button('किला', 'hi')}`,
    ['port 東京', 'ru', 'ar', 'hi'],
  ),
  'in frames of both origins': finds(
    ['Click Near', 'Type "77" into Berth', 'Click Far', 'Verify the page shows "Far done"'],
    `<iframe src="/near"></iframe><iframe id="f" style="margin:900px 90px;border:20px solid"></iframe><script>f.src=elsewhere+'/far'</script>`,
    ['near', 'far 77'],
    {
      '/near': button('Near', 'near'),
      '/far': `<input id="b" aria-label="Berth"><button onclick="post('far',b.value).then(()=>show('Far done'))">Far</button>`,
    },
  ),
  'in nested shadow roots, named through a slot': finds(
    ['Type "Tern" into Vessel', 'Click Launch', 'Verify the page shows "Afloat"'],
    `<div><template shadowrootmode="open"><label>Vessel <input></label><x-button onclick="const r=this.getRootNode();post('launch',r.querySelector('input').value).then(()=>r.querySelector('p').append('Afloat'))">
      <template shadowrootmode="open"><button><slot></slot></button></template>Launch</x-button><p></p></template></div>`,
    ['launch Tern'],
  ),
  'in a slow frame inside a shadow root': finds(
    ['Click Moor', SEES_DONE],
    '<div><template shadowrootmode="open"><iframe src="/inner"></iframe></template></div>',
    ['moor'],
    {
      '/inner': () =>
        sleep(500, `<button onclick="fetch('/api/moor',{method:'POST'}).then(()=>this.after(' Done'))">Moor</button>`),
    },
  ),
  'under a sticky header and footer': finds(
    ['Click Stern', 'Click Bow'],
    `<header onclick="post('header')" style="position:fixed;top:0;height:58vh;width:100%;background:#ddd"></header>
      <div style="margin:1500px 0">${button('Bow', 'bow')}</div><div style="margin:1500px 0">${button('Stern', 'stern')}</div>`,
    ['stern', 'bow'],
  ),
  'once its drawer has slid in': finds(
    ['Click Options', 'Click Anchor'],
    `<button onclick="d.hidden=false;d.animate({translate:['0 -120px','0 0']},500)">Options</button>
      <div id="d" hidden style="margin-top:200px;display:revert;width:80px">${button('Anchor', 'anchor')}${button('Abandon', 'abandon')}</div>`,
    ['anchor'],
  ),
  'in the results of a debounced search, not those before it': finds(
    ['Type "raft" into Filter', 'Click the first Hire button'],
    `<input aria-label="Filter" oninput="clearTimeout(this.t);this.t=setTimeout(()=>fetch('/boats').then(r=>r.json()).then(x=>l.innerHTML=x),350)"><div id="l">${cards('Canoe', 'Dinghy')}</div>`,
    ['hire Raft'],
    { '/boats': () => sleep(200, { json: cards('Raft', 'Raft XL') }) },
  ),
  'when it comes later than it did': {
    steps: ['Click Prepare', 'Click Depart'],
    rounds: repeats(
      ...[0, 1500].map((delay) => ({
        page: `<button onclick="setTimeout(()=>d.hidden=false,${delay})">Prepare</button>${button('Stay', 'stay')}${button('Depart', 'depart', '', 'id="d" hidden')}`,
        sent: ['depart'],
      })),
    ),
  },
  'on a page that is never still': finds(
    ['Click Moor', SEES_DONE, 'Verify "Adrift" is not shown'],
    `${MOOR.page}<time id="t"></time><script>new EventSource('/feed');t.animate({opacity:[1,0.5]},{duration:300,iterations:1/0});
      setInterval(()=>fetch('/wind').then(()=>t.textContent=performance.now()),150)</script>`,
    ['moor'],
    { '/feed': () => undefined, '/wind': { json: {} } },
  ),
});

cases('a step touches nothing when its control cannot be used', {
  'a missing control is reported with the nearest ones': {
    steps: ['Click the "Print ticket" button'],
    rounds: [
      erred(
        button('Print invoice', 'invoice') + button('Help', 'help'),
        `${NO_MODEL} Expected one button "Print ticket". Found none. The nearest are "Print invoice", "Help".`,
      ),
    ],
  },
  'a longer name is another name': {
    steps: ['Click Book'],
    rounds: [
      erred(
        button('Book again', 'again'),
        `${NO_MODEL} Expected one "Book". Found none. The nearest are "Book again".`,
      ),
    ],
  },
  'a tie is not broken by guessing': {
    steps: ['Click Pay'],
    rounds: [
      erred(
        crew('Ada', 'Bo'),
        `${NO_MODEL} Expected one "Pay". Found 2: button "Pay" in the row for "Ada", button "Pay" in the row for "Bo". Say which, by its row, section or position.`,
      ),
    ],
  },
  'a row is not found by a part of its name': {
    steps: ['Click Pay in the row for Jan'],
    rounds: [
      erred(crew('Jana', 'Bo'), `${NO_MODEL} Expected one "Pay" in row "Jan". Found none. The nearest are "Pay".`),
    ],
  },
  "a row without the control does not borrow its neighbour's": {
    steps: ['Click Hire for "Canoe"'],
    rounds: [
      erred(
        cards('Canoe', 'Raft').replace(button('Hire', 'hire', 'Canoe'), 'Sold out'),
        `${NO_MODEL} Expected one "Hire" near "Canoe". Found none. The nearest are "Hire".`,
      ),
    ],
  },
  'a covered control is not forced': {
    steps: ['Click Moor'],
    rounds: [failed(MOOR.page + VEIL, COVERED), ...regresses(MOOR, MOOR.page + VEIL, COVERED)],
  },
  'a disabled control fails': {
    steps: ['Click Moor'],
    rounds: [
      failed(button('Moor', 'moor', '', 'disabled'), 'Expected to use the button "Moor". It is disabled.'),
      failed(button('Moor', 'moor', '', 'aria-disabled="true"'), 'Expected to use the button "Moor". It is disabled.'),
    ],
  },
  'a read-only field fails': {
    steps: ['Type "x" into Flag'],
    rounds: [
      failed(field('flag', 'aria-label="Flag" readonly'), 'Expected to use the textbox "Flag". It is read-only.'),
    ],
  },
  'a checkbox that springs back fails': {
    steps: ['Check Water'],
    rounds: [
      failed(
        '<label><input type="checkbox" onclick="return false">Water</label>',
        'The control was clicked, but did not check.',
      ),
    ],
  },
  'a missing option fails': {
    steps: ['Select "Pier 1" from Berth'],
    rounds: [
      erred(
        `<select aria-label="Berth" onchange="post('berth')"><option>None<option>Pier 10</select>`,
        `${NO_MODEL} Expected one option "Pier 1". Found "None", "Pier 10".`,
      ),
    ],
  },
  'a dialog that no step answers is an error': {
    steps: ['Click Scuttle'],
    rounds: [
      erred(
        `<button onclick="confirm('Really?')&&post('scuttle')">Scuttle</button>`,
        'The browser asks "Really?". Add a step that accepts or dismisses the confirmation.',
      ),
    ],
  },
});
