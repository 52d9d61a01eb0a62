import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readStep } from '../../src/language/read-step.ts';

/** A target from its readings, where a string is a bare name. */
export const target = (...readings) => ({
  readings: readings.map((one) => (typeof one === 'string' ? { name: one } : one)),
});
export const named = (name, kind, ...places) => ({
  ...(name && { name }),
  ...(kind && { kind }),
  ...(places.length > 0 && { places }),
});
export const inThe = (kind, name) => ({ relation: 'in', ...named(name, kind) });

/** Each row is a step and then its intents. A row with none must decline. */
export function reads(behaviour, rows) {
  test(behaviour, () => {
    for (const [step, ...intents] of rows) {
      assert.deepEqual({ step, intents: readStep(step) }, { step, intents: intents.length > 0 ? intents : undefined });
    }
  });
}
