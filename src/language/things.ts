import type { Kind, Query } from '../vocabulary/targets.ts';
import { lexicon, phrases } from './lexicon.ts';
import { literal } from './literals.ts';
import { HOLDING, NAMING, NOT_A_NOUN, nameOf, namesOf } from './names.ts';
import { ARTICLE, COMPARATIVE, DATA_NOUN, isControl, KIND, ordinalOf, RELATION, SORT_NOUN } from './nouns.ts';
import { partlyNamed, sortThenName } from './sorts.ts';
import { isCapitalised, isLowerCase, isQuoted, quoted, type Token, textOf, type Words } from './tokens.ts';

const MATCHING = phrases('element/elements/selector matching?|css selector?|matching');
const COLOUR = lexicon({
  red: 'red',
  orange: 'orange',
  yellow: 'yellow',
  green: 'green',
  blue: 'blue',
  purple: 'purple',
});
const SIDE = lexicon({ left: 'left|left-hand', right: 'right|right-hand' });
const SELECTOR =
  /^(?:[#.[*]|\(*\/\/|\w+=)|\[.*\]|\s>\s|^(?:a|button|div|form|h[1-6]|img|input|li|main|nav|ol|p|section|select|span|table|tbody|td|textarea|tr|ul)(?:$|[\s.#:>])/;
const GENERAL_NOUN = phrases('filter|control|element|text|action');
const TEXT_AREA = phrases('textarea|text area');

export const isSelector = (token: Token | undefined): boolean => token?.type === 'code' && SELECTOR.test(token.text);

const endsInKind = (words: Words): boolean => KIND.trailing(words) !== undefined && !isCapitalised(words.at(-1));

/** Whether the words run on from one thing to where it is, as "Delete button in the row" does. */
const runsOn = (words: Words): boolean =>
  RELATION.splits(words).some(
    ({ before, after }) =>
      (endsInKind(before) && !(words[before.length]?.key === 'of' && /^[a-z]+s$/.test(textOf(after)))) ||
      (ARTICLE.leading(after) && endsInKind(after)),
  );

/** "the Save button", "the docs folder", "the 'Tea' product". */
function nameThenNoun(words: Words, isDetermined: boolean): Query[] {
  const noun = KIND.trailing(words);
  const data = noun ? undefined : DATA_NOUN.trailing(words);
  const name = (noun ?? data)?.before ?? words.slice(0, -1);
  const kind: Kind | undefined = noun?.meaning ?? (data && 'item');
  if (
    !kind &&
    (quoted(name) ||
      (isDetermined && isCapitalised(name[0]) && GENERAL_NOUN.trailing(words) && !isCapitalised(words.at(-1))))
  ) {
    const isNoun = /^\p{L}+$/u.test(words.at(-1)?.key ?? '') && !NOT_A_NOUN.trailing(words);
    return isNoun ? namesOf(name).map((text) => ({ name: text })) : [];
  }
  if (
    !kind ||
    !(isDetermined || quoted(name) || isControl(kind) || (noun && !isCapitalised(words.at(-1)) && kind !== 'item'))
  )
    return [];
  if (runsOn(words) || (!isControl(kind) && RELATION.splits(words).some(({ after }) => ARTICLE.leading(after))))
    return [];
  if (kind === 'row' && name.at(-1)?.key.endsWith("'s")) return [];
  const side = SIDE.whole(name);
  if (side && !isControl(kind)) return [{ kind, side }];
  // "The Search text box" may be the box called "Search text".
  const longer =
    kind === 'field' && words.length - name.length > 1 && isCapitalised(name[0]) ? namesOf(words.slice(0, -1)) : [];
  return [...namesOf(name), ...longer].map((text) => ({ name: text, kind }));
}

/** "the row for Bob", "a dialog titled 'Settings'", "the file notes.txt". */
function nounThenName(words: Words, isDetermined: boolean): Query[] {
  const noun = KIND.leading(words) ?? DATA_NOUN.leading(words);
  if (!noun?.after.length) return [];
  const kind = noun.meaning === true ? 'item' : noun.meaning;
  const holds = kind === 'row' || kind === 'item' ? HOLDING.leading(noun.after) : undefined;
  const entry = kind === 'list' && noun.after[0]?.key === 'with' ? quoted(noun.after.slice(1)) : undefined;
  if (entry) return [{ name: entry, kind, partial: true }];
  const ofSort = (kind === 'list' || kind === 'table') && noun.after[0]?.key === 'of' ? noun.after.slice(1) : [];
  if (ofSort.length > 0 && ofSort.every(isLowerCase))
    return [{ name: textOf(words) }, ...namesOf(ofSort).map((name) => ({ name, kind }))];
  const leadsTo = kind === 'link' && noun.after[0]?.key === 'to' ? noun.after.slice(1) : undefined;
  const named = (NAMING.leading(noun.after) ?? holds)?.after ?? leadsTo;
  if (named) return namesOf(withoutDataNoun(named)).map((name) => ({ name, kind }));
  if (kind === 'row' && /^[1-9]\d?$/.test(textOf(noun.after))) return [{ kind, ordinal: Number(textOf(noun.after)) }];
  const name = isDetermined || !isCapitalised(words[0]) ? literal(noun.after) : quoted(noun.after);
  return name && !isCapitalised(isQuoted(noun.after[0]) ? undefined : words[0]) ? [{ name, kind }] : [];
}

/** "the user Bob" and "the 'Tea' product" name a row by "Bob" and "Tea". */
function withoutDataNoun(words: Words): Words {
  const bare = isCapitalised(words[0]) ? words : ARTICLE.stripStart(words);
  const rest = isCapitalised(bare[0])
    ? undefined
    : (DATA_NOUN.leading(bare)?.after ?? DATA_NOUN.trailing(bare)?.before);
  return rest && literal(rest) ? rest : bare;
}

function unordered(words: Words, isDetermined: boolean, isCounted: boolean): Query[] {
  const matched = MATCHING.leading(words)?.after;
  const code = (matched ?? words)[0];
  if (code && (matched ? quoted(matched) : words.length === 1 && isSelector(code))) return [{ selector: code.text }];
  if (isSelector(code))
    return words.length === 2 && words[1]?.type === 'word' && (words[1].key === 'element' || KIND.trailing(words))
      ? [{ selector: words[0]?.text }]
      : [];

  const whole = nameOf(words);
  const asName: Query[] = whole && !runsOn(words) ? [{ name: whole }] : [];
  const kind =
    (TEXT_AREA.whole(words) && 'editor') ||
    (KIND.whole(words) ?? (isCounted && (DATA_NOUN.whole(words) ?? SORT_NOUN.whole(words)) ? 'item' : undefined));
  if (kind && !isCapitalised(words[0]))
    return isDetermined ? [{ kind }] : isControl(kind) ? [...asName, { kind }] : [{ kind }, ...asName];
  if (kind) return isDetermined && !isControl(kind) ? [...asName, { kind }] : asName;

  const nounFirst = nounThenName(words, isDetermined);
  const parsed = nounFirst.length > 0 ? nounFirst : nameThenNoun(words, isDetermined);
  const sorted = isDetermined && parsed.length === 0 ? sortThenName(words) : [];
  const isPlainControl = isDetermined && isControl(parsed[0]?.kind) && !isCapitalised(words.at(-1));
  if (isPlainControl) return parsed;
  if (isDetermined && !isCapitalised(words[0]) && COMPARATIVE.leading(words)) return [];
  return [
    ...(isDetermined && nounFirst.length > 0 ? [] : asName),
    ...parsed,
    ...sorted,
    ...(isDetermined ? partlyNamed(words) : []),
  ];
}

/** The readings of a noun phrase that has no place in it, most literal first. */
export function readThing(phrase: Words, isDetermined = false): Query[] {
  const article = phrase.length > 1 ? ARTICLE.leading(phrase) : undefined;
  const words = article?.after ?? phrase;
  // "The Hobbit" may be a title.
  const titled = article && isCapitalised(phrase[0]) && isCapitalised(words.at(-1)) ? nameOf(phrase) : undefined;
  const colour = article && words.length > 1 && !isCapitalised(words[0]) ? COLOUR.leading(words) : undefined;
  if (colour)
    return unordered(colour.after, true, false).flatMap((query) =>
      query.kind && query.kind !== 'item' ? { ...query, colour: colour.meaning } : [],
    );
  const ordinal = words.length > 1 ? ordinalOf(words[0]) : undefined;
  const plain = unordered(words, isDetermined || Boolean(article), false);
  if (ordinal === undefined || isCapitalised(words[0])) return titled ? [{ name: titled }, ...plain] : plain;
  const counted = unordered(words.slice(1), true, true).map((query) => ({ ...query, ordinal }));
  // "The first name field" is rarely the first of several name fields.
  const isAlsoName = !KIND.whole(words.slice(1)) && !DATA_NOUN.whole(words.slice(1)) && !isCapitalised(words[1]);
  return isAlsoName ? [...plain, ...counted] : counted;
}
