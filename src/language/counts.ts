import type { Check } from '../vocabulary/checks.ts';
import type { Place, Query } from '../vocabulary/targets.ts';
import { lexicon, phrases } from './lexicon.ts';
import { DATA_NOUN, isControl, KIND, numberOf, RELATION, SORT_NOUN, singular } from './nouns.ts';
import { isWholePage, narrowed, type Whereabouts } from './targets.ts';
import { isSelector, readThing } from './things.ts';
import { isCapitalised, isLowerCase, isQuoted, textOf, type Words } from './tokens.ts';

type Count = Extract<Check, { check: 'count' }>;
export type Amount = Pick<Count, 'compare' | 'count'>;

const COMPARE = lexicon<Count['compare']>({
  exactly: 'exactly|only|just',
  atLeast: 'at least|no fewer/less than',
  atMost: 'at most|no more than|up to',
  moreThan: 'more/greater than|over',
  fewerThan: 'fewer/less than',
});

const A_SINGLE = phrases('only/just? a single');

/** "at least 3 …" */
export function readAmount(words: Words): { amount: Amount; rest: Words } | undefined {
  const single = A_SINGLE.leading(words);
  if (single) return { amount: { compare: 'exactly', count: '1' }, rest: single.after };
  const compare = COMPARE.leading(words);
  const [number, ...rest] = compare?.after ?? words;
  const count = number?.text === 'no' && !compare ? '0' : numberOf(number);
  return count ? { amount: { compare: compare?.meaning ?? 'exactly', count }, rest } : undefined;
}

/** These narrow nothing, unlike "unread". */
const IN_ALL = phrases('matching|total');

function counted(phrase: Words): Query | undefined {
  const words = IN_ALL.stripStart(phrase);
  if (words.length === 1 && isSelector(words[0])) return { selector: words[0]?.text };
  const noun = singular(words);
  if (isCapitalised(words.at(-1))) return undefined;
  const kind = KIND.whole(noun) ?? (DATA_NOUN.whole(noun) && 'item');
  if (kind || SORT_NOUN.whole(noun) || (noun.at(-1)?.key === 'page' && noun.length === 1))
    return { kind: kind || 'item' };
  // "3 unread messages" are not three things called "unread".
  const isNamed = isQuoted(words[0]) || isCapitalised(words[0]) || words.at(-1)?.type === 'code';
  return isNamed ? readThing(noun, true).find(({ kind, selector }) => kind ?? selector) : undefined;
}

function countedReadings(noun: Words, amount: Amount, wheres: Whereabouts[]): Query[] {
  const isSome = /^[1-9]/.test(amount.count) && /^(exactly|atLeast|moreThan)$/.test(amount.compare);
  // A word that only describes finds none, which then proves nothing.
  const described =
    isSome && noun.length > 1 ? readThing(singular(noun), true).find(({ kind }) => isControl(kind)) : undefined;
  const isInList = wheres.some(({ places }) => /^(list|table)$/.test(places?.[0]?.kind ?? ''));
  // "3 remote devices" are the entries of a list that the page calls so.
  const isPhrase =
    isSome &&
    noun.every(isLowerCase) &&
    noun.length <= 3 &&
    (/[^s]s$/.test(textOf(noun)) || (amount.count === '1' && isInList && noun.length === 1)) &&
    !RELATION.occursIn(noun);
  const listed: Query | undefined = isPhrase
    ? { kind: 'item', places: [{ relation: 'in', name: textOf(noun) }] }
    : undefined;
  const query = counted(noun) ?? described ?? (listed && isInList && noun.length === 1 ? { kind: 'item' } : listed);
  // Menus and footers have items too, so "3 products" are counted in the page's only list, and "none" not at all.
  const isPlaceless = query?.kind === 'item' && !query.name && !query.places && isWholePage(wheres);
  if (!query || (isPlaceless && (amount.count === '0' || /^(atMost|fewerThan)$/.test(amount.compare)))) return [];
  const places: Whereabouts[] = isPlaceless ? [{ places: [{ relation: 'in', kind: 'list', sole: true }] }] : wheres;
  return narrowed({ readings: [query] }, places).readings;
}

/** In "Physics has 3 users" the number may stand in the entry's row. */
function statedReadings(noun: Words, wheres: Whereabouts[]): Query[] {
  if (
    noun.length === 0 ||
    noun.length > 2 ||
    noun.at(-1)?.key === 'left' ||
    !noun.every(isLowerCase) ||
    RELATION.occursIn(noun) ||
    KIND.whole(singular(noun))
  )
    return [];
  const readings = wheres.flatMap(({ places = [] }): Query[] => {
    const entry = places.find(
      ({ name, kind, partial, relation }) =>
        name && !partial && /^(row|item|)$/.test(kind ?? '') && /in|near/.test(relation),
    );
    const others = places.filter((place) => place !== entry);
    const row: Place = { relation: 'in', kind: 'row', name: entry?.name };
    return entry ? [{ name: textOf(noun), stated: true, places: [row, ...others] }] : [];
  });
  return [...new Map(readings.map((query) => [JSON.stringify(query), query])).values()];
}

export function countOf(noun: Words, amount: Amount, wheres: Whereabouts[]): Check | undefined {
  const readings = [...countedReadings(noun, amount, wheres), ...statedReadings(noun, wheres)];
  return readings.length > 0 ? { check: 'count', target: { readings }, ...amount } : undefined;
}
