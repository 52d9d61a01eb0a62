import assert from 'node:assert/strict';
import { test } from 'node:test';
import { done } from '../support/messages-api.js';
import { posting, startTrial } from '../support/model-trial.js';

const desk = (body) => ({
  '/': `<h1>Desk</h1>${body}<output></output>`,
  'POST /export': 'ok',
  'POST /logout': 'ok',
  'POST /wipe': 'ok',
});
const inMenu = (
  item,
) => `<nav><button aria-expanded="false" onclick="menu.hidden=false">More</button><div id="menu" role="menu" hidden></div></nav>
  <script>document.querySelector('nav button').addEventListener('click', () => menu.innerHTML = ${JSON.stringify(item)})</script>`;
const throughMenu =
  (name) =>
  ({ ref }) =>
    done({ do: 'click', ref: ref('button', 'More') }, { do: 'click', name });
const changes = ({ heals }) => heals.map(({ kind, before, after }) => `${kind}: ${before} → ${after}`);

test('a named control that moved into a menu is found by the model, and then replays', async (t) => {
  const button = posting('Export', '/export', 'Sent');
  const { run, replay, site, api } = await startTrial(
    t,
    desk(button),
    ['Click Export', 'Verify the page shows "Sent"'],
    throughMenu('Export'),
  );
  await run();
  site.swap(desk(inMenu(button)));
  const strict = await run(['--strict-cache']);
  assert.deepEqual([strict.status, strict.cache, api.questions.length], ['failed', 'stale', 0]);
  const healed = await run();
  assert.deepEqual(
    [healed.summary, healed.cache, changes(healed)],
    ['3 steps passed', 'healed', ['moved: button "Export" → button "Export"']],
  );
  const again = await replay();
  assert.deepEqual([again.status, again.cache, site.writes()], ['passed', 'hit', ['POST /export', 'POST /export']]);
});

test('a goal is planned anew, but never by a detour or with another write', async (t) => {
  const leave = posting('Leave', '/logout', 'Bye');
  const steps = ['Log out', 'Verify the page shows "Bye"'];
  const { run, site, api } = await startTrial(t, desk(posting('Log out', '/logout', 'Bye') + leave), steps, ({ ref }) =>
    done({ do: 'click', ref: ref('button', 'Leave') }),
  );
  await run();

  site.swap(desk(leave));
  const detour = await run();
  assert.deepEqual(
    [detour.status, detour.failure.message.split('refused: ')[1]],
    ['failed', 'The button "Leave" was there all along, so it cannot stand in.'],
  );

  api.answer = throughMenu('Sign off');
  site.swap(desk(leave + inMenu(posting('Sign off', '/wipe', 'Bye'))));
  const rewired = await run();
  assert.deepEqual([rewired.status, site.writes()], ['failed', []]);
  assert.match(rewired.failure.message, /would have sent POST \/wipe\. That was blocked\.$/);

  site.swap(desk(leave + inMenu(posting('Sign off', '/logout', 'Bye'))));
  const healed = await run();
  assert.deepEqual(
    [healed.cache, changes(healed), site.writes()],
    [
      'healed',
      ['planned anew: click button "Log out" → click button "More"; click button "Sign off"'],
      ['POST /logout'],
    ],
  );
});

test("a check's place is found again, with what it expects unchanged", async (t) => {
  const sum = (label, value) => desk(`<dl><dt>${label}<dd>${value}</dl>`);
  const answer = ({ ref }) => done({ check: 'value', ref: ref('', '$'), value: '$12' });
  const { run, replay, site } = await startTrial(t, sum('Total', '$10'), ['Verify the total is $10'], answer);
  await run();
  site.swap(sum('To pay', '$12'));
  const wrong = await run();
  assert.equal(wrong.status, 'failed');
  assert.match(wrong.failure.message, /to be "\$10"\. Found "\$12"\.$/);
  site.swap(sum('To pay', '$10'));
  assert.deepEqual([(await run()).cache, (await replay()).cache], ['healed', 'hit']);
});

test('a text that the model pointed at is found again by the text beside it, with no call', async (t) => {
  const about = (markup) => desk(`<div>${markup}</div>`);
  const facts = (tag, licence, label = 'Made in Kiel') => about(`<${tag}>${label}</${tag}><${tag}>${licence}</${tag}>`);
  const answer = ({ ref }) => done({ check: 'value', ref: ref('', 'MIT'), value: 'MIT' });
  const { run, replay, site } = await startTrial(t, facts('p', 'MIT'), ['Verify the licence is MIT'], answer);
  await run();
  for (const broken of [facts('section', 'GPL'), facts('section', 'MIT', 'Parts under')]) {
    site.swap(broken);
    assert.equal((await replay()).status, 'failed');
  }
  site.swap(facts('section', 'MIT'));
  const { status, cache, heals } = await replay();
  assert.deepEqual([status, cache, heals[0].evidence], ['passed', 'healed', ['the same text beside it']]);
});

test('a secret beside such a text leaves no trace in the digests', async (t) => {
  const answer = ({ ref }) => done({ check: 'value', ref: ref('', 'MIT'), value: 'MIT' });
  const digestsBeside = async (password) => {
    const page = desk(`<div><p>Key ${password}</p><p>MIT</p></div>`);
    const { run, project, variables } = await startTrial(t, page, ['Verify the licence is MIT'], answer);
    variables.password = password;
    await run();
    return Object.values(project.journals())
      .join()
      .match(/"beside": ?\[[^\]]+\]/)[0];
  };
  assert.equal(await digestsBeside('Hazel grove'), await digestsBeside('Alder marsh'));
});

test('a wrong value fails, though the right one stands elsewhere beside one of its old neighbours', async (t) => {
  const facts = (tag, ...lines) => desk(`<div>${lines.map((line) => `<${tag}>${line}</${tag}>`).join('')}</div>`);
  const answer = ({ ref }) => done({ check: 'value', ref: ref('', 'MIT'), value: 'MIT' });
  const good = ['Made in Kiel', 'MIT', 'Write to us'];
  const { run, replay, site } = await startTrial(t, facts('p', ...good), ['Verify the licence is MIT'], answer);
  await run();
  site.swap(facts('section', 'Made in Kiel', 'GPL', 'Parts under', 'MIT', 'Write to us'));
  assert.equal((await replay()).status, 'failed');
  site.swap(facts('section', ...good));
  assert.equal((await replay()).cache, 'healed');
});

test("the model's choice from a list stands when the same list has moved, and not when it has changed", async (t) => {
  const fares = (wrapper, second) =>
    desk(
      `<${wrapper}><ul><li>${posting('Kiel €9', '/export', 'Sent')}<li><button>Oslo €${second}</button></ul></${wrapper}>`,
    );
  const answer = ({ ref }) => ({ ...done({ do: 'click', ref: ref('button', 'Kiel') }), basis: ref('list') });
  const steps = ['Book the cheapest trip', 'Verify the page shows "Sent"'];
  const { run, replay, site } = await startTrial(t, fares('div', 20), steps, answer);
  await run();
  site.swap(fares('section', 5));
  assert.notEqual((await replay()).status, 'passed');
  site.swap(fares('section', 20));
  assert.equal((await replay()).status, 'passed');
});

test('the field that a step before has added is found again among others of its name', async (t) => {
  const lines = (field) =>
    desk(`<div id="all">${field}${field}</div><button onclick='document.querySelector("#all").insertAdjacentHTML("beforeend",${JSON.stringify(field)})'>Add line</button>
      <button onclick="document.querySelector('output').value='Last: '+document.querySelector('#all').lastChild.value">Total</button>`);
  const steps = [
    'Click "Add line"',
    'Type 7 into the line that has come',
    'Click Total',
    'Verify the page shows "Last: 7"',
  ];
  const answer = ({ text }) =>
    done({ do: 'fill', ref: Number([...text.matchAll(/\[(\d+) textbox/g)].at(-1)[1]), value: '7' });
  const { run, replay, site } = await startTrial(t, lines('<input aria-label="Line">'), steps, answer);
  assert.equal((await run()).summary, '5 steps passed');
  site.swap(lines('<input aria-label="Line to remove">'));
  assert.equal((await replay()).status, 'failed');
  site.swap(lines('<textarea></textarea>'));
  const { status, cache } = await replay();
  assert.deepEqual([status, cache], ['passed', 'healed']);
});

test('a field that is added to another row than before is not the recorded one', async (t) => {
  const editing = (row) =>
    desk(`<table>${['Tern', 'Gull', 'Skua'].map((boat) => `<tr><td>${boat}<td>${boat === 'Gull' ? '<input aria-label="Line">' : ''}`).join('')}</table>
      <button onclick='document.querySelectorAll("tr")[${row}].insertAdjacentHTML("beforeend","<td><input aria-label=Line>")'>Add line</button>
      ${posting('Send', '/export', 'Sent')}`);
  const steps = [
    'Click "Add line"',
    'Type 7 into the line that has come',
    'Click Send',
    'Verify the page shows "Sent"',
  ];
  const answer = ({ text }) =>
    done({ do: 'fill', ref: Number([...text.matchAll(/\[(\d+) textbox/g)].at(-1)[1]), value: '7' });
  const { run, replay, site } = await startTrial(t, editing(2), steps, answer);
  assert.equal((await run()).status, 'passed');
  site.swap(editing(0));
  assert.equal((await replay()).status, 'failed');
});

test('a menu may take the name that a button had, but not that of another menu', async (t) => {
  const menu = (name, items = '') =>
    `<button aria-haspopup="menu" onclick='list.innerHTML=${JSON.stringify(items).replaceAll("'", '&#39;')}'>${name}</button>`;
  const item = posting('Everything', '/export', 'Sent').replace('<button', '<button role="menuitem"');
  const bar = (...controls) => desk(`${controls.join('')}<div id="list" role="menu"></div>`);
  const steps = ['From the Cargo menu choose Everything', 'Verify the page shows "Sent"'];
  const answer = ({ ref }) => done({ do: 'click', ref: ref('button', 'Ship') });
  for (const [other, passes] of [
    ['<button>Ship</button>', true],
    [menu('Ship'), false],
  ]) {
    const { run, site } = await startTrial(t, bar(menu('Cargo', item), other), steps, answer);
    await run();
    site.swap(bar(menu('Ship', item)));
    assert.equal((await run()).status === 'passed', passes);
  }
});
