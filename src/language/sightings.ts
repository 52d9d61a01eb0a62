import type { Check } from '../vocabulary/checks.ts';
import type { Query, Target } from '../vocabulary/targets.ts';
import { readAttribute } from './attributes.ts';
import { countOf, readAmount } from './counts.ts';
import { allOf, firstOf, phrases } from './lexicon.ts';
import { readList, sharingNoun } from './lists.ts';
import { isIdentifier, literal, loneWord, measure, shownText } from './literals.ts';
import { ARTICLE, DATA_NOUN, isControl, KIND, RELATION, TEXT_NOUN, VAGUE, WHOLE_PAGE } from './nouns.ts';
import type { Polarity } from './predicates.ts';
import { sortThenName } from './sorts.ts';
import { areaOf, isWholePage, narrowed, readWhereabouts, type Whereabouts } from './targets.ts';
import { isSelector, readThing } from './things.ts';
import { isCapitalised, isLowerCase, isQuoted, textOf, type Words } from './tokens.ts';
import { withPurpose } from './typing.ts';

/** How something is said to be seen, or not. */
export interface Sighting {
  wheres: Whereabouts[];
  polarity: Polarity;
  /** The sentence is about a list's entries, so one ordinary word is a name. */
  isListed?: boolean;
  /** The words are a sentence's subject, as in "a running timer is shown", and so no label with its value. */
  isSubject?: boolean;
  /** "Shows 2 items" may quote a caption. */
  mayQuoteCount?: boolean;
}

const SAYING = phrases(
  'saying|reading|stating|containing|mentioning|that/which mentions|that/which says/reads/contains|with the? text/message|named|called|titled|:|,',
);
const TONE = phrases('success|error|warning|confirmation|info');
const BADGE = phrases('label|badge|tag|status|chip');
const GOES_ON = phrases('with|containing|showing|saying|for');
const ANYWHERE = phrases('anywhere|somewhere');

export function textCheck(text: string, { wheres, polarity }: Sighting): Check {
  return { check: 'text', text, ...(!isWholePage(wheres) && { target: areaOf(wheres) }), ...polarity };
}

/** The text in "the message 'X'" and in "an 'X' message". */
function introduced(
  words: Words,
  nouns: Pick<typeof KIND | typeof TEXT_NOUN, 'leading' | 'trailing'>,
  read: (words: Words) => string | undefined,
) {
  const first = nouns.leading(words);
  const last = nouns.trailing(words);
  const after =
    first && (!isCapitalised(words[0]) || words.some(isQuoted)) ? read(SAYING.stripStart(first.after)) : undefined;
  if (after) return { text: after, noun: first?.meaning };
  const before =
    last && (isQuoted(words[0]) || (!isCapitalised(words.at(-1)) && words.slice(0, 1).every(isIdentifier)))
      ? read(last.before)
      : undefined;
  return before ? { text: before, noun: last?.meaning } : undefined;
}

/** In "the tracking number TRK-77" and "the summary 'Two rows were found'" the text is too particular to stand for anything else. */
function described(words: Words): string | undefined {
  const [noun, last] = [words.slice(0, -1), words.at(-1)];
  const isNoun =
    noun.length > 0 &&
    noun.length <= 2 &&
    noun.every(isLowerCase) &&
    !KIND.occursIn(noun) &&
    !RELATION.occursIn(noun) &&
    !VAGUE.occursIn(noun);
  const isParticular =
    last &&
    (isQuoted(last) ? last.text.split(' ').length > 3 : /^\p{Lu}+-?\d{2,}$|^\d+-\d+-\d{3,}$|^\d{6,}$/u.test(last.text));
  return isNoun && isParticular ? last.text : undefined;
}

function namedText(words: Words, sighting: Sighting): Check | undefined {
  const plain =
    introduced(words, TEXT_NOUN, literal) ??
    introduced(words, DATA_NOUN, literal) ??
    introduced(words, BADGE, (rest) => literal(rest) ?? loneWord(rest));
  const label = words[0]?.key === 'status' || DATA_NOUN.leading(words) ? words[0]?.key : undefined;
  const isInEntry = sighting.wheres.some(
    ({ places: [place] = [] }) => place?.name && /^(row|item|)$/.test(place.kind ?? ''),
  );
  if (plain && label && isInEntry) {
    // Where the entry says which of its texts is the status, another of them does not count.
    const readings = [
      ...narrowed({ readings: [{ name: label }] }, sighting.wheres).readings,
      ...areaOf(sighting.wheres).readings,
    ];
    return { check: 'text', text: plain.text, target: { readings }, ...sighting.polarity };
  }
  if (plain) return textCheck(plain.text, sighting);
  const told = described(words);
  if (told) return textCheck(told, sighting);
  const inKind = introduced(TONE.stripStart(words), KIND, literal);
  if (inKind?.noun === 'item') return textCheck(inKind.text, sighting);
  if (inKind?.noun !== 'notice') return undefined;
  const target = narrowed({ readings: [{ kind: 'notice' }] }, sighting.wheres);
  return { check: 'text', text: inKind.text, target, ...sighting.polarity };
}

/** A name that only describes, as in "the login form", would be missed on a page that has the thing. */
function isSurelyNamed({ name, kind, selector, partial }: Query, words: Words, { not }: Polarity): boolean {
  if (selector) return true;
  if (!kind || partial) return false;
  if (name === undefined) return kind !== 'item';
  const isWrittenOut = words.some(
    (token) =>
      name.startsWith(token.text) &&
      (isQuoted(token) || isIdentifier(token) || (isCapitalised(token) && token.start > 0)),
  );
  // What is not found by such a name goes to the model, so only its absence cannot be told.
  return isWrittenOut || (!not && (isControl(kind) || /^(section|form|dialog|list|table|menu|sidebar)$/.test(kind)));
}

function visibleThing(words: Words, { wheres, polarity }: Sighting): Check | undefined {
  // In "Bob has the role 'Admin'" the noun is a label, under which the text must stand.
  if (!isWholePage(wheres) && sortThenName(words).length > 0) return undefined;
  const readings = readThing(words, true).filter((query) => isSurelyNamed(query, words, polarity));
  if (
    readings.length === 0 ||
    (!words.some(isQuoted) && RELATION.splits(words).some(({ after }) => ARTICLE.leading(after)))
  )
    return undefined;
  const thing: Target = words.some(isQuoted) || !readings[0]?.kind ? { readings } : withPurpose({ readings });
  return { check: 'visible', target: narrowed(thing, wheres), ...polarity };
}

function sightingOf(phrase: Words, sighting: Sighting): Check | undefined {
  // A side has no edges, so nothing can be known to be absent from it.
  if (sighting.polarity.not && sighting.wheres.some(({ side }) => side) && !KIND.occursIn(phrase)) return undefined;
  const amount = readAmount(phrase);
  const count = amount && countOf(amount.rest, amount.amount, sighting.wheres);
  if (count && sighting.polarity.not) return undefined;
  // "Shows 2 items" is true of a caption that says so, and is left to the model where there is none.
  if (count && sighting.mayQuoteCount)
    return measure(phrase) ? ({ ...textCheck(textOf(phrase), sighting), guess: 'name' } as Check) : undefined;
  if (count) return count;
  const isTitle = phrase[0]?.text === 'The' && literal(phrase) !== undefined;
  const words = phrase.length > 1 && !isTitle ? ARTICLE.stripStart(phrase) : phrase;
  if (words.some(isSelector)) return visibleThing(words, sighting);
  // "The Dashboard is shown" means a screen, whose name may be in a menu on every other screen too.
  const mayBeText = words === phrase || words.some((token) => isQuoted(token) || isIdentifier(token));
  const text = mayBeText ? (shownText(words) ?? (sighting.isListed ? loneWord(words) : undefined)) : undefined;
  // In "the ID Dock-3" the first word may be a label, which need not stand beside its value.
  const mayBeLabelled =
    words !== phrase && words.length > 1 && !words.some(isQuoted) && !words.slice(0, 1).some(isIdentifier);
  if (text && mayBeLabelled)
    return sighting.polarity.not ? undefined : ({ ...textCheck(text, sighting), guess: 'phrase' } as Check);
  if (text) return textCheck(text, sighting);
  // Among entries, a bare "banner" or "menu" is as likely the name of one.
  if (sighting.isListed && phrase.length === 1 && KIND.whole(phrase)) return undefined;
  const attribute = (): Check | undefined =>
    sighting.polarity.not || sighting.isSubject ? undefined : readAttribute(phrase, sighting.wheres);
  // With no article, "Raw message" is more likely a caption than a message called Raw.
  const mayBeCaption =
    words === phrase && isCapitalised(words[0]) && DATA_NOUN.trailing(words) && !words.some(isQuoted);
  if (mayBeCaption) return undefined;
  return namedText(words, sighting) ?? visibleThing(words, sighting) ?? attribute();
}

export const joined = (inner: Whereabouts[], outer: Whereabouts[]): Whereabouts[] =>
  narrowed({ readings: inner }, outer).readings;

function listed(words: Words, sighting: Sighting): Check[] | undefined {
  const none = readAmount(words);
  const noneAtAll =
    none?.amount.count === '0' && words.at(-1)?.key.endsWith('s')
      ? sightingOf(words, { ...sighting, mayQuoteCount: false })
      : undefined;
  if (noneAtAll) return [noneAtAll];
  const items = sharingNoun(readList(words, Boolean(sighting.polarity.not)));
  // In "a row with A and B", B is in the row.
  if (items?.slice(0, -1).some((item) => GOES_ON.occursIn(item.words))) return undefined;
  const isListed =
    sighting.isListed ||
    (items && items.length > 1 && items.some((item) => item.words.length === 1 && literal(item.words)));
  return (
    items &&
    allOf(items, (item) =>
      sightingOf(item.words, {
        ...sighting,
        isListed: Boolean(isListed),
        ...(item.isExcluded && { polarity: { not: true } }),
      }),
    )
  );
}

/** "'A' and 'B' in the sidebar": a place at the end holds for all of them. */
export function readSightings(phrase: Words, sighting: Sighting): Check[] | undefined {
  const words = ANYWHERE.stripEnd(phrase);
  return (
    listed(words, sighting) ??
    firstOf(RELATION.splits(words), ({ before }) => {
      const tail = words.slice(before.length);
      // "The header shows A and B in the footer" may speak of two places.
      if (!isWholePage(sighting.wheres) && before.some(({ key }) => key === 'and')) return undefined;
      // "Welcome to Bank of Ireland" and "Results for Tea" are not somewhere.
      const isPlace =
        before.some(isQuoted) ||
        tail.some(isQuoted) ||
        ARTICLE.occursIn(tail) ||
        WHOLE_PAGE.whole(tail.slice(1)) ||
        (tail[0]?.key === 'for' && measure(before) !== undefined) ||
        /^(under|next|beside)$/.test(tail[0]?.key ?? '');
      const wheres = isPlace && !tail.some(({ key }) => /^(and|but|or|,)$/.test(key)) ? readWhereabouts(tail) : [];
      if (wheres.length === 0) return undefined;
      const isListed = sighting.isListed || holdsEntries(wheres);
      return listed(ANYWHERE.stripEnd(before), { ...sighting, isListed, wheres: joined(wheres, sighting.wheres) });
    })
  );
}

export const holdsEntries = (wheres: Whereabouts[]): boolean =>
  wheres.some(({ places }) => /^(list|table|row|results)$/.test(places?.[0]?.kind ?? places?.[0]?.name ?? ''));
