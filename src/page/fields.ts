// The parts of working a control that happen inside the page. The input itself comes from the browser.

import { isOpen, submenuOf } from './closed-menus.ts';
import { editorAround, isToggle, roleOf, takesText } from './controls.ts';
import { nameKey, normalise } from './phrases.ts';
import { noteFilled } from './purposes.ts';
import { STATES } from './states.ts';
import { markAsTypedInto } from './text.ts';
import { focusedElement, holds, lineage } from './tree.ts';

/** What the executor must know of a control to work it. */
export interface Traits {
  input: 'text' | 'picker' | 'select' | 'file' | 'toggle' | 'none';
  /** It opens its list, or takes the keyboard, only on a real click. */
  needsClick: boolean;
  /** One box of a code, after which the focus moves on. */
  isOneCharacter: boolean;
  isPassword: boolean;
  checked?: boolean;
  expanded?: boolean;
}

function inputOf(control: Element): Traits['input'] {
  if (control instanceof HTMLSelectElement) return 'select';
  if (control.matches('input[type=file]')) return 'file';
  if (control instanceof HTMLInputElement && /^(date|time|datetime-local|month|week|color|range)$/.test(control.type))
    return 'picker';
  if (takesText(control))
    return (control as HTMLInputElement).readOnly && roleOf(control) === 'combobox' ? 'none' : 'text';
  return isToggle(control) ? 'toggle' : 'none';
}

function showsSubmenu(control: Element): boolean | undefined {
  const submenu = submenuOf(control);
  return submenu && isOpen(submenu);
}

export const traitsOf = (control: Element): Traits => ({
  input: inputOf(control),
  needsClick:
    control.matches('[role=combobox],[aria-haspopup],[aria-autocomplete],[contenteditable]') ||
    editorAround(control) !== undefined,
  isOneCharacter: (control as HTMLInputElement).maxLength === 1,
  isPassword: control.matches('input[type=password]'),
  checked: STATES.checked(control),
  expanded: STATES.expanded(control) ?? showsSubmenu(control),
});

export function focusOn(control: Element): boolean {
  (control as HTMLElement).focus({ preventScroll: true });
  const focused = focusedElement();
  return focused !== undefined && (holds(control, focused) || holds(focused, control));
}

/** Focuses the field and selects what it holds, so that typing replaces it. Editors want the keyboard's select-all. */
export function prepareToType(field: Element): 'selected' | 'focused' | 'unfocused' {
  noteFilled(field);
  markAsTypedInto(editorAround(field) ?? field);
  if (!focusOn(field)) return 'unfocused';
  if (editorAround(field) || !(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement))
    return 'focused';
  field.select();
  return 'selected';
}

function announceChange(field: Element): void {
  noteFilled(field);
  field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Date, colour and range inputs have no text to type. False if the input does not accept the value. */
export function setPicker(field: HTMLInputElement, value: string): boolean {
  field.focus();
  // Frameworks replace the element's own setter to filter out their own writes.
  Reflect.set(HTMLInputElement.prototype, 'value', value, field);
  if (field.value !== value.toLowerCase() && field.value !== value) return false;
  announceChange(field);
  return true;
}

/** Chooses the option, or else gives the ones that there are. */
export function chooseOption(dropdown: HTMLSelectElement, name: string): string[] | undefined {
  const options = [...dropdown.options].filter((option) => !option.matches(':disabled'));
  const fitting = [
    options.filter(({ text }) => normalise(text) === normalise(name)),
    options.filter(({ text }) => nameKey(text) === nameKey(name)),
    options.filter(({ value }) => value === name),
  ].find((found) => found.length > 0);
  if (!fitting?.[0] || fitting.some(({ value }) => value !== fitting[0]?.value)) return options.map(({ text }) => text);
  dropdown.focus();
  fitting[0].selected = true;
  announceChange(dropdown);
  return undefined;
}

export function scrollWithin(element: Element | undefined, to: 'top' | 'bottom' | 'up' | 'down'): void {
  const scrolls = (candidate: Element): boolean =>
    candidate.scrollHeight > candidate.clientHeight + 1 &&
    (candidate === document.scrollingElement || /auto|scroll/.test(getComputedStyle(candidate).overflowY));
  const start = element ?? document.elementFromPoint(innerWidth / 2, innerHeight / 2) ?? document.body;
  const scroller = element
    ? [element, ...element.querySelectorAll('*'), ...lineage(element)].find(scrolls)
    : lineage(start).findLast(scrolls);
  if (!scroller) return;
  const page = scroller.clientHeight * 0.9;
  const distances = { top: -scroller.scrollHeight, bottom: scroller.scrollHeight, up: -page, down: page };
  scroller.scrollBy({ top: distances[to], behavior: 'instant' });
}
