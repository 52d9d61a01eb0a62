import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { freshPage, PAGE } from '../../.ci/docs/action-tables.js';
import { ACTION } from '../support/action.js';
import { ROOT } from '../support/project.js';

const page = readFileSync(PAGE, 'utf8');

test('docs/action.md lists the inputs and outputs of action.yml', () => {
  assert.equal(page, freshPage(), 'Run: npm run docs');
  for (const name of Object.keys({ ...ACTION.inputs, ...ACTION.outputs }))
    assert.ok(page.includes(`| \`${name}\` `), name);
});

// actionlint cannot check the inputs of an action that it has to download.
test('the example workflows use only inputs that exist, and are listed in the docs', () => {
  const folder = join(ROOT, 'examples/workflows');
  for (const file of readdirSync(folder)) {
    const { jobs } = parse(readFileSync(join(folder, file), 'utf8'));
    const steps = Object.values(jobs).flatMap((job) => job.steps);
    const given = steps.filter(({ uses }) => uses?.includes('/rote@')).flatMap((step) => Object.keys(step.with));
    assert.ok(given.includes('signing-key'), file);
    assert.deepEqual(
      given.filter((name) => !(name in ACTION.inputs)),
      [],
      file,
    );
    assert.ok(page.includes(`examples/workflows/${file}`), file);
  }
});
