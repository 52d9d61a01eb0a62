// Large inputs: many tests, many files and a huge page.
import { chromium } from 'playwright';
import { markdown } from '../../support/project.js';
import { startSite } from '../../support/site.js';
import { alternate, report } from './timing.js';
import { BROWSER, lifetime, makeBench } from './workbench.js';

const PEAK_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const notes = (folder, count) =>
  Array.from({ length: count }, (_, index) => [
    `${folder}/${Math.floor(index / 100)}/${index}_test.md`,
    markdown(`Note ${index}`, [
      'Open {{base_url}}',
      `Type "note ${index}" into the Note field`,
      'Click Keep',
      `Verify the page shows "Kept note ${index}"`,
    ]),
  ]);

const NOTE_PAGE = `<label>Note <input id=note></label><p id=kept></p>
  <button onclick="fetch('/notes',{method:'POST',body:note.value}).then(()=>kept.textContent='Kept '+note.value)">Keep</button>`;

export async function many() {
  const { url } = await startSite(lifetime, { '/': NOTE_PAGE, '/notes': { json: {} } });
  const bench = makeBench(Object.fromEntries(notes('tests', 1000)));
  await bench.rote(url, ['tests', '--concurrency', '4']);
  const peaks = [];
  const replay = (path) => async () => {
    const { ms, stderr } = await bench.rote(url, [path, '--concurrency', '2'], {
      cache: 'hit',
      node: ['--import', PEAK_MEMORY],
    });
    peaks.push(Number(stderr) / 1024);
    return ms;
  };
  const times = await alternate({ thousand: replay('tests'), hundred: replay('tests/0') }, 1);
  report(
    `1,000 tests against 100; Node's peak memory is ${Math.round(Math.max(...peaks))} MB`,
    times.thousand,
    times.hundred,
  );
}

export async function check(rounds) {
  const bench = makeBench(Object.fromEntries([...notes('large', 5000), ...notes('small', 500)]));
  const checking = (path) => async () => (await bench.command(['check', path, '--base-url', 'http://127.0.0.1'])).ms;
  const times = await alternate({ large: checking('large'), small: checking('small') }, rounds);
  report('`rote check` on 5,000 files against 500', times.large, times.small);
}

const row = (index) =>
  `<tr><td><b>Item ${index}</b><td><span>${index * 7}</span><td><a href="/items/${index}">View</a><td><i></i><button>Edit</button>`;
const HUGE_PAGE = `<table>${Array.from({ length: 5000 }, (_, index) => row(index)).join('')}</table><button>Export report</button>`;

/** Both sides find a control and hover over it, in a page that has loaded. Rote's time is its step's own. */
export async function huge(rounds) {
  const { url } = await startSite(lifetime, { '/': HUGE_PAGE });
  const bench = makeBench({
    'huge_test.md': markdown('Huge', [
      'Open {{base_url}}',
      'Hover over the "Export report" button',
      'Hover over the Edit button in the row for "Item 4000"',
    ]),
  });
  await bench.rote(url, []);
  const browser = await chromium.launch({ executablePath: BROWSER });
  const locators = [
    (page) => page.getByRole('button', { name: 'Export report' }),
    (page) => page.getByRole('row', { name: 'Item 4000' }).getByRole('button', { name: 'Edit' }),
  ];
  const playwright = async () => {
    const page = await browser.newPage();
    await page.goto(url);
    const times = [];
    for (const locate of locators) {
      const startedAt = performance.now();
      await locate(page).hover();
      times.push(performance.now() - startedAt);
    }
    await page.close();
    return times;
  };
  const rote = async () =>
    (await bench.rote(url, [], { cache: 'hit' })).events
      .filter(({ type }) => type === 'step')
      .slice(1)
      .map((step) => step.duration_ms);
  const times = await alternate({ rote, playwright }, rounds);
  await browser.close();
  for (const [index, what] of ['by name', 'by name and row'].entries()) {
    const nth = (all) => all.map((each) => each[index]);
    report(`A target ${what} among 50,000 nodes, against \`getByRole\``, nth(times.rote), nth(times.playwright));
  }
}
