// Runs the examples of docs/writing-tests.md, as they stand there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import MarkdownIt from 'markdown-it';
import { cases, html } from '../support/cases.js';
import { makeProject, ROOT } from '../support/project.js';
import { erred, NO_MODEL, recorded, repeats } from '../support/rounds.js';
import { startSite } from '../support/site.js';
import { APPS } from './writing-tests-apps.js';

const parser = new MarkdownIt();
const manual = readFileSync(join(ROOT, 'docs/writing-tests.md'), 'utf8');
const codeIn = (cell) =>
  parser
    .parseInline(cell, {})[0]
    .children.filter(({ type }) => type === 'code_inline')
    .map(({ content }) => content.trim());

/** The rows of each table that has a column of examples, by the heading above it. */
function exampleTables() {
  const tables = manual.split(/^#+ /m).flatMap((section) => {
    const lines = section.split('\n');
    const [columns = [], , ...rows] = lines
      .filter((line) => line.startsWith('|'))
      .map((line) =>
        line
          .slice(2, -2)
          .split(' | ')
          .map((cell) => cell.trim()),
      );
    const column = columns.indexOf('Example');
    return column < 0 ? [] : [[lines[0], rows.map((cells) => ({ cells, steps: codeIn(cells[column]) }))]];
  });
  return Object.fromEntries(tables);
}

const { 'How text is matched': matches, 'What needs a model': declined, ...tables } = exampleTables();
const stepsOf = (rows) => rows.flatMap(({ steps }) => steps);

test('every table of examples has an app to run on', () => {
  assert.deepEqual(Object.keys(tables), Object.keys(APPS));
});

cases(
  'the examples in the manual',
  Object.fromEntries([
    ...Object.entries(tables).map(([heading, rows]) => [
      heading,
      { steps: stepsOf(rows), rounds: repeats(APPS[heading]) },
    ]),
    ...matches.map(({ steps, cells: [, passing, failing] }) => [
      `${steps[0]} passes on "${passing}" and fails on "${failing}"`,
      {
        steps,
        rounds: [recorded(passing), { page: failing, status: 'failed', message: /^Expected .* Found ".*"\.$/ }],
      },
    ]),
    ...stepsOf(declined).map((step) => [
      `${step} needs a model`,
      {
        steps: [step],
        rounds: [erred('<h1>Shop</h1>', `${NO_MODEL} Its words are not plain enough to be carried out as they stand.`)],
      },
    ]),
  ]),
);

test('the example files pass', async (t) => {
  const fences = parser.parse(manual, {}).filter(({ type }) => type === 'fence');
  const project = makeProject(t, Object.fromEntries(fences.map(({ info, content }) => [info.split(' ')[1], content])));
  const site = await startSite(t, {
    'GET /login': html(
      '<form method="post"><input name="u" aria-label="Username"><input name="p" type="password"><button>Log in</button></form>',
    ),
    'POST /login': ({ body }) => ({
      headers: { 'set-cookie': body === 'u=imke&p=tide-table-9' ? 'user=imke' : 'user=nobody' },
      body: html(
        `<h1>Welcome back</h1><input id="v" aria-label="Vessel"><button onclick="show('Booked '+v.value)">Book</button>`,
      ),
    }),
    '/account': ({ headers }) => `Signed in as ${headers.cookie?.split('=')[1]}`,
  });
  const { results } = await project.run([
    '--base-url',
    site.url,
    '--variables',
    '{"username": "imke", "password": "tide-table-9"}',
  ]);
  assert.deepEqual(Object.fromEntries(Object.values(results).map(({ test: path, summary }) => [path, summary])), {
    'account_test.md': '2 steps passed',
    'booking_test.md': '5 steps passed',
  });
});
