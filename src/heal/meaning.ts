// Whether a new name can mean what the old one did.
import { normalise, wordsOf } from '../page/phrases.ts';
import { ABOUT_MONEY, EVERYTHING, GOING_AHEAD, NEGATING_PREFIXES, RIVALS, SENSES, SPENDING } from './senses.ts';

/** Gives the reason why `after` is not `before` renamed, if it sees one. */
type Objection = (before: string, after: string) => string | undefined;

const has = (words: RegExp, name: string): boolean => words.test(normalise(name));
const gains = (words: RegExp, before: string, after: string): boolean => has(words, after) && !has(words, before);

const gainedSense: Objection = (before, after) => {
  // "Cerrar sesión" has the word for "close", and only signs out.
  const bothSignOut = has(SENSES['signs out'], before) && has(SENSES['signs out'], after);
  const gained = Object.entries(SENSES).find(
    ([sense, words]) => gains(words, before, after) && (sense === 'destroys' || !bothSignOut),
  );
  return gained && `the new name ${gained[0]}`;
};

/** In a language that is not listed the sense may still be there, so only a plain loss counts: "Save draft" to "Save". */
const lostSense: Objection = (before, after) => {
  const isEnglishLike = /^[ -~]+$/.test(normalise(after));
  const isShortened = wordsOf(after).every((word) => wordsOf(before).includes(word));
  if (!isEnglishLike || !(isShortened || has(GOING_AHEAD, after))) return undefined;
  const lost = Object.entries(SENSES).find(([, words]) => gains(words, after, before));
  return lost && `only the old name ${lost[0]}`;
};

const higherStakes: Objection = (before, after) => {
  if (gains(EVERYTHING, before, after)) return 'the new name reaches further';
  return has(SPENDING, after) && !has(ABOUT_MONEY, before) ? 'the new name spends money' : undefined;
};

/** With each pair of neighbours as one word too, so that "Sign up" is "signup". */
const wordsAndPairs = (name: string): string[] =>
  wordsOf(name).flatMap((word, index, all) => [word, word + (all[index + 1] ?? '')]);

function negates(words: string[], others: string[]): boolean {
  const negations = others
    .filter((other) => other.length > 2)
    .flatMap((other) => NEGATING_PREFIXES.map((prefix) => prefix + other));
  return words.some((word) => negations.includes(word) && !others.includes(word));
}

function areRivals(groups: string[][], before: string[], after: string[]): boolean {
  const groupsOf = (words: string[]): string[][] =>
    groups.filter((group) => group.some((word) => words.includes(word)));
  const [was, is] = [groupsOf(before), groupsOf(after)];
  return was.length > 0 && is.length > 0 && !was.some((group) => is.includes(group));
}

const opposition: Objection = (before, after) => {
  const [was, is] = [wordsAndPairs(before), wordsAndPairs(after)];
  const isOpposed = negates(is, was) || negates(was, is) || RIVALS.some((groups) => areRivals(groups, was, is));
  return isOpposed ? 'the new name means something else' : undefined;
};

/** Numbers and short capitals are a name's data: "Pay $10", "Export PDF". */
function dataIn(name: string): string[] {
  const capitals = /\p{Ll}/u.test(name) ? (name.match(/\b[A-Z]{1,4}\b/g) ?? []) : [];
  return [...(name.match(/\d[\d.,]*/g) ?? []), ...capitals];
}

const otherData: Objection = (before, after) => {
  const [was, is] = [dataIn(before), dataIn(after)];
  return is.length > 0 && was.some((datum) => !is.includes(datum)) ? 'the names differ in their data' : undefined;
};

const OBJECTIONS = [gainedSense, lostSense, higherStakes, opposition, otherData];

/** Why `after` is not `before` renamed, if there is a reason. */
export const changeOfMeaning: Objection = (before, after) =>
  OBJECTIONS.map((objection) => objection(before, after)).find(Boolean);
