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
