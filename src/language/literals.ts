import { phrases } from './lexicon.ts';
import { ARTICLE, COMPARATIVE, DATA_NOUN, KIND, singular, TEXT_NOUN, VAGUE } from './nouns.ts';
import { isCapitalised, isQuoted, quoted, type Token, textOf, type Words } from './tokens.ts';

/** Nouns that describe what is on a page, and would not be written on it. */
const DESCRIPTION = phrases(
  `page|screen|view|window|spinner|loader|loading|indicator|logo|avatar|chart|graph|map|video|preview|tooltip|overlay
  |pagination|breadcrumb|content|data|detail|information|info|title|name|username|password|credential|address|value
  |number|date|time|price|total|count|change|today|tomorrow|yesterday|blank|empty|success|failure|element|placeholder|cursor|caret|focus
  |true|false|twice|once|again|now|first|last|up|off|on|in|out|and|or|to|with`,
);
export const HYPHENATED_PROSE =
  /^(?:non|un|re|pre|auto|read|up|out|well)-|-(?:in|out|up|down|off|on|only|empty|level|hand|dots?|left|right|most)$/;

/** A variable, a number or an identifier such as acme-config: nothing that English would use to describe. */
export const isIdentifier = (token: Token): boolean =>
  token.type === 'word' &&
  /[\d{@_/#$€£%]|\w[.:=-]\w|^\p{Ll}+\p{Lu}|\p{Lo}/u.test(token.text) &&
  !HYPHENATED_PROSE.test(token.key);

const isSymbol = (token: Token): boolean => token.type === 'word' && !/\p{L}/u.test(token.text);
const isWrittenOut = (token: Token): boolean => isIdentifier(token) || isCapitalised(token) || isSymbol(token);

function describes(words: Words): boolean {
  const noun = singular(words.slice(-1));
  return [DESCRIPTION, TEXT_NOUN, KIND].some((nouns) => nouns.whole(noun) || nouns.whole(words.slice(-1)));
}

const isVague = (words: Words): boolean => Boolean(VAGUE.leading(words) ?? ARTICLE.leading(words));

/** Text that is plainly meant letter for letter: a quotation, identifiers, amounts or Capitalised Words. */
export function literal(words: Words): string | undefined {
  if (words.length === 0 || words.some(isQuoted)) return quoted(words);
  if (!words.every((token) => isWrittenOut(token) || token.key === ',' || token.key === ':')) return undefined;
  // Inside a sentence, the capital of "The Salt Road" makes the article part of a title.
  const isTitle = words[0]?.text === 'The' && words[0].start > 0;
  return words.length > 1 && isVague(words) && !isTitle ? undefined : textOf(words);
}

/** A number with its unit: "2:30 h", "400 ml", "2 out of 3". */
export const measure = (words: Words): string | undefined =>
  /^\d[\d.,:]* (?:(?!already|again|now)\p{L}+|(?:out )?of \d[\d.,]*)$/u.exec(
    words.some(isQuoted) ? '' : textOf(words),
  )?.[0];

/** One ordinary word that may be a name, such as `sandbox`. */
export function loneWord(words: Words): string | undefined {
  if (words.length !== 1 || words[0]?.type !== 'word') return undefined;
  // "Duplicates are not listed" has its capital for starting the sentence.
  if (words[0].start === 0 && /^\p{Lu}\p{Ll}+s$/u.test(words[0].text)) return undefined;
  const isProse =
    isVague(words) ||
    describes(words) ||
    COMPARATIVE.whole(words) ||
    (DATA_NOUN.whole(singular(words)) && !(isCapitalised(words[0]) && words[0].start > 0));
  return isProse ? undefined : words[0].text;
}

/** Like `literal`, but wary of capitals that only start a sentence or dress up a description: "Error Message". */
export function shownText(words: Words): string | undefined {
  const text = literal(words);
  if (text === undefined || words.some(isQuoted)) return text?.trim() ? text : undefined;
  if (words.length === 1 && !words.some(isIdentifier)) return loneWord(words);
  return describes(words) ? undefined : text;
}

const NOT_IN_A_VALUE = phrases(
  'and|or|then|but|if|unless|when|until|in|into|on|for|from|as|with|using|without|by|plus|times|twice|again|characters|letters|digits|words|days|;|.',
);
const VALUE_NOUN = phrases('the? text/value/word/words/number/phrase/string/term/query/keyword');

/** What a step asks to be typed. "A valid email" is a wish and not a value. */
export function typedValue(words: Words): string | undefined {
  const introduced = VALUE_NOUN.leading(words)?.after;
  const plain = (introduced && literal(introduced)) ?? literal(words) ?? loneWord(words);
  if (plain !== undefined) return plain;
  const isSentence = isCapitalised(words[0]) && words.every(({ type }) => type === 'word');
  return isSentence && !isVague(words) && !NOT_IN_A_VALUE.occursIn(words) ? textOf(words) : undefined;
}
