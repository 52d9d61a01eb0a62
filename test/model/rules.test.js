import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ensureComplete, ensureSound } from '../../src/model/compiled-checks.ts';
import { ensureFieldMayHold, ensureMayPress, ensureMayType } from '../../src/model/given-values.ts';
import { bears, nameIn } from '../../src/model/naming.ts';
import { natureOf } from '../../src/model/terms.ts';

function refusal(work) {
  try {
    return work();
  } catch (error) {
    return error.message;
  }
}

const part = { role: 'box', label: '', text: '', context: '' };
const compile = (step, ...drafts) =>
  refusal(() => {
    const all = drafts.map((draft) => ({ draft, part: draft.ref && { ...part, ...draft.part } }));
    for (const each of all) ensureSound(each, step);
    ensureComplete(all, { step, elsewhere: '', fill: (text) => text });
  });
const text = (value, more) => ({ check: 'text', ref: 1, value, ...more });

test('a compiled check must say what its step says', () => {
  const leavesOut = (value) => `The checks leave out "${value}". Check for it even if the page lacks it.`;
  const negation = "The checks leave out the step's negation.";
  for (const [step, drafts, expected] of [
    ['The status is Paid', [text('Paid')], undefined],
    ['The status is Paid', [text('status')], leavesOut('Paid')],
    ['the status is paid', [text('status')], leavesOut('paid')],
    ['The total is $10.50 for {{name}}', [text('$10.50')], leavesOut('{{name}}')],
    ['The list should not have "Tea"', [text('Tea')], negation],
    ["Tea isn't offered", [text('Tea', { not: true })], undefined],
    ['The list says No results', [text('No results')], undefined],
    ['The list has "Tea"', [text('Tea', { not: true })], 'A check is negated, and the step is not.'],
    ['It lists "Tea" but not "Jam"', [text('Tea'), text('Jam', { not: true })], undefined],
    [
      'It lists "Tea" but not "Jam"',
      [text('Tea', { not: true }), text('Jam')],
      'A check is negated, and the step is not.',
    ],
    ['There are three rows', [{ check: 'count', ref: 1, value: '3' }], undefined],
    [
      'There are 3 rows',
      [{ check: 'count', ref: 1, value: '3', compare: 'atLeast' }],
      'The step does not say "atLeast".',
    ],
    [
      'We are on the order page',
      [{ check: 'url', match: 'contains', value: '/' }],
      'That url check would hold on any page.',
    ],
    ['The order is in', [{ check: 'visible', kind: 'main' }], 'That visible check would hold on any page.'],
    [
      'The sender is Ann',
      [text('Ann', { ref: undefined })],
      'The step says where or what that text is, so give the ref of the part to look in.',
    ],
    [
      'Wait until sync is ready',
      [{ check: 'visible', ref: 1, part: { label: 'Sync busy' } }],
      'That part says "busy", and the step does not. Pause and continue, or answer false.',
    ],
  ])
    assert.equal(compile(step, ...drafts), expected, step);
});

test('a control bears a name under other wording, but never a different name', () => {
  for (const [step, name, control, expected] of [
    ['Click Save', 'Save', 'Save draft', false],
    ['Click the Dependents tab', 'Dependents', 'Dependencies', false],
    ['click the dependents tab', 'dependents', 'Dependencies', false],
    ['Click Export PDF', 'Export PDF', 'Export CSV', false],
    ['Click "Archive Issue"', 'Archive Issue', 'Close Issue', false],
    ['Click "Reopen"', 'Reopen', 'Reopen all', false],
    ['Open notes.txt', 'notes.txt', 'notes.md', false],
    ['Click Clusters', 'Clusters', 'Running', false],
    ['Click Reopen', 'Reopen', 'Reopen Issue', true],
    ['Click Login', 'Login', 'Sign in', true],
    ['Click "Issues"', 'Issues', 'Issues 3', true],
    ['Open the avatar menu', 'avatar', 'Profile and Settings', true],
  ])
    assert.equal(bears(nameIn(step, name), { name: control }, step), expected, `${step}: ${control}`);
});

test('a step is known as an action, a check or both', () => {
  for (const [step, expected] of Object.entries({
    'Check the Terms box': [false, false],
    'Confirm the deletion in the dialog': [false, false],
    'Confirm the guide is displayed': [false, true],
    'Make sure it went well': [false, true],
    'Open orders should come first': [false, true],
    'The cart is empty': [false, true],
    'Click "You should know"': [true, false],
    'Find the package that is oldest and open it': [true, false],
    'Wait until the kernel is ready, then run all the cells': [true, true],
  }))
    assert.deepEqual(Object.values(natureOf(step)), expected, step);
});

test('what is typed comes from the step, or is made up only when the step asks for that', () => {
  assert.equal(
    refusal(() => ensureMayType('Hi {{name}}', 'Greet them with Hi', '')),
    undefined,
  );
  assert.equal(
    refusal(() => ensureMayType('Ann Lee', 'Enter any name', 'Name')),
    undefined,
  );
  assert.equal(
    refusal(() => ensureMayType('Ann Lee', 'Enter the name', 'Name')),
    '"Ann Lee" is not in the step.',
  );
  assert.equal(
    refusal(() => ensureMayType('Ann Lee', 'Enter any name', 'Hello Ann Lee')),
    '"Ann Lee" is copied from the page. Use remember, then type its {{name}}.',
  );
  assert.equal(
    refusal(() => ensureMayPress('Control+v', 'Leave a comment')),
    'The step does not ask for the key Control+v. Use fill to type.',
  );
});

test('a password goes into a password field, or the field that the step names', () => {
  const into = (name, step) => refusal(() => ensureFieldMayHold('password', { name, isPassword: false }, step));
  assert.equal(into('Door code', 'Put {{password}} in the door code'), undefined);
  assert.equal(
    into('Password hint', 'Sign in with the password {{password}}'),
    '{{password}} may not be typed into "Password hint", a field that the step does not name.',
  );
});
