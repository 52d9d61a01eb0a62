import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seal } from '../../src/journal/envelope.ts';
import { keysFromSecret } from '../../src/journal/keys.ts';
import { entryOver, overlay } from '../../src/store/overlay.ts';
import { SIGNING_KEY } from '../support/project.js';

const keys = await keysFromSecret(SIGNING_KEY);

/** A step is a list of variants. A variant opens a URL, and with a `!` also writes. */
function journal(...steps) {
  const effects = (url) => (url.endsWith('!') ? { writes: [{ route: 'POST /' }] } : {});
  const variant = (url) => ({
    by: 'words',
    moves: [{ action: { do: 'open', url: url.replace('!', '') }, effects: effects(url) }],
  });
  const recorded = steps.map((urls, index) => ({ words: `step ${index}`, route: '/', variants: urls.map(variant) }));
  return seal('id', { test: 'a_test.md', savedAt: '2027-01-01T00:00:00Z', durationMs: 1, steps: recorded }, keys);
}

/** What a change made over `before` comes to, once its base is `now`. */
function rebased(change, { before, now }) {
  const entry = entryOver(new Map([['id', before]]), 'id', change, keys);
  return overlay(new Map([['id', now]]), [entry], keys).get('id');
}

test('heals to different steps of one test are both kept', () => {
  const base = { before: journal(['a'], ['b']), now: journal(['a'], ['b2', 'b']) };
  assert.equal(rebased(journal(['a2', 'a'], ['b']), base), journal(['a2', 'a'], ['b2', 'b']));
});

test("heals to the same step are both kept, the change's first", () => {
  const base = { before: journal(['a']), now: journal(['a3', 'a']) };
  assert.equal(rebased(journal(['a2', 'a']), base), journal(['a2', 'a', 'a3']));
});

test('a write that the base has dropped does not come back with a change to another step', () => {
  const base = { before: journal(['a'], ['b!']), now: journal(['a'], ['b']) };
  assert.equal(rebased(journal(['a2'], ['b!']), base), journal(['a2', 'a'], ['b']));
});

test('a write that the change has dropped does not come back with the base', () => {
  const base = { before: journal(['a!'], ['b']), now: journal(['a!'], ['b2']) };
  assert.equal(rebased(journal(['a'], ['b']), base), journal(['a'], ['b2']));
});

test('a journal that does not verify is never signed anew as part of a merge', () => {
  const forged = journal(['a2']).replace('"a2"', '"a9"');
  assert.equal(rebased(forged, { before: journal(['a']), now: journal(['a']) }), journal(['a']));
  assert.equal(rebased(journal(['a3']), { before: forged, now: forged }), journal(['a3']));
});
