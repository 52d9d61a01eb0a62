// Areas that nothing in the markup declares, and that people know by their shape.

import { DECLARED } from './controls.ts';
import { identifiersOf, isHinted } from './hints.ts';
import { CHROME, childrenByShape } from './rows.ts';
import { shownText } from './text.ts';
import { childrenOf, elementsIn, outermost, parentOf, select } from './tree.ts';
import { boxOf, isVisible } from './visibility.ts';

const hasControls = (element: Element): boolean => element.querySelector(`a,${DECLARED}`) !== null;

/** The tall columns whose edges fit. */
function columnsWhere(fits: (box: DOMRect) => boolean): Element[] {
  const isColumn = (element: Element): boolean =>
    boxOf(element).width > 100 && boxOf(element).height > innerHeight * 0.3 && fits(boxOf(element));
  return outermost(elementsIn(document).filter((element) => isColumn(element) && isVisible(element)));
}

/** A narrow column at an edge of the window. */
export const sideColumns = (): Element[] =>
  columnsWhere(({ left, right, width }) => {
    const isAtEdge = (left >= -1 && left < 40) || (right <= innerWidth + 1 && right > innerWidth - 40);
    return isAtEdge && width < innerWidth * 0.35;
  }).filter(hasControls);

/** The one column in that half of the window. */
export function paneAt(side: string): Element[] {
  const panes = columnsWhere(({ left, right }) =>
    side === 'left' ? right < innerWidth * 0.55 : left > innerWidth * 0.45,
  );
  return panes.length === 1 ? panes : [];
}

/** A wide, low band of controls at the top of the page. */
export function topBars(): Element[] {
  const isBar = (element: Element): boolean => {
    const { top, width, height } = boxOf(element);
    return top > -1 && top < 50 && width > innerWidth * 0.8 && height > 14 && height < 140;
  };
  return outermost(
    elementsIn(document).filter((element) => isBar(element) && isVisible(element) && hasControls(element)),
  );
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
