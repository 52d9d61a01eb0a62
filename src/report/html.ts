import type { Album } from '../store/album.ts';
import type { RunEnd, RunEvent, StepEnd, SuiteEnd } from '../vocabulary/events.ts';
import { summarise } from '../vocabulary/totals.ts';
import { counted, dollars, duration, moment, tallyOf } from './figures.ts';
import { type ChartedRun, spendChart } from './html-chart.ts';
import { Gallery } from './html-findings.ts';
import { html, type Markup, type Part } from './html-markup.ts';
import { STYLE } from './html-style.ts';
import { GROUPS, groupsOf, skippedRow, testRow } from './html-tests.ts';

/** The page has no script, and a browser would refuse it one, or any request. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

export interface HtmlOptions {
  /** What was tested, such as the suite's name and the commit. */
  about?: string[];
  /** When the run ended, in ISO 8601. */
  at?: string;
  /** Why the run did not start or finish. */
  problem?: string;
  album?: Album;
  /** Oldest first, and this run last. */
  history?: ChartedRun[];
}

/** One page that holds all that it shows. */
export function renderHtml(events: readonly RunEvent[], options: HtmlOptions = {}): string {
  const { about = [], at, problem, album, history = [] } = options;
  const results = events.filter((event) => event.type === 'run_end');
  const end = events.find((event) => event.type === 'suite_end') ?? summarise(results, [], 0);
  const verdict = tallyOf(end, problem);
  return html`<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta http-equiv="content-security-policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Rote: ${verdict}</title>
    <style>${STYLE}</style>
    <header class="${problem || end.failed > 0 ? 'bad' : 'good'}">
      <p class="about"><b>Rote</b>${[...about, ...(at ? [moment(at)] : [])].map((text) => html` <span>${text}</span>`)}</p>
      <h1>${verdict}</h1>
      ${problem && html`<pre class="message">${problem}</pre>`}
    </header>
    <main>
      ${figures(end)}
      ${spendChart(history)}
      ${testList(results, stepsByTest(events), end, new Gallery(album))}
    </main>
    </html>`.source;
}

function figures(end: SuiteEnd): Markup {
  const figure = (title: string, value: string | number, note: string): Markup =>
    html`<div><dt>${title}</dt><dd><b>${value}</b> ${note}</dd></div>`;
  const calls = counted(end.model_calls, 'model call');
  const tokens = end.model_calls > 0 ? `, ${counted(end.tokens_in + end.tokens_out, 'token')}` : '';
  return html`<dl class="figures">
    ${figure('Replayed', end.hits, counted(end.misses, 'miss', 'misses'))}
    ${figure('Healed', end.healed, `${end.stale} stale`)}
    ${figure('Estimated spend', dollars(end.cost_usd), calls + tokens)}
    ${figure('Replay saved', dollars(end.saved_usd), 'against recording anew')}
    ${figure('Time', duration(end.duration_ms), counted(end.passed + end.failed, 'test'))}
  </dl>`;
}

function stepsByTest(events: readonly RunEvent[]): Map<string, StepEnd[]> {
  const steps = new Map<string, StepEnd[]>();
  for (const event of events) {
    if (event.type !== 'step') continue;
    if (!steps.has(event.test)) steps.set(event.test, []);
    steps.get(event.test)?.push(event);
  }
  return steps;
}

/** What needs attention comes first. */
function testList(results: RunEnd[], steps: Map<string, StepEnd[]>, { skipped }: SuiteEnd, gallery: Gallery): Part {
  const rank = (result: RunEnd): number => GROUPS.indexOf(groupsOf(result)[0] ?? 'passed');
  const sorted = results.toSorted((a, b) => rank(a) - rank(b) || (a.test < b.test ? -1 : 1));
  const memberships = [...results.flatMap(groupsOf), ...skipped.map(() => 'skipped')];
  const filter = (group: string, count: number): Part =>
    count > 0 &&
    html`<label><input type="radio" name="show" value="${group}"${group === 'all' && html` checked`}>${group} <b>${count}</b></label>`;
  return (
    memberships.length > 0 &&
    html`<section class="tests">
      <h2>Tests</h2>
      <fieldset aria-label="Show">
        ${filter('all', results.length + skipped.length)}
        ${GROUPS.map((group) => filter(group, memberships.filter((other) => other === group).length))}
      </fieldset>
      ${sorted.map((result) => testRow(result, steps.get(result.test) ?? [], gallery))}
      ${skipped.map(skippedRow)}
    </section>`
  );
}
