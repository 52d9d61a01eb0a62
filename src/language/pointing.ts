import type { Intent } from '../vocabulary/intents.ts';
import type { Kind, Query, Target } from '../vocabulary/targets.ts';
import { readKey } from './keys.ts';
import { firstOf, lexicon, phrases } from './lexicon.ts';
import { literal } from './literals.ts';
import { ARTICLE, KIND, numberOf, RELATION } from './nouns.ts';
import { ofUnknownSort } from './sorts.ts';
import { hasKind, inside, narrowed, readTarget, readWhereabouts } from './targets.ts';
import { textOf, type Words } from './tokens.ts';

/** Reads what follows a verb. */
export type Reader = (words: Words) => Intent[] | undefined;

type Pointing =
  | 'click'
  | 'doubleClick'
  | 'rightClick'
  | 'hover'
  | 'check'
  | 'uncheck'
  | 'expand'
  | 'collapse'
  | 'download'
  | 'scrollTo';

const FROM = phrases('from|in|inside|within|on|under');
const AS = phrases('as|for');
const ONTO = phrases('to|onto|into|on to?|over to?|and drop it on/onto/in/into');
const WHATEVER_IS_OPEN = phrases(
  'the? autocomplete/search? suggestions|the list of suggestions/options|the suggestion/suggestions/autocomplete list/dropdown|the autocomplete|the options',
);
const AREAS: Kind[] = ['row', 'item', 'table', 'sidebar', 'toolbar', 'navigation', 'header', 'footer', 'dialog'];
const CLICKED: Kind[] = ['tab', 'button', 'link', 'icon', 'row', 'item', 'image', 'cell', 'field', 'menuitem'];
const EDGE = lexicon({
  top: 'back? up? to the? very? top',
  bottom: 'down? to the? very? bottom/end|all the way down',
  up: 'up',
  down: 'down',
});
const OF = phrases('of|in|on|inside');
const TO = phrases('down/up? to');
const THE_PAGE = phrases('the page/screen/window');
const INTO_VIEW = phrases('into view');
const MOST_PRESSES = 20;

export const point =
  (action: Pointing): Reader =>
  (words) => {
    const target = readTarget(words);
    const placed = RELATION.splits(words)
      .slice(0, 1)
      .flatMap(
        ({ before }) =>
          narrowed({ readings: ofUnknownSort(before) }, readWhereabouts(words.slice(before.length))).readings,
      );
    return target && [{ do: action, target: { readings: [...target.readings, ...ofUnknownSort(words), ...placed] } }];
  };

/** "Click Save from the File menu" must open the menu first. */
export const click: Reader = (words) => {
  const from = FROM.splits(words).find(({ before }) => words[before.length]?.key === 'from');
  const source = from && readTarget(from.after);
  return source && hasKind(source, 'menu', 'dropdown') ? choose(words) : point('click')(words);
};

function optionOf(words: Words): string | undefined {
  const readings = readTarget(words)?.readings ?? [];
  const option = readings.find(({ kind }) => kind === 'option' || kind === 'radio') ?? readings[0];
  const isPlain = option && !option.ordinal && !option.places && !readings.some(({ ordinal }) => ordinal);
  return isPlain && !(words[0]?.key.match(/^an?$/) && words.length > 1) ? option.name : undefined;
}

/** Choosing in a row or a sidebar is a click there, whereas a menu or a dropdown must be opened. */
export function chooseIn(option: string, from: Target): Intent {
  const isArea = hasKind(from, ...AREAS) || from.readings.some(({ kind, side }) => kind === 'section' && side);
  if (isArea) return { do: 'click', target: narrowed({ readings: [{ name: option }] }, inside(from)) };
  return { routine: 'choose', option, from };
}

function chooseFrom(optionWords: Words, source: Words): Intent[] | undefined {
  const option = optionOf(optionWords);
  if (!option) return undefined;
  if (WHATEVER_IS_OPEN.whole(source)) return [{ routine: 'choose', option }];
  const from = readTarget(source);
  return from && [chooseIn(option, from)];
}

export const choose: Reader = (words) => {
  const target = readTarget(words);
  if (target && hasKind(target, 'checkbox')) return [{ do: 'check', target }];
  const splits = [...FROM.splits(words), ...AS.splits(words)];
  // The last of "Sign in from the menu", but the first of "Save from the menu in the header".
  const likeliest = splits.find(({ after }) => ARTICLE.leading(after)) ?? splits[0];
  const head = likeliest ? readTarget(likeliest.before) : target;
  const isClicked = head && (hasKind(head, ...CLICKED) || head.readings.some(({ selector }) => selector));
  const isBeside =
    likeliest &&
    (words[likeliest.before.length]?.key === 'under'
      ? !KIND.trailing(words)
      : /^the (left|right|top|bottom)$/.test(textOf(likeliest.after)));
  const source = likeliest && readTarget(likeliest.after);
  const isUnderTitle = source && hasKind(source, ...AREAS) && head?.readings.some(({ places }) => places);
  if (isClicked || isBeside || isUnderTitle) return target && [{ do: 'click', target }];
  if (likeliest) return chooseFrom(likeliest.before, likeliest.after);
  const option = optionOf(words);
  const described = ofUnknownSort(words).map(
    ({ name }): Query => ({ name, kind: 'option', context: words.at(-1)?.key }),
  );
  return option ? [{ routine: 'choose', option, ...(described.length > 0 && { described }) }] : undefined;
};

function keyPresses(words: Words): string[] | undefined {
  const last = words.at(-1)?.key;
  const times = last === 'twice' ? 2 : last === 'times' ? Number(numberOf(words.at(-2))) : 1;
  const key = readKey(words.slice(0, last === 'twice' ? -1 : last === 'times' ? -2 : undefined));
  return key && times >= 1 && times <= MOST_PRESSES ? Array(times).fill(key) : undefined;
}

export const press: Reader = (words) =>
  keyPresses(words)?.map((key): Intent => ({ do: 'press', key })) ??
  firstOf(OF.splits(words), ({ before, after }) => {
    const target = readTarget(after);
    return target && keyPresses(before)?.map((key): Intent => ({ do: 'press', key, target }));
  }) ??
  (words.some((_, at) => at > 0 && readKey(words.slice(0, at))) && !literal(words) ? undefined : click(words));

export const drag: Reader = (words) =>
  firstOf(ONTO.splits(words), ({ before, after }) => {
    const [target, onto] = [readTarget(before), readTarget(after)];
    const isPosition = /^the (top|bottom|left|right|end|start)\b/i.test(textOf(after));
    return target && onto && !isPosition ? [{ do: 'drag', target, onto }] : undefined;
  });

export const scroll: Reader = (phrase) => {
  const words = THE_PAGE.stripStart(phrase);
  const edge = EDGE.leading(words);
  const area = edge && (OF.leading(edge.after)?.after ?? edge.after);
  if (edge && area && (area.length === 0 || THE_PAGE.whole(area))) return [{ do: 'scroll', to: edge.meaning }];
  const destination =
    INTO_VIEW.trailing(words)?.before ?? (edge && OF.leading(edge.after) ? undefined : TO.leading(words)?.after);
  if (destination) return point('scrollTo')(destination);
  const named =
    edge && OF.leading(edge.after) ? { meaning: edge.meaning, before: edge.after.slice(1) } : EDGE.trailing(words);
  const target = named && readTarget(named.before);
  return target && [{ do: 'scroll', to: named.meaning, target }];
};

const SWITCHED = lexicon({ check: 'on', uncheck: 'off' });

/** "Turn on Dark mode" and "Turn Dark mode on". */
export const turn: Reader = (words) => {
  const way = SWITCHED.leading(words) ?? SWITCHED.trailing(words);
  return way && point(way.meaning)([...way.before, ...way.after]);
};
