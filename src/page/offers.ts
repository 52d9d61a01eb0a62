// Parts of a page that offer other things than those it is about. A product under "You may also like" is not in the cart.
import { HEADINGS } from './kinds.ts';
import { type Area, sectionOf } from './sections.ts';
import { shownText } from './text.ts';
import { childNodesOf, holds, isElement, remembered, select } from './tree.ts';
import { isVisible } from './visibility.ts';

const OFFERING =
  /\b(you (may|might)|also (like|bought|viewed)|recommend|related|similar|suggest|popular|trending|featured|recently viewed|for later|best ?sell|bought together|sponsored)/i;

/** The page's own heading says what it is about, and one with a link is an entry's. */
const offersIn = remembered((root: Document): Area[] =>
  select(HEADINGS, root)
    .filter(isVisible)
    .slice(1)
    .filter((heading) => OFFERING.test(heading.textContent ?? '') && !heading.matches('h1,a *,:has(a)'))
    .map((heading) => sectionOf(heading)),
);

const isPartOf = (offer: Area, node: Node): boolean => offer.some((part) => holds(part, node));

export const isOffered = (element: Element): boolean => offersIn(document).some((offer) => isPartOf(offer, element));

/** An area that opens with such a title, or lies under one, was asked for as it is. */
export function withoutOffers(area: Area): Area {
  const first = area.find(isElement);
  if (!first || isOffered(first) || OFFERING.test(shownText(first).split('\n')[0] ?? '')) return area;
  const offered = offersIn(document).flat();
  const rest = (node: Node): Node[] => {
    if (offered.includes(node)) return [];
    return isElement(node) && offered.some((part) => holds(node, part)) ? childNodesOf(node).flatMap(rest) : [node];
  };
  return area.flatMap(rest);
}
