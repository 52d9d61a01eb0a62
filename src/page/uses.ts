import { MENUS } from './closed-menus.ts';
import { isToggle, takesText } from './controls.ts';
import { isField } from './names.ts';
import { rowOfControl } from './rows.ts';
import { isTransparent, isVisible } from './visibility.ts';

/** What the caller means to do, which narrows what a name may mean. */
export type Use = 'press' | 'type' | 'set' | 'toggle' | 'choose' | 'upload' | 'point' | 'see';

export const FITS: Record<Use, (element: Element) => boolean> = {
  press: () => true,
  type: takesText,
  set: (element) => isField(element) && !isToggle(element),
  toggle: (element) => isToggle(element) || element.hasAttribute('aria-pressed'),
  choose: (element) => !takesText(element),
  upload: (element) => !takesText(element),
  point: () => true,
  see: () => true,
};

/** A row's buttons often show only under the pointer, and a file input is often never shown. */
export function isReachable(element: Element, use: Use): boolean {
  if (use === 'upload') return element.matches('input[type=file]');
  if (use === 'see' || element.closest(use === 'choose' ? MENUS : '[role=menu]')) return false;
  const row = rowOfControl(element);
  return row
    ? isVisible(row)
    : use === 'press' && isTransparent(element) && isVisible(element.parentElement ?? element);
}
