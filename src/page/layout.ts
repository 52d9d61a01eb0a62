// Areas that nothing in the markup declares, and that people know by their shape.

import { DECLARED } from './controls.ts';
import { identifiersOf, isHinted } from './hints.ts';
import { CHROME, childrenByShape } from './rows.ts';
import { shownText } from './text.ts';
import { childrenOf, elementAt, elementsIn, holds, lineage, outermost, parentOf, select } from './tree.ts';
import { boxOf, isVisible, sizeOf, styleOf } from './visibility.ts';

/** A narrow, tall column at an edge of the window. */
export function sideColumns(): Element[] {
  const isColumn = (element: Element): boolean => {
    const { left, right, width, height } = boxOf(element);
    const isAtEdge = (left >= -1 && left < 40) || (right <= innerWidth + 1 && right > innerWidth - 40);
    return isAtEdge && width > 100 && width < innerWidth * 0.35 && height > innerHeight * 0.3;
  };
  return outermost(
    elementsIn(document).filter(
      (element) => isColumn(element) && isVisible(element) && element.querySelector(DECLARED),
    ),
  );
}

/** A wide, low band of controls at the top of the page. */
export function topBars(): Element[] {
  const isBar = (element: Element): boolean => {
    const { top, width, height } = boxOf(element);
    return top > -1 && top < 50 && width > innerWidth * 0.8 && height > 14 && height < 140;
  };
  return outermost(
    elementsIn(document).filter((element) => isBar(element) && isVisible(element) && element.querySelector(DECLARED)),
  );
}

export const isBackdrop = (element: Element): boolean =>
  styleOf(element).position === 'fixed' && sizeOf(element) > innerWidth * innerHeight * 0.8;

const dims = (element: Element): boolean =>
  sizeOf(element) > innerWidth * innerHeight * 0.8 && /[,/] 0\.\d+\)$/.test(styleOf(element).backgroundColor);

/** A box with a button, in the middle of a layer that dims the page. */
export function boxesOverBackdrop(): Element[] {
  const middle = elementAt(innerWidth / 2, innerHeight / 2);
  const line = middle ? lineage(middle) : [];
  const layer = line.find(isBackdrop);
  if (!layer || ![...line.slice(0, line.indexOf(layer) + 1), ...childrenOf(layer)].some(dims)) return [];
  return layer.querySelector('button') && shownText(layer) !== '' ? [layer] : [];
}

const buildOf = (entry: Element, depth = 2): string =>
  depth === 0
    ? ''
    : childrenOf(entry)
        .map((child) => `${child.localName}.${child.classList[0]}(${buildOf(child, depth - 1)})`)
        .join();

/** Siblings of one build and about one size, unlike the columns and bands that lay a page out. */
function areEntries(group: Element[]): boolean {
  const [first, second] = group;
  if (!first || !second || first.matches('p,br,button,option,label,span') || first.childElementCount === 0)
    return false;
  const [a, b] = [boxOf(first), boxOf(second)];
  const isSized =
    a.height > 0 &&
    Math.abs(a.width - b.width) < 2 &&
    a.height < innerHeight * 0.7 &&
    Math.max(a.height, b.height) < Math.min(a.height, b.height) * 2.5;
  return (
    isSized &&
    buildOf(first) === buildOf(second) &&
    shownText(first) !== '' &&
    !first.querySelector('input[type=text],input:not([type]),textarea')
  );
}

/** The holders of repeated entries. */
export const repeatingParents = (): Element[] =>
  elementsIn(document).filter(
    (parent) =>
      parent.childElementCount > 1 && [...childrenByShape(parent).values()].some(areEntries) && !parent.closest(CHROME),
  );

const NO_ENTRY = /^(nav|navbar|menu|dropdown|breadcrumb|form|flex|grid|page|pagination|tab|toolbar|accordion|sidebar)$/;

/** A list that has only one entry is known by that entry's class. */
export const parentsOfEntries = (): Element[] =>
  select('div[class*=item i],div[class*=entry i],article')
    .filter(
      (entry) =>
        (entry.localName === 'article' || isHinted(entry, /^(item|entry)$/)) &&
        !identifiersOf(entry).some((words) => words.some((word) => NO_ENTRY.test(word))) &&
        entry.querySelector('h2 a,h3 a,h4 a') !== null &&
        !entry.closest(CHROME),
    )
    .flatMap((entry) => parentOf(entry) ?? []);

const hasColumnHeadings = (list: Element): boolean =>
  select('thead :is(th,td):nth-child(2),[role=columnheader],tr:not(:has(td)) > th + th', list).some(isVisible);

/** The list that a page is about: the only one, or one that dwarfs all others. Coming first counts too. */
export function mainList(lists: Element[]): Element[] {
  const columns = sideColumns();
  const filled = lists.filter((list) => shownText(list) !== '' && !columns.some((column) => holds(column, list)));
  const [largest, ...others] = outermost(filled).sort((a, b) => sizeOf(b) - sizeOf(a));
  if (!largest) return [];
  const isForm = (list: Element): boolean => list.matches('table') && !hasColumnHeadings(list);
  const rivals = hasColumnHeadings(largest) ? others.filter((other) => !isForm(other)) : others;
  const isOutdone = (rival: Element): boolean =>
    sizeOf(largest) > sizeOf(rival) * (boxOf(rival).top >= boxOf(largest).bottom ? 2 : 4);
  return rivals.every(isOutdone) ? [largest] : [];
}
