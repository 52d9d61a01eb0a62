import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import * as z from 'zod';
import { seal, unseal } from '../../src/journal/envelope.ts';
import { Journals } from '../../src/journal/journals.ts';
import { keysFromPublic, keysFromSecret, publicKeyText } from '../../src/journal/keys.ts';
import { machineKey } from '../../src/journal/machine-key.ts';
import { FolderShelf } from '../../src/store/folder.ts';
import { makeProject, SIGNING_KEY } from '../support/project.js';

const ID = 'a'.repeat(64);
const OTHER_ID = 'b'.repeat(64);
const RECORDING = { test: 'a_test.md', savedAt: '2027-01-02T00:00:00.000Z', durationMs: 5, steps: [] };
const keys = await keysFromSecret(SIGNING_KEY);
const otherKeys = await keysFromSecret(`${SIGNING_KEY}!`);
const sealed = seal(ID, RECORDING, keys);
const journalsIn = ({ dir }, pair = keys) => new Journals(new FolderShelf(dir), pair);

test('a journal that one run writes, the next reads', async (t) => {
  const project = makeProject(t);
  const first = journalsIn(project);
  assert.deepEqual([first.read(ID), first.all()], [{}, []]);
  await first.write(ID, RECORDING);
  assert.deepEqual(first.all(), [RECORDING]);
  assert.deepEqual(journalsIn(project, await keysFromSecret(`${SIGNING_KEY}\n`)).read(ID), { recording: RECORDING });
});

test('the verify key replays and writes nothing', async (t) => {
  const project = makeProject(t, { [`${ID}.json`]: sealed });
  const journals = journalsIn(project, await keysFromPublic(publicKeyText(keys)));
  await journals.write(OTHER_ID, RECORDING);
  assert.deepEqual(journals.all(), [RECORDING]);
  assert.deepEqual(readdirSync(project.dir), [`${ID}.json`]);
});

const MISMATCH = 'its signature does not match: it was edited, or signed with another key';
const REJECTIONS = {
  'that was edited': [sealed.replace('a_test', 'b_test'), MISMATCH],
  'signed with another key': [seal(ID, RECORDING, otherKeys), MISMATCH],
  'whose id was rewritten': [seal(OTHER_ID, RECORDING, keys).replace(OTHER_ID, ID), MISMATCH],
  'that was cut': [sealed.slice(0, -20), 'it is cut short or damaged'],
  'of another test': [seal(OTHER_ID, RECORDING, keys), 'it was signed for another test'],
  'that is too large': [sealed.padEnd(2 ** 21), 'it is larger than the limit of 1 MB'],
  'in a newer format': [sealed.replace('"format":1', '"format":2'), 'it has format 2, which needs a newer Rote'],
  'with unknown content': [seal(ID, { steps: 'many' }, keys), 'it holds something that this Rote cannot read'],
};

for (const [what, [text, rejected]] of Object.entries(REJECTIONS)) {
  test(`a journal ${what} is rejected with its reason`, (t) => {
    const journals = journalsIn(makeProject(t, { [`${ID}.json`]: text }));
    assert.deepEqual([journals.read(ID), journals.all()], [{ rejected }, []]);
  });
}

test('no changed, added or removed character verifies', () => {
  const edit = fc.record({ at: fc.nat(), removed: fc.nat(1), added: fc.string({ maxLength: 1 }) });
  fc.assert(
    fc.property(fc.jsonValue(), edit, (content, { at, removed, added }) => {
      const text = seal(ID, content, keys).trimEnd();
      const edited = text.slice(0, at % text.length) + added + text.slice((at % text.length) + removed);
      assert.equal('content' in unseal(ID, edited, keys, z.unknown()), edited === text);
    }),
    { seed: 20270102, numRuns: 1000 },
  );
});

test('a recording too large to read back does not replace the journal', async (t) => {
  const project = makeProject(t, { [`${ID}.json`]: sealed });
  await assert.rejects(journalsIn(project).write(ID, { ...RECORDING, test: 'x'.repeat(2 ** 20) }), {
    message: 'The journal would be larger than the limit of 1 MB. Split the test up.',
  });
  assert.equal(project.read(`${ID}.json`), sealed);
});

test('only the digest of a secret depends on the key', (t) => {
  const [ours, theirs] = [keys, otherKeys].map((pair) => journalsIn(makeProject(t), pair));
  assert.equal(ours.digest('mug', false), theirs.digest('mug', false));
  assert.equal(ours.digest('mug', true), ours.digest('mug', true));
  assert.notEqual(ours.digest('mug', true), theirs.digest('mug', true));
  assert.notEqual(ours.digest('mug', true), ours.digest('cup', true));
});

test('bad keys are refused without being shown', async () => {
  await assert.rejects(keysFromSecret('x'.repeat(31)), {
    message: 'The signing key has 31 characters. Expected 32 or more: "rote keygen" makes one.',
  });
  await assert.rejects(keysFromPublic(SIGNING_KEY), {
    message: 'The verify key is not valid. Expected "rote-verify-" and 64 hex digits, as "rote keygen" prints.',
  });
});

test('first runs at once agree on one machine key that only its owner can read', async (t) => {
  const { home } = makeProject(t);
  const made = await Promise.all(Array.from({ length: 8 }, () => machineKey({ XDG_CONFIG_HOME: home })));
  const path = join(home, 'rote/signing-key');
  assert.deepEqual([...new Set(made)], [readFileSync(path, 'utf8').trim()]);
  assert.equal(statSync(path).mode & 0o777, 0o600);
  assert.deepEqual(readdirSync(join(home, 'rote')), ['signing-key']);
});
