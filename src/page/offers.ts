// Parts of a page that offer other things than those it is about. A product under "You may also like" is not in the cart.
import { HEADINGS } from './kinds.ts';
import { listsIn } from './lists.ts';
import { ITEMS, TABLE_ROWS } from './rows.ts';
import { type Area, sectionOf } from './sections.ts';
import { piecesOf } from './text.ts';
import { childNodesOf, isElement, lineage, remembered, select } from './tree.ts';
import { isVisible } from './visibility.ts';

const OFFERING =
  /\b(you (may|might)|also (like|bought|viewed)|recommend|related|similar|suggest|popular|trending|featured|recently viewed|for later|best ?sell|bought together|sponsored)/i;

/** The page's own heading says what it is about, and an entry's title may have such words too. */
function offerUnder(heading: Element): Area {
  if (!OFFERING.test(heading.textContent ?? '') || heading.matches(`h1,a *,:has(a),:is(${ITEMS},${TABLE_ROWS}) *`))
    return [];
  const section = sectionOf(heading);
  const hasEntries = (part: Node): boolean =>
    isElement(part) &&
    (part.matches('a,article') || listsIn(part).length > 0 || part.querySelector('a,button') !== null);
  const first = section.findIndex((part, at) => at > 0 && hasEntries(part));
  // What follows its list, such as a total, is the page's again.
  const isList = section[first] instanceof Element && section[first].matches('ul,ol,table');
  return first < 0 ? [] : section.slice(0, isList ? first + 1 : undefined);
}

const offersIn = remembered((root: Document): { parts: Set<Node>; holders: Set<Node> } => {
  const parts = select(HEADINGS, root).filter(isVisible).slice(1).flatMap(offerUnder);
  return { parts: new Set(parts), holders: new Set(parts.filter(isElement).flatMap(lineage)) };
});

export const isOffered = (element: Element): boolean =>
  lineage(element).some((outer) => offersIn(document).parts.has(outer));

/** An area that opens with such a title, or lies under one, was asked for as it is. */
export function withoutOffers(area: Area): Area {
  const { parts, holders } = offersIn(document);
  const first = area.find(isElement);
  if (!first || parts.size === 0 || isOffered(first) || OFFERING.test(piecesOf(first)[0] ?? '')) return area;
  const rest = (node: Node): Node[] => {
    if (parts.has(node)) return [];
    return isElement(node) && holders.has(node) ? childNodesOf(node).flatMap(rest) : [node];
  };
  return area.flatMap(rest);
}
