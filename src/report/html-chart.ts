// Spend with and without replay over recent runs: a bar for each run, and the same figures as a table.
import { type PastRun, RUNS_KEPT } from '../store/ledger.ts';
import { addCosts } from '../vocabulary/spend.ts';
import { counted, dollars, moment } from './figures.ts';
import { html, type Markup, type Part } from './html-markup.ts';

export type ChartedRun = Pick<PastRun, 'at' | 'totals'> & { sha?: string };

interface Bar {
  name: string;
  spent: number | null;
  withoutReplay: number | null;
}

function barOf({ at, sha, totals: { cost_usd, saved_usd } }: ChartedRun): Bar {
  const name = sha ? `${moment(at)}, ${sha.slice(0, 7)}` : moment(at);
  return { name, spent: cost_usd, withoutReplay: addCosts(cost_usd, saved_usd) };
}

export function spendChart(history: ChartedRun[]): Part {
  const bars = history.slice(-RUNS_KEPT).map(barOf);
  if (bars.length === 0) return undefined;
  const total = (key: 'spent' | 'withoutReplay'): string => dollars(bars.map((bar) => bar[key]).reduce(addCosts));
  const runs = bars.length === 1 ? 'this run' : `the last ${counted(bars.length, 'run')}`;
  const highest = Math.max(...bars.map(({ withoutReplay }) => withoutReplay ?? 0));
  return html`<section class="spend">
    <h2>Spend over ${runs}</h2>
    <p class="legend"><span class="spent">With replay <b>${total('spent')}</b></span>
      <span class="unspent">Without replay <b>${total('withoutReplay')}</b></span></p>
    ${highest > 0 && [plot(bars, highest), table(bars)]}
  </section>`;
}

function plot(bars: Bar[], highest: number): Markup {
  const fill = (kind: string, usd: number | null): Part =>
    Boolean(usd) && html`<i class="${kind}" style="height:${((100 * Number(usd)) / highest).toFixed(1)}%"></i>`;
  const column = ({ name, spent, withoutReplay }: Bar): Markup =>
    html`<div title="${name}: ${dollars(spent)} with replay, ${dollars(withoutReplay)} without">${[
      spent === null && '?',
      fill('unspent', withoutReplay),
      fill('spent', spent),
    ]}</div>`;
  return html`<div class="plot" role="img" aria-label="A bar for each run. The table that follows has the figures.">
    <p class="scale"><span>${dollars(highest)}</span><span>$0</span></p>
    <div class="bars">${bars.map(column)}</div>
    <p class="span"><span>${bars.length > 1 && bars[0]?.name}</span><span>This run</span></p>
  </div>`;
}

function table(bars: Bar[]): Markup {
  const row = ({ name, spent, withoutReplay }: Bar): Markup =>
    html`<tr><td>${name}</td><td>${dollars(spent)}</td><td>${dollars(withoutReplay)}</td></tr>`;
  return html`<details><summary>As a table</summary>
    <table><thead><tr><th>Run</th><th>With replay</th><th>Without replay</th></tr></thead>
    <tbody>${bars.map(row)}</tbody></table>
  </details>`;
}
