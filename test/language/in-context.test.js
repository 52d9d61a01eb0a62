import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readInContext } from '../../src/language/in-context.ts';
import { readStep } from '../../src/language/read-step.ts';

const read = (step, earlier = []) => readInContext(step, earlier);
const plain = (intents) => JSON.parse(JSON.stringify(intents));

const SAME = [
  ['Go ahead and click "Pay"', 'Click "Pay"'],
  ['Tidy up by clicking the trash icon', 'Click the trash icon'],
  ['Verify "Total" is shown, because we paid', 'Verify "Total" is shown'],
  ['there\'s a "Retry" link', 'There is a "Retry" link'],
  ['You should get a toast saying "Sent, since you asked"', 'You should see a toast saying "Sent, since you asked"'],
  ['sign in ({{user}} / {{password}})', 'Sign in as {{user}} with password {{password}}'],
  ["make sure there's no Drafts tab", 'Verify the "Drafts" tab is not visible'],
  ['Reload the page just to be sure', 'Reload the page'],
  ['Click the message with the subject "Hi"', 'Click the "Hi" message'],
  ['shift+tab', 'Press Shift+Tab'],
  ['File > Export', 'Open File > Export'],
  ['Overwrite the Title with "Jam"', 'Set the Title to "Jam"'],
  ['Leave Coupon blank', 'Clear the Coupon field'],
  ['Mark "Buy tea" as done', 'Check the checkbox next to "Buy tea"'],
  ['"Jam" comes first', 'The first row shows "Jam"'],
];

for (const [said, meant] of SAME) {
  test(`${said} means ${meant}`, () => assert.deepEqual(read(said), plain(readStep(meant))));
}

test('a text that an earlier step typed needs no quotes', () => {
  const expected = [{ check: 'text', text: 'buy green tea', not: true, eventually: true }];
  assert.deepEqual(read('buy green tea is gone', ['Type "buy green tea" into Task']), expected);
  assert.equal(read('buy green tea is gone'), undefined);
});

test('"it" is the place of the check before', () => {
  const [check] = read('It should not show "Guest"', ['Verify the row for Bob shows "Admin"']);
  assert.deepEqual([check.not, check.target.readings[0]], [true, { name: 'Bob', kind: 'row' }]);
});

test('unquoted prose is only a guess, and never under a negation', () => {
  assert.deepEqual(read('The page says thank you kindly'), [
    { check: 'text', text: 'thank you kindly', guess: 'phrase' },
  ]);
  assert.deepEqual(read('The Boiler node is shown'), [{ check: 'text', text: 'Boiler', guess: 'name' }]);
  for (const step of [
    'The page does not say thank you kindly',
    'The Boiler node is not shown',
    'order summary is hidden',
  ]) {
    assert.equal(read(step), undefined, step);
  }
});

test('"Delete Bob" means the button in his row', () => {
  const [{ routine, target }] = read('Delete the user "Bob"');
  assert.deepEqual(
    [routine, target.readings.at(-1)],
    ['operate', { name: 'Delete', places: [{ relation: 'in', kind: 'row', name: 'Bob' }] }],
  );
  assert.deepEqual(read('Add Tea to the cart')[0].target.readings.at(-1), {
    name: 'Add to cart',
    places: [{ relation: 'near', name: 'Tea' }],
  });
  assert.equal(read('Add the cheapest mug to the cart'), undefined);
});

test('a colour is kept as part of the target', () => {
  assert.deepEqual(read('Click the red Delete button')[0].target.readings, [
    { name: 'Delete', kind: 'button', colour: 'red' },
  ]);
});

test('a check is never dropped as if it were a reason', () => {
  for (const step of [
    'The list should be empty, so click Add',
    'Verify the total is right by clicking Details',
    'Click Pay because it is due and verify it worked',
    'It shows "Saved"',
  ]) {
    assert.equal(read(step, ['Click Save']), undefined, step);
  }
});
