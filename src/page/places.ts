// The areas that a noun may mean: a row, a dialog, a named section.

import type { Query } from '../vocabulary/targets.ts';
import { isColoured } from './colours.ts';
import { columnsCalled } from './columns.ts';
import { mayList } from './context.ts';
import { entryWith, listWith, rowsCalled } from './entries.ts';
import { areasOfKind, HEADINGS, isAreaKind } from './kinds.ts';
import { onTop } from './layers.ts';
import { paneAt } from './layout.ts';
import { listOf, listsIn } from './lists.ts';
import { mainList } from './main-list.ts';
import { accessibleName, captionOf } from './names.ts';
import { withoutOffers } from './offers.ts';
import { hasPhrase, looseKey, nameKey } from './phrases.ts';
import { CHROME, ITEMS, partsOfRow, TABLE_ROWS } from './rows.ts';
import { type Area, areasCalled, isCalled, leadingHeadings, pageCalled, titlesCalled } from './sections.ts';
import { piecesOf, showingWhole, shownText, textOf } from './text.ts';
import { firstFound, holds, inPageOrder, isElement, outermost, select, selectedBy, unique } from './tree.ts';
import { boxOf, isShowing, isVisible } from './visibility.ts';

type Thing = Omit<Query, 'places'>;

export const isIn = (area: Area, element: Element): boolean => area.some((node) => holds(node, element));
export const anchorOf = (area: Area): Element => area.find(isElement) ?? document.body;
export const asAreas = (elements: Element[]): Area[] => elements.map((element) => [element]);

export const pickOrdinal = <Item>(items: Item[], ordinal: number | undefined): Item[] => {
  if (ordinal === undefined) return items;
  const item = items.at(ordinal > 0 ? ordinal - 1 : ordinal);
  return item === undefined ? [] : [item];
};

/** Those that have that colour, and lie towards that side of the window. */
export function lookingSo<Item>(all: Item[], { side, colour }: Thing, elementOf: (item: Item) => Element): Item[] {
  const items = colour ? all.filter((item) => isColoured(elementOf(item), colour)) : all;
  if (!side) return items;
  return items.filter((item) => {
    const { x, y, width, height } = boxOf(elementOf(item));
    const [across, down] = [(x + width / 2) / innerWidth, (y + height / 2) / innerHeight];
    const lies = { left: across < 0.5, right: across > 0.5, top: down < 0.35, bottom: down > 0.5 };
    return side.split(' ').every((word) => lies[word as keyof typeof lies]);
  });
}

/** The entries of the one list that is meant. Where there are several lists, nothing says which. */
export function entriesIn(outer: Area[] | undefined, kind: 'row' | 'item'): Element[] | undefined {
  const main = areasOfKind('main')[0] ?? document.body;
  const unmarked = (): Element[] =>
    select(`${TABLE_ROWS},${ITEMS}`, main).some(
      (entry) => isVisible(entry) && !entry.closest(CHROME) && piecesOf(entry).length > 1,
    )
      ? []
      : mainList(areasOfKind('list'));
  const given = outer ? outermost(outer.flat().filter(isElement)) : firstFound(unmarked, () => [main]);
  // "The list" finds every list, and means the main one.
  const isAllLists =
    given.length > 1 &&
    given.every((root) => !root.matches('li,tr,article')) &&
    outer?.every((area) => area.length === 1);
  const roots = isAllLists
    ? firstFound(
        () => mainList(given),
        () => given,
      )
    : given;
  const entries = roots.filter((root) => root.matches('li,tr,article'));
  const lists = entries.length > 1 ? [entries] : roots.filter((root) => !root.matches(HEADINGS)).flatMap(listsIn);
  const tables = lists.filter(([first]) => first?.matches('tr,[role=row]'));
  const meant = kind === 'row' && tables.length > 0 ? tables : lists;
  const [[entry] = []] = meant;
  const isOnlyOffered = entry && outer && !outer.some((area) => isIn(withoutOffers(area), entry));
  if (meant.length < 2) return isOnlyOffered ? undefined : (meant[0] ?? []);
  const [chief] = outer ? [] : mainList(meant.flatMap(([first]) => (first ? listOf(first) : [])));
  return meant.find(([first]) => first && listOf(first) === chief);
}

function isThisFrame(name: string | undefined): boolean {
  const names = [window.name, document.title, window.frameElement?.getAttribute('title') ?? ''];
  return window !== top && (name === undefined || names.some((known) => looseKey(known) === looseKey(name)));
}

/** Other text in a dialog may be as bold as its title. */
function opensWith(dialog: Element, name: string): boolean {
  const first = piecesOf(dialog).find((line) => /[\p{L}\p{N}]{2}/u.test(line) && !/^close$/i.test(line));
  const heading = select(HEADINGS, dialog).find(isVisible);
  return [first ?? '', heading ? captionOf(heading) : ''].some((title) => isCalled(title, name));
}

function ofKindCalled(name: string, kind: NonNullable<Query['kind']>): Area[] {
  const all = areasOfKind(kind);
  if (kind === 'heading')
    return asAreas(
      all.filter((heading) =>
        [
          captionOf(heading),
          shownText(heading),
          textOf([heading], (inner) => inner.matches('button,[role=button]')),
        ].some((text) => nameKey(text) === nameKey(name)),
      ),
    );
  if (kind === 'image') return asAreas(all.filter((image) => nameKey(accessibleName(image)) === nameKey(name)));
  if (kind === 'label' || kind === 'cell') return asAreas(showingWhole(name));
  if (kind === 'notice')
    return firstFound(
      () => areasCalled(name, kind),
      () => asAreas(all.filter((notice) => hasPhrase(shownText(notice), name))),
    );
  const called = areasCalled(name, kind);
  const titles = titlesCalled(name);
  const titled = all.filter((element) => titles.some((title) => holds(element, title)));
  const inside = all.filter((element) => called.some((area) => isIn(area, element)));
  const withNoun = areasCalled(`${name} ${kind}`);
  if (kind === 'dialog') return asAreas(unique([...inside, ...all.filter((dialog) => opensWith(dialog, name))]));
  // The page's own heading stands over every list on it, and so does not say which is meant.
  if ((kind === 'list' || kind === 'table') && inside.length > 0 && titles.some((title) => title.matches('h1')))
    return inside.every((list) => mayList(list, name)) ? asAreas(outermost(inside)) : [];
  return firstFound(
    () => asAreas(outermost(inside)),
    () => withNoun,
    () => asAreas(kind === 'form' ? titled : []),
    () => called,
  );
}

function candidatesFor(
  { name, kind, selector, sole, partial, context, side }: Thing,
  outer: Area[] | undefined,
): Area[] {
  if (selector) return asAreas(selectedBy(selector).filter(isShowing));
  if (kind === 'main' && context) return pageCalled(context);
  if (partial && name) return asAreas(kind === 'list' ? listWith(name) : entryWith(name));
  if (kind === 'section' && side && !name) return asAreas(paneAt(side));
  if (kind === 'frame') return isThisFrame(name) ? [[document.body]] : [];
  if (kind === 'column') return name ? columnsCalled(name) : [];
  if (kind === 'row' || kind === 'item') {
    if (!name) return (entriesIn(outer, kind) ?? []).map(partsOfRow);
    return firstFound(
      () => rowsCalled(name).map(partsOfRow),
      () => (kind === 'item' ? [...areasCalled(`${name} card`), ...areasCalled(name)] : []),
    );
  }
  if (kind && isAreaKind(kind)) {
    if (name && !sole) return ofKindCalled(name, kind);
    const all = inPageOrder(areasOfKind(kind));
    if (name) return ofKindCalled(name, kind).filter((area) => leadingHeadings(all).includes(anchorOf(area)));
    if (sole && kind === 'heading') return asAreas(leadingHeadings(all));
    if (sole) return asAreas(mainList(all).filter((list) => !context || mayList(list, context)));
    return asAreas(kind === 'dialog' || kind === 'menu' ? onTop(all) : all);
  }
  return name
    ? firstFound(
        () => areasCalled(name),
        () => asAreas(rowsCalled(name).filter((row) => !row.closest(CHROME) && piecesOf(row).length > 1)),
      )
    : [];
}

/** The areas that the words may mean, inside the outer ones. */
export function areasFor(thing: Thing, outer?: Area[]): Area[] {
  const clipped = candidatesFor(thing, outer).map((area) => {
    const isInside = (node: Node): boolean => !outer || outer.some((around) => isIn(around, node as Element));
    // A row and a column share a cell, though neither holds the other.
    if (thing.kind === 'column') return area.filter(isInside);
    if (!outer || isInside(anchorOf(area))) return area;
    return outer.flat().filter((node) => node.nodeName === 'TD' && isIn(area, node as Element));
  });
  const inside = clipped.filter((area) => area.length > 0 || (thing.kind === 'column' && !outer));
  return pickOrdinal(lookingSo(inside, thing, anchorOf), thing.ordinal);
}
