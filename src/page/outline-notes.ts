// What the outline says of an element beside its text: its role, its state, and what its markup hints at.
import type { Kind } from '../vocabulary/targets.ts';
import { isDisabled, isToggle } from './controls.ts';
import { idOf, isHinted, testIdOf } from './hints.ts';
import { iconOf } from './icons.ts';
import { HEADINGS, isOfAreaKind } from './kinds.ts';
import { isField } from './names.ts';
import { nameKey, oneLine } from './phrases.ts';
import { STATES } from './states.ts';
import { shownText } from './text.ts';
import { elementsIn, focusedElement } from './tree.ts';
import { heldValue } from './values.ts';
import { isVisible } from './visibility.ts';

const DECLARED_AREAS: [Kind, string][] = [
  ['heading', HEADINGS],
  ['dialog', 'dialog,[role=dialog],[role=alertdialog]'],
  ['menu', '[role=menu],[role=listbox]'],
  ['table', 'table,[role=table],[role=grid]'],
  ['list', 'ul,ol,[role=list],[role=tree]'],
  ['row', 'tr,[role=row]'],
  ['form', 'form'],
  ['navigation', 'nav,[role=navigation],[role=menubar],[role=tablist]'],
  ['main', 'main,[role=main]'],
  ['header', 'header,[role=banner]'],
  ['footer', 'footer,[role=contentinfo]'],
  ['section', 'section,fieldset,[role=region],[role=tabpanel]'],
];
const HINTED_AREAS: Kind[] = ['notice', 'sidebar', 'toolbar'];

export const areaRoleOf = (element: Element): Kind | '' =>
  DECLARED_AREAS.find(([, selector]) => element.matches(selector))?.[0] ??
  HINTED_AREAS.find(
    (kind) => isOfAreaKind(element, kind) && !(kind === 'notice' && element.querySelector('a:only-child')),
  ) ??
  '';

const LAYOUT =
  /^(ui|row|col|flex|grid|tw|d|[mp][trblxy]?|w|h|text|items|justify|gap|container|wrapper|css|jss|sc)(-|$)|^Mui/;
/** Written by a person for this element, unlike generated ids and layout classes. */
export const isTelling = (identifier: string): boolean =>
  /^[a-z][a-z_-]{2,40}$/i.test(identifier) && !LAYOUT.test(identifier);

export function hintOf(element: Element): string[] {
  const identifiers = [testIdOf(element) ?? '', idOf(element), ...element.classList].filter(isTelling);
  return identifiers.slice(0, isOfAreaKind(element, 'notice') ? 3 : 1);
}

export const STATE_ATTRIBUTES = ['data-status', 'data-state'];
export const LABEL_ATTRIBUTES = ['aria-label', 'title', 'alt'];

/** What an element with no text tells: a picture, a spinner, a coloured dot. */
export function indicationOf(element: Element): string | undefined {
  const said = [...LABEL_ATTRIBUTES, ...STATE_ATTRIBUTES].flatMap((name) => element.getAttribute(name) || []);
  const isStatus = isHinted(element, /^(status|state|indicator|spinner|loader|dot|online|offline|idle|busy)$/);
  if (said.length === 0 && !isStatus && !element.matches('progress,meter,canvas')) return undefined;
  if (!isVisible(element) || shownText(element) !== '' || element.localName === 'iframe') return undefined;
  const classes =
    element.localName === 'img' || (said.length > 0 && !isStatus && !element.matches('[data-status]'))
      ? []
      : [...element.classList].filter(isTelling);
  return (
    [...new Set([...said, ...classes])].join(' ') || (element.localName === 'span' ? undefined : element.localName)
  );
}

/** The part of a control that tells a state, where the control has no words of its own. */
export const indicatorIn = (control: Element): Element | undefined =>
  shownText(control) === ''
    ? [control, ...elementsIn(control)].find((part) => STATE_ATTRIBUTES.some((name) => part.hasAttribute(name)))
    : undefined;

export function otherSiteOf(control: Element): string | undefined {
  const isLink = control instanceof HTMLAnchorElement && /^https?:$/.test(control.protocol);
  return isLink && control.origin !== origin ? control.origin : undefined;
}

function fieldNotes(field: Element): string[] {
  if (isToggle(field)) return [STATES.checked(field) ? 'checked' : 'unchecked'];
  const value = heldValue(field);
  // The boxes of a code would spell a secret out one letter at a time.
  const isHidden = field.matches('[type=password],[autocomplete*=password],[maxlength="1"]');
  const type = field.getAttribute('type') ?? 'text';
  return [
    type !== 'text' && field.localName === 'input' ? type : '',
    value && (isHidden ? 'filled' : `holds: ${value}`),
    field instanceof HTMLSelectElement
      ? `native options: ${[...field.options].map(({ text }) => text).join('; ')}`
      : '',
  ];
}

export function notesOn(control: Element, name: string, withText: boolean): string[] {
  const isNameless = withText && !/[\p{L}\p{N}]/u.test(name);
  const icon = isNameless ? iconOf(control) : undefined;
  const indicator = isNameless ? indicatorIn(control) : undefined;
  const text = withText && !isField(control) ? oneLine(shownText(control)) : '';
  const expanded = control.matches('[aria-expanded],summary') ? STATES.expanded(control) : undefined;
  return [
    nameKey(name).includes(nameKey(text)) ? '' : `shows: ${text}`,
    icon ? `${icon} icon` : '',
    indicator ? `indicator: ${indicationOf(indicator) ?? ''}` : '',
    ...(isNameless ? [control.getAttribute('title') ?? '', ...hintOf(control)] : []),
    name === '' && isNameless && control instanceof HTMLAnchorElement ? control.pathname : '',
    ...(isField(control) ? fieldNotes(control) : []),
    control.matches(
      '[aria-selected=true],[aria-pressed=true],[aria-current]:not([aria-current=false]),.active,.selected',
    )
      ? 'selected'
      : '',
    expanded === undefined ? '' : expanded ? 'expanded' : 'collapsed',
    isDisabled(control) ? 'disabled' : '',
    focusedElement() === control ? 'focused' : '',
  ].filter(Boolean);
}
