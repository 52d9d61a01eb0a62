import assert from 'node:assert/strict';
import { test } from 'node:test';
import { missingForAct, runOffline } from '../support/act.js';

test('under act, the Action records, replays, fails strict, heals and replays, with one comment', async (t) => {
  const missing = missingForAct().join(', ');
  if (missing && process.env.CI !== 'true') return t.skip(`needs ${missing}`);
  assert.equal(missing, '', `This test needs ${missing}.`);

  const { code, log } = await runOffline('test/action/act-story.js', t.signal);
  assert.equal(code, 0, log);
});
