// A value with its label: "the username ada", "a draught of 3", "Ada as its owner", "High priority".
import type { Check } from '../vocabulary/checks.ts';
import { phrases } from './lexicon.ts';
import { literal, loneWord, measure } from './literals.ts';
import { isPlainDescription, KIND, TAKES_A_WORD, TEXT_NOUN } from './nouns.ts';
import { isWholePage, narrowed, type Whereabouts } from './targets.ts';
import { isCapitalised, isLowerCase, textOf, type Words } from './tokens.ts';

interface Attribute {
  label: Words;
  value: Words;
}

const DETERMINER = phrases('the|a|an|its|his|her|their');
const AS_ITS = phrases('as the/its/his/her/their');
const LINK = phrases('of|:|set to');
const LONGEST_LABEL = 2;
/** Verbs and adverbs, by their endings or by name. */
const NO_NOUN = /^(?:\p{Ll}{2,}(?:[^siu]s|[^e]ed|ly)|should|be|is|now|with|without|and|earlier|already)$/u;

const isLabel = (words: Words): boolean =>
  words.length > 0 &&
  words.length <= LONGEST_LABEL &&
  words.every(({ text, type }) => type === 'word' && /^[\p{L}_-]+$/u.test(text)) &&
  !words.some(({ text }) => NO_NOUN.test(text)) &&
  ![KIND, TEXT_NOUN].some((nouns) => nouns.trailing(words)) &&
  isPlainDescription(words);

function attributeIn(phrase: Words, isPlaced: boolean): Attribute | undefined {
  const [as] = AS_ITS.splits(phrase);
  if (as) return { label: as.after, value: as.before };
  const words = DETERMINER.leading(phrase)?.after ?? phrase;
  const [link] = LINK.splits(words);
  if (link) return { label: link.before, value: link.after };
  const start = words.findIndex((token) => !isLowerCase(token));
  if (start > 1 && words === phrase) return undefined;
  if (start > 0) return { label: words.slice(0, start), value: words.slice(start) };
  // Out of any place, two plain words are more often one description.
  if (words.length < 2 || !(isPlaced || (words.length === 2 && TAKES_A_WORD.leading(words)))) return undefined;
  if (start < 0)
    return words === phrase || NO_NOUN.test(textOf(words.slice(-1)))
      ? undefined
      : { label: words.slice(0, -1), value: words.slice(-1) };
  const isAdjective =
    words.length === 2 && isCapitalised(words[0]) && isLowerCase(words[1]) && TAKES_A_WORD.trailing(words);
  return isAdjective ? { label: words.slice(1), value: words.slice(0, 1) } : undefined;
}

export function readAttribute(words: Words, wheres: Whereabouts[]): Check | undefined {
  const { label = [], value = [] } = attributeIn(words, !isWholePage(wheres)) ?? {};
  const written = literal(value);
  const text = written ?? measure(value) ?? loneWord(value);
  if (!text || !isLabel(label)) return undefined;
  const target = narrowed({ readings: [{ name: textOf(label) }] }, wheres);
  return { check: 'value', target, value: text, ...(!written && { guess: 'phrase' }) };
}
