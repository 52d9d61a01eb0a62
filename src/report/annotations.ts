import { posix } from 'node:path';
import type { Heal, RunEnd } from '../vocabulary/events.ts';
import { VERDICTS } from './comment-sections.ts';
import { plain, plainLine } from './plain.ts';

export interface Annotation {
  level: 'error' | 'notice';
  title: string;
  message: string;
  /** From the repository's root. */
  file: string;
  line: number;
}

/** GitHub shows this many of each level for a step. */
const MOST_SHOWN = 10;

/** Marks the lines of failures and heals. `folder` is the working directory, from the repository's root. */
export function annotationsFor(results: readonly RunEnd[], folder: string): Annotation[] {
  const all = [...results.flatMap(ofFailure), ...results.flatMap(ofHeals)].map((annotation) => ({
    ...annotation,
    message: plain(annotation.message),
    file: plainLine(posix.join(folder, annotation.file)),
  }));
  const distinct = [...new Map(all.map((annotation) => [JSON.stringify(annotation), annotation])).values()];
  return ['error', 'notice'].flatMap((shown) => distinct.filter(({ level }) => level === shown).slice(0, MOST_SHOWN));
}

function ofFailure({ test, status, summary, failure }: RunEnd): Annotation[] {
  if (status === 'passed') return [];
  const { file, line, message } = failure ?? { file: test, line: 1, message: summary };
  return [{ level: 'error', title: VERDICTS[status], message, file, line }];
}

function ofHeals({ cache, heals, failure }: RunEnd): Annotation[] {
  const isMarked = ({ file, line }: Heal) => file === failure?.file && line === failure.line;
  return heals
    .filter((heal) => !isMarked(heal))
    .map(({ file, line, before, after, fix }) => ({
      ...(cache === 'stale' ? { level: 'error', title: 'Stale' } : { level: 'notice', title: 'Healed' }),
      message: `${before} is now ${after}.${fix ? ` To update the test: - ${fix}` : ''}`,
      file,
      line,
    }));
}
