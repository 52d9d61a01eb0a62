// The facts behind a count.
import type { Check } from '../vocabulary/checks.ts';
import type { Query } from '../vocabulary/targets.ts';
import { rowsCalled } from './entries.ts';
import { findAll } from './find.ts';
import { NOWHERE, type Observation } from './observation.ts';
import { isOwnWord, looseKey } from './phrases.ts';
import { anchorOf, areasFor, entriesIn, isIn } from './places.ts';
import { resolvePlaces } from './relations.ts';
import { rowAround } from './rows.ts';
import { showingWhole, textOf } from './text.ts';
import { firstFound, select } from './tree.ts';
import { findValues } from './values.ts';
import { boxOf } from './visibility.ts';

const TALLEST_LINE_PX = 120;
const isOneLine = (entry: Element): boolean =>
  boxOf(entry).height <= TALLEST_LINE_PX && entry.querySelector('ul,ol,table') === null;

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
  if (!query.name) {
    const entries = entriesIn(outer, query.kind);
    // One line of a list has no entries of its own, which must not pass for a count of none. Nor do its cells count.
    const lines = rowsCalled(query.places?.[0]?.name ?? '').filter(isOneLine);
    const isLine = outer?.every((area) => isIn(lines, anchorOf(area)));
    return isLine && entries?.every((entry) => entry.matches('td,[role=cell],[role=gridcell]'))
      ? undefined
      : entries?.length;
  }
  // The name is the entries' own text, or else that of their list.
  const lists = areasFor({ name: query.name }, outer).filter(
    (area) => !showingWhole(query.name ?? '').some((holder) => rowAround(holder) === area[0]),
  );
  return lists.length > 0 ? entriesIn(lists, query.kind)?.length : findAll(query, 'see').length || undefined;
}

export function observeCount({ target }: Extract<Check, { check: 'count' }>): Observation {
  const counts = target.readings.map(countAt);
  const stated = counts.findIndex((count, index) => count !== undefined && target.readings[index]?.stated);
  const reading = [stated, counts.findIndex(Boolean), counts.indexOf(0)].find((index) => index >= 0);
  const query = reading === undefined ? undefined : target.readings[reading];
  if (reading === undefined || !query) return NOWHERE;
  const isGuess =
    !query.selector &&
    (query.kind === 'item' || query.kind === 'row'
      ? !query.places?.length ||
        query.places.some(({ sole, context, name }) => sole || context || isOwnWord(name)) ||
        select('tr,li').length === 0
      : !query.kind || isOwnWord(query.name));
  return { located: true, reading, holds: false, found: '', count: counts[reading], unsure: isGuess };
}
