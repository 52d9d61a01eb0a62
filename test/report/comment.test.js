import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { annotationsFor } from '../../src/report/annotations.ts';
import { renderComment } from '../../src/report/comment.ts';
import { NO_SPEND } from '../../src/vocabulary/spend.ts';
import { summarise } from '../../src/vocabulary/totals.ts';

const commit = { repositoryUrl: 'https://github.com/acme/shop', sha: 'abc1234def', folder: 'web' };
const BLOB = 'https://github.com/acme/shop/blob/abc1234def/web';

const HIT = { type: 'run_end', status: 'passed', summary: '', cache: 'hit', saved_usd: 0, heals: [], judged: [] };
const RENAME = { kind: 'renamed', before: 'button "Search"', after: 'button "Find"', fix: 'Click "Find"' };

const result = (path, more) => ({ ...HIT, ...NO_SPEND, test: path, ...more });
const failed = (path, text, message, line = 7) =>
  result(path, { status: 'failed', failure: { file: path, line, text, message } });
const heal = (file, more) => ({ ...RENAME, file, line: 4, guarded: true, ...more });
const run = (results, skipped = []) => [...results, summarise(results, skipped, 6000)];

test('the comment gives the verdict, each figure beside its change, then failures and heals', () => {
  const spend = { model_calls: 2, tokens_in: 3000, tokens_out: 100, cost_usd: 0.004 };
  const results = [
    result('search_test.md', { cache: 'healed', heals: [heal('search_test.md')] }),
    failed('checkout_test.md', 'Verify the page shows "Order placed"', 'Found "Card declined".'),
    result('new_test.md', { cache: 'miss', miss_reason: 'new test', ...spend }),
    result('home_test.md', { saved_usd: 0.02 }),
  ];
  const before = ['a', 'b', 'c'].map((path) => result(path));
  const baseline = { branch: 'main', totals: summarise(before, [], 6400) };
  const options = { baseline, commit, soFar: { runs: 3, cost_usd: 0.011 }, links: { Run: 'https://example.com/1' } };

  assert.equal(
    renderComment(run(results), options),
    `**Rote: 1 failed, 3 passed** · about $0.004 (+$0.004 on \`main\`)

| Hits | Misses | Healed | Stale | Model calls | Tokens | Estimated spend | Time |
| --- | --- | --- | --- | --- | --- | --- | --- |
| 2 (−1) | 1 (+1) | 1 (+1) | 0 | 2 (+2) | 3.1k (+3.1k) | $0.004 (+$0.004) | 6 s (−0.4 s) |

**Failed** [\`checkout_test.md:7\`](${BLOB}/checkout_test.md#L7) \`Verify the page shows "Order placed"\`

\`\`\`text
Found "Card declined".
\`\`\`

**Healed** [\`search_test.md:4\`](${BLOB}/search_test.md#L4) \`button "Search"\` is now \`button "Find"\`. To update the test: \`- Click "Find"\`

<details><summary>1 test with no journal to replay</summary>

- [\`new_test.md\`](${BLOB}/new_test.md) \`new test\` $0.004

</details>

<details><summary>1 test replayed</summary>

- [\`home_test.md\`](${BLOB}/home_test.md)

</details>

This PR so far: $0.011 in 3 runs · Replay saved about $0.020 · Commit abc1234 · [Run](https://example.com/1)
`,
  );
});

const headline = (...args) => renderComment(...args).split('\n')[0];

test('with nothing to compare with, it says so and shows no change', () => {
  const lines = renderComment(run([result('a_test.md')])).split('\n');
  assert.equal(lines[0], '**Rote: 1 passed** · no model spend (no baseline)');
  assert.equal(lines[4], '| 1 | 0 | 0 | 0 | 0 | 0 | $0 | 6 s |');
});

test('an unknown price is not shown as free', () => {
  assert.equal(
    headline(run([result('a_test.md', { model_calls: 1, cost_usd: null })])),
    '**Rote: 1 passed** · spend unknown, since a model has no known price',
  );
});

test('tests that could not run or were skipped are not counted as passed', () => {
  const events = run(
    [result('a_test.md', { status: 'error', summary: 'No model.' })],
    [{ test: 'b', reason: 'later' }],
  );
  assert.equal(headline(events), '**Rote: 1 failed, 0 passed, 1 skipped** · no model spend (no baseline)');
  assert.match(renderComment(events), /\*\*Could not run\*\* `a_test.md`\n\n```text\nNo model.\n```/);
});

test('a run that broke off says so before any count', () => {
  const events = run([result('a_test.md')]);
  assert.equal(headline(events, { problem: 'No app.' }), '**Rote: could not finish, 1 passed** · no model spend');
});

test('500 long failures fit the limit, are all accounted for, and leave room for the heals', () => {
  const failures = Array.from({ length: 500 }, (_, n) => failed(`${n}_test.md`, '長'.repeat(900), '`長'.repeat(2000)));
  const healed = result('z_test.md', { cache: 'healed', heals: [heal('z_test.md')] });
  const comment = renderComment(run([...failures, healed]), { commit });

  assert.ok(Buffer.byteLength(comment) < 65_536);
  const shown = comment.match(/^\*\*Failed\*\*/gm).length;
  assert.ok(comment.includes(`… and ${500 - shown} more failures, in the log.\n\n**Healed** `));
});

const MARKUP = '@octocat #1 ` `` ``` ~~~ | \\ * [a]( ) ] </details> <!-- &lt; :tada: $ https://example.com'.split(' ');
const CONTROL = ['::error::', '##[error]', '\n', '\r', '\n\n', '    ', '\u202e', '\x1b[2J', '\0', '\u2028'];
const piece = fc.constantFrom(...MARKUP, ...CONTROL, '<img src=x>', 'x'.repeat(290));
const awkwardText = fc
  .array(fc.oneof(piece, fc.string({ unit: 'binary', minLength: 1, maxLength: 3 })), { minLength: 1, maxLength: 12 })
  .map((parts) => parts.join(''));

function everywhere(text) {
  const position = { file: `${text}.md`, line: 1, text };
  const heals = [heal(position.file, { before: text, after: text, fix: text })];
  const rest = result(position.file, { cache: 'miss', miss_reason: text, flaky: text, heals, judged: [position] });
  const results = [failed(position.file, text, text), rest];
  const baseline = { branch: text, totals: summarise([], [], 0) };
  const options = { name: text, notes: [text], baseline, commit };
  return renderComment(run(results, [{ test: position.file, reason: text }]), options);
}

/** What a reader sees outside code, and where each link leads apart from its file. */
function structure(markdown) {
  const tokens = new MarkdownIt({ html: true, linkify: true }).parse(markdown, {}).flatMap((t) => t.children ?? t);
  return tokens.map(({ type, content, attrs }) => {
    if (type === 'link_open') return attrs[0][1].replace(/(\/blob\/abc1234def\/)[\w./%-]*/, '$1');
    return type === 'code_inline' || type === 'fence' ? type : `${type} ${content}`;
  });
}

test('no text from a page, a test or the model becomes markup, a mention, a link or a workflow command', () => {
  const harmless = structure(everywhere('x'));
  const staysText = (text) => {
    const comment = everywhere(text);
    assert.deepEqual(structure(comment), harmless);
    assert.doesNotMatch(comment, /^\s*::|##\[/m);
  };
  fc.assert(fc.property(awkwardText, staysText), { seed: 6, numRuns: 500 });
});

test('escaped text can still be read and copied as it was', () => {
  const text = '`a` | **b** @c <d> \\';
  const tokens = new MarkdownIt().parse(renderComment(run([failed('a_test.md', text, text)])), {});
  const code = tokens.flatMap((token) => token.children ?? token).filter(({ tag }) => tag === 'code');
  assert.deepEqual(
    code.map(({ content }) => content),
    ['a_test.md:7', text, `${text}\n`],
  );
});

test('annotations mark lines from the repository root, once each, and no more than GitHub shows', () => {
  const failures = Array.from({ length: 12 }, (_, n) => failed('a_test.md', 'step', 'Wrong ##[error]', n + 1));
  const sharing = ['b', 'c'].map((path) => result(path, { cache: 'healed', heals: [heal('../login.md')] }));
  const message = 'button "Search" is now button "Find". To update the test: - Click "Find"';

  assert.deepEqual(annotationsFor([...failures, ...sharing], 'web').slice(9), [
    { level: 'error', title: 'Failed', message: 'Wrong ## [error]', file: 'web/a_test.md', line: 10 },
    { level: 'notice', title: 'Healed', message, file: 'login.md', line: 4 },
  ]);
});
