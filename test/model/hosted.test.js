import assert from 'node:assert/strict';
import { test } from 'node:test';
import { posting, startTrial } from '../support/model-trial.js';

// A name of Rote's own, so that nobody pays for this test by having a key in their environment.
const key = process.env.ROTE_TEST_ANTHROPIC_API_KEY;

test('the hosted API records a goal, which then replays', {
  skip: !key && 'ROTE_TEST_ANTHROPIC_API_KEY is not set',
}, async (t) => {
  const mug = (name, price) =>
    `<li>${name} mug, $${price} ${posting('Add', `/cart/${price}`, `Added the ${name} mug`)}`;
  const pages = { '/': `<ul>${mug('red', 12)}${mug('blue', 9)}</ul><output></output>`, 'POST /cart/9': 'ok' };
  const { run, replay } = await startTrial(t, pages, [
    'Put the cheapest mug in the cart',
    'Verify the page shows "Added the blue mug"',
  ]);
  const recorded = await run(['--budget-usd', '0.05'], { ANTHROPIC_API_KEY: key });
  assert.equal(recorded.summary, '3 steps passed');
  assert.ok(recorded.cost_usd > 0);
  const { status, cache } = await replay();
  assert.deepEqual([status, cache], ['passed', 'hit']);
});
