// Which of several things is in front: an open menu or dialog beats the page behind it.
import { areasOfKind, floats } from './kinds.ts';
import { elementAt, holds, lineage, remembered } from './tree.ts';
import { isBackdrop } from './unmarked-dialogs.ts';
import { boxOf, styleOf } from './visibility.ts';

/** Inert, or under a backdrop. The corner tells for an element that is scrolled out of view. */
export function isShutOut(element: Element): boolean {
  if (lineage(element).some((outer) => outer.hasAttribute('inert'))) return true;
  const { x, y, width, height } = boxOf(element);
  const front = elementAt(x + width / 2, y + height / 2) ?? elementAt(innerWidth - 24, innerHeight / 2);
  if (!front || holds(element, front)) return false;
  const cover = lineage(front).find((outer) => isBackdrop(outer) || outer.matches(':modal'));
  return cover !== undefined && !holds(cover, element);
}

export const popups = remembered((_: Document): Element[] => [
  ...areasOfKind('dialog'),
  ...areasOfKind('menu').filter(isDropped),
]);

/** A menu that has dropped over the page, unlike one that is part of a fixed bar. */
const isDropped = (menu: Element): boolean =>
  floats(menu) && (menu.matches('[role=menu],[role=listbox]') || styleOf(menu).position === 'absolute');

function heightOf(element: Element): number {
  if (isShutOut(element)) return 0;
  return popups(document).some((popup) => holds(popup, element)) ? 2 : 1;
}

export function onTop(elements: Element[]): Element[] {
  if (elements.length < 2 || elements.length > 200) return elements;
  const heights = elements.map(heightOf);
  const highest = Math.max(...heights);
  return elements.filter((_, index) => heights[index] === highest);
}
