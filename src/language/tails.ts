// What a statement adds at its end: "…, with the status Paid", "… as an Editor", "… but not Bob".
import type { Check } from '../vocabulary/checks.ts';
import { allOf, firstOf, lexicon } from './lexicon.ts';
import { readList } from './lists.ts';
import { literal, loneWord, shownText } from './literals.ts';
import { joined, readSightings } from './sightings.ts';
import { hasKind, inside, type Whereabouts } from './targets.ts';
import type { Words } from './tokens.ts';

type Shown = Extract<Check, { check: 'text' }>;

const TAIL = lexicon({
  with: ',? with',
  as: 'as a/an',
  not: ',? but/and not|instead of',
  no: ',? but no',
  including: ',? including|,? among them',
  noLonger: ',? but/and no longer',
});

const isShown = (check: Check): check is Shown => check.check === 'text' && !check.not;

/** An entry is a row, or else what stands under its name as a title, in the place where it was seen. */
function inEntry({ text: name, target }: Shown): Whereabouts[] {
  const around = target ? inside(target) : [{}];
  if (target && hasKind(target, 'row', 'item')) return around;
  return joined([{ places: [{ relation: 'in', kind: 'row', name }] }, { places: [{ relation: 'in', name }] }], around);
}

function details([entry, other]: Shown[], tail: Words, isRole: boolean): Check[] | undefined {
  if (!entry || other || entry.target?.readings.some(({ side, kind, name }) => side && !kind && !name))
    return undefined;
  const wheres = inEntry(entry);
  const checks = !isRole || literal(tail) ? readSightings(tail, { wheres, polarity: {} }) : undefined;
  // A row's button may say "Mark as paid", which is no detail of it.
  return checks?.map((check) => (isShown(check) && literal(tail) ? { ...check, guess: 'name' } : check));
}

/** "3 labels, including Urgent". */
function members([count, other]: Check[], tail: Words): Check[] | undefined {
  if (count?.check !== 'count' || other) return undefined;
  const wheres = count.target.readings.flatMap(({ places, stated }) => (places && !stated ? { places } : []));
  const shown = wheres.length > 0 ? readSightings(tail, { wheres, polarity: {}, isListed: true }) : undefined;
  return shown && [count, ...shown];
}

/** They must be absent from the same place. A plain word is a name only among others of its sort. */
function exclusions(shown: Shown[], tail: Words, mayBePlain: boolean): Check[] | undefined {
  const [{ target } = {}] = shown;
  const isOnePlace = shown.every(
    (check) => !check.namesEntry && JSON.stringify(check.target) === JSON.stringify(target),
  );
  if (!isOnePlace || target?.readings.some(({ side }) => side)) return undefined;
  const hasPlainName = shown.some(({ text }) => /^\p{Ll}\S*$/u.test(text));
  const items = readList(tail, true);
  return (
    items &&
    allOf(items, ({ words }): Check | undefined => {
      const isPlainName = mayBePlain && (hasPlainName || !words.at(-1)?.key.endsWith('s'));
      const text =
        (words.length > 1 ? literal(words) : shownText(words)) ?? (isPlainName ? loneWord(words) : undefined);
      return text ? { check: 'text', text, ...(target && { target }), not: true } : undefined;
    })
  );
}

/** `read` reads the statement without its tail. */
export const readWithTail = (words: Words, read: (words: Words) => Check[] | undefined): Check[] | undefined =>
  firstOf(TAIL.splits(words).slice(0, 2), ({ before, meaning, after }) => {
    const shown = read(before);
    if (meaning === 'including') return shown && members(shown, after);
    if (!shown?.every(isShown)) return undefined;
    if (meaning === 'with' || meaning === 'as') {
      const more = details(shown, after, meaning === 'as');
      return more && [...shown, ...more];
    }
    const absent = exclusions(shown, after, meaning !== 'no');
    return (
      absent && [...shown, ...absent.map((check) => (meaning === 'noLonger' ? { ...check, eventually: true } : check))]
    );
  });
