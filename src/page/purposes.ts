// Controls that are known by their job.

import type { Purpose } from '../vocabulary/targets.ts';
import { cancellers, closers, confirmers, dialogClosers } from './answers.ts';
import { buttons, CANCELS, isNamedLike } from './buttons.ts';
import { FIELDS, faceOf, roleOf, takesText } from './controls.ts';
import { idOf, isHinted } from './hints.ts';
import { onTop } from './layers.ts';
import { nameOf, namesOf } from './names.ts';
import { firstFound, focusedElement, holds, lineage, select, unique } from './tree.ts';

let lastFilled: Element | undefined;

export function noteFilled(field: Element): void {
  lastFilled = field;
}

const textFields = (): HTMLInputElement[] =>
  select('input').filter((field): field is HTMLInputElement => takesText(field) && faceOf(field) !== undefined);
const passwords = (): HTMLInputElement[] => textFields().filter(({ type }) => type === 'password');
const describes = (field: HTMLInputElement, pattern: RegExp): boolean =>
  [nameOf(field), ...namesOf(field), field.name, idOf(field), field.autocomplete, field.type].some((text) =>
    pattern.test(text),
  );

function usernames(): Element[] {
  const fields = textFields().filter((field) => field.type !== 'password' && !describes(field, /search/i));
  const named = (among: HTMLInputElement[]): Element[] =>
    among.filter((field) => describes(field, /user|e-?mail|log ?in|account/i));
  const isForm = (outer: Element): boolean => outer.localName === 'form' || fields.some((field) => holds(outer, field));
  const forms = unique(onTop(passwords()).flatMap((password) => lineage(password).find(isForm) ?? []));
  if (forms.length === 0) return named(fields);
  // A page may offer a sign-up beside its login.
  const logsIn = (form: Element): boolean =>
    buttons().some(
      (button) => holds(form, button) && roleOf(button) === 'button' && isNamedLike(button, /^(log|sign) ?(in|on)$/i),
    );
  return firstFound(
    () => forms.filter(logsIn),
    () => forms,
  ).flatMap((form) => {
    const inForm = fields.filter((field) => holds(form, field));
    return inForm.length === 1 ? inForm : named(inForm);
  });
}

/** It is its form's only text field, and the form's button says "Search". */
const isSentBySearch = (field: HTMLInputElement): boolean =>
  textFields().every((other) => other === field || other.form !== field.form) &&
  buttons().some((button) => field.form !== null && holds(field.form, button) && isNamedLike(button, /^search$/i));

/** A filter or a picker beside the search box may have such a word in its markup alone. */
function searchBoxes(isPlaced: boolean): Element[] {
  const all = textFields().filter(
    (field) =>
      roleOf(field) === 'searchbox' || field.closest('[role=search],search') || describes(field, /search|^q$|^query$/i),
  );
  if (all.length === 0) return textFields().filter(isSentBySearch);
  const said = all.filter((field) => isNamedLike(field, /search/i));
  const isOther = (field: Element): boolean => nameOf(field) !== '' && field.matches('[role=combobox]');
  return isPlaced || said.length === 0 ? all : all.filter((field) => said.includes(field) || !isOther(field));
}

const SUBMITS = /^(submit|send|save|go|search|continue|next|ok|create|add|apply|(log|sign) ?(in|on|up))$/i;

/** The form that was filled last, or whatever holds that field together with a button. */
export function formInUse(): Element | undefined {
  if (!lastFilled?.isConnected) return undefined;
  const all = buttons().filter((button) => roleOf(button) === 'button' && /\p{L}/u.test(button.textContent ?? ''));
  const form = lastFilled.closest('form');
  const withButton = (outer: Element): boolean => all.some((button) => holds(outer, button));
  // A card or dialog may keep the form's buttons in its footer.
  const isBare =
    form !== null &&
    form.querySelectorAll(FIELDS).length > 1 &&
    !buttons().some((button) => holds(form, button) || (button as HTMLButtonElement).form === form);
  return (
    (isBare ? lineage(form).slice(1, 3).find(withButton) : undefined) ?? form ?? lineage(lastFilled).find(withButton)
  );
}

/** Those of the controls that share a small group with the field that was filled last. */
export function besideLastFilled(controls: Element[]): Element[] {
  const group =
    lastFilled &&
    lineage(lastFilled)
      .slice(1, 3)
      .find((outer) => controls.some((control) => holds(outer, control)));
  return controls.filter((control) => group && holds(group, control));
}

function submitters(isPlaced: boolean): Element[] {
  const form = isPlaced ? undefined : formInUse();
  const belongs = (button: Element): boolean =>
    !form || holds(form, button) || (button as HTMLButtonElement).form === form;
  const all = buttons().filter((button) => belongs(button) && !isNamedLike(button, CANCELS));
  const native = all.filter(
    (button) => (button as HTMLButtonElement).type === 'submit' && (button as HTMLButtonElement).form,
  );
  const primary = all.filter(
    (button) =>
      !button.closest('form') &&
      isHinted(button, /^(primary|submit)$/) &&
      SUBMITS.test(nameOf(button).split(' ')[0] ?? ''),
  );
  const explicit = native.filter((button) => button.hasAttribute('type'));
  const called = (among: Element[]): Element[] => among.filter((button) => isNamedLike(button, SUBMITS));
  const narrowed = (among: Element[]): Element[] =>
    among.length > 1 && called(among).length === 1 ? called(among) : among;
  return firstFound(
    () => narrowed(explicit),
    () => narrowed(native),
    () => called(all),
    () => (form && primary.length === 1 ? primary : []),
  );
}

const FINDERS: Record<Purpose, (isPlaced: boolean) => Element[]> = {
  username: usernames,
  password: passwords,
  search: searchBoxes,
  submit: submitters,
  close: (isPlaced) => (isPlaced ? closers() : dialogClosers()),
  confirm: confirmers,
  cancel: cancellers,
  // It may name the user, in brackets or by an address.
  logOut: () => buttons().filter((button) => isNamedLike(button, /^(log|sign) ?(out|off) ([([]\S+[)\]]|\S+@\S+)$/i)),
  focused: () => [focusedElement() ?? []].flat().filter((element) => element.localName !== 'iframe'),
};

export const servingPurpose = (purpose: Purpose, isPlaced: boolean): Element[] => FINDERS[purpose](isPlaced);
