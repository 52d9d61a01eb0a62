import { distance } from 'fastest-levenshtein';
import { nameKey, wordsOf } from '../page/phrases.ts';
import type { Fingerprint } from '../vocabulary/targets.ts';

/** From -1, for a sign that it is another control, to 1. */
type Likeness = (before: Fingerprint, after: Fingerprint) => number;

const overlap = (a: string[], b: string[]): number =>
  a.filter((item) => b.includes(item)).length / Math.max(a.length, b.length, 1);

export function nameLikeness(a: string, b: string): number {
  const [first, second] = [nameKey(a), nameKey(b)];
  if (!first || !second) return 0;
  const spelling = 1 - distance(first, second) / Math.max(first.length, second.length);
  const [few = [], many = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  const isWithin = few.length > 0 && few.every((word) => many.includes(word));
  return Math.max(spelling > 0.5 ? spelling : 0, overlap(few, many), isWithin ? 0.7 : 0);
}

const same =
  (key: keyof Fingerprint, ifDifferent = 0): Likeness =>
  (before, after) =>
    before[key] === undefined || after[key] === undefined ? 0 : before[key] === after[key] ? 1 : ifDifferent;

/** Ids that a framework counts out are the same on another control as soon as one is added. */
const isChosenId = (id = ''): boolean => !/\d|^[:«_]/.test(id);

/** The trash icon has given way to the words "Move to Trash". */
const spellsOut = ({ icon }: Fingerprint, worded: Fingerprint): boolean =>
  icon !== undefined && worded.icon === undefined && wordsOf(worded.name).includes(icon);

const SIGNS: [evidence: string, weight: number, likeness: Likeness][] = [
  ['a similar name', 3, (before, after) => nameLikeness(before.name, after.name)],
  ['the same test id', 3.5, same('testId', -0.4)],
  ['the same link address', 3, same('href', -0.5)],
  ['the same field name', 3, same('fieldName', -0.6)],
  [
    'the same id',
    2.5,
    (before, after) => (isChosenId(before.id) && isChosenId(after.id) ? same('id', -0.2)(before, after) : 0),
  ],
  [
    'the same icon',
    2,
    (before, after) => (spellsOut(before, after) || spellsOut(after, before) ? 1 : same('icon', -0.4)(before, after)),
  ],
  [
    'the one field that the action before added',
    3,
    (before, after) => Number(Boolean(before.isNewest && after.isNewest)),
  ],
  ['the same role', 1, same('role')],
  ['the same type', 0.5, same('type', -1)],
  [
    'the same container',
    1,
    (before, after) =>
      before.container === after.container
        ? 1
        : before.container.split(' ')[0] === after.container.split(' ')[0]
          ? 0.5
          : 0,
  ],
  ['the same row', 1, same('row')],
  [
    'the same neighbours',
    1.5,
    (before, after) => before.neighbours.filter((name, side) => name === after.neighbours[side]).length / 2,
  ],
  ['the same place in the markup', 1.5, same('path')],
  ['the same classes', 1, (before, after) => overlap(before.classes ?? [], after.classes ?? [])],
  [
    'the same position',
    1,
    (before, after) => Math.max(0, 1 - Math.hypot(before.at[0] - after.at[0], before.at[1] - after.at[1]) / 250),
  ],
];

export interface Similarity {
  score: number;
  evidence: string[];
}

export function similarity(before: Fingerprint, after: Fingerprint): Similarity {
  const signs = SIGNS.map(([evidence, weight, likeness]) => ({ evidence, weight, likeness: likeness(before, after) }));
  return {
    score: signs.reduce((sum, { weight, likeness }) => sum + weight * likeness, 0),
    evidence: signs.filter(({ likeness }) => likeness >= 0.6).map(({ evidence }) => evidence),
  };
}

const MARGIN = 1;

/** The best, if it is clearly so. */
export function clearWinner<Item extends { score: number }>(scored: Item[], floor: number): Item | undefined {
  const [best, second] = scored.toSorted((a, b) => b.score - a.score);
  return best && best.score >= floor && best.score - (second?.score ?? Number.NEGATIVE_INFINITY) >= MARGIN
    ? best
    : undefined;
}
