// The app for each table of examples in docs/writing-tests.md, with the writes that its steps must cause.
import { button } from '../support/rounds.js';

/** Posts its value after a key has changed it. */
const field = (name, attributes = `aria-label="${name}"`) =>
  `<input ${attributes} onkeyup="this.value!==this.last&&post('${name}',this.last=this.value)">`;
const toggle = (name, attributes) =>
  `<label><input ${attributes} onchange="post('${name}',this.checked)">${name}</label>`;

const QUAY = `<style>nav p{display:none}nav:hover p{display:block}div{user-select:none;padding:8px}</style>
  <p>${button('Horn', 'horn')}<button ondblclick="post('bell')">Bell</button><button oncontextmenu="post('lamp');return false">Lamp</button></p>
  <p>${field('Vessel')}${field('Captain')}${field('Crew')}${field('Notes', 'aria-label="Notes" value="Old"')}${field('Lookup')}
    <input aria-label="Signal" onkeydown="event.key=='Enter'&&post('signal',this.value)"></p>
  <p>${toggle('Water', 'type="checkbox"')}${toggle('Fuel', 'type="checkbox" checked')}${toggle('Weekly', 'type="radio"')}
    <select aria-label="Berth" onchange="post('berth',this.value)"><option>South<option>North</select></p>
  <form onsubmit="event.preventDefault();post('go',d.value)"><input id="d" aria-label="Destination"><button>Set course</button></form>
  <form onsubmit="event.preventDefault();post('find',q.value)"><input id="q" type="search"></form>
  <label>Papers <input type="file" onchange="post('papers',this.files[0].name)"></label>
  <p><a href="/export">Manifest</a> <a href="/ticket" target="_blank">Ticket</a> ${button('Log out', 'logout')}</p>
  <div onpointerdown="window.held='crate'">Crate</div><div onpointerup="post('hold',window.held)">Hold</div>
  <button onclick="post('scuttle',confirm('Really?'))">Scuttle</button><button onclick="post('rename',prompt('Name?'))">Rename</button>
  <p>Booking code: <b>KX-204</b></p>
  <p>Storm warning <button onclick="post('understood');l.hidden=false;setTimeout(()=>l.textContent='High tide',300)">Understood</button></p>
  <p id="l" hidden>Loading</p><nav style="height:80px"><a href="#">Fleet</a><p>${button('Ferries', 'ferries')}</p></nav>
  <p style="margin-top:2000px">Keel</p><script>onkeydown=(e)=>{if(e.key.toLowerCase()=='k'&&(e.ctrlKey||e.metaKey))post('shortcut')}</script>`;

export const APPS = {
  Actions: {
    page: '<h1>Gate</h1>',
    pages: {
      '/quay': QUAY,
      '/ticket': '<h1>Seat 12</h1>',
      '/export': { headers: { 'content-disposition': 'attachment; filename=cargo.csv' }, body: 'a,b' },
    },
    files: { 'chart.txt': 'depths' },
    sent: `horn, bell, lamp, ferries, Vessel Tern, Captain Ada, Crew 4, Notes, shortcut, signal SOS, Water true, Fuel false, Weekly true,
      berth North, go Oslo, find tug, papers chart.txt, hold crate, scuttle false, rename Gull, Lookup KX-204, understood, logout`.split(
      /,\s+/,
    ),
  },
  Targets: {
    page: `<p>${button('Cast off', 'off')}${button('出港', 'depart')}${button('Go', 'flare', '', 'data-qa="flare"')}
        <button onclick="post('bell')"><svg class="icon-bell" width="16" height="16"></svg></button></p>
      <p>${field('sign', 'placeholder="Call sign"')}</p><p><span>Draught</span>${field('draught', '')}</p>
      <p role="tablist">${button('Crew', 'tab', '', 'role="tab"')}</p><a href="#" onclick="post('link')">Crew</a>
      <table>${['Ada', 'Bo', 'Cy'].map((name) => `<tr><td>${name}<td>${button('Pay', 'pay', name)}`).join('')}</table>
      <ul>${['Raft', 'Canoe'].map((name) => `<li><b>${name}</b> ${button('Hire', 'hire', name)}`).join('')}</ul>
      <h2>Departure</h2>${field('from', 'aria-label="City"')}<h2>Arrival</h2>${field('to', 'aria-label="City"')}
      ${button('Accept', 'page')}<dialog open>${button('Accept', 'dialog')}</dialog>`,
    sent: 'off, depart, sign LK42, draught 3, tab, link, bell, pay Ada, pay Cy, pay Bo, hire Canoe, to Oslo, dialog, flare, flare'.split(
      ', ',
    ),
  },
  Checks: {
    page: `<h1>Arrivals</h1><p>Harbour open</p><button onclick="show('Sent');setTimeout(()=>show(''),200)">Signal</button><button disabled>Sail</button>
      <table><tr><td>Gull<td>Riga<tr><td>Tern<td>Oslo</table><ul aria-label="Goods"><li>Salt<li>Tar</ul><p>Total: €40</p>
      <input aria-label="Crew" value="4"><input aria-label="Notes"><label><input type="checkbox" checked>Water</label>
      <p role="tablist"><button role="tab" aria-selected="true">Cargo</button></p>
      <script>history.replaceState(0,'','/arrivals?day=today')</script>`,
  },
  'Everyday wording': {
    page: `<h1>Boats today</h1><form onsubmit="post('boat',boat.value);note.textContent=\`Boat '\${boat.value}' saved.\`;return false">
        <label>Boat name <input id="boat"></label><button type="submit">Save</button></form><p id="note"></p>
      ${button('🔔', 'bell')}${button('Print', 'print')}
      <ul><li>Night ferry to Kiel<li><a href="#" onclick="post('note')">Mind the spring tide</a></ul>
      <table><tr><th>Boat<th>State<th>Flag<th onclick="post('sort');this.parentNode.after(this.closest('table').rows[2])">Sailors<th>
        <tr><td>Tern<td>Moored<td>Finnish<td>3<td>${button('Sell', 'sell', 'Tern')}
        <tr><td>Gull<td>At sea<td>Danish<td>1<td>${button('Sell', 'sell', 'Gull')}</table>
      <button role="tab" aria-selected="false" onclick="cargo.hidden=false">Cargo</button>
      <p id="cargo" hidden>${button('Load', 'load')}</p>
      <fieldset><legend>Delivery</legend><label>Port <input onkeyup="post('port',this.value)"></label></fieldset>
      <section><h2>Permits</h2>${button('Revoke', 'revoke')}</section>
      <nav><button aria-expanded="false" onclick="more.hidden=false">More</button>
        <ul id="more" hidden><li><a href="/tides" onclick="post('tides');return false">Tides</a></ul></nav>`,
    sent: ['boat Petrel', 'bell', 'print', 'sell Tern', 'note', 'load', 'port Kiel', 'revoke', 'sort', 'tides'],
  },
  'API steps': {
    page: '<h1>Port</h1>',
    pages: {
      'POST /api/boats': { status: 201, json: { boat: { id: 7 } } },
      '/api/boats/7': { json: { name: 'Tern' } },
    },
    sent: ['boats {"name": "Tern"}'],
  },
};
