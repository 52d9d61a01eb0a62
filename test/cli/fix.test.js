import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeProject, markdown } from '../support/project.js';
import { startSite } from '../support/site.js';

const form = (field, button, says = 'Saved') => `<label>${field} <input name="f"></label>
  <button onclick="fetch('/save',{method:'POST'}).then(()=>out.append('${says}'))">${button}</button><p id="out"></p>`;
const SAVE = ['Open {{base_url}}', 'Click "Save"', 'Verify the page shows "Saved"'];

async function recorded(t, files, pages = {}) {
  const site = await startSite(t, { '/': form('Title', 'Save'), 'POST /save': { json: {} }, ...pages });
  const project = makeProject(t, files);
  const flags = ['--base-url', site.url, '--step-timeout', '3'];
  assert.equal((await project.run(flags)).code, 0);
  return {
    site,
    project,
    run: (...more) => project.run([...flags, ...more]),
    fix: () => project.rote(['fix', ...flags]),
  };
}

test('a strict run is green after the renamed controls of a test and its import are corrected', async (t) => {
  const { site, project, run, fix } = await recorded(t, {
    'a_test.md': '# A\n- Open {{base_url}}\n@import fill.md\n- Click "Save"\n- Verify the page shows "Saved"\n',
    'fill.md': "1. Type 'Tides' into Title\n",
  });
  const journals = project.journals();
  site.swap({ '/': form('Headline', 'Save changes') });

  const { code, stdout } = await fix();

  assert.equal(
    stdout,
    `Corrected 2 steps:
  fill.md:1 Type 'Tides' into Title
    is now: Type 'Tides' into "Headline"
  a_test.md:4 Click "Save"
    is now: Click "Save changes"
`,
  );
  assert.equal(code, 0);
  assert.equal(project.read('fill.md'), `1. Type 'Tides' into "Headline"\n`);
  assert.deepEqual(project.journals(), journals);
  assert.equal((await run('--strict-cache')).code, 0);
});

test('a rename that an earlier run healed is corrected, unless it has been reverted', async (t) => {
  const { site, project, run, fix } = await recorded(t, { 'a_test.md': markdown('A', SAVE) });
  site.swap({ '/': form('Title', 'Store') });
  assert.equal((await run()).results['a_test.md'].cache, 'healed');

  site.swap({ '/': form('Title', 'Save') });
  assert.equal((await fix()).stdout, 'Nothing to correct.\n');
  site.swap({ '/': form('Title', 'Store') });
  assert.equal((await fix()).code, 0);
  assert.equal(project.read('a_test.md'), markdown('A', SAVE.with(1, 'Click "Store"')));
});

test('nothing is corrected on the word of a test that fails, or of tests that disagree', async (t) => {
  const importing = (page) => `# T\n- Open {{base_url}}/${page}\n@import save.md\n- Verify the page shows "Saved"\n`;
  const files = {
    'a_test.md': markdown('A', SAVE),
    'b_test.md': importing('b'),
    'c_test.md': importing('c'),
    'save.md': '- Click "Save"\n',
  };
  const { site, project, fix } = await recorded(t, files, { '/b': form('Title', 'Save'), '/c': form('Title', 'Save') });
  site.swap({ '/': form('Title', 'Store', 'Lost'), '/b': form('Title', 'Store') });

  const { code, stdout } = await fix();

  assert.deepEqual(stdout.split('\n').slice(0, 5), [
    'Left 1 step alone:',
    '  save.md:1 Click "Save"',
    '    The tests that share this step find its control under different names.',
    'No corrections from 1 test that did not pass:',
    '  a_test.md:4 Verify the page shows "Saved"',
  ]);
  assert.equal(code, 1);
  for (const [name, text] of Object.entries(files)) assert.equal(project.read(name), text);
});
