// Holds a replayed action to the writes that it was recorded with.
import { wordsOf } from '../page/phrases.ts';
import type { Effects, Write } from '../vocabulary/effects.ts';
import { changeOfMeaning } from './meaning.ts';

const ACCEPT = 'If the app is right, record the test again with refresh-cache.';
const FILLER = /^(api|rest|v\d*|id|internal|public|graphql|json|php|action|new|next|\d+)$/;
const SYNONYMS = [
  'save store update persist',
  'create add',
  'delete remove destroy',
  'search find query',
  'login signin session auth',
  'logout signout',
  'cart basket',
  'order purchase checkout',
].map((line) => line.split(' '));

function gistOf(route: string): string[] {
  const words = wordsOf(route.replace(/^\S+/, '').replace(/#action-\w+/, '')).map((word) =>
    word.replace(/(?<=\D{3})\d+$/, '').replace(/(?<=...)s$/, ''),
  );
  return [
    ...new Set(
      words
        .filter((word) => !FILLER.test(word))
        .map((word) => SYNONYMS.find((group) => group.includes(word))?.[0] ?? word),
    ),
  ];
}

/** The same write at a new address: a new version, prefix or synonym, and no new deed. */
export function hasMoved(from: string, to: string, isDataDependent = false): boolean {
  if (from.startsWith('DELETE') !== to.startsWith('DELETE')) return false;
  const [before, after] = [gistOf(from), gistOf(to)];
  if (changeOfMeaning(before.join(' '), after.join(' '))) return false;
  if (isDataDependent) {
    const [a, b] = [from.split('/'), to.split('/')];
    return (
      a.length === b.length &&
      a.filter((segment, index) => segment !== b[index]).length === 1 &&
      a.findIndex((segment, index) => segment !== b[index]) > (a[1] === 'api' ? 2 : 1)
    );
  }
  return (
    before.at(-1) === after.at(-1) &&
    (before.every((word) => after.includes(word)) || after.every((word) => before.includes(word)))
  );
}

/** One route serves several choices, and this write makes another than the recorded one. */
export const choosesOtherwise = (recorded: Write, write: Pick<Write, 'choices'>): boolean =>
  (recorded.choices ?? []).some((choice) =>
    write.choices?.some((other) => other !== choice && other.split('=')[0] === choice.split('=')[0]),
  );

/** The write lacks a value that the recorded one had. */
export const leavesOut = (recorded: Write, write: Pick<Write, 'filled'>): boolean =>
  (recorded.filled ?? []).some((parameter) => !write.filled?.includes(parameter));

export interface WriteVerdict {
  problem?: string;
  moves: { from: string; to: string }[];
}

/** With `isDataDependent`, the control stood for whatever data was there, so its route may name other data. */
export function judgeWrites(recorded: Effects, observed: Effects, isDataDependent: boolean): WriteVerdict {
  const seen = observed.writes ?? [];
  const unrecorded = seen.filter(({ route }) => !recorded.writes?.some((write) => write.route === route));
  const moves: WriteVerdict['moves'] = [];
  for (const { route, refused } of recorded.writes ?? []) {
    const same =
      seen.find((write) => write.route === route) ??
      (isDataDependent ? unrecorded.find((write) => hasMoved(route, write.route, true)) : undefined);
    const write = same ?? unrecorded.find((other) => hasMoved(route, other.route));
    if (!write) {
      const found =
        unrecorded.length > 0
          ? `It sent ${unrecorded.map((other) => other.route).join(', ')} instead.`
          : 'It sent nothing.';
      return { problem: `Expected the app to send ${route}, as it did when recorded. ${found} ${ACCEPT}`, moves };
    }
    if (write.refused && !refused)
      return { problem: `${write.route} was refused. It succeeded when recorded. ${ACCEPT}`, moves };
    if (!same) moves.push({ from: route, to: write.route });
  }
  return { moves };
}

/** A healed control must do what the recorded one did. Gives the sign that it did, or else undefined. */
export function recurrence(recorded: Effects, observed: Effects): { recurs: boolean; evidence?: string } {
  if (recorded.route !== observed.route && (recorded.route !== undefined || recorded.writes === undefined))
    return { recurs: false };
  if (recorded.writes)
    return { recurs: true, evidence: `sent ${recorded.writes.map(({ route }) => route).join(', ')} again` };
  if (recorded.route) return { recurs: true, evidence: `led to ${recorded.route} again` };
  const shares = (key: 'shown' | 'reads'): boolean =>
    (recorded[key] ?? []).some((item) => observed[key]?.includes(item));
  if (shares('shown')) return { recurs: true, evidence: 'showed the same text again' };
  if (shares('reads')) return { recurs: true, evidence: 'fetched the same data again' };
  // A translation changes every text, so any new one will do until a later check has its say.
  return { recurs: recorded.shown ? observed.shown !== undefined : !recorded.reads || observed.reads !== undefined };
}
