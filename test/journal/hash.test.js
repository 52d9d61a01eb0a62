import assert from 'node:assert/strict';
import { test } from 'node:test';
import { draftId, isJournalId, testHash } from '../../src/journal/hash.ts';

const DESKTOP = { width: 1280, height: 720 };
const testOf = (texts, more) => ({ steps: texts.map((text, line) => ({ text, file: 'a_test.md', line })), ...more });
const hashOf = (texts, more) => testHash(testOf(texts, more), DESKTOP);
const STEPS = [`Type "a b" into the user's 'Name' field`, 'Open {{url}}'];

test('quote style, wrapping, path and title leave the hash alone', () => {
  const retyped = ['Type “a\r\n  b”  into the user’s\n‘Name’ field ', 'Open {{ url }}'];
  assert.equal(hashOf(retyped, { path: 'b_test.md', title: 'New', viewport: DESKTOP }), hashOf(STEPS));
});

test('whatever changes what the test does changes the hash', () => {
  const hashes = [
    hashOf(STEPS),
    hashOf(STEPS.toReversed()),
    hashOf([STEPS.join(' ')]),
    ...['"a  b"', '"A b"', `"a'b"`, '"a’b"'].map((typed) => hashOf(STEPS.with(0, STEPS[0].replace('"a b"', typed)))),
    hashOf(STEPS, { viewport: { width: 390, height: 720 } }),
    hashOf(STEPS, { auth: testOf(['Log in as ada']) }),
    hashOf(STEPS, { auth: testOf(['Log in as bob']) }),
    draftId(hashOf(STEPS)),
  ];
  assert.equal(new Set(hashes).size, hashes.length);
  assert.ok(hashes.every(isJournalId));
});
