// A widget library hides the field that the page labels, and draws a control of its own beside it.
import { FIELDS, faceOf } from './controls.ts';
import { select } from './tree.ts';
import { isVisible } from './visibility.ts';

const STAND_INS = `${FIELDS},[aria-haspopup],[data-toggle=dropdown],[data-bs-toggle=dropdown]`;

/** What a person works in place of a hidden dropdown or text field. */
export function orStandIn(field: Element): Element {
  const isReplaceable = field.matches('select,textarea,input:is([type=text],:not([type]))') && !faceOf(field);
  if (!isReplaceable) return field;
  const isOwn = (control: Element): boolean =>
    control.matches('[name]') ||
    (control.matches('input,textarea') && control.parentElement === field.parentElement) ||
    ((control as HTMLInputElement).labels?.length ?? 0) > 0;
  const [standIn] = [field.nextElementSibling, field.previousElementSibling].flatMap((widget) => {
    const controls = widget
      ? [widget, ...select(STAND_INS, widget)].filter((part) => part.matches(STAND_INS) && isVisible(part))
      : [];
    // A field with a name or label of its own, or with no widget around it, is another field.
    return controls.some(isOwn) ? [] : controls;
  });
  return standIn ?? field;
}
