import { sideColumns } from './layout.ts';
import { isOffered } from './offers.ts';
import { shownText } from './text.ts';
import { holds, outermost, select } from './tree.ts';
import { boxOf, isVisible, sizeOf } from './visibility.ts';

const hasColumnHeadings = (list: Element): boolean =>
  select('thead :is(th,td):nth-child(2),[role=columnheader],tr:not(:has(td)) > th + th', list).some(isVisible);

const isHeadless = (list: Element): boolean => list.matches('table') && !hasColumnHeadings(list);

/** The list that a page is about: the only one, or one that dwarfs all others. Coming first counts too. */
export function mainList(lists: Element[]): Element[] {
  const columns = sideColumns();
  const isAside = (list: Element): boolean => isOffered(list) || columns.some((column) => holds(column, list));
  const filled = lists.filter((list) => shownText(list) !== '' && !isAside(list));
  const isForm = (list: Element): boolean =>
    isHeadless(list) && select('select,[type=text]', list).length > 0 && filled.some(hasColumnHeadings);
  const [largest, ...others] = outermost(filled.filter((list) => !isForm(list))).sort((a, b) => sizeOf(b) - sizeOf(a));
  if (!largest) return [];
  const rivals = hasColumnHeadings(largest) ? others.filter((other) => !isHeadless(other)) : others;
  const isOutdone = (rival: Element): boolean =>
    sizeOf(largest) > sizeOf(rival) * (boxOf(rival).top >= boxOf(largest).bottom ? 2 : 4);
  return rivals.every(isOutdone) ? [largest] : [];
}
