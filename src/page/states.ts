import type { State } from '../vocabulary/checks.ts';
import { DECLARED, isDisabled, isToggle, takesText } from './controls.ts';
import { isHinted } from './hints.ts';
import { isField } from './names.ts';
import { elementsIn, focusedElement, lineage } from './tree.ts';
import { heldValue } from './values.ts';

const flag = (element: Element, ...attributes: string[]): boolean | undefined => {
  const value = attributes.map((name) => element.getAttribute(name)).find((found) => found !== null);
  return value === undefined ? undefined : value !== 'false' && value !== 'mixed';
};

const isChecked = (element: Element): boolean | undefined =>
  element instanceof HTMLInputElement && isToggle(element)
    ? element.checked
    : flag(element, 'aria-checked', 'aria-pressed');

/** A class says "selected" only where some control of the group has it. */
function isMarked(element: Element): boolean | undefined {
  const marked = (candidate: Element): boolean =>
    isHinted(candidate, /^(active|selected|current)$/) || flag(candidate, 'aria-current') === true;
  const line = lineage(element);
  const own = line.filter((outer) => outer.textContent?.trim() === element.textContent?.trim());
  if (own.some(marked)) return true;
  return elementsIn(line[own.length] ?? element).some(marked) ? false : undefined;
}

/** Undefined where the element has no such state. */
export const STATES: Record<State, (element: Element) => boolean | undefined> = {
  checked: isChecked,
  enabled: (element) =>
    element.closest(DECLARED) || element.hasAttribute('aria-disabled') ? !isDisabled(element) : undefined,
  selected: (element) =>
    element instanceof HTMLOptionElement
      ? element.selected
      : (flag(element, 'aria-selected') ?? isChecked(element) ?? isMarked(element)),
  focused: (element) => focusedElement() === element,
  expanded: (element) => {
    const holder = element.closest('[aria-expanded],summary');
    return holder?.localName === 'summary'
      ? holder.parentElement?.hasAttribute('open')
      : holder
        ? flag(holder, 'aria-expanded')
        : undefined;
  },
  empty: (element) => (takesText(element) ? heldValue(element).trim() === '' : undefined),
  required: (element) => (isField(element) ? element.matches(':required,[aria-required=true]') : undefined),
  readonly: (element) => (isField(element) ? element.matches('[readonly],[aria-readonly=true]') : undefined),
};
