import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { makeProject, markdown } from '../support/project.js';
import { startSite } from '../support/site.js';
import { pixelsOf, startViewer } from '../support/viewer.js';

const PASSWORD = 'WWWW-hazel-WWWW';
const placed = (top) =>
  `position:absolute;left:100px;top:${top}px;width:400px;height:40px;margin:0;font:30px monospace`;

/** Ways in which a page can draw the password, each in a row of its own. */
const LEAKS = [
  (style) => `<p style="${style}">${PASSWORD}</p>`,
  (style) => `<input style="${style}" value="${PASSWORD}">`,
  (style) => `<input style="${style}" placeholder="${PASSWORD}">`,
  (style) => `<select style="${style}"><option>${PASSWORD}</option></select>`,
  (style) => `<p style="${style}"><b>${PASSWORD.slice(0, 7)}</b><b>${PASSWORD.slice(7)}</b></p>`,
  (style) => `<p style="${style}"><b style="display:contents">${PASSWORD}</b></p>`,
];

const shop = (label) => `${LEAKS.map((leak, row) => leak(placed(50 * row))).join('')}
  <p style="${placed(300)}">WWWW-plain-WWWW</p><output style="${placed(500)}"></output>
  <button id="save" style="${placed(400)}"
    onclick="fetch('/save', { method: 'POST' }).then(() => (document.querySelector('output').value = 'Saved'))">${label}</button>`;

const BROKEN = `${shop('Save')}<script>console.error('No price for ${PASSWORD}'); fetch('/prices')</script>`;

/** How far the lightest and the darkest pixel are apart, along the middle of the text at `top`. */
async function inkAt(image, top) {
  const line = Array.from({ length: 250 }, (_, x) => [110 + x, top + 20]);
  const greens = (await pixelsOf(image, line)).map(([, green]) => green);
  return Math.max(...greens) - Math.min(...greens);
}

test('--report writes one page with the pictures of a failure and a heal', async (t) => {
  const pages = { '/': shop('Save'), '/broken': BROKEN, '/prices': { status: 503, body: '' }, 'POST /save': 'ok' };
  const site = await startSite(t, pages);
  const saves = markdown('Saves', ['Open {{base_url}}', 'Click "Save"', 'Verify the page shows "Saved"']);
  const project = makeProject(t, { 'saves_test.md': saves, '../home/tmp/.keep': '' });
  const variables = JSON.stringify({ base_url: site.url, password: PASSWORD });
  const flags = ['--variables', variables, '--report', 'out/report.html', '--step-timeout', '2'];
  const run = () => project.run(flags, { env: { TMPDIR: project.path('../home/tmp') } });
  await run();
  site.swap({ '/': shop('Save changes') });
  project.write({ 'sale_test.md': markdown('Sale', ['Open {{base_url}}/broken', 'Verify the page shows "Sale"']) });
  const { code, stderr } = await run();
  assert.deepEqual([code, stderr], [1, '']);

  const browser = await startViewer();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const { href } = pathToFileURL(project.path('out/report.html'));
  await page.goto(href);
  const [failed, healed] = [page.locator('.finding.bad img'), page.locator('.finding.heal img')];

  await t.test('the failure has its console errors and failed requests', async () => {
    const clues = await page.locator('.finding.bad li').allInnerTexts();
    assert.ok(
      clues.includes('No price for {{password}}') && /^GET \S*\/prices.* 503$/.test(clues[0]),
      clues.join('\n'),
    );
  });

  await t.test('the secret is in no text and no picture, and other text can be read', async () => {
    assert.doesNotMatch(project.read('out/report.html'), /hazel-/);
    for (const image of [failed, healed]) {
      const inks = await Promise.all([0, 50, 100, 150, 200, 250, 300].map((top) => inkAt(image, top)));
      assert.ok(inks.at(-1) > 150 && Math.max(...inks.slice(0, -1)) < 8, `${inks}`);
    }
  });

  await t.test('the healed control is outlined', async () => {
    const isPink = ([[red, green]]) => red - green > 80;
    const aboveButton = [[300, 396]];
    assert.deepEqual(
      [isPink(await pixelsOf(healed, aboveButton)), isPink(await pixelsOf(failed, aboveButton))],
      [true, false],
    );
  });

  await t.test('it fetches nothing, charts both runs and leaves no loose picture', async () => {
    assert.deepEqual(fetched, [href]);
    assert.equal(await page.locator('.spend h2').innerText(), 'Spend over the last 2 runs');
    const files = readdirSync(project.dir, { recursive: true }).filter((name) => !/journals|_test/.test(name));
    assert.deepEqual(files.sort(), ['.rote', '.rote/history.json', 'out', 'out/report.html']);
    assert.deepEqual(readdirSync(project.path('../home/tmp')), ['.keep']);
  });
});

test('a run that cannot start replaces an earlier report with the reason', async (t) => {
  const project = makeProject(t, { 'a_test.md': '# A\n@import gone.md\n', 'report.html': '<h1>1 passed</h1>' });
  assert.equal((await project.run(['--report', 'report.html'])).code, 2);
  assert.match(
    project.read('report.html'),
    /<h1>could not finish<\/h1>\n<pre class="message">a_test\.md:2: .*gone\.md/,
  );
});

test('--report never overwrites a test', async (t) => {
  const project = makeProject(t, { 'a_test.md': '# A' });
  const { stderr } = await project.run(['--report', 'a_test.md']);
  assert.equal(stderr, 'error: --report is "a_test.md". Expected a file to write, such as report.html.\n');
  assert.equal(project.read('a_test.md'), '# A');
});
