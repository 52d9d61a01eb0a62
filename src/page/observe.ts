// The facts behind a check, in one frame. The executor weighs them, and applies any negation.
import type { Check } from '../vocabulary/checks.ts';
import type { Query } from '../vocabulary/targets.ts';
import { rowsCalled } from './entries.ts';
import { find, findAll, firstReading } from './find.ts';
import { cameAndWent, flashesSince, stoodIn } from './flashes.ts';
import { isField } from './names.ts';
import { NOWHERE, type Observation, type PageCheck } from './observation.ts';
import { observeOrder, observeText, textsAt } from './observe-text.ts';
import { hasPhrase, isSameValue, looseKey, nameKey, shorten, tellsOfProgress } from './phrases.ts';
import { anchorOf, areasFor, entriesIn, isIn } from './places.ts';
import { resolvePlaces } from './relations.ts';
import { rowAround } from './rows.ts';
import { STATES } from './states.ts';
import { pageText, readingFields, showingWhole, textOf } from './text.ts';
import { firstFound, lineage, select } from './tree.ts';
import { findValues } from './values.ts';
import { boxOf, isVisible } from './visibility.ts';

const TALLEST_LINE_PX = 120;
const isOneLine = (entry: Element): boolean =>
  boxOf(entry).height <= TALLEST_LINE_PX && entry.querySelector('ul,ol,table') === null;

const placesExist = (readings: Query[]): boolean => readings.some(({ places }) => resolvePlaces(places)?.length !== 0);

function observeValue(check: Extract<Check, { check: 'value' }>): Observation {
  const { reading, found: values } = firstReading(check.target.readings, findValues);
  const [first] = values;
  if (!first) return NOWHERE;
  const fits = values.map(({ element, text }) => {
    const lines = isField(element) && !element.matches('select') ? [] : text.split('\n');
    return (
      isSameValue(text, check.value) || (lines.length <= 3 && lines.some((line) => isSameValue(line, check.value)))
    );
  });
  const isAnyOf =
    check.target.readings[reading]?.kind === 'heading' || check.target.readings[reading]?.kind === 'notice';
  const isPartly = values.some(({ text }) => hasPhrase(text, check.value));
  // A field for tags or recipients empties itself, and shows what it holds beside it.
  const wrapper = first.text === '' ? lineage(first.element)[2] : undefined;
  const isInChip = wrapper !== undefined && hasPhrase(textOf([wrapper]), check.value);
  return {
    located: isAnyOf || fits.every((fit) => fit === fits[0]),
    reading,
    holds: fits.includes(true),
    found: first.element.matches('[type=password]')
      ? '(a password)'
      : values
          .slice(0, 3)
          .map(({ text }) => shorten(text))
          .join('", "'),
    unsure:
      check.guess !== undefined ||
      check.target.readings[reading]?.context !== undefined ||
      first.isShaped ||
      (isPartly && !isField(first.element)) ||
      isInChip ||
      (!first.sure && hasPhrase(pageText(), check.value)),
    isControl: values.length === 1 && isField(first.element),
  };
}

function observeState({ target, state }: Extract<Check, { check: 'state' }>): Observation {
  const nativeOptions = ({ name, places }: Query): Element[] => {
    const dropdowns = places?.length ? find({ name: places[0]?.name }, 'set') : select('select').filter(isVisible);
    return dropdowns
      .flatMap((dropdown) => [...dropdown.querySelectorAll('option')])
      .filter(({ text }) => name && nameKey(text) === nameKey(name));
  };
  const { reading, found } = firstReading(target.readings, (query) =>
    firstFound(
      () => find(query, state === 'checked' ? 'toggle' : 'see'),
      () => (state === 'selected' ? nativeOptions(query) : []),
    ),
  );
  const holds = found[0] && found.length === 1 ? STATES[state](found[0]) : undefined;
  return {
    located: holds !== undefined,
    reading,
    holds: holds ?? false,
    found: holds ? state : `not ${state}`,
    isControl: found[0]?.localName !== 'option',
  };
}

/** In "Physics has 3 users" the entry states the number: under that heading, or before that noun. */
function statedNumber(query: Query): number | undefined {
  const entries = resolvePlaces(query.places) ?? [];
  // A tall entry, such as a board's column, holds the things themselves, and they are what must be counted.
  if (!entries.map(anchorOf).every(isOneLine)) return undefined;
  const lines = entries.flatMap((area) => textOf(area).split('\n'));
  const [number, another] = firstFound(
    () => findValues(query).flatMap(({ text }) => /^\d[\d,]*$/.exec(text) ?? []),
    () =>
      lines.flatMap((line) => {
        const [, digits = [], noun = ''] = /^(\d[\d,]*) (.+)$/.exec(line) ?? [];
        return looseKey(noun) === looseKey(query.name ?? '') ? digits : [];
      }),
  );
  return number === undefined || another !== undefined ? undefined : Number(number.replaceAll(',', ''));
}

function countAt(query: Query): number | undefined {
  if (query.stated) return statedNumber(query);
  const outer = resolvePlaces(query.places);
  if (outer?.length === 0) return undefined;
  if ((query.kind !== 'item' && query.kind !== 'row') || query.selector) return findAll(query, 'see').length;
  // One line of a list holds nothing to count, which must not pass for holding none.
  const lines = query.places?.[0]?.name ? rowsCalled(query.places[0].name).filter(isOneLine) : [];
  if (outer?.every((area) => isIn(lines, anchorOf(area)))) return undefined;
  if (!query.name) return entriesIn(outer, query.kind)?.length;
  // The name is the entries' own text, or else that of their list.
  const lists = areasFor({ name: query.name }, outer).filter(
    (area) => !showingWhole(query.name ?? '').some((holder) => rowAround(holder) === area[0]),
  );
  return lists.length > 0 ? entriesIn(lists, query.kind)?.length : findAll(query, 'see').length || undefined;
}

function observeCount({ target }: Extract<Check, { check: 'count' }>): Observation {
  const counts = target.readings.map(countAt);
  const stated = counts.findIndex((count, index) => count !== undefined && target.readings[index]?.stated);
  const reading = [stated, counts.findIndex(Boolean), counts.indexOf(0)].find((index) => index >= 0);
  const query = reading === undefined ? undefined : target.readings[reading];
  if (reading === undefined || !query) return NOWHERE;
  const isGuess =
    !query.selector &&
    (query.kind === 'item' || query.kind === 'row'
      ? !query.places?.length ||
        query.places.some(({ sole, name }) => sole || /^\p{Ll}/u.test(name ?? '')) ||
        select('tr,li').length === 0
      : !query.kind || /^\p{Ll}/u.test(query.name ?? ''));
  return { located: true, reading, holds: false, found: '', count: counts[reading], unsure: isGuess };
}

function hasNoticeFaded({ kind, name, places }: Query, since: number): boolean {
  if (kind !== 'notice') return false;
  const areas = resolvePlaces(places);
  return flashesSince(since)
    .filter(({ isNotice, text }) => isNotice && !tellsOfProgress(text) && (!name || hasPhrase(text, name)))
    .some((flash) => cameAndWent(flash) && (!areas || stoodIn(flash, areas)));
}

function observeVisible(
  { target: { readings }, not }: Extract<Check, { check: 'visible' }>,
  since: number,
): Observation {
  const { reading, found } = firstReading(readings, (query) => findAll(query, 'see'));
  const holds = found.length > 0;
  const flashed = not && readings.some((query) => hasNoticeFaded(query, since)) ? 'went' : undefined;
  return { located: holds || placesExist(readings), reading, holds, found: '', flashed };
}

export function observe(check: PageCheck, since: number, wasTyped: boolean): Observation {
  if (!document.body) return NOWHERE;
  switch (check.check) {
    case 'text':
      return wasTyped || check.not ? observeText(check, since) : readingFields(() => observeText(check, since));
    case 'value':
      return observeValue(check);
    case 'state':
      return observeState(check);
    case 'count':
      return observeCount(check);
    case 'order':
      return observeOrder(check);
    case 'visible':
      return observeVisible(check, since);
    default: {
      const { reading, found } = firstReading(check.target.readings, (query) => textsAt(query, false));
      return { located: found.length > 0, reading, holds: false, found: found.join('\n') };
    }
  }
}
