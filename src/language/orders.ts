import type { Check } from '../vocabulary/checks.ts';
import { allOf, firstOf, lexicon, phrases } from './lexicon.ts';
import { readList } from './lists.ts';
import { loneWord, shownText } from './literals.ts';
import { RELATION } from './nouns.ts';
import { areaOf, isWholePage, readWhereabouts, type Whereabouts } from './targets.ts';
import type { Words } from './tokens.ts';

const PRECEDENCE = lexicon({ before: 'before|above|ahead of|followed by', after: 'after|below' });
const IN_ORDER = phrases(',? in that/this order|,? in order');

const entryOf = (words: Words): string | undefined => shownText(words) ?? loneWord(words);

function orderOf(entries: Words[], wheres: Whereabouts[]): Check[] | undefined {
  const texts = allOf(entries, entryOf);
  if (!texts || texts.length < 2 || wheres.length === 0) return undefined;
  return [{ check: 'order', texts, ...(!isWholePage(wheres) && { target: areaOf(wheres) }) }];
}

/** "A, B and C, in that order". */
export function readSequence(words: Words, wheres: Whereabouts[]): Check[] | undefined {
  const list = IN_ORDER.trailing(words)?.before;
  const items = list && readList(list, false);
  return items?.every(({ isExcluded }) => !isExcluded)
    ? orderOf(
        items.map((item) => item.words),
        wheres,
      )
    : undefined;
}

/** What follows "A is listed": "above B", or "in that order". */
export function readOrder(subject: Words, rest: Words): Check[] | undefined {
  const precedence = PRECEDENCE.leading(rest);
  if (!precedence) return IN_ORDER.whole(rest) ? readSequence([...subject, ...rest], [{}]) : undefined;
  const { meaning, after } = precedence;
  return firstOf([after, ...RELATION.splits(after).map(({ before }) => before)], (other) =>
    orderOf(meaning === 'before' ? [subject, other] : [other, subject], readWhereabouts(after.slice(other.length))),
  );
}

export const speaksOfOrder = (rest: Words): boolean => PRECEDENCE.leading(rest) !== undefined;
