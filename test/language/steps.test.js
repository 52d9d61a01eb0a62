import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readConditional } from '../../src/language/conditional.ts';
import { splitObjective } from '../../src/language/objective.ts';
import { readStep } from '../../src/language/read-step.ts';
import { namesStoredBy } from '../../src/language/stored-names.ts';
import { Action } from '../../src/vocabulary/actions.ts';
import { Check } from '../../src/vocabulary/checks.ts';

test('a condition may come first or last', () => {
  const condition = { check: 'text', text: 'Cookies' };
  assert.deepEqual(readConditional('If "Cookies" appears, click "OK"'), { condition, rest: 'click "OK"' });
  assert.deepEqual(readConditional('Click OK if "Cookies" is shown'), { condition, rest: 'Click OK' });
  assert.equal(readConditional('Check if "Cookies" is shown'), undefined);
  assert.equal(readConditional('If "Cookies" appears, click OK, otherwise reload'), undefined);
});

test('stored names are found even in a step that is declined', () => {
  assert.deepEqual(namesStoredBy("Store the cheapest product's name as 'best'"), ['best']);
  assert.deepEqual(namesStoredBy("Expect status 201, store $.id as 'id'"), ['id']);
  assert.deepEqual(namesStoredBy('Save the draft somehow and log in as {{user}}'), []);
});

test('an objective is cut between its steps and nowhere else', () => {
  assert.deepEqual(
    splitObjective("Open /a, log in as {{u}} with password {{p}}, and verify 'A, and click' and 'B' are shown"),
    ['Open /a', 'log in as {{u}} with password {{p}}', "verify 'A, and click' and 'B' are shown"],
  );
});

const WORDS =
  `click type verify select wait if store as press the a first in into for from with and then , not is are should
  be shows visible button row list Save Bob's "x" 'y' "" \`li\` {{v}} 3 /a (b) it to no see there " '`.split(/\s+/);

test('any text is declined or read into the vocabulary', () => {
  const soup = fc.array(fc.constantFrom(...WORDS), { maxLength: 9 }).map((words) => words.join(' '));
  const holds = (step) => {
    for (const read of [readConditional, namesStoredBy, splitObjective]) read(step);
    for (const intent of readStep(step) ?? []) {
      if (!('routine' in intent)) assert.deepEqual(('do' in intent ? Action : Check).parse(intent), intent);
    }
  };
  fc.assert(fc.property(fc.oneof(soup, fc.string({ unit: 'grapheme' })), holds), { seed: 1, numRuns: 10_000 });
});

test('very long steps are declined', () => {
  for (const part of ['click a and ', 'a in the ', '"', "' ", '( ', 'then ']) {
    for (const times of [25, 5000]) assert.equal(readStep(`Click ${part.repeat(times)} "`), undefined);
  }
  assert.equal(readStep(`Verify ${'"a" in b and '.repeat(18)}it`), undefined);
});
