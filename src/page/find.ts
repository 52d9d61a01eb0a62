import type { Query } from '../vocabulary/targets.ts';
import { openersOffering } from './closed-menus.ts';
import { columnsCalled, headersCalled } from './columns.ts';
import { isAbout, isPageAbout } from './context.ts';
import { allControls, faceOf } from './controls.ts';
import { byBeingAskedFor } from './descriptions.ts';
import { leadOf } from './entries.ts';
import { CONTROL_KINDS } from './kinds.ts';
import { isShutOut, onTop } from './layers.ts';
import { searchesByName } from './matching.ts';
import { hasOwnLabel, isField, nameOf } from './names.ts';
import { isOwnWord, nameKey, wordsOf } from './phrases.ts';
import { anchorOf, areasFor, isIn, lookingSo, pickOrdinal } from './places.ts';
import { servingPurpose } from './purposes.ts';
import { resolvePlaces } from './relations.ts';
import { rowOfControl } from './rows.ts';
import { orStandIn } from './stand-ins.ts';
import { showingWhole, shownText } from './text.ts';
import { settleTie } from './ties.ts';
import { firstFound, holds, inPageOrder, lineage, select, selectedBy, unique } from './tree.ts';
import { FITS, isReachable, type Use } from './uses.ts';
import { isVisible } from './visibility.ts';

function inPlace(elements: Element[], query: Query): Element[] {
  if (elements.length === 0) return elements;
  const areas = resolvePlaces(query.places, elements);
  const roots = new Set(areas?.flat());
  // A place that only hints may be missing, but what stands in a row was not meant by it.
  const inside = areas
    ? elements.filter((element) => roots.has(element) || areas.some((area) => isIn(area, element)))
    : elements.filter((element) => !query.places?.length || !rowOfControl(element));
  return lookingSo(inside, query, (element) => element);
}

/** "Save as template" and "Save and add another" do more than their first word says. */
function bearsName(control: Element, { name = '', partial }: Query): boolean {
  const [first, ...rest] = wordsOf(nameOf(control));
  return partial
    ? first === name && !rest.some((word) => /^(as|and|for|another|all)$/.test(word))
    : nameKey(nameOf(control)) === nameKey(name);
}

/** In a row that the step names, a column's heading labels the field in it, or the link that is all of its text. */
function inColumn({ name = '', places = [] }: Query): Element[] {
  const cells = places.some(({ kind }) => kind === 'row') ? new Set(columnsCalled(name).flat()) : undefined;
  const fillsCell = (control: Element): boolean => {
    const cell = lineage(control).find((outer) => cells?.has(outer));
    return cell !== undefined && (isField(control) || (control.matches('a') && shownText(control) === shownText(cell)));
  };
  return cells?.size ? allControls().filter(fillsCell) : [];
}

function searchesFor(query: Query, use: Use): (() => Element[])[] {
  const { selector, purpose, name, kind, places, offering } = query;
  if (selector) return [() => selectedBy(selector)];
  if (purpose)
    return [
      () => servingPurpose(purpose, Boolean(places?.length)).filter((control) => !name || bearsName(control, query)),
    ];
  if (offering && kind === 'menu')
    return [() => openersOffering(offering).filter((opener) => !name || bearsName(opener, query))];
  if (offering)
    return [
      () =>
        select('select').filter((dropdown) =>
          [...dropdown.querySelectorAll('option')].some(({ text }) => nameKey(text) === nameKey(offering)),
        ),
    ];
  const isEnclosed = places?.length && places.every(({ relation }) => relation === 'in');
  const takesValue = use === 'type' || use === 'set';
  if (name)
    return [
      ...searchesByName(name, kind, (controls) => (isEnclosed ? inPlace(controls, { places }) : controls)),
      () => (takesValue || (use === 'press' && isOwnWord(name)) ? inColumn(query) : []),
      () => (takesValue && !query.context ? byBeingAskedFor(name) : []),
    ];
  return kind && !CONTROL_KINDS[kind] ? [] : [allControls];
}

function findControls(query: Query, use: Use): Element[] {
  const [exactly, loosely] = (!query.selector && !query.offering && query.kind && CONTROL_KINDS[query.kind]) || [
    () => true,
    () => false,
  ];
  // A text beside several fields does not say that it is the hidden one's.
  const meansWidget = query.kind === 'dropdown' || use === 'press';
  const unseen: Element[][] = [];
  const alike: Element[][] = [];
  for (const search of searchesFor(query, use)) {
    const fitting = unique(
      search().map((control) => (meansWidget || hasOwnLabel(control) ? orStandIn(control) : control)),
    ).filter((element) => FITS[use](element) && (exactly(element) || (query.name && loosely(element))));
    const seen = inPlace(fitting.filter(faceOf), query);
    // A field behind a dialog counts only if none in the dialog fits, however loosely.
    if ((use === 'type' || use === 'set') && seen.length > 0 && seen.length < 20 && seen.every(isShutOut)) {
      alike.push(seen);
      continue;
    }
    if (seen.some(exactly)) return seen.filter(exactly);
    // A link that has the name beats a button that only hints at it, but a field's label is no field.
    if (seen.length > 0 && query.kind !== 'dropdown') return seen;
    alike.push(seen);
    unseen.push(fitting);
  }
  return firstFound(
    ...alike.map((seen) => () => seen),
    ...unseen.map(
      (fitting) => () =>
        inPlace(
          fitting.filter((element) => isReachable(element, use)),
          query,
        ),
    ),
  );
}

const findAreas = (query: Query): Element[] =>
  areasFor({ ...query, ordinal: undefined }, resolvePlaces(query.places))
    .map(anchorOf)
    .filter(isVisible);

function findAny(query: Query, use: Use): Element[] {
  const { kind, name } = query;
  const texts = (): Element[] => (name ? inPlace(showingWhole(name), query) : []);
  const controls = (): Element[] => findControls(query, use);
  if (query.selector || query.purpose) return controls();
  if (query.partial) return findAreas(query).map((entry) => (use === 'press' ? leadOf(entry, name) : entry));
  if (use === 'see') {
    if (kind === 'menu' || kind === 'editor') return firstFound(() => findAreas(query), controls);
    if (kind && CONTROL_KINDS[kind]) return controls();
    return kind
      ? firstFound(() => findAreas(query), kind === 'item' ? texts : () => [])
      : firstFound(controls, texts, () => findAreas(query));
  }
  if (use === 'point')
    return kind && !CONTROL_KINDS[kind] && kind !== 'item'
      ? firstFound(() => findAreas(query), texts)
      : firstFound(controls, texts, () => findAreas(query));
  if (use !== 'press' || !kind || CONTROL_KINDS[kind]) return controls();
  if (kind === 'column' && name) {
    const headers = headersCalled(name);
    return firstFound(
      () => findControls({ name }, use).filter((control) => headers.some((header) => holds(header, control))),
      () => headers,
    );
  }
  if (kind === 'item') return name ? firstFound(controls, texts) : findAreas(query).map((entry) => leadOf(entry));
  return kind === 'row'
    ? findAreas(query)
    : firstFound(controls, () => (kind === 'section' ? texts() : findAreas(query)));
}

/** Everything that the query finds, with no tie broken. */
export const findAll = (query: Query, use: Use): Element[] => {
  const { context, kind } = query;
  if (context && kind === 'item' && !isPageAbout(context)) return [];
  const found = findAny(query, use).filter((element) => !context || kind === 'item' || isAbout(element, query));
  return query.ordinal === undefined ? found : pickOrdinal(onTop(inPageOrder(found)), query.ordinal);
};

export const find = (query: Query, use: Use): Element[] => settleTie(findAll(query, use), query, use);

/** Every control in these places. With no name to look for, "next to" means the whole row, not only its nearest control. */
export function controlsIn(places: Query['places'], use: Use): Element[] {
  const nearest = findAll({ places }, use);
  if (!places?.some(({ relation }) => relation === 'near')) return nearest;
  const rows = resolvePlaces(places) ?? [];
  const inRows = findAll({}, use).filter((control) => rows.some((row) => isIn(row, control)));
  return [...new Set([...nearest, ...inRows])];
}

/** The first reading that finds anything. */
export function firstReading<Item>(
  readings: Query[],
  search: (query: Query) => Item[],
): { reading: number; found: Item[] } {
  for (const query of readings) {
    const found = search(query);
    if (found.length > 0) return { reading: readings.indexOf(query), found };
  }
  return { reading: 0, found: [] };
}
