import type { RunEnd, SuiteEnd } from '../vocabulary/events.ts';
import { counted, dollars, duration, MARKS, tallyOf } from './figures.ts';
import { failureLines, healLines, stepLine } from './findings.ts';
import { plainLine } from './plain.ts';

export type Tone = 'good' | 'bad' | 'notable' | 'quiet' | 'strong';

export interface Line {
  text: string;
  tone?: Tone;
}

export function resultLine(result: RunEnd): Line {
  const { test, status, cache, miss_reason, model_calls, flaky, duration_ms } = result;
  const facts = [
    status !== 'passed' && status,
    flaky && 'flaky',
    cache !== 'off' && (miss_reason ? `${cache} (${miss_reason})` : cache),
    model_calls > 0 && counted(model_calls, 'model call'),
    duration(duration_ms),
  ];
  const passedTone = flaky || cache === 'healed' ? 'notable' : 'good';
  return {
    text: plainLine(`${MARKS[status]} ${joined([test, ...facts])}`),
    tone: status === 'passed' ? passedTone : 'bad',
  };
}

export function summaryLines(finished: RunEnd[], end: SuiteEnd, rerun?: (tests: string[]) => string): Line[] {
  const results = finished.toSorted((a, b) => (a.test < b.test ? -1 : 1));
  const failed = results.filter(({ status }) => status !== 'passed');
  const healsOf = (tests: RunEnd[]): string[][] => tests.flatMap(({ heals }) => heals).map(healLines);
  const judged = results.flatMap((result) => result.judged).map((step) => [stepLine(step)]);
  const flaky = results.filter((result) => result.flaky).map(({ test, flaky }) => [`${test}: ${flaky}`]);
  const skipped = end.skipped.map(({ test, reason }) => [`${test}: ${reason}`]);
  return [
    ...section('Failed', 'bad', failed.map(failureLines)),
    ...section('Stale', 'bad', healsOf(results.filter(({ cache }) => cache === 'stale'))),
    ...section(
      'Healed',
      'notable',
      healsOf(results.filter(({ cache, status }) => cache !== 'stale' && status === 'passed')),
    ),
    ...section('Judged by the model, not by code', 'notable', judged),
    ...section('Flaky: passed on a retry', 'notable', flaky),
    ...section('Skipped', 'quiet', skipped),
    { text: '' },
    { text: totalsText(end), tone: end.status === 'passed' ? 'good' : 'bad' },
    { text: spendText(end) },
    ...(rerun && failed.length > 0 ? [{ text: `Run again: ${rerun(failed.map(({ test }) => test))}` }] : []),
  ];
}

/** A step that many tests import is listed once. */
function section(heading: string, tone: Tone, entries: string[][]): Line[] {
  if (entries.length === 0) return [];
  const distinct = new Map(entries.map((lines) => [lines.join('\n'), lines]));
  const lines = [...distinct.values()].flatMap(([first, ...rest]): Line[] => [
    { text: `  ${first}`, tone: 'strong' },
    ...rest.map((text) => ({ text: `  ${text}` })),
  ]);
  return [{ text: '' }, { text: heading, tone }, ...lines];
}

function totalsText(end: SuiteEnd): string {
  const { hits, misses, healed, stale, duration_ms } = end;
  const journals = [
    hits && counted(hits, 'hit'),
    misses && counted(misses, 'miss', 'misses'),
    healed && `${healed} healed`,
    stale && `${stale} stale`,
  ];
  return joined([tallyOf(end), joined(journals, ', '), duration(duration_ms)]);
}

function spendText({ model_calls, tokens_in, tokens_out, cost_usd, saved_usd }: SuiteEnd): string {
  return joined([
    counted(model_calls, 'model call'),
    model_calls && counted(tokens_in + tokens_out, 'token'),
    `estimated spend ${dollars(cost_usd)}`,
    saved_usd && `replay saved ${dollars(saved_usd)}`,
  ]);
}

const joined = (parts: unknown[], separator = ' · '): string => parts.filter(Boolean).join(separator);
