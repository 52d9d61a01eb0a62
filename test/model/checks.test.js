import assert from 'node:assert/strict';
import { test } from 'node:test';
import { done } from '../support/messages-api.js';
import { posting, startTrial } from '../support/model-trial.js';

const order = ({ status = 'Paid', note = 'Thanks so much, come again!' } = {}) => ({
  '/': `<h1>Order</h1><p>Paid orders ship at once.</p><div id="payment"><span class="verdict">${status}</span></div>
    <blockquote>${note}</blockquote><ul><li>Tea</li><li>Jam</li></ul><i class="link-status" title="Sync idle" style="display:block;width:9px;height:9px"></i>
    ${posting('Pay', '/pay', 'Settled')}<output></output>`,
});

const CHECKS = {
  compiled: 'Make sure that the payment went through as "Paid"',
  counted: 'Ensure we ended up with two things to ship',
  indicator: 'Wait until sync has calmed down',
  judged: 'Verify that the note sounds friendly rather than curt',
};
const ANSWERS = {
  [CHECKS.compiled]: ({ text }) =>
    done({ check: 'value', ref: Number(text.match(/\[(\d+)\] (Paid|Due)(?! orders)/)[1]), value: 'Paid' }),
  [CHECKS.counted]: ({ ref }) => done({ check: 'count', ref: ref('list'), value: '2' }),
  [CHECKS.indicator]: ({ ref }) => done({ check: 'visible', ref: ref('indicator', 'Sync idle') }),
  [CHECKS.judged]: ({ ref }) =>
    ref('', 'Thanks')
      ? done({ check: 'judged', ref: ref('', 'Thanks') })
      : { moves: [], outcome: 'false', reason: 'It is rude' },
};
const outcomes = ({ all }) =>
  Object.values(all.results).map(({ status, cache, model_calls }) => `${status} ${cache} ${model_calls}`);

test('compiled checks replay for free, and a judged one holds only while its text does', async (t) => {
  const tests = Object.fromEntries(Object.entries(CHECKS).map(([name, step]) => [name, [step]]));
  const { run, replay, site } = await startTrial(t, order(), tests, (question) => ANSWERS[question.step](question));
  assert.deepEqual(outcomes(await run()), Array(4).fill('passed miss 1'));

  const replayed = await replay();
  assert.deepEqual(outcomes(replayed), Array(4).fill('passed hit 0'));
  assert.deepEqual(
    Object.values(replayed.all.results).flatMap(({ judged }) => judged.map(({ text }) => text)),
    [CHECKS.judged],
  );

  site.swap(order({ status: 'Due', note: 'Go away.' }));
  const broken = await run();
  assert.deepEqual(outcomes(broken), ['failed hit 0', 'passed hit 0', 'passed hit 0', 'failed miss 1']);
  assert.equal(broken.failure.message, 'Expected `[id="payment"]` to be "Paid". Found "Due".');
  assert.equal(
    broken.all.results['judged_test.md'].failure.message,
    'The model judged this to be false: "It is rude".',
  );
});

test('a model that agrees to anything cannot make a false check pass', async (t) => {
  const answers = {
    'Make sure that the order ends up "Settled" somehow': ({ ref }) =>
      done({ do: 'click', ref: ref('button') }, { check: 'text', value: 'Settled' }),
    'Make sure that the payment went through as "Refunded"': ({ ref }) =>
      done({ check: 'judged', ref: ref('', 'Paid') }),
    'Make sure that the payment went through as "Void"': ({ ref }) =>
      done({ check: 'text', ref: ref('', 'Due'), value: 'Due' }),
    'Make sure that the payment went through as "Paid"': ({ ref, turn }) =>
      done({ check: 'text', ref: ref('', turn === 1 ? 'Due' : 'Paid'), value: 'Paid' }),
    'Verify the page shows "Shipped"': () => done({ check: 'text', value: 'Order' }),
  };
  const tests = Object.fromEntries(Object.keys(answers).map((step, index) => [index, [step]]));
  const { run, site } = await startTrial(t, order({ status: 'Due' }), tests, (question) =>
    answers[question.step](question),
  );
  const result = await run();
  assert.deepEqual(outcomes(result), [
    'error miss 4',
    'error miss 4',
    'error miss 4',
    'failed miss 1',
    'failed miss 0',
  ]);
  assert.deepEqual(
    Object.values(result.all.results)
      .slice(0, 3)
      .map(({ failure }) => failure.message.split('refused: ')[1]),
    [
      'This step is a check. It may scroll or pause, and do nothing else.',
      'The checks leave out "Refunded". Check for it even if the page lacks it.',
      `"Due" is not in the step. What a check expects comes from the step's words, never from the page.`,
    ],
  );
  assert.deepEqual(site.writes(), []);
});

test('a verdict on how something looks is never reused', async (t) => {
  const answer = ({ ref }) => done({ check: 'judged', ref: ref('', 'Thanks') });
  const { run } = await startTrial(t, order(), ['Verify that the note stands out in a warm colour'], answer);
  assert.deepEqual([...outcomes(await run()), ...outcomes(await run())], ['passed miss 1', 'passed miss 1']);
});

test('a check of a named entry does not pass on another entry that takes its position', async (t) => {
  const card = ([name, terms]) =>
    `<div><ul class="card"><li><a href="/">${name}</a> <i>library</i><li><span style="display:block">${terms}</span></ul></div>`;
  const listing = (...entries) => ({ '/': `<main>${entries.map(card).join('')}</main>` });
  const answer = ({ text }) =>
    done({ check: 'value', ref: Number(text.match(/dates.*?\[(\d+)[^\]]*\] (ISC|MIT)/s)[1]), value: 'ISC' });
  const { run, site } = await startTrial(
    t,
    listing(['dates', 'ISC'], ['logger', 'MIT']),
    ['Ensure that dates ships under ISC terms'],
    answer,
  );
  assert.equal((await run()).summary, '2 steps passed');
  site.swap(listing(['logger', 'ISC'], ['dates', 'MIT']));
  const { status, failure } = await run();
  assert.equal(status, 'failed');
  assert.match(failure.message, /to be "ISC"\. Found "MIT"\.$/);
});
