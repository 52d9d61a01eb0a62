// Entries that a step names with a noun for their sort, or by a part of their words.
import type { Query } from '../vocabulary/targets.ts';
import { phrases } from './lexicon.ts';
import { isIdentifier, literal } from './literals.ts';
import { HOLDING, NAMING, NOT_A_NOUN, nameOf, namesOf } from './names.ts';
import { ARTICLE, BUTTON_VERB, COMPARATIVE, DATA_NOUN, KIND, RELATION, SORT_NOUN } from './nouns.ts';
import { isCapitalised, isLowerCase, isQuoted, type Words } from './tokens.ts';

export const SCREEN = phrases(
  'page|screen|view|window|settings|details|history|count|number|total|price|status|name|config|configuration|options|preferences|profile|log|logs|overview|summary|info|permissions',
);
const ENTRY_NOUN = phrases('row|entry|item|result|card|one');
const AUTHORED = phrases('from|by');
const ABOUT = phrases('about|mentioning|that/which mentions');
/** People shorten the titles of these, but not the name of a file, a user or a product. */
const TITLED_IN_PROSE = phrases(
  'bookmark|recipe|post|article|issue|ticket|note|message|email|mail|thread|topic|story|comment|review',
);
const LONGEST_PART = 4;

/** In "the Boiler node" the last word says what sort of thing it is. In "the Save draft" it is part of the name. */
export function ofUnknownSort(phrase: Words): Query[] {
  const words = ARTICLE.leading(phrase)?.after ?? [];
  if (KIND.trailing(words) || DATA_NOUN.trailing(words)) return [];
  const name = words.slice(0, -1);
  const isSort =
    /^\p{Ll}{3,}$/u.test(words.at(-1)?.text ?? '') && !NOT_A_NOUN.trailing(words) && !SCREEN.trailing(words);
  if (!isSort || name.length === 0 || BUTTON_VERB.leading(name) || RELATION.occursIn(words)) return [];
  const isKnown = isCapitalised(name[0]) || name.every(isIdentifier) || SORT_NOUN.trailing(words);
  if (!isCapitalised(name[0]) && (name.length > 1 || COMPARATIVE.whole(name))) return [];
  return namesOf(name).map((text) => ({ name: text, kind: 'item', ...(!isKnown && { context: words.at(-1)?.key }) }));
}

/** "The topic 'Tents'" and "the job called nightly-2". */
export function sortThenName(words: Words): Query[] {
  const [noun, ...rest] = words;
  const isSort = isLowerCase(noun) && SORT_NOUN.leading(words);
  const name = isSort && literal((NAMING.leading(rest) ?? HOLDING.leading(rest))?.after ?? rest);
  return name ? [{ name, kind: 'item' }] : [];
}

/** "The Porto bookmark". A quotation or an identifier is a whole name. */
function partBeforeNoun(words: Words): Words | undefined {
  const part = isCapitalised(words.at(-1)) ? undefined : TITLED_IN_PROSE.trailing(words)?.before;
  const isWhole = part?.some((token) => isQuoted(token) || isIdentifier(token));
  return !isWhole && (part?.length === 1 || part?.every(isCapitalised)) ? part : undefined;
}

/** "The note about tides". */
function partAfterNoun(words: Words): Words | undefined {
  const noun = DATA_NOUN.leading(words) ?? SORT_NOUN.leading(words) ?? ENTRY_NOUN.leading(words);
  const subject = noun && !isCapitalised(words[0]) ? ABOUT.leading(noun.after)?.after : undefined;
  return subject && ARTICLE.stripStart(subject);
}

/** The one entry that has those words. */
export function partlyNamed(words: Words): Query[] {
  // Another entry may mention Bob, so "the comment from Bob" takes his whole name.
  const author = literal(AUTHORED.leading(TITLED_IN_PROSE.leading(words)?.after ?? [])?.after ?? []);
  if (author) return [{ name: author, kind: 'row' }];
  const part = partAfterNoun(words) ?? partBeforeNoun(words);
  const name = part && part.length <= LONGEST_PART ? nameOf(part) : undefined;
  return name ? [{ name, kind: 'item', partial: true }] : [];
}
