import type { Heal, RunEnd } from '../vocabulary/events.ts';

// The words for a failure, a heal and a judged check, as plain lines that the terminal and JUnit both show.

type Position = RunEnd['judged'][number];

const MOST_CLUES = 5;

export const stepLine = ({ file, line, text }: Position): string => `${file}:${line} ${text}`;

export function failureLines({ test, summary, failure }: RunEnd): string[] {
  if (!failure) return [test, ...indented(summary)];
  const clues = (label: string, all: string[]) =>
    all.slice(0, MOST_CLUES).flatMap((clue) => indented(`${label}: ${clue}`));
  return [
    stepLine(failure) + (failure.file === test ? '' : ` (in ${test})`),
    ...indented(failure.message),
    ...clues('Failed request', failure.failed_requests),
    ...clues('Console', failure.console_errors),
  ];
}

export function healLines(heal: Heal): string[] {
  const { before, after, kind, guarded, fix } = heal;
  return [
    stepLine(heal),
    ...indented(`${before} is now ${after} (${kind}${guarded ? '' : ', unguarded'})`),
    ...(fix ? indented(`To update the test: - ${fix}`) : []),
  ];
}

const indented = (text: string): string[] => text.split('\n').map((line) => `  ${line}`);
