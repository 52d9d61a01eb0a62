import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { freshSchemas } from '../../.ci/docs/schemas.js';
import { keptJournals, SECRET, shopPages, TEST_FILES } from '../fixtures/shop.js';
import { makeProject, markdown } from '../support/project.js';
import { startSite } from '../support/site.js';

const ajv = new Ajv({ allowUnionTypes: true });
for (const { name, file } of freshSchemas()) ajv.addSchema(JSON.parse(readFileSync(file, 'utf8')), name);

function faultsOf(name, value) {
  const validate = ajv.getSchema(name);
  return validate(value) ? [] : validate.errors.map(({ instancePath }) => instancePath);
}

test('the schemas in docs/ are those of the vocabulary', () => {
  for (const { file, text } of freshSchemas()) assert.ok(readFileSync(file, 'utf8') === text, 'Run: npm run docs');
});

test("a real run's events and journals validate, and wrong ones do not", async (t) => {
  const site = await startSite(t, shopPages('Submit order'));
  const project = makeProject(t, {
    ...TEST_FILES,
    ...keptJournals(),
    'fails_test.md': markdown('Fails', ['Open {{base_url}}/gone', 'Surprise me somehow']),
    'new_test.md': markdown('New', ['Open {{base_url}}/', 'Verify the Voucher field is empty']),
    'later_test.md': `---\nskip: not yet\n---\n${markdown('Later', ['Open {{base_url}}/'])}`,
  });
  const variables = JSON.stringify({ base_url: site.url, password: SECRET });
  const { events, suite } = await project.run([
    '--variables',
    variables,
    '--step-timeout',
    '2',
    '--report',
    'report.html',
  ]);
  const journals = Object.values(project.journals()).map((text) => JSON.parse(text));
  assert.deepEqual([suite.passed, suite.failed, suite.healed, suite.skipped.length, journals.length], [2, 1, 1, 1, 2]);

  for (const event of events) assert.deepEqual(faultsOf('events', event), [], JSON.stringify(event));
  for (const journal of journals) assert.deepEqual(faultsOf('journal', journal), []);
  assert.ok(faultsOf('events', { ...suite, status: 'green' }).includes('/status'));
  journals[0].content.steps[0].variants[0].moves[0].action.do = 'evaluate';
  assert.ok(faultsOf('journal', journals[0]).includes('/content/steps/0/variants/0/moves/0/action/do'));
});
