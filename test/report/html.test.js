import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import fc from 'fast-check';
import { renderHtml } from '../../src/report/html.ts';
import { Album } from '../../src/store/album.ts';
import { madeUpRun, madeUpTest } from '../support/made-up-run.js';
import { startViewer } from '../support/viewer.js';

let browser;
let page;
before(async () => {
  browser = await startViewer();
  page = await browser.newPage();
});
after(() => browser.close());

const at = (file, text = 'Click "Pay"') => ({ file, line: 3, text });
const failure = (file, more) => ({ ...at(file), message: 'No.', console_errors: [], failed_requests: [], ...more });
const heal = (file, more) => ({
  ...at(file),
  ...{ kind: 'renamed', before: 'button "Pay"', after: 'button "Buy"', evidence: ['same place'], guarded: true },
  ...more,
});
const pastRun = (day, cost_usd, saved_usd) => ({ at: `2027-01-0${day}T10:00:00Z`, totals: { cost_usd, saved_usd } });

const EVENTS = madeUpRun(
  [
    madeUpTest('a_test.md'),
    madeUpTest('b_test.md', { cache: 'miss', miss_reason: 'new test', judged: [at('b_test.md')], cost_usd: 0.004 }, [
      { file: 'log_in.md', source: 'words', skipped: true },
      { text: 'Verify the tone is kind', source: 'model', judged: true, cost_usd: 0.004, duration_ms: 1500 },
    ]),
    madeUpTest('c_test.md', { cache: 'healed', heals: [heal('c_test.md', { guarded: false, fix: 'Click "Buy"' })] }),
    madeUpTest('d_test.md', { flaky: 'It was late.' }, [{ status: 'timeout' }, {}]),
    madeUpTest('e_test.md', { status: 'failed', failure: failure('e_test.md') }, [{ status: 'failed' }]),
  ],
  [{ test: 'f_test.md', reason: 'being rewritten' }],
);
const HISTORY = [pastRun(1, 0.02, 0), pastRun(2, 0, 0.02), pastRun(3, 0.01, 0.03)];

const show = (events = EVENTS, options = { history: HISTORY }) => page.setContent(renderHtml(events, options));
const words = (text) => text.replace(/\s+/g, ' ').trim();
const texts = async (selector) => (await page.locator(selector).allInnerTexts()).map(words);
const shownTests = () => texts('.tests summary:visible code');

test('what needs attention comes first and is open, with its labels', async () => {
  await show();
  assert.equal(await page.title(), 'Rote: 1 failed, 4 passed, 1 flaky, 1 skipped');
  assert.deepEqual(await texts('.tests summary > :nth-child(3)'), [
    ...['failed hit', 'flaky hit', 'healed', 'judged miss', 'hit', 'skipped'],
  ]);
  assert.deepEqual(await texts('.finding:visible'), [
    'Click "Pay" e_test.md:3 No.',
    'Passed on a retry. The first try ended like this: It was late.',
    'Click "Pay" c_test.md:3 Healed, renamed: button "Pay" is now button "Buy" unguarded Its writes could not be told apart. Evidence: same place To update the test - Click "Buy"',
  ]);
  assert.deepEqual(await texts('[data-groups~=flaky] tbody tr'), [
    ...['2 ! Open the shop journal 40 ms $0', 'Tried again', '3 ✓ Open the shop journal 40 ms $0'],
  ]);
});

test('the keyboard alone narrows the list and unfolds a test to its steps', async () => {
  await show();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Tab', 'ArrowRight');
  assert.deepEqual(await shownTests(), ['e_test.md']);
  await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'Tab', 'Enter');
  assert.deepEqual(await shownTests(), ['b_test.md']);
  assert.deepEqual(await texts('.steps:visible tbody tr'), [
    '2 ✓ Open the shop log_in.md did not apply words 40 ms $0',
    '3 ✓ Verify the tone is kind judged model 1.5 s $0.004',
  ]);
});

test('the chart draws spend with and without replay to one scale, and has its figures as a table', async () => {
  await show();
  const heights = (bars) => bars.map((bar) => [...bar.children].map(({ offsetHeight }) => offsetHeight));
  const drawn = await page.locator('.bars div').evaluateAll(heights);
  const quarters = drawn.map((bar) => bar.map((height) => Math.round((4 * height) / drawn[2][0])));
  assert.deepEqual(quarters, [[2, 2], [2], [4, 1]]);
  assert.deepEqual(await texts('.legend'), ['With replay $0.030 Without replay $0.080']);
  await page.getByText('As a table').click();
  assert.equal((await texts('.spend tbody tr')).at(-1), '2027-01-03 10:00 UTC $0.010 $0.040');
});

test('a run whose price is not known is not charted as free', async () => {
  await show(EVENTS, { history: [...HISTORY, pastRun(4, null, 0)] });
  assert.deepEqual(await texts('.legend, .bars'), ['With replay unknown Without replay unknown', '?']);
});

/** Runs in the page. Each text against the backgrounds behind it, as WCAG measures that. */
function lowestContrast() {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  const luminance = (colours) => {
    for (const colour of colours) Object.assign(canvas, { fillStyle: colour }).fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const behind = (element) =>
    element ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor] : [];
  const ratios = [...document.body.querySelectorAll('*')]
    .filter(({ childNodes }) => [...childNodes].some(({ data }) => data?.trim()))
    .map((element) => luminance([getComputedStyle(element).color]) / luminance(behind(element)));
  return { ratio: Math.min(...ratios.map((r) => Math.max(r, 1 / r))), isDark: luminance(behind(document.body)) < 0.5 };
}

for (const colorScheme of ['light', 'dark']) {
  test(`all text is legible in the ${colorScheme} scheme`, async () => {
    await page.emulateMedia({ colorScheme });
    await show();
    const { ratio, isDark } = await page.evaluate(lowestContrast);
    assert.equal(isDark, colorScheme === 'dark');
    assert.ok(ratio >= 4.5, `${ratio}`);
  });
}

test('a picture that many tests share is in the page once', async () => {
  const album = new Album();
  const shared = { status: 'failed', failure: failure('log_in.md', { screenshot: album.add('AAAA') }) };
  await show(madeUpRun(['a', 'b', 'c'].map((name) => madeUpTest(name, shared))), { album });
  const targets = await page
    .locator('.finding a')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  assert.deepEqual(targets, Array(2).fill(`#${await page.locator('img').getAttribute('id')}`));
});

test('an album takes no new picture once it holds 20 MB', () => {
  const album = new Album(['A'.repeat(20 * 2 ** 20)]);
  assert.deepEqual([album.add('BBBB'), album.all().length], [undefined, 1]);
});

function reportWith(text) {
  const album = new Album();
  const clues = { ...at(text, text), screenshot: album.add(text) };
  const result = {
    ...{ title: text, status: 'failed', summary: text, miss_reason: text, flaky: text },
    failure: { ...clues, message: text, console_errors: [text], failed_requests: [text] },
    heals: [heal(text, { ...clues, before: text, after: text, evidence: [text], fix: text })],
  };
  const events = madeUpRun([madeUpTest(text, result, [{ text, file: `${text}.md` }])], [{ test: text, reason: text }]);
  return renderHtml(events, { about: [text], problem: text, album, history: [{ ...HISTORY[0], sha: text }] });
}

test('whatever a page, a test or the model says stays text', async () => {
  const pieces = [
    '<script>',
    '</pre>',
    '</title>',
    '<img src=x>',
    '<!--',
    '-->',
    '"',
    "'",
    '<',
    '>',
    '&amp;',
    '&',
    ' on=',
    'é',
  ];
  const parse = (source) => {
    const { documentElement: root } = new DOMParser().parseFromString(source, 'text/html');
    const shape = [...root.querySelectorAll('*')].map((element) => `${element.tagName} ${element.getAttributeNames()}`);
    return { shape, message: root.querySelector('.finding pre').textContent };
  };
  const { shape } = await page.evaluate(parse, reportWith('harmless'));
  const staysText = async (text) =>
    assert.deepEqual(await page.evaluate(parse, reportWith(text)), { shape, message: text });
  const awkward = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 });
  await fc.assert(fc.asyncProperty(awkward, staysText), { seed: 20270102, numRuns: 100 });
});
