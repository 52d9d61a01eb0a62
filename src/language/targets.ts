import type { Place, Query, Target } from '../vocabulary/targets.ts';
import { Lexicon, lexicon, phrases } from './lexicon.ts';
import { ARTICLE, isControl, KIND, RELATION, WHOLE_PAGE } from './nouns.ts';
import { readThing } from './things.ts';
import { isCapitalised, isLowerCase, type Words } from './tokens.ts';

type Side = NonNullable<Query['side']>;

const corners = (['top', 'bottom'] as const).flatMap((edge) =>
  (['left', 'right'] as const).map((hand): [string, Side] => {
    const height = edge === 'top' ? 'top/upper' : 'bottom/lower';
    return [`the? ${height} ${hand} corner?|the? ${height.replace(/\w+/g, `$&-${hand}`)} corner?`, `${edge} ${hand}`];
  }),
);
const SIDE = new Lexicon<Side>([
  ...corners,
  ['the top', 'top'],
  ['the bottom bar?', 'bottom'],
  ['the left side?|the left-hand side', 'left'],
  ['the right side?|the right-hand side', 'right'],
]);
const SIDE_PANE = lexicon({
  left: 'the left/left-hand column/pane/panel',
  right: 'the right/right-hand column/pane/panel',
});
const ANYWHERE = phrases('anywhere|somewhere');
/** These follow a preposition, but say how or when. */
const MANNER = phrases('bold|italics|capitals|uppercase|lowercase|full|front of|time|a new tab/window');
const TIME_UNIT = phrases('second|seconds|minute|minutes|ms|moment|while');
const PERSON = phrases('profile|account');
const POSSESSIVE = /['’]s$/;
const MOST_READINGS = 6;
/** Each further preposition doubles the ways to read a phrase. */
const MOST_PREPOSITIONS = 5;

/** Where something is. An empty one is the whole page. */
export type Whereabouts = Pick<Query, 'places' | 'side'>;

export function placed(query: Query, { places, side }: Whereabouts): Query {
  // In a place, "the heading" is that place's own.
  const { sole, ...unranked } = query;
  const thing = sole && places && query.kind === 'heading' ? unranked : query;
  return { ...thing, ...(side && { side }), ...(places && { places: [...(query.places ?? []), ...places] }) };
}

function placesAt(relation: Place['relation'], words: Words): Whereabouts[] {
  if ((MANNER.leading(words) && !isCapitalised(words[0])) || TIME_UNIT.trailing(words)) return [];
  if (relation === 'in' && WHOLE_PAGE.whole(words)) return [{}];
  const side = relation === 'in' ? SIDE.leading(words) : undefined;
  if (side && (side.after.length === 0 || RELATION.leading(side.after))) {
    return readWhereabouts(side.after).map((outer) => ({ ...outer, side: side.meaning }));
  }
  // Where the page has no such column, its side alone must do.
  const pane = relation === 'in' ? SIDE_PANE.whole(words) : undefined;
  if (pane) return [{ places: [{ relation, kind: 'section', side: pane }] }, { side: pane }];
  // In "the Sign in button", "button" is no place.
  if (isControl(KIND.whole(words))) return [];
  const queries = readQueries(words).filter(({ kind }) => relation !== 'in' || (kind !== 'button' && kind !== 'link'));
  // A place is more often a name with its noun than one long name.
  const hasBoth = ({ kind, name, partial }: Query): boolean =>
    Boolean(kind && (name || !isCapitalised(words.at(-1))) && !partial);
  const nounsFirst = [...queries.filter(hasBoth), ...queries.filter((query) => !hasBoth(query))];
  return nounsFirst.map(({ places = [], ...thing }) => ({ places: [{ relation, ...thing }, ...places] }));
}

/** The readings of words such as "in the row for Bob". No words at all are the whole page. */
export function readWhereabouts(phrase: Words): Whereabouts[] {
  const words = ANYWHERE.stripStart(phrase);
  if (words.length === 0) return [{}];
  const relation = RELATION.leading(words);
  return relation?.after.length ? placesAt(relation.meaning, relation.after) : [];
}

/** "Bob's row" is the row for Bob, "Bob's Delete button" is near him, and his name leads to "Bob's profile". */
function owned(words: Words): Query[] {
  const at = words.findIndex(({ key }) => POSSESSIVE.test(key));
  const last = words[at];
  if (!last) return [];
  const text = last.text.replace(POSSESSIVE, '');
  const ownerWords = text ? [...words.slice(0, at), { ...last, text, key: text.toLowerCase() }] : words.slice(0, at);
  const name = RELATION.occursIn(ownerWords) ? undefined : readThing(ownerWords)[0]?.name;
  if (!name) return [];
  const noun = words.slice(at + 1);
  // "The user's Policies tab" is a tab of the page at hand, and not one beside the word "user".
  const tabs = readThing(noun, true).filter(({ kind }) => kind === 'tab');
  if (tabs.length > 0 && ARTICLE.leading(words) && isLowerCase(ownerWords.at(-1))) return tabs;
  const near = readThing(noun, true).map((thing) =>
    !thing.name && (thing.kind === 'row' || thing.kind === 'item')
      ? { name, ...thing }
      : placed(thing, { places: [{ relation: 'near', name }] }),
  );
  return PERSON.whole(noun) && !ARTICLE.leading(words) ? [...near, { name, kind: 'link' }] : near;
}

const readHead = (words: Words): Query[] => [...readThing(words), ...owned(words)];

/** The readings of a noun phrase with its places, most literal first. */
function readQueries(words: Words): Query[] {
  const splits = RELATION.splits(words);
  if (splits.length > MOST_PREPOSITIONS) return [];
  const whole = readHead(words);
  const parted = splits.flatMap(({ before, meaning, after }) => {
    const kind = KIND.whole(ARTICLE.stripStart(before));
    const isNamedByPlace = (kind === 'row' || kind === 'item') && whole.some((query) => query.kind === kind);
    const isTitle = isCapitalised(words[before.length]) && isCapitalised(after[0]);
    const heads = (isNamedByPlace && meaning === 'near') || isTitle ? [] : readHead(before);
    if (heads.length === 0) return [];
    return placesAt(meaning, after).flatMap((where) => heads.map((head) => placed(head, where)));
  });
  return [...whole, ...parted].slice(0, MOST_READINGS);
}

export function readTarget(words: Words): Target | undefined {
  const readings = ARTICLE.leading(words) && WHOLE_PAGE.whole(words) ? [] : readQueries(words);
  return readings.length > 0 ? { readings } : undefined;
}

export const narrowed = (target: Target, wheres: Whereabouts[]): Target => ({
  readings: wheres.flatMap((where) => target.readings.map((query) => placed(query, where))).slice(0, MOST_READINGS),
});

export const isWholePage = (wheres: Whereabouts[]): boolean => wheres.every(({ places, side }) => !places && !side);

/** The part of the page that the whereabouts mark out, as something to look for text in. */
export function areaOf(wheres: Whereabouts[]): Target {
  const readings = wheres.map((where): Query => {
    const [first, ...outer] = where.places ?? [];
    if (first?.relation !== 'in' || where.side) return where;
    const { relation: _, ...thing } = first;
    return outer.length > 0 ? { ...thing, places: outer } : thing;
  });
  return { readings };
}

export const hasKind = (target: Target, ...kinds: Query['kind'][]): boolean =>
  target.readings.some(({ kind }) => kinds.includes(kind));

/** The target as the place of something else. */
export const inside = (target: Target): Whereabouts[] =>
  target.readings.map(({ places = [], purpose: _, ...thing }) => ({
    places: Object.values(thing).some(Boolean) ? [{ relation: 'in', ...thing }, ...places] : places,
  }));
