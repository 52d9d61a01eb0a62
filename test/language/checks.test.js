import { inThe, named, reads, target } from './table.js';

const NOT = { not: true };
const LISTED = { listed: true };
const GONE = { not: true, eventually: true };
const text = (shown, more) => ({ check: 'text', text: shown, ...more });
const at = (...readings) => ({ target: target(...readings) });
const visible = (reading, more) => ({ check: 'visible', ...at(reading), ...more });
const count = (reading, compare, amount) => ({ check: 'count', ...at(reading), compare, count: amount });

reads('text is shown, anywhere or in a place', [
  ["Verify that the text 'x' is visible", text('x')],
  ['I should see the error "No such user"', text('No such user')],
  ['A toast saying "Saved" appears', text('Saved', at({ kind: 'notice' }))],
  ['Verify the row for Bob shows "Admin"', text('Admin', at(named('Bob', 'row')))],
  ['trail-maps and sandbox should be listed', text('trail-maps', LISTED), text('sandbox', LISTED)],
]);

reads('a negation reaches exactly what it governs', [
  ["Verify 'Tea' and 'Jam' are not visible", text('Tea', NOT), text('Jam', NOT)],
  ['Neither "A" nor "B" is visible', text('A', NOT), text('B', NOT)],
  ['The page should include "A" but not "B"', text('A'), text('B', NOT)],
  ['Wait for "Loading" to disappear', text('Loading', GONE)],
  ['The dialog should close', visible({ kind: 'dialog' }, GONE)],
  ['There is no "Delete" button', visible(named('Delete', 'button'), NOT)],
]);

reads('controls, states and values', [
  [
    'Verify the Edit and Delete buttons are visible',
    visible(named('Edit', 'button')),
    visible(named('Delete', 'button')),
  ],
  [
    'The Save button is visible and disabled',
    visible(named('Save', 'button')),
    { check: 'state', ...at(named('Save', 'button')), state: 'enabled', ...NOT },
  ],
  ['Check that "I agree" is checked', { check: 'state', ...at('I agree'), state: 'checked' }],
  [
    'In the row for a.txt, the size should be 29 B',
    { check: 'value', ...at(named('size', '', inThe('row', 'a.txt'))), value: '29 B' },
  ],
  ['The Email field has the value a@b.c', { check: 'value', ...at(named('Email', 'field')), value: 'a@b.c' }],
  ['Wait for the element matching `#a` to appear', visible({ selector: '#a' })],
]);

reads('counts and order', [
  ['Verify 3 elements match `.row`', count({ selector: '.row' }, 'exactly', '3')],
  ['Verify `li` count is 3', count({ selector: 'li' }, 'exactly', '3')],
  ['The table has at least five rows', count(named('', 'row', inThe('table')), 'atLeast', '5')],
  ["Verify 'Tea' is listed below 'Jam'", { check: 'order', texts: ['Jam', 'Tea'] }],
]);

reads('the address, the title, stored values and downloads', [
  ['I should still be on /login', { check: 'url', match: 'is', value: '/login' }],
  ["Verify the URL does not contain 'x'", { check: 'url', match: 'contains', value: 'x', ...NOT }],
  ["Verify the page title is 'x'", { check: 'title', match: 'is', value: 'x' }],
  ["Verify stored 'a' equals 'b'", { check: 'stored', name: 'a', match: 'is', value: 'b' }],
  ['Verify report.csv is downloaded', { check: 'downloaded', name: 'report.csv' }],
]);

reads('a check that would lose a word is declined', [
  ["Verify 'Tea' is listed above 'Jam' and costs less than it"],
  ['Verify the page contains "A" or "B"'],
  ['Verify all rows show "Active"'],
  ['The list should contain only "Tea"'],
  ['Verify the table has a row with "Bob" and "Admin"'],
  ['Verify "A" is shown in bold'],
  ['Verify "A" is visible for 3 seconds'],
  ['Duplicates should not be listed'],
  ['Verify the header shows "A" and "B" in the footer'],
  ['Verify the form is valid'],
  ['Verify an error message is displayed'],
  ['Verify the red button is not visible'],
  ['Wait for the spinner to disappear'],
  ['I should be on the login page'],
  ['Verify the Dashboard is displayed'],
  ['it should not have "Initial commit"'],
]);
