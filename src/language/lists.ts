import { lexicon, phrases } from './lexicon.ts';
import { KIND, numberOf, singular } from './nouns.ts';
import type { Words } from './tokens.ts';

export interface Listed {
  words: Words;
  /** It follows "but not", "and no" or "neither". */
  isExcluded: boolean;
}

const SEPARATOR = lexicon({
  comma: ',',
  and: ',? and|as well as|,? along with',
  or: ',? or/nor',
  except: ',? but/and not/no|, not',
});
const BOTH = phrases('both');
const NONE = phrases('no|neither');

/**
 * "A, B and C", "A but not B", "neither A nor B". "Or" is a list only under a negation, and commas alone make none
 * of unquoted words: "Tromsø, Norway".
 */
export function readList(phrase: Words, isNegated: boolean): Listed[] | undefined {
  const none =
    phrase.length > 1 && !/^No$/.test(phrase[0]?.start ? phrase[0].text : '') ? NONE.leading(phrase) : undefined;
  const words = none?.after ?? BOTH.stripStart(phrase);
  const all = SEPARATOR.splits(words);
  const isList = all.some(({ meaning, after }) => meaning !== 'comma' || after[0]?.type === 'quote');
  const items: Listed[] = [];
  let isExcluded = Boolean(none);
  let start = 0;
  for (const { before, meaning, after } of isList ? all : []) {
    items.push({ words: words.slice(start, before.length), isExcluded });
    if (meaning === 'or' && !isNegated && !isExcluded) return undefined;
    // Whether "no A and B" excludes B is anyone's guess.
    if (meaning === 'and' && isExcluded) return undefined;
    isExcluded ||= meaning === 'except';
    start = words.length - after.length;
  }
  items.push({ words: words.slice(start), isExcluded });
  return isNegated && isExcluded ? undefined : items;
}

/** "The Edit and Delete buttons" are the Edit button and the Delete button. */
export function sharingNoun(items: Listed[] | undefined): Listed[] | undefined {
  const last = items?.at(-1)?.words ?? [];
  const noun = singular(last).slice(-1);
  if (numberOf(last[0])) return items;
  if (!items || items.length < 2 || last.length < 2 || KIND.trailing(last) || !KIND.whole(noun)) return items;
  return items.map((item) => ({
    ...item,
    words: [...(item.words === last ? last.slice(0, -1) : item.words), ...noun],
  }));
}
