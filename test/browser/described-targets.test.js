import { cases } from '../support/cases.js';
import { does, entries, link, NEEDS_MODEL } from '../support/described.js';
import { button, erred } from '../support/rounds.js';

const field = (attributes, route, tag = 'input') =>
  `<${tag} ${attributes} onkeyup="post('${route}',this.value)"></${tag}>`;
const form = (label) =>
  `<form onsubmit="post('form');return false"><input aria-label="Boat"><button type="submit">${label}</button></form>`;
const tabs = (selected) => `<div role="tablist">
  <button role="tab" aria-selected="${selected}" onclick="post('tab');cargo.hidden=false">Cargo</button></div>
  <p id="cargo" ${selected ? '' : 'hidden'}>${button('Load', 'load')}</p>`;

cases('a control that a step describes in its own words', {
  'the button that ends a form': does(['Type "Tern" into Boat', 'Save the boat'], form('Apply changes'), ['form']),
  'a button that does something else ends no form': {
    steps: ['Type "Tern" into Boat', 'Save the boat'],
    rounds: ['Delete', 'Apply coupon', 'Save as template'].map((label) => erred(form(label), NEEDS_MODEL)),
  },
  'a place that only hints, unless the page has it': does(
    'Click Print in the action bar',
    button('Print', 'print'),
    ['print'],
    `<div class="action-bar"><b>Empty</b></div>${button('Print', 'print')}`,
  ),
  "a hint never leads to a row's own button": {
    steps: ['Click Delete in the bulk actions bar'],
    rounds: [erred(entries(`Tern ${button('Delete', 'tern')}`, 'Gull'), NEEDS_MODEL)],
  },
  'a bar that nothing marks': does(
    'Click Help in the top bar',
    `<div style="height:40px">${link('Help', 'top')}</div><p style="margin-top:300px">${link('Help', 'below')}`,
    ['top'],
  ),
  'an entry by a part of its words, if no other has them': does(
    'Open the note about the night ferry',
    entries(link('Day trips', 'day'), link('The night ferry is late', 'night')),
    ['night'],
    entries(link('A night ferry', 'one'), link('The night ferry is late', 'two')),
  ),
  'a file only by its whole name': {
    steps: ['Open the tides file'],
    rounds: [erred(entries(link('old tides', 'old')), NEEDS_MODEL)],
  },
  'an unknown noun, on a page about such things': does(
    'Open the north pontoon',
    `<h1>Pontoons</h1>${entries(link('north', 'north'), link('south', 'south'))}`,
    ['north'],
    `<h1>Winds</h1>${entries(link('north', 'north'), link('south', 'south'))}`,
  ),
  'the last word of a label': does(
    'Set the name to Gull',
    field('aria-label="New boat name"', 'name'),
    ['name Gull'],
    field('aria-label="Last name"', 'last'),
  ),
  'a placeholder with advice in brackets': does(
    'Type "42" into Depth',
    field('placeholder="Depth (press Tab when done)"', 'depth'),
    ['depth 42'],
  ),
  'a box to write in, unless it is labelled otherwise': does(
    'Type "Ahoy" in the comment box',
    field('', 'comment', 'textarea'),
    ['comment Ahoy'],
    field('aria-label="Address"', 'address', 'textarea'),
  ),
  'an icon by what it shows': does('Click the legend icon', button('◩', 'legend', '', 'title="Show legend"'), [
    'legend',
  ]),
  'a menu by its looks': does(
    'Open the three-dot menu',
    button('', 'more', '', 'aria-haspopup="menu" aria-label="More actions"') +
      button('', 'me', '', 'aria-haspopup="menu" aria-label="User menu"'),
    ['more'],
  ),
  'the head of an accordion': does(
    'Click Engine',
    button('<div>Engine</div><div>Running</div>', 'engine', '', 'aria-expanded="false" style="width:500px"'),
    ['engine'],
  ),
  'the box in a row': does(
    'Tick Gull',
    `<table>${['Tern', 'Gull'].map((name) => `<tr><td><input type="checkbox" onchange="post('${name}')"><td><a href="#">${name}</a>`).join('')}</table>`,
    ['Gull'],
  ),
  'a tab is opened first': does('On the Cargo tab, click Load', tabs(false), ['tab', 'load']),
  'a tab that is open is left alone': does('On the Cargo tab, click Load', tabs(true), ['load']),
  'the home page by its link': does('Go back to the home page', link('Home', 'home'), ['home']),
  'actions that a row keeps off the page until it is hovered': does(
    'Click Sell in the row for Gull',
    `<style>i{position:relative;left:-9999em}li:hover i{left:0}</style>${entries(...['Tern', 'Gull'].map((name) => `${name} <i>${button('Sell', name)}</i>`))}`,
    ['Gull'],
  ),
  'a control under the suggestions of the field before': does(
    ['Type "Os" into Port', 'Click Sail'],
    `<input aria-label="Port" oninput="ports.hidden=false" onblur="ports.hidden=true"><br>
     <ul id="ports" hidden style="position:absolute;margin:0;width:300px;height:90px;background:white"><li style="height:90px">Oslo</ul>${button('Sail', 'sail')}`,
    ['sail'],
  ),
  'a button that wakes when the field is left': does(
    ['Type "Tern" into Boat', 'Click Sail'],
    `<input aria-label="Boat" onchange="sail.disabled=false">${button('Sail', 'sail', '', 'id="sail" disabled')}`,
    ['sail'],
  ),
  'a field in a dialog before one behind it': does(
    'Set the name to Gull',
    `${field('aria-label="Name"', 'filter')}<dialog id="d">${field('aria-label="Boat name"', 'name')}</dialog><script>d.showModal()</script>`,
    ['name Gull'],
  ),
  'a caption before the tooltips of icons': does(
    'Click Chart',
    button('Chart', 'all') +
      entries(
        ...['Tern', 'Gull'].map(
          (name) => `${name} ${button('<svg width="9" height="9"></svg>', name, '', 'title="Chart"')}`,
        ),
      ),
    ['all'],
  ),
  'on a page whose library has replaced methods of arrays': does(
    ['Click Sail', 'Click `//button[2]`'],
    `<script>Array.prototype.entries=function(){return [].concat(this)};Array.from=(list)=>[].slice.call(list)</script>${button('Sail', 'sail')}${button('Moor', 'moor')}`,
    ['sail', 'moor'],
  ),
  'the button that stands for one off the page': does(
    ['Type "Tern" into Boat', 'Submit the form'],
    `<form><input aria-label="Boat"><input type="submit" style="position:absolute;left:-9999px"><span role="button" onclick="post('form')">Send</span></form>`,
    ['form'],
  ),
  'an item of a tree that a click only selects': does(
    'Expand Fleet',
    `<div role="treeitem" tabindex="0" aria-expanded="false" onkeydown="if(event.key=='ArrowRight'){this.ariaExpanded=true;post('open')}">Fleet</div>`,
    ['open'],
  ),
  'a title that is edited only after a click': does(
    ['Type "Gull" into Title', 'Click Keep'],
    `<input id="t" aria-label="Title" value="Untitled" onclick="this.isEdited=true" oninput="if(!this.isEdited)this.value='Untitled'"><button onclick="post('keep',t.value)">Keep</button>`,
    ['keep Gull'],
  ),
  'the main field of a labelled row': does(
    'Set city to Oslo',
    `<table><tr><th>city<td><select name="function[city]x"><option>none</select><td>${field('name="fields[city]"', 'city')}</table>`,
    ['city Oslo'],
  ),
  'a submit button that a form has twice': does(
    'Click Keep',
    `<form onsubmit="post('form');return false"><input type="submit" value="Keep"><h2>Boat</h2><p>Tern</p><div><input type="submit" value="Keep"></div></form>`,
    ['form'],
  ),
  'a search is cleared by its button': does(
    'Clear the search',
    `<input type="search">${button('Reset search', 'reset')}`,
    ['reset'],
    '<input type="search">',
  ),
  'a deed whose question the same step answers': does(
    'Delete Gull and confirm',
    entries(
      ...['Tern', 'Gull'].map((name) => `${name} <button onclick="confirm('Sure?')&&post('${name}')">Delete</button>`),
    ),
    ['Gull'],
  ),
});
