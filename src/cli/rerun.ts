import type { Redactor } from '../secrets/redactor.ts';
import { OBJECTIVE_PATH } from '../suite/objective.ts';
import type { Flags } from './flags.ts';

/** These chose the tests, which the command now names, or would overwrite the whole run's report. */
const LEFT_OUT = ['tag', 'title', 'shard', 'junit', 'report'];

/** The command for some of a run's tests, with the same flags. A secret in a flag shows as its `{{name}}`. */
export function rerunCommand(tests: string[], paths: string[], flags: Flags, redactor: Redactor): string {
  const targets = tests.flatMap((test) => (test === OBJECTIVE_PATH ? paths : test.replace(/^-/, './-')));
  const options = Object.entries(flags).flatMap(([name, value]) =>
    LEFT_OUT.includes(name) ? [] : wordsFor(name, value),
  );
  return ['rote', 'run', ...targets, ...options].map((word) => shellWord(redactor.redact(word))).join(' ');
}

function wordsFor(name: string, value: string | string[] | boolean): string[] {
  if (name === 'cache') return value ? [] : ['--no-cache'];
  const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  return typeof value === 'boolean' ? [flag] : [value].flat().flatMap((text) => [flag, text]);
}

/** Single quotes serve POSIX shells and PowerShell alike, which differ only in how they escape one. */
export function shellWord(word: string): string {
  if (/^[\w./:=-]+$/.test(word)) return word;
  return `'${word.replaceAll("'", process.platform === 'win32' ? "''" : String.raw`'\''`)}'`;
}
