import type { Totals } from '../vocabulary/events.ts';
import { dollars } from './figures.ts';

type Format = (amount: number) => string;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const tokens: Format = (count) => compact.format(count).replace('K', 'k');
const seconds: Format = (ms) => `${Number((ms / 1000).toFixed(ms < 10_000 ? 1 : 0))} s`;

/** The difference, without what adding up fractions leaves behind. Null when either is not known. */
export function difference(now: number | null, before: number | null | undefined): number | null {
  return now === null || before === null || before === undefined ? null : Number((now - before).toFixed(8));
}

/** Such as `+2` or `−0.4 s`. Nothing for a change too small to show. */
export function change(amount: number | null, format: Format): string | undefined {
  if (amount === null || format(Math.abs(amount)) === format(0)) return undefined;
  return `${amount > 0 ? '+' : '−'}${format(Math.abs(amount))}`;
}

const COLUMNS: [string, (totals: Totals) => number | null, Format][] = [
  ['Hits', ({ hits }) => hits, String],
  ['Misses', ({ misses }) => misses, String],
  ['Healed', ({ healed }) => healed, String],
  ['Stale', ({ stale }) => stale, String],
  ['Model calls', ({ model_calls }) => model_calls, String],
  ['Tokens', ({ tokens_in, tokens_out }) => tokens_in + tokens_out, tokens],
  ['Estimated spend', ({ cost_usd }) => cost_usd, dollars],
  ['Time', ({ duration_ms }) => duration_ms, seconds],
];

/** Each figure beside its change. */
export function figuresTable(totals: Totals, baseline?: Totals): string {
  const cells = COLUMNS.map(([, read, format]) => {
    const now = read(totals);
    if (now === null) return 'unknown';
    const changed = change(difference(now, baseline && read(baseline)), format);
    return changed ? `${format(now)} (${changed})` : format(now);
  });
  const rows = [COLUMNS.map(([title]) => title), COLUMNS.map(() => '---'), cells];
  return rows.map((row) => `| ${row.join(' | ')} |`).join('\n');
}
