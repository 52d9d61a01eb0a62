// Times the HTML report of a large made-up run: node --import tsx test/bench/report.js

import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { renderHtml } from '../../src/report/html.ts';
import { Album } from '../../src/store/album.ts';
import { madeUpRun, madeUpTest } from '../support/made-up-run.js';
import { makeProject } from '../support/project.js';
import { startViewer } from '../support/viewer.js';
import { alternate, spread } from './speed/timing.js';

const [TESTS, STEPS, FAILURES, ROUNDS] = [1000, 10, 50, 5];

const timed = (work) => async () => {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
};

async function madeUpFailure(page, album) {
  await page.setContent(`<p style="overflow-wrap:anywhere;font-size:24px">${randomBytes(400).toString('hex')}`);
  const screenshot = album.add((await page.screenshot({ type: 'jpeg', quality: 70 })).toString('base64'));
  const clues = { console_errors: ['No price'], failed_requests: ['GET /prices 500'] };
  return { status: 'failed', failure: { file: 'a.md', line: 2, text: 'Pay', message: 'No.', screenshot, ...clues } };
}

test(`the report of ${TESTS} tests`, async (t) => {
  const [browser, project, album] = [await startViewer(), makeProject(t), new Album()];
  t.after(() => browser.close());
  const page = await browser.newPage();
  const tests = [];
  for (let index = 0; index < TESTS; index++) {
    const fields = index < FAILURES ? await madeUpFailure(page, album) : {};
    tests.push(madeUpTest(`${index}_test.md`, fields, Array(STEPS).fill({})));
  }
  const events = madeUpRun(tests);
  const drawn = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const choose = (group) => page.evaluate((value) => document.querySelector(`[value=${value}]`).click(), group);
  const work = {
    write: timed(() => project.write({ 'report.html': renderHtml(events, { album }) })),
    open: timed(() => page.goto(pathToFileURL(project.path('report.html')).href).then(drawn)),
    filter: timed(() =>
      choose('failed')
        .then(drawn)
        .then(() => choose('all'))
        .then(drawn),
    ),
  };
  const times = {};
  for (const [name, side] of Object.entries(work)) Object.assign(times, await alternate({ [name]: side }, ROUNDS));
  console.log(`${(project.read('report.html').length / 1e6).toFixed(1)} MB`);
  for (const [name, each] of Object.entries(times)) console.log(name, spread(each));
});
