import type { Status, SuiteEnd } from '../vocabulary/events.ts';

export const MARKS: Record<Status, string> = { passed: '✓', failed: '✗', error: '!', timeout: '!' };

/** Such as `2027-01-02 16:05 UTC`. */
export const moment = (iso: string): string => `${iso.slice(0, 16).replace('T', ' ')} UTC`;

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** Such as `1 failed, 11 passed`. `problem` is why the run did not finish. */
export function tallyOf({ failed, passed, flaky, skipped }: SuiteEnd, problem?: string): string {
  const counts = [
    problem && 'could not finish',
    failed > 0 && `${failed} failed`,
    (!problem || passed > 0) && `${passed} passed`,
    flaky > 0 && `${flaky} flaky`,
    skipped.length > 0 && `${skipped.length} skipped`,
  ];
  return counts.filter(Boolean).join(', ');
}

export function dollars(amount: number | null): string {
  if (amount === null) return 'unknown';
  if (amount === 0) return '$0';
  if (amount < 0.01) return `$${Number(amount.toPrecision(2)).toFixed(8).replace(/0+$/, '')}`;
  return `$${amount.toFixed(amount < 1 ? 3 : 2)}`;
}
