import { setTimeout as sleep } from 'node:timers/promises';
import { cases } from '../support/cases.js';
import { button, repeats, SEES_DONE } from '../support/rounds.js';

const does = (steps, page, sent, pages) => ({ steps, rounds: repeats({ page, sent, pages }) });
const form = (fields, value) =>
  `<form onsubmit="event.preventDefault();post('book',${value}).then(()=>show('Done'))">${fields}<button>Book</button></form>`;
const NAME = '<label>Vessel <input id="v" value="Old name"></label>';
const FILES = { 'chart.txt': 'depths', 'tides.txt': 'tides' };

cases('an action is recorded from its words and then replayed', {
  'open, back, forward and reload': does(
    [
      'Open /quay',
      'Go back',
      'Verify the page shows "Gate"',
      'Go forward',
      'Reload the page',
      'Verify the page shows "Quay reload"',
    ],
    '<h1>Gate</h1>',
    [],
    { '/quay': `<h1>Quay <script>document.write(performance.getEntriesByType('navigation')[0].type)</script></h1>` },
  ),
  'click, double click and right click, with real input': does(
    ['Click Horn', 'Double-click Bell', 'Right-click Lamp'],
    `<button onclick="post('click',event.isTrusted)">Horn</button><button ondblclick="post('double',event.isTrusted)">Bell</button>
      <button oncontextmenu="post('right',event.isTrusted);return false">Lamp</button>`,
    ['click true', 'double true', 'right true'],
  ),
  'hover opens a menu': does(
    ['Hover over Fleet', 'Click Ferries', SEES_DONE],
    `<style>nav div{display:none}nav:hover div{display:block}</style><nav><a href="#">Fleet</a><div>${button('Ferries', 'ferries')}</div></nav>`,
    ['ferries'],
  ),
  'fill replaces the value, and Enter submits': does(
    ['Type "a_b *c* <d>" into Vessel and press Enter', SEES_DONE],
    form(NAME, 'v.value'),
    ['book a_b *c* <d>'],
  ),
  'clear, and submit the form': does(['Clear the Vessel field', 'Submit the form'], form(NAME, "'['+v.value+']'"), [
    'book []',
  ]),
  'typing key by key sends every key': does(
    ['Type "abc" into Signal key by key', 'Click Book'],
    form(
      `<input aria-label="Signal" onkeydown="if(event.key.length==1&&!event.ctrlKey)window.keys=(window.keys??'')+event.key">`,
      'keys',
    ),
    ['book abc'],
  ),
  'a button that waits for a key event is enabled': does(
    ['Type "Tern" into Vessel', 'Click Moor'],
    `<input aria-label="Vessel" onkeyup="m.disabled=!this.value">${button('Moor', 'moor', '', 'id="m" disabled')}`,
    ['moor'],
  ),
  'a shortcut is pressed': does(
    ['Press Ctrl+K', 'Press Escape'],
    `<h1>Log</h1><script>onkeydown=(e)=>{if(e.key.length==1||e.key=='Escape')post('key',(e.ctrlKey||e.metaKey)+' '+e.key.toLowerCase())}</script>`,
    ['key true k', 'key false escape'],
  ),
  'check and uncheck change only what needs it': does(
    ['Check Water', 'Check Power', 'Uncheck Fuel', 'Uncheck Ice', 'Select the Weekly radio button'],
    `<div onchange="post('set',event.target.parentNode.textContent+' '+event.target.checked)"><label><input type="checkbox">Water</label>
      <label><input type="checkbox" checked>Power</label><label><input type="checkbox" checked>Fuel</label><label><input type="checkbox">Ice</label>
      <label><input type="radio" name="r" checked>Daily</label><label><input type="radio" name="r">Weekly</label></div>`,
    ['set Water true', 'set Fuel false', 'set Weekly true'],
  ),
  'a checkbox hidden behind its label, and a switch': does(
    ['Tick "Pilot aboard"', 'Turn on Lights', 'Verify Lights is checked'],
    `<label><input type="checkbox" style="position:absolute;clip:rect(0,0,0,0);width:1px;height:1px" onchange="post('pilot',this.checked)"><span>Pilot aboard</span></label>
      <button role="switch" aria-checked="false" onclick="this.ariaChecked=this.ariaChecked!='true';post('lights',this.ariaChecked)">Lights</button>`,
    ['pilot true', 'lights true'],
  ),
  'a native dropdown, whose options share a beginning': does(
    ['Select "Pier 1" from Berth', 'Click Book'],
    form(
      '<label>Berth <select id="b"><option>None<option value="ten">Pier 10<option value="one">Pier 1</select></label>',
      'b.value',
    ),
    ['book one'],
  ),
  'a custom dropdown that opens in a portal': does(
    ['Select "Sloop" from the Rig dropdown', 'Verify the Rig dropdown shows "Sloop"'],
    `<span id="l">Rig</span><button id="r" role="combobox" aria-labelledby="l" onpointerdown="document.body.append(t.content.cloneNode(true))">Choose</button>
      <a href="/sloops">Sloop</a><template id="t"><div role="listbox" onclick="r.textContent=event.target.textContent;post('rig',r.textContent);this.remove()">
      <div role="option">Ketch</div><div role="option">Sloop</div></div></template>`,
    ['rig Sloop'],
  ),
  'an autocomplete that asks the server': does(
    ['Select "Bergen" from Port'],
    `<label>Port <input role="combobox" aria-controls="o" aria-autocomplete="list" oninput="fetch('/ports').then(r=>r.json()).then(all=>o.innerHTML=all.map(p=>'<li role=option>'+p).join(''))"></label>
      <ul id="o" role="listbox" onclick="post('port',event.target.textContent);this.innerHTML=''"></ul>`,
    ['port Bergen'],
    { '/ports': () => sleep(200, { json: ['Bergen op Zoom', 'Bergen'] }) },
  ),
  'upload to a field, and through a button that hides one': {
    files: FILES,
    ...does(
      ['Upload "chart.txt" and "tides.txt" to the Papers field', 'Upload chart.txt to "Add photo"'],
      `<label>Papers <input type="file" multiple onchange="post('papers',[...this.files].map(f=>f.name+':'+f.size))"></label>
        <div><button onclick="p.click()">Add photo</button><input id="p" type="file" hidden onchange="post('photo',this.files[0].name)"></div>`,
      ['papers chart.txt:6,tides.txt:5', 'photo chart.txt'],
    ),
  },
  download: does(['Download Manifest', 'Verify cargo.csv is downloaded'], '<a href="/export">Manifest</a>', [], {
    '/export': { headers: { 'content-disposition': 'attachment; filename=cargo.csv' }, body: 'a,b' },
  }),
  'drag, by the browser and by pointer events': does(
    ['Drag "Crate" onto "Hold"', 'Drag "Barrel" onto "Deck"'],
    `<style>div{padding:20px;user-select:none}</style><div draggable="true" ondragstart="event.dataTransfer.setData('text','crate')">Crate</div>
      <div ondragover="return false" ondrop="post('hold',event.dataTransfer.getData('text'));return false">Hold</div>
      <div onpointerdown="window.held='barrel'">Barrel</div><div onpointerup="post('deck',window.held)">Deck</div>`,
    ['hold crate', 'deck barrel'],
  ),
  'scrolling loads more': does(
    ['Scroll to "Midships"', 'Scroll to the bottom of the page', 'Verify the page shows "Keel"'],
    `<p style="margin-top:2000px" id="m">Midships</p><p style="margin-top:2000px" id="e">End</p><script>
      new IntersectionObserver(([x],o)=>{if(x.isIntersecting){o.disconnect();post('seen')}}).observe(m);
      new IntersectionObserver(([x])=>x.isIntersecting&&show('Keel')).observe(e)</script>`,
    ['seen'],
  ),
  search: does(
    ['Search for "tug"', 'Verify the page shows "1 boat"'],
    `<input aria-label="Newsletter"><form role="search" onsubmit="event.preventDefault();post('find',q.value).then(()=>show('1 boat'))"><input id="q" type="search"></form>`,
    ['find tug'],
  ),
  'native dialogs are accepted, dismissed and filled in': does(
    [
      'Click Scuttle and dismiss the confirmation',
      'Click Scuttle and accept the confirmation',
      'Click Rename',
      'Accept the prompt with "Tern"',
    ],
    `<button onclick="post('scuttle',confirm('Really?'))">Scuttle</button><button onclick="post('rename',prompt('Name?'))">Rename</button>`,
    ['scuttle false', 'scuttle true', 'rename Tern'],
  ),
  'a new tab is followed, left and closed': does(
    ['Click Ticket', 'Verify the page shows "Seat 12"', 'Close the tab', 'Click Board', SEES_DONE],
    `<a href="/ticket" target="_blank">Ticket</a>${button('Board', 'board')}`,
    ['board'],
    { '/ticket': '<h1>Seat 12</h1>' },
  ),
  'a popup that closes itself hands back to its opener': does(
    ['Click Connect', 'Click Allow', 'Verify the page shows "Connected"'],
    `<button onclick="window.open('/consent','c','width=400,height=400')">Connect</button><script>onmessage=()=>show('Connected')</script>`,
    ['allow'],
    { '/consent': `<button onclick="post('allow').then(()=>{opener.postMessage(1);window.close()})">Allow</button>` },
  ),
  'a remembered value is read anew on each run': {
    steps: ['Remember the Booking code as {{code}}', 'Type {{code}} into Vessel', 'Click Book'],
    rounds: repeats(
      ...['KX-204', 'PL-977'].map((code) => ({
        page: `<p>Booking code: <b>${code}</b></p>${form(NAME, 'v.value')}`,
        sent: [`book ${code}`],
        final_state: { code },
      })),
    ),
  },
  'waiting for text to come and to go': does(
    ['Wait for "Loading" to disappear', 'Wait for "High tide" to appear'],
    `<h1>Tides</h1><p id="l">Loading</p><script>setTimeout(()=>l.remove(),500);setTimeout(()=>show('High tide'),900)</script>`,
  ),
  'a condition is tested on each run': {
    steps: ['If "Storm warning" appears, click Understood', 'Click Sail'],
    rounds: [false, true, false].map((warns, run) => ({
      page: `${warns ? `<p>Storm warning ${button('Understood', 'ack')}</p>` : ''}${button('Sail', 'sail')}`,
      sent: warns ? ['ack', 'sail'] : ['sail'],
      status: 'passed',
      cache: run === 0 ? 'miss' : 'hit',
    })),
  },
});

cases('a field gets its value however the page takes input', {
  'a controlled field that trusts only input events': does(
    ['Type "Tern" into Vessel', 'Click Book'],
    form(`<input aria-label="Vessel" oninput="window.state=this.value" onblur="this.value=window.state">`, 'state'),
    ['book Tern'],
  ),
  'a field that reports on change': does(
    ['Type "Tern" into Vessel', 'Click Book'],
    form(`<input aria-label="Vessel" onchange="window.state=this.value">`, 'state'),
    ['book Tern'],
  ),
  'a rich text editor': does(
    ['Type "Calm seas" into Logbook', 'Verify Logbook contains "Calm seas"', 'Click Book'],
    form(
      '<div id="e" contenteditable role="textbox" aria-label="Logbook"><p>Old <b>entry</b></p></div>',
      'e.innerText.trim()',
    ),
    ['book Calm seas'],
  ),
  'a mask that handles each key': does(
    ['Type "123456" into Licence', 'Click Book'],
    form(
      `<input id="m" aria-label="Licence" onbeforeinput="if(!event.data)return;event.preventDefault();if(/^\\d$/.test(event.data))this.value+=(this.value.length==3?'-':'')+event.data">`,
      'm.value',
    ),
    ['book 123-456'],
  ),
  'code boxes that pass the focus on': does(
    ['Type "4827" into Code', 'Click Book'],
    form(
      `<fieldset id="c" oninput="event.target.nextElementSibling?.focus()"><legend>Code</legend>${'<input maxlength="1" size="1">'.repeat(4)}</fieldset>`,
      "[...c.elements].map(e=>e.value).join('')",
    ),
    ['book 4827'],
  ),
  'date, number and multi-line fields': does(
    ['Fill in Arrival with 2031-05-17 and Crew with 4', 'Type "Två 船 🚢" into Notes', 'Click Book'],
    form(
      '<label>Arrival <input id="a" type="date"></label><label>Crew <input id="c" type="number" value="1"></label><label>Notes <textarea id="n">x</textarea></label>',
      '[a.value,c.value,n.value]',
    ),
    ['book 2031-05-17,4,Två 船 🚢'],
  ),
  'a page that hydrates late and resets its fields': does(
    ['Type "Tern" into Vessel', 'Click Moor'],
    '<input id="v" aria-label="Vessel"><button id="m">Moor</button><script>import("/app.js")</script>',
    ['moor Tern'],
    { '/app.js': () => sleep(900, { body: `v.value='';m.addEventListener('click',()=>post('moor',v.value))` }) },
  ),
});
