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
  ['I should still have 3 rows in the table', 'I should see 3 rows in the table'],
  ['I should now be offered a "Sell" button', 'I should see a "Sell" button'],
  ['in the row for db01 the status should be Sold', 'In the row for db01, the status should be Sold'],
  ['Click "Delete" and confirm with OK', 'Click "Delete" and click OK'],
  ['Back out with Cancel', 'Click Cancel'],
  ['Put "Tern" back in Name', 'Put "Tern" in Name'],
  ['Make Ada Lind the owner', 'Set the owner to Ada Lind'],
  ['Show only the paused ones', 'Click paused'],
  ['Agree to the deletion', 'Accept the confirmation'],
  ['Add a new boat with the + button', 'Click the + button'],
  ['switch the port dropdown to Kiel', 'Set the port dropdown to Kiel'],
  ['Set the port dropdown back to Kiel', 'Set the port dropdown to Kiel'],
  ['Make sure the dialog is headed "Crew"', 'Verify the dialog titled "Crew" is shown'],
  ['There are links for "Tides" and "Crew"', 'Expect the "Tides" and "Crew" links'],
  ['Fill in the login form with {{user}} and {{password}} and submit', 'Log in with {{user}} and {{password}}'],
  ['Confirm the addition', 'Accept the confirmation'],
  ['Close the error message', 'Close the banner'],
  ['shift+tab', 'Press Shift+Tab'],
  ['File > Export', 'Open File > Export'],
  ['Overwrite the Title with "Jam"', 'Set the Title to "Jam"'],
  ['Leave Coupon blank', 'Clear the Coupon field'],
  ['Mark "Buy tea" as done', 'Check the checkbox next to "Buy tea"'],
  ['"Jam" comes first', 'The first row is "Jam"'],
  ['Check that Jam is the last product in the list', 'The last row is Jam'],
  ['Try to log in as {{user}} with the password anchor-9', 'Log in as {{user}} with password anchor-9'],
  ['Now search for oars instead', 'Search for oars'],
  ['Click Back twice', 'Click Back, then click Back'],
  ['Use the Export button to get a copy', 'Click the Export button'],
  ['Give the boat the call sign LK42', 'Set the call sign to LK42'],
  ['Name it "Gull"', 'Set the name to "Gull"'],
  ['Give "Storm" as the reason', 'Enter "Storm" as the reason'],
  ['Replace everything in the text area with "Calm"', 'Set the editor to "Calm"'],
  ['Leave "Insure" unticked', 'Verify "Insure" is unchecked'],
  ['Answer Yes when asked', 'Accept the confirmation'],
  ['Click Scuttle and confirm', 'Click Scuttle and accept the confirmation'],
  ['Salt should come before Tar', 'Salt is listed above Tar'],
  ['The total should be back to €40', 'The total is €40'],
  ['Water should be ticked and Fuel should not', 'Water is checked; Fuel is not checked'],
  ['Check that Water and Fuel are both ticked', 'Water is checked; Fuel is checked'],
  ['Verify the row for Tern has the flag Danish', 'In the row for Tern, the flag is Danish'],
  ['Verify the row for Tern shows a draught of 3', 'In the row for Tern, the draught is 3'],
  ['Set the Berth back to North', 'Set the Berth to North'],
  ['Check that "Tern" appears but "Gull" does not', '"Tern" is shown; "Gull" is not shown'],
  ['Confirm that tern and gull are listed', 'Verify tern and gull are listed'],
  ['I should see exactly one boat in the table', 'The table has 1 item'],
  ['I should see "Gull" as the owner', 'The owner is "Gull"'],
];

for (const [said, meant] of SAME) {
  test(`${said} means ${meant}`, () => {
    assert.ok(readStep(meant));
    assert.deepEqual(plain(read(said)), plain(read(meant)));
  });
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

test('a name in sentence case may be absent only if its capital is not that of the sentence', () => {
  const absent = { check: 'text', not: true, eventually: true };
  assert.deepEqual(read('Make sure Night ferry to Kiel is gone'), [
    { ...absent, text: 'Night ferry to Kiel' },
    { ...absent, text: 'Night', guess: 'phrase' },
  ]);
  for (const step of ['Old bookings are gone', 'Make sure Spinner is gone', 'Make sure Error messages are gone']) {
    assert.equal(read(step), undefined, step);
  }
});

test('words that point back mean what the step before saw or worked', () => {
  for (const [before, said, meant] of [
    ['I should see "Tern"', 'Open that card', 'Open "Tern"'],
    ['I should see "Tern"', 'Click its pencil icon', 'In the row for "Tern", click the pencil icon'],
    ['The row for Tern shows "Oslo"', 'Click Sell in that row', 'Click Sell in the row for "Tern"'],
    ['Open Tern', 'Change its length to 12', 'Change the length to 12'],
    ['Verify the Crew field is "4"', 'Change it to 5', 'Change the Crew field to 5'],
    ['Click the Sort button', 'Click it again', 'Click the Sort button'],
  ]) {
    assert.deepEqual(read(said, [before]), read(meant), said);
  }
  assert.equal(read('Open that card', ['I should see "Tern" and "Gull"']), undefined);
  for (const step of ['Open that boat', 'Click it']) assert.equal(read(step, ['Verify the owner is Imke']), undefined);
  assert.equal(read('Correct it to "Kiel"', ['I should see "No such port"']), undefined);
});

test('what a step quotes is never reworded', () => {
  for (const step of ['Type "It wags its tail" into Notes', 'The page does not show "Sorry, that name is taken"']) {
    assert.deepEqual(read(step, ['The page shows "Sign up"']), plain(readStep(step)));
  }
});

test('no rewording drops a part of what a step asks for', () => {
  for (const step of [
    'Expect the form to be valid',
    'Click Save to get the error "Name is missing"',
    'Search for "tea" by clicking Go',
    'Delete Ada by clicking the Delete button',
    '"Bo" is listed and its Edit button is visible',
    'Type "Hi" into the Title field without clearing it',
    'The Export button is available',
    'There are 3 items left',
    'Enter 300 characters in the Title field',
    "Enter today's date in the Date field",
    'Type nothing into the Title field',
    'Put cursor in the Title field',
    'Confirm that banner is gone from the list',
    'Leave the Country as is',
    'Confirm that you want to keep the file',
  ]) {
    assert.equal(read(step, ['Reload the page']), undefined, step);
  }
});

test('a hint that leads to a control is never taken for a fact that was checked', () => {
  assert.equal(read('Verify "Tern" is to the left of "Gull"'), undefined);
  assert.doesNotMatch(JSON.stringify(read('The toolbar has a Print button')), /isHint/);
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

test('"should" with no subject is not widened to the page after a check that words could not read', () => {
  assert.equal(read('should show "Paid"', ['The newest invoice should be a draft']), undefined);
  assert.deepEqual(read('should show "Paid"', ['Settle the newest invoice']), [{ check: 'text', text: 'Paid' }]);
});

test('code is typed as it stands, and a wish is not typed', () => {
  assert.equal(read('Put { port: "Kiel" } in the query box')[0].value, '{ port: "Kiel" }');
  for (const wish of [
    'a long name',
    'random text',
    'wrong password',
    '20 digits',
    'boat name',
    'admin email',
    'text containing <b> tags',
    "tomorrow's date",
  ]) {
    assert.equal(read(`Type ${wish} into the Boat field`), undefined, wish);
  }
});

test('an absence gets no reading that guesses at its place', () => {
  assert.match(JSON.stringify(read('The history shows "Sold"')), /context/);
  assert.doesNotMatch(JSON.stringify(read('The history does not show "Sold"')), /context/);
});
