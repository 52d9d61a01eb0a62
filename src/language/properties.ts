import type { Check, State } from '../vocabulary/checks.ts';
import type { Target } from '../vocabulary/targets.ts';
import { countOf, readAmount } from './counts.ts';
import { allOf, firstOf, Lexicon, phrases } from './lexicon.ts';
import { readList } from './lists.ts';
import { literal, loneWord, measure } from './literals.ts';
import { ARTICLE, COMPARATIVE, KIND, RELATION, TAKES_A_WORD, TEXT_NOUN, THE_HEADING } from './nouns.ts';
import type { Predicate } from './predicates.ts';
import { textCheck } from './sightings.ts';
import { hasKind, isWholePage, narrowed, readTarget, readWhereabouts, type Whereabouts } from './targets.ts';
import { isCapitalised, isQuoted, textOf, type Words } from './tokens.ts';
import { withPurpose } from './typing.ts';

export const STATE = new Lexicon<[State, boolean]>([
  ['checked|ticked|turned/switched/toggled on', ['checked', true]],
  ['unchecked|unticked|turned/switched/toggled off', ['checked', false]],
  ['enabled|clickable', ['enabled', true]],
  ['disabled|greyed/grayed out', ['enabled', false]],
  ['selected|active|chosen', ['selected', true]],
  ['unselected|deselected', ['selected', false]],
  ['focused|focussed|in focus', ['focused', true]],
  ['expanded', ['expanded', true]],
  ['collapsed', ['expanded', false]],
  ['empty|blank|cleared', ['empty', true]],
  ['required|mandatory', ['required', true]],
  ['optional', ['required', false]],
  ['readonly|read-only|read only', ['readonly', true]],
]);
const NUMBER_OF = phrases('the? number/count of');
const VALUE_OF = phrases('the value/text of/in');
const VALUE_NOUN = phrases('value|text');
const EXACTLY = phrases('exactly|just');

const not = (isNegated: unknown): { not?: true } => (isNegated ? { not: true } : {});

/** The ways to cut a place off the end of a phrase, the first being to cut none. */
function withPlaces(words: Words): { head: Words; wheres: Whereabouts[] }[] {
  const cuts = RELATION.splits(words).map(({ before }) => ({
    head: before,
    wheres: readWhereabouts(words.slice(before.length)),
  }));
  return [
    { head: words, wheres: [{}] },
    ...cuts.filter(
      ({ head, wheres }) =>
        wheres.length > 0 &&
        (head.some(isQuoted) ||
          ARTICLE.occursIn(words) ||
          words.at(-1)?.type === 'quote' ||
          words[head.length]?.key === 'for'),
    ),
  ];
}

function stateOf(
  subject: Words,
  [said, holds]: [State, boolean],
  isNegated: boolean,
  wheres: Whereabouts[],
): Check | undefined {
  const named = readTarget(subject);
  if (!named) return undefined;
  const hasNoun = named.readings.some(({ kind, selector }) => kind ?? selector);
  // "The cart is empty" and "the user is disabled" are about the app, not about a control.
  const bare = ARTICLE.stripStart(subject);
  const isControl = hasNoun
    ? !hasKind(named, 'item', 'section') || said !== 'empty'
    : isQuoted(bare[0]) || (isCapitalised(bare[0]) && (said !== 'empty' || bare[0]?.start !== 0));
  if (
    !isControl ||
    (said === 'enabled' && hasKind(named, 'item', 'row', 'checkbox') && (holds || !hasKind(named, 'checkbox')))
  )
    return undefined;
  const state = said === 'selected' && hasKind(named, 'checkbox', 'radio') ? 'checked' : said;
  const boxed =
    state === 'checked'
      ? {
          readings: named.readings.map((query) =>
            query.kind === 'field' ? { ...query, kind: 'checkbox' as const } : query,
          ),
        }
      : named;
  return {
    check: 'state',
    target: narrowed(subject.some(isQuoted) ? boxed : withPurpose(boxed), wheres),
    state,
    ...not(holds === isNegated),
  };
}

/** "Save is disabled", "'M' is selected in the Size dropdown". */
export function readState({ subject, polarity, rest, isOfSeveral }: Predicate): Check[] | undefined {
  const state = STATE.leading(rest);
  if (!state || (isCapitalised(rest[0]) && /\p{Ll}/u.test(rest[0]?.text ?? ''))) return undefined;
  // "Bob is active" is about Bob.
  if (rest[0]?.key === 'active' && !subject.some(({ key }) => key === 'tab' || key === 'filter' || key === 'link'))
    return undefined;
  const holder =
    state.meaning[0] === 'selected' && /^(in|as)$/.test(state.after[0]?.key ?? '')
      ? readTarget(state.after.slice(1))
      : undefined;
  const option =
    holder && (state.after[0]?.key === 'as' || hasKind(holder, 'dropdown', 'field')) ? literal(subject) : undefined;
  if (holder && option)
    return [{ check: 'value', target: holder, value: option, ...not(state.meaning[1] === Boolean(polarity.not)) }];
  const wheres = readWhereabouts(state.after);
  const items = wheres.length > 0 ? readList(subject, false) : undefined;
  // "The Terms and Conditions checkbox" is one thing.
  const isList = items?.every(
    ({ words }) => isQuoted(words.at(-1)) || KIND.trailing(words) || (isOfSeveral && isCapitalised(words[0])),
  );
  return (
    items &&
    allOf(isList ? items : [{ words: subject, isExcluded: false }], ({ words, isExcluded }) =>
      stateOf(words, state.meaning, Boolean(polarity.not) !== isExcluded, wheres),
    )
  );
}

/** "The number of rows is 3", "`li` count is 3". */
export function readTally({ subject, polarity, rest }: Predicate): Check | undefined {
  const noun = NUMBER_OF.leading(subject)?.after;
  const code =
    subject.length === 2 && subject[1]?.key === 'count' && isQuoted(subject[0]) && subject[0]?.type === 'code'
      ? subject[0]
      : undefined;
  const amount = noun || code ? readAmount(rest) : undefined;
  if (!amount || amount.rest.length > 0 || polarity.not) return undefined;
  if (code) return { check: 'count', target: { readings: [{ selector: code.text }] }, ...amount.amount };
  return firstOf(withPlaces(noun ?? []), ({ head, wheres }) => countOf(head, amount.amount, wheres));
}

function valueHolderOf(subject: Words): Target | undefined {
  const words = VALUE_OF.stripStart(subject);
  const bare = ARTICLE.stripStart(words);
  // "The result is 5" names a value, not an entry of a list.
  if (bare.length === 1 && (KIND.whole(bare) === 'item' || bare[0]?.key === 'group'))
    return { readings: [{ name: bare[0]?.text }] };
  const field = VALUE_NOUN.trailing(words)?.before;
  // "The latest version" takes no judgement where it is a label.
  const isLabel = COMPARATIVE.leading(bare) && bare.length <= 3 && !KIND.trailing(bare) && !bare.some(isQuoted);
  return (
    readTarget(field && KIND.trailing(field) ? field : words) ??
    (isLabel ? { readings: [{ name: textOf(bare) }] } : undefined)
  );
}

/** "The status is closed", where the last word reads as a verb. */
export function readWordValue({ subject, polarity, rest }: Predicate, value: string): Check[] | undefined {
  const target =
    TAKES_A_WORD.trailing(subject) && !polarity.not && rest.length === 0 ? valueHolderOf(subject) : undefined;
  return target && [{ check: 'value', target, value, guess: 'phrase' }];
}

/** "The author is Omar Lindqvist". */
export function readValue({ subject, verb, polarity, rest }: Predicate): Check | undefined {
  const bare = ARTICLE.stripStart(subject);
  const target = valueHolderOf(subject);
  const takesWord = verb !== 'is' || TAKES_A_WORD.trailing(subject);
  return firstOf(withPlaces(EXACTLY.stripStart(rest)), ({ head, wheres }) => {
    const amount = polarity.not || literal(head) ? undefined : measure(head);
    const value = amount ?? literal(head) ?? (takesWord ? loneWord(head) : undefined);
    const isPosition = target?.readings.every(
      ({ kind, name, ordinal }) => (kind === 'item' || kind === 'row') && !name && ordinal,
    );
    if (value && target && isPosition && !polarity.not)
      return { check: 'text', text: value, target: narrowed(target, wheres), namesEntry: true };
    // An entry's whole text holds more than its name.
    if (value === undefined || !target || target.readings.every(({ kind }) => kind === 'item' || kind === 'row'))
      return undefined;
    if (value && TEXT_NOUN.whole(bare)) return textCheck(value, { wheres, polarity });
    const isLeading = THE_HEADING.whole(subject) && !polarity.not && isWholePage(wheres);
    if (value && KIND.whole(bare) === 'heading')
      return {
        check: 'visible',
        target: narrowed({ readings: [{ name: value, kind: 'heading', ...(isLeading && { sole: true }) }] }, wheres),
        ...polarity,
      };
    return {
      check: 'value',
      target: narrowed(target, wheres),
      value,
      ...not(polarity.not),
      ...(amount && { guess: 'phrase' }),
    };
  });
}
