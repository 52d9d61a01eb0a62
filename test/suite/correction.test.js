import assert from 'node:assert/strict';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { correctFile } from '../../src/suite/correction.ts';
import { reworded } from '../../src/suite/rewording.ts';
import { makeProject } from '../support/project.js';

function correction(line, text, ...renames) {
  const fix = renames.reduce((words, [before, after]) => reworded(words, before, after), { text, edits: [] });
  return { file: 'a.md', line, text, fix };
}

const FILES = {
  'a byte order mark, CRLF and front matter': [
    '\ufeff---\r\ntags: Save\r\n---\r\n# Save\r\n* [ ] Click Save.\r\n',
    [correction(5, 'Click Save', ['Save', 'Store'])],
    '\ufeff---\r\ntags: Save\r\n---\r\n# Save\r\n* [ ] Click "Store".\r\n',
  ],
  'a label, emphasis and a comment that have the name too': [
    '3) **Save:** Click **Save** <!-- Save -->',
    [correction(1, 'Click Save', ['Save', 'Store'])],
    '3) **Save:** Click **"Store"** <!-- Save -->',
  ],
  'the wrapping, between and inside two names': [
    '- Type “x” into Title and\r\n  click ‘Place\r\n  order’\r\n',
    [correction(1, 'Type “x” into Title and click ‘Place order’', ['Title', 'Name'], ['Place order', 'Buy it now'])],
    '- Type “x” into "Name" and\r\n  click ‘Buy\r\n  it now’\r\n',
  ],
  'the steps below a name that no longer wraps': [
    '- Click "Place\n  order"\n- Click Next\n- Click Next\n',
    [correction(1, 'Click "Place order"', ['Place order', 'Buy']), correction(3, 'Click Next', ['Next', '$& *go*'])],
    '- Click "Buy"\n- Click "$& *go*"\n- Click Next\n',
  ],
};

for (const [kept, [before, corrections, after]] of Object.entries(FILES)) {
  test(`a correction keeps ${kept}`, async (t) => {
    const project = makeProject(t, { 'a.md': before });
    assert.deepEqual(await correctFile(project.path('a.md'), corrections), corrections);
    assert.equal(project.read('a.md'), after);
  });
}

test('a line that no longer says what was healed is left alone', async (t) => {
  const project = makeProject(t, { 'a.md': '- Click Save twice\n- Click Save\n' });
  assert.deepEqual(await correctFile(project.path('a.md'), [correction(1, 'Click Save', ['Save', 'Store'])]), []);
  assert.equal(project.read('a.md'), '- Click Save twice\n- Click Save\n');
});

test('a link stays a link, and its file keeps its permissions', async (t) => {
  const project = makeProject(t, { 'real.md': '- Click Save\n' });
  chmodSync(project.path('real.md'), 0o660);
  symlinkSync('real.md', project.path('a.md'));

  await correctFile(project.path('a.md'), [correction(1, 'Click Save', ['Save', 'Store'])]);

  assert.equal(project.read('real.md'), '- Click "Store"\n');
  assert.ok(lstatSync(project.path('a.md')).isSymbolicLink());
  assert.equal(statSync(project.path('real.md')).mode & 0o777, 0o660);
  assert.deepEqual(readdirSync(project.dir).sort(), ['a.md', 'real.md']);
});

test('only a sole mention of the name is reworded, in quotes that can hold the new one', () => {
  const rename = (text, after = 'Store') => reworded({ text, edits: [] }, 'Save', after)?.text;
  assert.equal(rename('Type "Please Save me" and click save'), 'Type "Please Save me" and click "Store"');
  assert.equal(rename('Click "Save"', 'Keep "it"'), `Click 'Keep "it"'`);
  assert.equal(rename('Type "Save" and click "Save"'), undefined);
  assert.equal(rename('Click Saved'), undefined);
});
