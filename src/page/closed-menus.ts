// Menus whose entries are in the markup already, and the controls that open them.
import { isControl, OPENERS } from './controls.ts';
import { isHinted } from './hints.ts';
import { nameKey } from './phrases.ts';
import { mightHold } from './text.ts';
import { elementsIn, lineage, select, unique } from './tree.ts';
import { isParked, isVisible } from './visibility.ts';

export const MENUS = 'ul,menu,[role=menu],[class*=menu i],[class*=dropdown i]';

export const isOpen = (menu: Element): boolean => isVisible(menu) && !isParked(menu);

/** The list that follows an entry's caption in its item. */
export const submenuOf = (caption: Element): Element | undefined =>
  (caption.matches('li > :has(+ ul)') && caption.nextElementSibling) || undefined;

/** A button that merely stands before a hidden list does not open it. */
function openerOf(menu: Element): Element | undefined {
  const { previousElementSibling: before, parentElement: wrapper } = menu;
  const isPair = wrapper?.childElementCount === 2 && isHinted(wrapper, /^(dropdown|menu)$/);
  const opens = (control: Element): boolean => isPair || control.matches(OPENERS) || submenuOf(control) === menu;
  const declared = menu.id ? select(`[aria-controls="${CSS.escape(menu.id)}"]`) : [];
  const near = before && !before.matches('li') ? [before, ...elementsIn(before)].filter(opens) : [];
  const [opener, ...others] = [...declared, ...near].filter((each) => isVisible(each) && isControl(each));
  return declared.length > 0 || others.every((other) => opener?.contains(other)) ? opener : undefined;
}

/** The controls whose closed menus have an entry of that name. */
export function openersOffering(name: string): Element[] {
  const mayHold = mightHold(name);
  const isEntry = (entry: Element): boolean =>
    mayHold(entry.textContent ?? '') && nameKey(entry.textContent ?? '') === nameKey(name) && !isOpen(entry);
  return unique(
    select('a,button,li,[role=menuitem]')
      .filter(isEntry)
      .flatMap((entry) => {
        const line = lineage(entry);
        const closed = line.slice(1, line.findIndex(isOpen));
        // Only the first level opens with one gesture.
        const isNested = closed.filter((outer) => outer.matches('ul,[role=menu]')).length > 1;
        const menu = closed.at(-1);
        return menu && !isNested && closed.some((outer) => outer.matches(MENUS)) ? (openerOf(menu) ?? []) : [];
      }),
  );
}
