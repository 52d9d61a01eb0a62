import assert from 'node:assert/strict';
import { test } from 'node:test';
import { done } from '../support/messages-api.js';
import { posting, startTrial } from '../support/model-trial.js';

const GOAL = 'Put the cheapest mug in the cart';
const shop = (prices) => ({
  '/': `<h1>Mugs</h1><ul>${Object.entries(prices)
    .map(
      ([name, price], id) =>
        `<li><h2>${name}</h2><p>$${price}</p>${posting('Add', `/cart/${id + 1}`, `Added ${name}`)}</li>`,
    )
    .join('')}</ul><output></output>`,
  'POST /cart/1': 'ok',
  'POST /cart/2': 'ok',
});

function takeCheapest({ text, ref }) {
  const [[, name]] = [...text.matchAll(/(\w+ mug) \[\d+\] \$(\d+)/g)].sort((a, b) => a[2] - b[2]);
  return done({ do: 'click', ref: ref('button', 'Add', name) });
}

test('a goal takes one small call, replays with no key, and is chosen again when its data changes', async (t) => {
  const steps = [GOAL, 'Verify the page shows "Added"'];
  const { site, api, run, replay } = await startTrial(t, shop({ 'Red mug': 12, 'Blue mug': 9 }), steps, takeCheapest);

  const first = await run();
  assert.equal(first.summary, '3 steps passed');
  assert.deepEqual(
    first.steps.map(({ source }) => source),
    ['words', 'model', 'words'],
  );
  assert.deepEqual([api.questions.map(({ model }) => model), site.writes()], [['claude-haiku-5-5'], ['POST /cart/2']]);
  assert.equal(first.tokens_in, Math.ceil(Buffer.byteLength(api.questions[0].body) / 4));
  assert.equal(first.cost_usd, (first.tokens_in * 0.1 + first.tokens_out * 0.5) / 1e6);

  const second = await replay();
  assert.deepEqual(
    [second.status, second.cache, second.model_calls, second.saved_usd],
    ['passed', 'hit', 0, first.cost_usd],
  );

  site.swap(shop({ 'Red mug': 7, 'Blue mug': 9 }));
  assert.equal(
    (await replay()).failure.message,
    'This step needs a model, and there is no API key. The text that the model decided from has changed.',
  );
  const third = await run();
  assert.deepEqual([third.status, third.cache, third.heals, site.writes()], ['passed', 'miss', [], ['POST /cart/1']]);
});

test('what the model planned is not proved by a check of its own', async (t) => {
  const answer = ({ ref }) => done({ do: 'click', ref: ref('button', 'Add') }, { check: 'text', value: 'mug' });
  const { run, project } = await startTrial(t, shop({ 'Red mug': 12 }), [GOAL], answer);
  const { status, failure } = await run();
  assert.deepEqual(
    [status, failure.message],
    ['error', 'The model planned this step, and no later check shows that it worked. Add a check after it.'],
  );
  assert.deepEqual(project.journals(), {});
});

test('saying done proves nothing', async (t) => {
  const { run, api } = await startTrial(t, shop({ 'Red mug': 12 }), [GOAL, 'Verify the page shows "Mugs"'], () =>
    done(),
  );
  const { status, failure } = await run();
  assert.deepEqual(
    [status, failure.message],
    [
      'error',
      'The model found no sound way to do this step. Its last answer was refused: Saying done does nothing. Give the moves that carry out the step.',
    ],
  );
  assert.deepEqual(
    api.questions.map(({ model }) => model.split('-')[1]),
    ['haiku', 'haiku', 'sonnet', 'sonnet'],
  );
});

test('one reply opens a menu and picks from it', async (t) => {
  const page = `<div style="cursor:pointer" onclick="menu.hidden=false"><i class="icon-user" style="display:block;width:20px;height:20px"></i></div>
    <div id="menu" role="menu" hidden>${posting('Dark theme', '/theme', 'Now dark')}</div><output></output>`;
  const answer = ({ ref }) => done({ do: 'click', ref: ref('clickable') }, { do: 'click', name: 'Dark theme' });
  const steps = ['Make the app easier on the eyes at night', 'Verify the page shows "Now dark"'];
  const { run, replay } = await startTrial(t, { '/': page, 'POST /theme': 'ok' }, steps, answer);
  const { summary, model_calls } = await run();
  assert.deepEqual([summary, model_calls, (await replay()).cache], ['3 steps passed', 1, 'hit']);
});

test('a value from the page is recorded as where to read it', async (t) => {
  const page = (code) => ({
    '/': `<p class="offer">Today only: use ${code} at the till.</p><input aria-label="Coupon" oninput="result.value=this.value=='${code}'?'Accepted':''"><output id="result"></output>`,
  });
  const answer = ({ ref, turn }) =>
    turn === 1
      ? done({ do: 'fill', ref: ref('textbox'), value: 'PLUM20' })
      : done(
          { do: 'remember', ref: ref('', 'Today'), value: 'code', after: 'use', before: 'at' },
          { do: 'fill', ref: ref('textbox'), value: '{{code}}' },
        );
  const { run, replay, site, api } = await startTrial(
    t,
    page('PLUM20'),
    ['Redeem whatever offer is advertised', 'Verify the page shows "Accepted"'],
    answer,
  );
  assert.equal((await run()).summary, '3 steps passed');
  assert.match(api.questions[1].text, /^Made: no move\. Then stopped: "PLUM20" is copied from the page\./);
  site.swap(page('PEAR35'));
  const { status, cache, final_state } = await replay();
  assert.deepEqual([status, cache, final_state], ['passed', 'hit', { code: 'PEAR35' }]);
});

test('the model does only the part of a step that words could not', async (t) => {
  const page = `<input aria-label="Title"><button class="x7" onclick="fetch('/notes',{method:'POST'}).then(()=>result.value='Filed')">Archive note</button><output id="result"></output>`;
  const steps = ['Type "Milk" into Title, click Archive and verify the page shows "Filed"'];
  const { run, api } = await startTrial(t, { '/': page, 'POST /notes': 'ok' }, steps, ({ ref }) =>
    done({ do: 'click', ref: ref('button') }),
  );
  assert.equal((await run()).summary, '2 steps passed');
  assert.match(api.questions[0].text, /^Made already, and not to be repeated: fill textbox "Title" "Milk"\.$/m);
  assert.match(api.questions[0].text, /Do only this part, and code will do the rest: click "Archive"\./);
});
