import assert from 'node:assert/strict';
import { test } from 'node:test';
import { done } from '../support/messages-api.js';
import { startTrial } from '../support/model-trial.js';

const MISSING = { moves: [], outcome: 'missing' };

test('3,000 rows are folded around the one that the step speaks of, and more can be asked for', async (t) => {
  const rows = Array.from(
    { length: 3000 },
    (_, row) => `<tr><td>${{ 1700: 'Quince', 2400: 'Medlar' }[row] ?? `Fruit ${row}`}<td><button>Buy</button>`,
  );
  const answer = ({ turn }) => (turn === 1 ? { moves: [], outcome: 'continue', look: 'medlar' } : MISSING);
  const { run, api } = await startTrial(
    t,
    { '/': `<table>${rows.join('')}</table>` },
    ['Treat yourself to quince somehow'],
    answer,
  );
  await run(['--step-timeout', '20']);
  const [first, second] = api.questions;
  assert.ok(Buffer.byteLength(first.body) < 12_000, `${Buffer.byteLength(first.body)} bytes`);
  assert.match(first.text, /… \d{4} more\n(.*\n)* \[\d+ row\] \{\[\d+\] Quince \[\d+ button\] Buy\}/);
  assert.deepEqual(
    [first, second].map(({ text }) => [text.includes('Quince'), text.includes('Medlar')]),
    [
      [true, false],
      [false, true],
    ],
  );
});

test('frames and nameless controls are shown and replayed, and a later turn has only what changed', async (t) => {
  const pages = {
    '/': '<h1>Inbox</h1><iframe src="/inner"></iframe>',
    '/inner': `<button onclick="this.outerHTML='<p>Binned</p>'"><i class="fa fa-trash" style="display:block;width:9px;height:9px"></i></button>`,
  };
  const answer = ({ turn, ref }) =>
    turn === 1 ? { moves: [{ do: 'click', ref: ref('button') }], outcome: 'continue' } : done();
  const { run, replay, api } = await startTrial(
    t,
    pages,
    ['Tidy things up somehow', 'Verify the page shows "Binned"'],
    answer,
  );
  assert.equal((await run()).summary, '3 steps passed');
  assert.deepEqual(
    api.questions.map(({ text }) => text.split(/Address: .*\n/)[1]),
    [
      '[1 heading] Inbox\n[frame] {[2 button] (trash icon)}\n</page>',
      'Gone: 2\nNew or changed:\n[frame] {[3] Binned}\n</page>',
    ],
  );
  const { status, cache } = await replay();
  assert.deepEqual([status, cache], ['passed', 'hit']);
});

test('an open dialog is shown before a long page, and no verdict stands on text that was folded away', async (t) => {
  const reviews = Array.from({ length: 200 }, (_, index) => `<li>Review ${index}: a lovely thing to own`).join('');
  const page = `<ul>${reviews}</ul><dialog open style="position:fixed;top:0"><p>Session ends soon</p></dialog>`;
  const answer = ({ ref }) => done({ check: 'judged', ref: ref('list') });
  const { run, api } = await startTrial(t, { '/': page }, ['Ensure that customers sound broadly happy'], answer);
  const { status, model_calls } = await run();
  assert.deepEqual([status, model_calls], ['passed', 2]);
  assert.match(api.questions[0].text, /Session ends soon/);
  assert.equal(api.questions.flatMap(({ text }) => text.match(/Review \d+/g)).length, 200);
});
