import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseMarkdown } from '../../src/suite/markdown.ts';
import { SetupError } from '../../src/vocabulary/errors.ts';

const SEEDED = { seed: 20270102, numRuns: 300 };
const itemsOf = (text) => parseMarkdown(text, 'a_test.md').items;
const stepsOf = (text) => itemsOf(text).map((item) => item.text);

const TWO_STEPS = {
  'any list marker': '+ Open /a\n2) Click Save',
  'nested items': '- Open /a\n    - Click Save',
  'task boxes': '- [ ] Open /a\n- [x] Click Save',
  'wrapped lines': '- Open\n  /a\n- Click\nSave',
  'closing full stops': '- Open /a.\n- Click Save.',
  'prose and headings between steps': '# T\n\nIntro.\n\n- Open /a\n\n## 2. Then\n\nMore prose.\n\n- Click Save',
  'a numbered step straight after prose': '1. Open /a\n\nThen:\n2. Click Save',
  'an indented list': '# T\n\n    - Open /a\n    - Click Save',
  'a no-break space after the mark of a heading': '- Open /a\n#\u00a0Then\n- Click Save',
  'pasted bullets and no-break spaces': '• Open /a\n-\u00a0Click\u00a0Save',
  'no space after the marker': '-Open /a\n2.Click Save',
  'a code fence': '- Open /a\n```\n- Click Delete\n@import x.md\n```\n- Click Save',
  'a comment': '- Open /a <!-- first -->\n<!--\n- Click Delete\n-->\n- Click Save',
  'a block quote': '> - Click Delete\n\n- Open /a\n  > A note.\n- Click Save',
  'a details element': '<details>\n- Open /a\n</details>\n\n- Click Save',
  'a rule under a step': '- Open /a\n---\n- Click Save\n-',
};

for (const [what, text] of Object.entries(TWO_STEPS)) {
  test(`a file with ${what} gives the steps of a clean one`, () => {
    assert.deepEqual(stepsOf(text), ['Open /a', 'Click Save']);
  });
}

const STEP_TEXTS = [
  ['Type "a_b *c*  <!-- d -->." into **Notes**', 'Type "a_b *c*  <!-- d -->." into Notes'],
  ["Type '**it's _so_**' into the user's _Bio_.", "Type '**it's _so_**' into the user's Bio"],
  ['Click **“Save *all*.”**', 'Click “Save *all*.”'],
  ['Click `a[href*="x"] > *`', 'Click `a[href*="x"] > *`'],
  ['Open {{base_url}}/a_b_c/__init__.py', 'Open {{base_url}}/a_b_c/__init__.py'],
  ['Verify 2 * 3 * 4 is shown', 'Verify 2 * 3 * 4 is shown'],
  ['Click ***Save*** in my\\_list', 'Click Save in my_list'],
  ['Click Loading...', 'Click Loading...'],
  ['POST /a with body {"a": "*b* \\" _c_", "d": [1]}', 'POST /a with body {"a": "*b* \\" _c_", "d": [1]}'],
  ['Open <http://localhost/a_b>.', 'Open http://localhost/a_b'],
  ['Go to [the cart]({{base_url}}/cart)', 'Go to {{base_url}}/cart'],
  ['Click [Docs](http://localhost/docs)', 'Click Docs'],
  ['**Login:** Open /login', 'Open /login'],
  ['[ ] **Step 2**: Click Save', 'Click Save'],
  ['**Search:** Type "mug" into Search', 'Type "mug" into Search'],
  ['**Verify:** Log out is visible', 'Verify Log out is visible'],
  ['**Verify** "Paid" is visible', 'Verify "Paid" is visible'],
  ['**Assert:** Verify "Paid" is visible', 'Verify "Paid" is visible'],
  ['**Expected:** "Paid" is visible', 'Verify "Paid" is visible'],
  ['**Click:** Open', 'Click Open'],
  ['**Open:** /cart', 'Open /cart'],
  ['**In the dialog:** click Save', 'In the dialog: click Save'],
  ['**Do not:** click Delete', 'Do not: click Delete'],
];

for (const [source, step] of STEP_TEXTS) {
  test(`the item ${source} says ${step}`, () => assert.deepEqual(stepsOf(`- ${source}`), [step]));
}

test('an import counts directly under an item, and each keeps its line', () => {
  assert.deepEqual(
    itemsOf('# T\n- Open /a\n@import "my steps\\login.md"\n2. Click Save\n- @import b.md\n> Note\n@import c.md'),
    [
      { kind: 'step', text: 'Open /a', line: 2 },
      { kind: 'import', text: 'my steps/login.md', line: 3 },
      { kind: 'step', text: 'Click Save', line: 4 },
      { kind: 'import', text: 'b.md', line: 5 },
      { kind: 'import', text: 'c.md', line: 7 },
    ],
  );
});

test('the title is the first top heading outside code', () => {
  assert.equal(parseMarkdown('```\n# No\n```\n## Nor\n# Yes #\n# Later', 'a_test.md').title, 'Yes');
});

test('a fence or comment that is never closed may not hide steps', () => {
  assert.throws(() => itemsOf('- Open /a\n\n```\n- Verify "x" is visible\n'), {
    message: 'a_test.md:3: This code fence is never closed, so it hides the steps after it.',
  });
  assert.throws(() => itemsOf('- Open /a\n<!-- soon\n- Verify "x" is visible'), {
    message: 'a_test.md:2: This comment is never closed, so it hides the steps after it.',
  });
});

test('a list nested past what the parser reads is refused', () => {
  assert.throws(() => itemsOf(`${'- '.repeat(200)}Click Save`), { message: 'a_test.md:1: This is nested too deeply.' });
});

test('no step is dropped or changed, whatever the markers and whatever lies between', () => {
  const item = fc.record({
    before: fc.constantFrom(
      '',
      '\n',
      '\nSome prose.\n',
      '\n## Part\n',
      '<!-- - no -->\n',
      '```\n- no\n```\n',
      '\n***\n',
    ),
    indent: fc.constantFrom('', ' ', '  ', '    ', '\t', '        '),
    marker: fc.constantFrom('-', '*', '+', '1.', '7)', '- [ ]', '•'),
    quoted: fc.string().map((text) => text.replace(/["\\]/g, '')),
  });
  fc.assert(
    fc.property(fc.array(item), (items) => {
      const step = ({ quoted }) => `Type "${quoted}" into Name`;
      const text = items.map((one) => `${one.before}${one.indent}${one.marker} ${step(one)}\n`).join('');
      assert.deepEqual(stepsOf(text), items.map(step));
    }),
    SEEDED,
  );
});

test('any text gives steps on real lines, or a set-up error', () => {
  const pieces = [
    '- ',
    '\n',
    '  ',
    '**',
    '_',
    '"',
    "'",
    '`',
    '```',
    '<!--',
    '-->',
    '[',
    '](',
    ')',
    '@import ',
    '> ',
    '\\',
  ];
  const unit = fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 2 }));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 80, size: 'max' }), (text) => {
      try {
        for (const { line } of itemsOf(text)) assert.ok(line >= 1 && line <= text.split(/\r\n?|\n/).length);
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
      }
    }),
    SEEDED,
  );
});
