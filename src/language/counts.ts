import type { Check } from '../vocabulary/checks.ts';
import type { Query } from '../vocabulary/targets.ts';
import { lexicon } from './lexicon.ts';
import { DATA_NOUN, KIND, numberOf, singular } from './nouns.ts';
import { isWholePage, narrowed, type Whereabouts } from './targets.ts';
import { isSelector, readThing } from './things.ts';
import { isCapitalised, isQuoted, type Words } from './tokens.ts';

type Count = Extract<Check, { check: 'count' }>;
export type Amount = Pick<Count, 'compare' | 'count'>;

const COMPARE = lexicon<Count['compare']>({
  exactly: 'exactly|only|just',
  atLeast: 'at least|no fewer/less than',
  atMost: 'at most|no more than|up to',
  moreThan: 'more/greater than|over',
  fewerThan: 'fewer/less than',
});

/** "at least 3 …" */
export function readAmount(words: Words): { amount: Amount; rest: Words } | undefined {
  const compare = COMPARE.leading(words);
  const [number, ...rest] = compare?.after ?? words;
  const count = number?.text === 'no' && !compare ? '0' : numberOf(number);
  return count ? { amount: { compare: compare?.meaning ?? 'exactly', count }, rest } : undefined;
}

function counted(words: Words): Query | undefined {
  if (words.length === 1 && isSelector(words[0])) return { selector: words[0]?.text };
  const noun = singular(words);
  if (isCapitalised(words.at(-1))) return undefined;
  const kind = KIND.whole(noun) ?? (DATA_NOUN.whole(noun) && 'item');
  if (kind) return { kind };
  // "3 unread messages" are not three things called "unread".
  const isNamed = isQuoted(words[0]) || isCapitalised(words[0]) || words.at(-1)?.type === 'code';
  return isNamed ? readThing(noun, true).find(({ kind, selector }) => kind ?? selector) : undefined;
}

export function countOf(noun: Words, amount: Amount, wheres: Whereabouts[]): Check | undefined {
  const query = counted(noun);
  // Menus and footers have items too, so "3 products" are counted in the page's only list, and "none" not at all.
  const isPlaceless = query?.kind === 'item' && !query.name && isWholePage(wheres);
  if (!query || (isPlaceless && (amount.count === '0' || /^(atMost|fewerThan)$/.test(amount.compare))))
    return undefined;
  const places: Whereabouts[] = isPlaceless ? [{ places: [{ relation: 'in', kind: 'list', sole: true }] }] : wheres;
  return { check: 'count', target: narrowed({ readings: [query] }, places), ...amount };
}
