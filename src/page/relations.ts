// Where "in", "next to", "under" and "above" lead from an area.

import type { Place } from '../vocabulary/targets.ts';
import { headersCalled } from './columns.ts';
import { DECLARED, FIELDS, isToggle } from './controls.ts';
import { holdersOf } from './entries.ts';
import { anchorOf, areasFor, asAreas, isIn, pickOrdinal } from './places.ts';
import { servingPurpose } from './purposes.ts';
import { CHROME, rowAround } from './rows.ts';
import { type Area, sectionOf } from './sections.ts';
import { shownText } from './text.ts';
import { firstFound, holds, lineage, parentOf, select } from './tree.ts';
import { boxOf, isVisible, sizeOf } from './visibility.ts';

const searchBoxesAt = ({ kind, name }: Place): Element[] =>
  kind === 'field' && name === 'search' ? servingPurpose('search', true) : [];

function anchorsFor(place: Place, outer: Area[] | undefined): Element[] {
  const named = place.name && !place.selector ? holdersOf(place.name) : [];
  const inside = named.filter((holder) => !outer || outer.some((area) => isIn(area, holder)));
  return firstFound(
    () => pickOrdinal(inside, place.ordinal),
    () => areasFor(place, outer).map(anchorOf),
    () => searchBoxesAt(place),
  );
}

const WIDEST_GAP_PX = 120;

function standsBeside(element: Element, anchor: Element): boolean {
  const [one, other] = [boxOf(element), boxOf(anchor)];
  const gap = Math.max(one.left - other.right, other.left - one.right);
  return one.top < other.bottom && one.bottom > other.top && gap < WIDEST_GAP_PX;
}

/** What is said next to a field's label is not what is said of the other fields. */
function groupOfField(label: Element): Element | undefined {
  const field = label.closest('label')?.control;
  const hasItAlone = (outer: Element): boolean =>
    select(FIELDS, outer).every((other) => other === field || !isVisible(other));
  return field ? lineage(label).slice(0, 4).findLast(hasItAlone) : undefined;
}

/** The smallest surroundings of the anchor that hold something wanted, never reaching into another row. */
function around(anchor: Element, wanted: Element[] | undefined): Area[] {
  const group = wanted ? undefined : groupOfField(anchor);
  if (group) return [[group]];
  const entry = rowAround(anchor);
  // One of a row of tabs or links is next to the others.
  const isLink =
    entry && anchor.closest(DECLARED) && shownText(entry) === shownText(anchor) && select(DECLARED, entry).length <= 1;
  const row = isLink && entry.closest(`${CHROME},[class*=tabs i]`) ? undefined : entry;
  const line = lineage(anchor);
  const reach = row ? line.slice(0, line.indexOf(row) + 1) : line.slice(0, entry ? line.indexOf(entry) + 2 : 4);
  const nearest = wanted
    ? reach.find((outer) => wanted.some((element) => holds(outer, element)))
    : (row ?? reach.find((outer) => shownText(outer) !== shownText(anchor)));
  return nearest ? [[nearest]] : asAreas(row ? [] : (wanted ?? []).filter((element) => standsBeside(element, anchor)));
}

function areasAt(place: Place, outer: Area[] | undefined, wanted: Element[] | undefined): Area[] {
  const headers =
    wanted && place.relation === 'in' && place.kind === 'column' && place.name && !outer
      ? headersCalled(place.name)
      : [];
  // A column's own menu or filter is in its heading. A box there ticks them all, and is not one of the column's.
  const isOwn = (header: Element): boolean =>
    Boolean(wanted?.some((element) => element !== header && holds(header, element) && !isToggle(element)));
  if (headers.some(isOwn)) return asAreas(headers.filter(isOwn));
  // A box's own buttons are drawn in it, but stand beside it in the markup.
  if (place.relation === 'in')
    return firstFound(
      () => areasFor(place, outer),
      () => asAreas(searchBoxesAt(place).flatMap((box) => parentOf(box) ?? [])),
    );
  const anchors = anchorsFor(place, outer);
  if (place.relation === 'near') return anchors.flatMap((anchor) => around(anchor, wanted));
  if (place.relation === 'below' && place.name) {
    return firstFound(
      () => areasFor({ ...place, kind: place.kind === 'heading' ? undefined : place.kind }, outer),
      () => (outer ? areasFor({ name: place.name, kind: 'column' }, outer) : []),
      () => anchors.map((anchor) => sectionOf(anchor)),
    );
  }
  const isBeyond = (element: Element, anchor: Element): boolean =>
    place.relation === 'above'
      ? boxOf(element).bottom <= boxOf(anchor).top + 2
      : boxOf(element).top >= boxOf(anchor).bottom - 2;
  const [anchor] = anchors.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  return anchor ? asAreas((wanted ?? []).filter((element) => isBeyond(element, anchor))) : [];
}

/** Undefined when there are no places, so that the whole page counts. `wanted` is what is being looked for. */
export function resolvePlaces(places: Place[] = [], wanted?: Element[]): Area[] | undefined {
  return places.reduceRight<Area[] | undefined>(
    (outer, place) => (place.isHint && anchorsFor(place, outer).length === 0 ? outer : areasAt(place, outer, wanted)),
    undefined,
  );
}
