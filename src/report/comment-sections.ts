import type { Heal, RunEnd, Status, SuiteEnd } from '../vocabulary/events.ts';
import { dollars } from './figures.ts';
import { codeBlock, codeSpan } from './markdown.ts';

export interface Section {
  /** What its items are, in the plural. */
  noun: string;
  /** A folded section is a list under this title. */
  fold?: string;
  items: string[];
}

/** Names a file, or a line of it, as markdown. */
export type Locate = (file: string, line?: number) => string;

export const VERDICTS: Record<Status, string> = {
  passed: 'Passed',
  failed: 'Failed',
  error: 'Could not run',
  timeout: 'Timed out',
};

/** In the order of their claim to space. */
export function sectionsOf(results: readonly RunEnd[], skipped: SuiteEnd['skipped'], locate: Locate): Section[] {
  const sorted = results.toSorted((a, b) => a.test.localeCompare(b.test, 'en'));
  const failures = sorted.filter(({ status }) => status !== 'passed').map((result) => failure(result, locate));
  const heals = sorted.flatMap((result) => result.heals.map((heal) => healed(heal, result, locate)));
  const flaky = sorted.flatMap(({ test, flaky }) =>
    flaky ? [`**Flaky** ${locate(test)} passed on a retry, after ${codeSpan(flaky)}`] : [],
  );
  const judged = sorted.flatMap((result) => result.judged);
  const misses = sorted.filter(({ cache }) => cache === 'miss');
  const hits = sorted.filter(({ cache, status }) => cache === 'hit' && status === 'passed');
  const missed = ({ test, miss_reason, cost_usd }: RunEnd) =>
    `${locate(test)} ${codeSpan(miss_reason ?? 'no journal')} ${dollars(cost_usd)}`;
  return [
    { noun: 'failures', items: failures },
    // Tests that share an imported step heal it alike.
    { noun: 'heals', items: [...new Set(heals)] },
    { noun: 'flaky tests', items: flaky },
    folded('check', 'judged by the model', judged, ({ file, line, text }) => `${locate(file, line)} ${codeSpan(text)}`),
    folded('test', 'with no journal to replay', misses, missed),
    folded('test', 'skipped', skipped, ({ test, reason }) => `${locate(test)} ${codeSpan(reason)}`),
    folded('test', 'replayed', hits, ({ test }) => locate(test)),
  ].filter(({ items }) => items.length > 0);
}

function folded<T>(noun: string, what: string, things: T[], describe: (thing: T) => string): Section {
  const fold = `${things.length} ${noun}${things.length === 1 ? '' : 's'} ${what}`;
  return { noun: `${noun}s`, fold, items: things.map((thing) => `- ${describe(thing)}`) };
}

function failure({ test, status, summary, failure }: RunEnd, locate: Locate): string {
  if (!failure) return `**${VERDICTS[status]}** ${locate(test)}\n\n${codeBlock(summary)}`;
  const { file, line, text, message } = failure;
  const importer = file === test ? '' : ` in ${locate(test)}`;
  return `**${VERDICTS[status]}** ${locate(file, line)} ${codeSpan(text)}${importer}\n\n${codeBlock(message)}`;
}

function healed(heal: Heal, { cache }: RunEnd, locate: Locate): string {
  const [before, after] = [codeSpan(heal.before), codeSpan(heal.after)];
  const sentences = [
    `**${cache === 'stale' ? 'Stale' : 'Healed'}** ${locate(heal.file, heal.line)}`,
    heal.kind === 'planned anew'
      ? `The model planned this step anew: ${before} is now ${after}.`
      : `${before} is now ${after}.`,
    !heal.guarded && 'This heal is unguarded, since its writes could not be told apart.',
    heal.fix && `To update the test: ${codeSpan(`- ${heal.fix}`)}`,
  ];
  return sentences.filter(Boolean).join(' ');
}
