// "At the top of the table" and "on the left of the page", as places in which to look for text.
import type { Query } from '../vocabulary/targets.ts';
import { listsIn } from './lists.ts';
import type { Area } from './sections.ts';
import { isTypedInto, textOf } from './text.ts';
import { isElement } from './tree.ts';
import { boxOf } from './visibility.ts';

type Side = NonNullable<Query['side']>;

function textTowards(root: Element, side: Side): string {
  const whole = boxOf(root);
  const band = Math.min(whole.height, innerHeight) * 0.3;
  const middle = whole.left + whole.width / 2;
  const isElsewhere = (element: Element): boolean => {
    const contents = new Range();
    contents.selectNodeContents(element);
    const { top, bottom, left, right } = contents.getBoundingClientRect();
    const misses = {
      top: top > whole.top + band,
      bottom: bottom < whole.bottom - band,
      left: left > middle,
      right: right < middle,
    };
    return right > left && side.split(' ').some((word) => misses[word as keyof typeof misses]);
  };
  return textOf([root], (element) => isTypedInto(element) || isElsewhere(element));
}

/** The top of a list is its first entry. That of anything else is about a third of it, or of the window. */
export function textAtSide(area: Area, side: Side): string {
  const roots = area.filter(isElement);
  const [root] = roots;
  if (!root) return '';
  if (roots.length > 1)
    return textOf(side.startsWith('top') ? roots.slice(0, 2) : side.startsWith('bottom') ? roots.slice(-1) : roots);
  const isList = root.matches('table,ul,ol,[role=table],[role=grid],[role=list],[class*=list i]');
  const entries = isList && (side === 'top' || side === 'bottom') ? listsIn(root).flat() : [];
  const entry = entries.at(side === 'top' ? 0 : -1);
  return entry ? textOf([entry]) : textTowards(root, side);
}
