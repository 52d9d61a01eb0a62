import type { Query } from '../vocabulary/targets.ts';
import { DECLARED, isToggle, roleOf, takesText } from './controls.ts';
import { areasOfKind } from './kinds.ts';
import { onTop } from './layers.ts';
import { listensToClicks } from './listeners.ts';
import { mainList } from './main-list.ts';
import { captionOf, hasOwnLabel, isField, nameOf } from './names.ts';
import { hasPhrase, nameKey, normalise } from './phrases.ts';
import { besideLastFilled, formInUse } from './purposes.ts';
import { CHROME, rowOfControl } from './rows.ts';
import { elementAt, focusedElement, holds, innermost, labelElementsOf } from './tree.ts';
import type { Use } from './uses.ts';
import { boxOf, isParked } from './visibility.ts';

const destinationOf = (element: Element): string | undefined =>
  element instanceof HTMLAnchorElement && /^(?!#|javascript:)./.test(element.getAttribute('href') ?? '')
    ? element.href
    : undefined;

/** A form may offer the very same submit button at its top and at its bottom. */
function submitsAlike(one: Element, other: Element): boolean {
  const { form, type } = one as HTMLButtonElement;
  const isPlain = type === 'submit' && form !== null && !listensToClicks(one) && !rowOfControl(one);
  const keyOf = (button: Element): string =>
    [nameOf(button), ...['name', 'value', 'formaction'].map((name) => button.getAttribute(name))].join();
  return isPlain && form === (other as HTMLButtonElement).form && keyOf(one) === keyOf(other);
}

/** A fixed bar may lie over a copy of itself that only keeps its space. */
function overItsCopies(controls: Element[]): Element | undefined {
  const hits = controls.slice(0, 3).map((control) => {
    const { x, y, width, height } = boxOf(control);
    return elementAt(x + width / 2, y + height / 2);
  });
  return controls.length > 3 ? undefined : controls.find((control) => hits.every((hit) => hit && holds(control, hit)));
}

/** A list may have the very same pager above and below it. */
function arePagers([above, below, another]: Element[]): boolean {
  if (!above || !below || another || above.outerHTML !== below.outerHTML) return false;
  if (above.parentElement?.textContent !== below.parentElement?.textContent) return false;
  const [list] = /^(next|prev|first|last|older|newer|\d+$)/i.test(nameOf(above)) ? mainList(areasOfKind('list')) : [];
  return list !== undefined && boxOf(above).bottom <= boxOf(list).top && boxOf(below).top >= boxOf(list).bottom;
}

/** Only what the page or the test has made plain: what is in front, the form being filled, links to one address. */
export function settleTie(found: Element[], { name, purpose }: Query, use: Use): Element[] {
  const inView = found.length < 200 ? found.filter((element) => !isParked(element)) : [];
  const top = onTop(innermost(inView.length > 0 ? inView : found));
  // "docs" is closer to "docs" than to "/docs", but a colon or an icon tells nothing.
  const signsOf = (text: string): string => normalise(text).replace(/[^/@#$.]|\.+$/g, '');
  const spelt =
    name && top.length > 1 && top.length < 20
      ? top.filter((element) => signsOf(nameOf(element)) === signsOf(name))
      : [];
  const front =
    spelt.length > 0 && top.every((element) => nameKey(nameOf(element)) === nameKey(name ?? '')) ? spelt : top;
  const [first] = front;
  if (!first || front.length === 1) return front;
  const address = destinationOf(first);
  if (address && front.every((element) => destinationOf(element) === address)) return [first];
  // "Password" is not "Password (again)".
  const whole = name ? front.filter((field) => nameKey(nameOf(field)) === nameKey(name)) : [];
  if (whole.length === 1 && front.every(isField)) return whole;
  const uppermost = overItsCopies(front);
  if (uppermost) return [uppermost];
  if (arePagers(front)) return [first];
  const selecting = !name && use === 'toggle' ? front.filter((box) => /\bselect/i.test(nameOf(box))) : [];
  if (selecting.length === 1 && front.every((box) => rowOfControl(box) === rowOfControl(first))) return selecting;
  // The word that a person sees on one control beats the tooltips of others.
  const captioned =
    name && use === 'press' ? front.filter((control) => nameKey(captionOf(control)) === nameKey(name)) : [];
  const hasOnlyATooltip = (control: Element): boolean =>
    !isField(control) && !hasPhrase(captionOf(control), name ?? '');
  if (captioned.length === 1 && front.every((control) => captioned.includes(control) || hasOnlyATooltip(control)))
    return captioned;
  const focused = purpose === 'search' ? front.filter((box) => box === focusedElement()) : [];
  if (focused.length === 1) return focused;
  const form = formInUse();
  const inForm = front.filter((element) => form && holds(form, element) && !rowOfControl(element));
  if (inForm.length === 1) return inForm;
  // A form's own button may stand outside it, while a menu has an entry of the same name.
  const inContent =
    form && !form.closest(CHROME) && use === 'press' ? front.filter((control) => !control.closest(CHROME)) : [];
  if (
    inContent.length === 1 &&
    inContent.every(
      (control) => roleOf(control) === 'button' && (control.matches('[type=submit]') || !rowOfControl(control)),
    )
  )
    return inContent;
  // A long form may repeat a group of controls above and below its list.
  const isAllInForm = form !== undefined && front.every((element) => holds(form, element));
  const beside = isAllInForm && use === 'press' ? besideLastFilled(front) : [];
  if (beside.length === 1) return beside;
  if (front.every((element) => submitsAlike(element, first))) return [first];
  const selectsEntry = (box: Element): boolean =>
    !labelElementsOf(box).length &&
    front.some((link) => link.matches('a[href]') && holds(rowOfControl(box) ?? box, link));
  const isBystander = (element: Element): boolean =>
    takesText(element) || (isToggle(element) && (!hasOwnLabel(element) || selectsEntry(element)));
  const pressable =
    use === 'press' ? front.filter((element) => element.matches(DECLARED) && !isBystander(element)) : [];
  return pressable.length === 1 && front.every((element) => pressable.includes(element) || isBystander(element))
    ? pressable
    : front;
}
