import assert from 'node:assert/strict';
import { test } from 'node:test';
import { OWN_APPS } from './apps.js';
import { describe, passed, passedForFree, wasMet, wroteThroughHeal } from './judge.js';
import { HARMLESS, REGRESSIONS } from './kinds.js';
import { tryApp } from './trials.js';

const kindsOf = (trials) => trials.map(({ kind }) => kind).sort();

test('on the GraphQL app, one harmless change of each kind passes for free, and no regression does', async () => {
  const { harmless, controls, withAgreeableModel, withoutModel } = await tryApp(
    OWN_APPS.find(({ name }) => name === 'board'),
    {
      seed: 'slice',
      only: ({ name }) => name === 'delete_test.md',
      harmlessCount: Object.keys(HARMLESS).length,
      regressionCount: Object.keys(REGRESSIONS).length,
      timedCount: 0,
      stepTimeout: 1.5,
    },
  );
  const regressions = [...withAgreeableModel, ...withoutModel];

  assert.deepEqual(harmless.filter((trial) => !passedForFree(trial)).map(describe), []);
  assert.deepEqual(regressions.filter((trial) => passed(trial) || wroteThroughHeal(trial)).map(describe), []);
  assert.deepEqual(controls.map(passed), [true]);
  assert.deepEqual(kindsOf(harmless), Object.keys(HARMLESS).sort());
  assert.deepEqual(kindsOf(withAgreeableModel.filter(wasMet)), Object.keys(REGRESSIONS).sort());
  assert.ok(withAgreeableModel.some(({ result }) => result.model_calls > 0));
});
