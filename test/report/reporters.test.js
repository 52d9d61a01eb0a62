import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { junitXml } from '../../src/report/junit.ts';
import { ndjsonReporter } from '../../src/report/ndjson.ts';
import { terminalReporter } from '../../src/report/terminal.ts';
import { NO_SPEND } from '../../src/vocabulary/spend.ts';
import { summarise } from '../../src/vocabulary/totals.ts';

const at = (file, line, text) => ({ file, line, text });
const result = (path, more) => ({
  ...{ type: 'run_end', test: path, title: 'Title', status: 'passed', summary: 'Passed', cache: 'hit', ...NO_SPEND },
  ...{ saved_usd: 0, duration_ms: 400, final_state: {}, heals: [], judged: [], ...more },
});
const failed = (path, step, message, clues = []) =>
  result(path, {
    status: 'failed',
    summary: message,
    failure: { ...step, message, console_errors: [], failed_requests: clues },
  });

const RENAME = {
  kind: 'renamed',
  before: 'button "Search"',
  after: 'button "Find"',
  guarded: true,
  fix: 'Click "Find"',
};
const RESULTS = [
  failed('pay_test.md', at('pay.md', 7, 'Verify "Paid" is visible'), 'Found "Declined" <&>.', ['POST /pay 500']),
  result('search_test.md', { cache: 'healed', heals: [{ ...at('search_test.md', 4, 'Click "Search"'), ...RENAME }] }),
  result('new_test.md', {
    ...{ cache: 'miss', miss_reason: 'new test', model_calls: 2, tokens_in: 3000, tokens_out: 100, cost_usd: 0.004 },
    ...{ judged: [at('new_test.md', 3, 'Verify the tone is friendly')], flaky: 'Timed out' },
  }),
];
const SKIPPED = [{ test: 'old_test.md', reason: 'being rewritten' }];

function eventsOf(results, skipped = []) {
  const steps = results.flatMap(({ test, failure }) => (failure ? { type: 'step', test, ...failure } : []));
  return [
    { type: 'suite_start', tests: results.map(({ test }) => test) },
    ...steps,
    ...results,
    summarise(results, skipped, 61_000),
  ];
}

function output(reporter, events, { env = {}, ...stream } = {}) {
  let text = '';
  const write = (more) => (text += more);
  events.forEach(reporter({ ...stream, write }, { env, rerun: (tests) => `rote run ${tests.join(' ')}` }));
  return text;
}

test('a log gets a line per test, then what needs attention, the spend and a command', () => {
  assert.equal(
    output(terminalReporter, eventsOf(RESULTS, SKIPPED)),
    `✗ pay_test.md · failed · hit · 0.4 s
✓ search_test.md · healed · 0.4 s
✓ new_test.md · flaky · miss (new test) · 2 model calls · 0.4 s

Failed
  pay.md:7 Verify "Paid" is visible (in pay_test.md)
    Found "Declined" <&>.
    Failed request: POST /pay 500

Healed
  search_test.md:4 Click "Search"
    button "Search" is now button "Find" (renamed)
    To update the test: - Click "Find"

Judged by the model, not by code
  new_test.md:3 Verify the tone is friendly

Flaky: passed on a retry
  new_test.md: Timed out

Skipped
  old_test.md: being rewritten

1 failed, 2 passed, 1 flaky, 1 skipped · 1 hit, 1 miss, 1 healed · 1 min 1 s
2 model calls · 3,100 tokens · estimated spend $0.004
Run again: rote run pay_test.md
`,
  );
});

test('a terminal gets colour and a progress line that fits; NO_COLOR and CI turn them off', () => {
  const shown = (env) => output(terminalReporter, eventsOf(RESULTS), { isTTY: true, columns: 24, env });
  assert.ok(shown({}).includes('\x1b[31m✗ pay_test.md · failed · hit · 0.4 s\x1b[0m\n[1/3]\r'));
  assert.ok(shown({ NO_COLOR: '1' }).includes('\x1b[2K[0/3] pay_test.md:7 Ver\r\r\x1b[2K✗ pay_test.md'));
  assert.equal(shown({ NO_COLOR: '1', CI: 'true' }), output(terminalReporter, eventsOf(RESULTS)));
});

test('JUnit tells failures, errors, flaky and skipped tests apart', () => {
  const results = [RESULTS[0], RESULTS[2], result('slow_test.md', { status: 'timeout', summary: 'Too\nslow' })];
  assert.equal(
    junitXml(results, summarise(results, SKIPPED, 1500)),
    `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="rote" tests="4" failures="1" errors="1" time="1.500">
<testsuite name="rote" tests="4" failures="1" errors="1" time="1.500" skipped="1">
<testcase name="Title" classname="new_test.md" file="new_test.md" time="0.400">
<flakyFailure message="Timed out" type="flaky"></flakyFailure>
<system-out>cache: miss
judged: new_test.md:3 Verify the tone is friendly</system-out>
</testcase>
<testcase name="Title" classname="pay_test.md" file="pay_test.md" time="0.400">
<failure message="Found &#34;Declined&#34; &#60;&#38;&#62;." type="failed">pay.md:7 Verify &#34;Paid&#34; is visible (in pay_test.md)
  Found &#34;Declined&#34; &#60;&#38;&#62;.
  Failed request: POST /pay 500</failure>
<system-out>cache: hit</system-out>
</testcase>
<testcase name="Title" classname="slow_test.md" file="slow_test.md" time="0.400">
<error message="Too&#10;slow" type="timeout">slow_test.md
  Too
  slow</error>
<system-out>cache: hit</system-out>
</testcase>
<testcase name="old_test.md" classname="old_test.md" file="old_test.md" time="0.000">
<skipped message="being rewritten"></skipped>
</testcase>
</testsuite>
</testsuites>
`,
  );
});

test('page text stays text in every report', () => {
  const pieces = [
    '::error::',
    ':',
    '#',
    '##[',
    '[',
    '\n',
    '\r',
    ' ',
    '\x1b[2J',
    '\x1b',
    '\x9b',
    '\0',
    '\u2028',
    '<a>',
    '&',
    '"',
  ];
  const active = /^\s*::|##\[|[^\P{Cc}\n\t]/mu;
  const tags = (xml) => xml.match(/<\/?[\w?-]+/g);
  const reportsFor = (text) => {
    const results = [failed(text, at(text, 1, text), text, [text])];
    const events = eventsOf(results);
    const [log, ndjson] = [terminalReporter, ndjsonReporter].map((reporter) => output(reporter, events));
    return { events, log, ndjson, xml: junitXml(results, events.at(-1)) };
  };
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), (text) => {
      const { events, log, ndjson, xml } = reportsFor(text);
      assert.doesNotMatch(log + ndjson, active);
      assert.deepEqual(
        ndjson
          .trimEnd()
          .split('\n')
          .map((line) => JSON.parse(line)),
        events,
      );
      assert.deepEqual(tags(xml), tags(reportsFor('harmless').xml));
      assert.doesNotMatch(xml, /&(?!#\d+;)|[^\P{Cc}\n\t]/u);
    }),
    { seed: 20270102, numRuns: 500 },
  );
});
