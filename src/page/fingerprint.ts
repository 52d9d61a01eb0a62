import type { Fingerprint, Query } from '../vocabulary/targets.ts';
import { wasJustAdded } from './changes.ts';
import { allControls, declaredControls, faceOf, MENU_OPENERS, roleOf, takesText } from './controls.ts';
import { find } from './find.ts';
import { idOf, testIdOf } from './hints.ts';
import { iconOf } from './icons.ts';
import { HEADINGS } from './kinds.ts';
import { isWired } from './listeners.ts';
import { accessibleName, nameOf } from './names.ts';
import { hint, shorten } from './phrases.ts';
import { namesAnEntry, rowLabel, rowOfControl } from './rows.ts';
import { piecesOf, shownText } from './text.ts';
import { childrenOf, lineage, parentOf, remembered } from './tree.ts';
import type { Use } from './uses.ts';
import { boxOf } from './visibility.ts';

const CONTAINERS =
  'dialog,form,fieldset,nav,header,footer,aside,section,main,[role=dialog],[role=alertdialog],[role=menu],[role=listbox],[role=navigation],[role=toolbar],[role=tabpanel],[role=region],[role=search],[role=main]';

const describeContainer = remembered((container: Element): string => {
  const heading = container.matches('main,[role=main]') ? null : container.querySelector(HEADINGS);
  const name = accessibleName(container) || (heading ? shownText(heading) : '');
  return `${container.getAttribute('role') ?? container.localName} ${shorten(name, 60)}`.trim();
});

function containerOf(element: Element): string {
  const containers = lineage(element).filter((outer) => outer !== element && outer.matches(CONTAINERS));
  // A form's buttons are told apart by the dialog or section that the form is in.
  const described = containers.slice(0, containers[0]?.localName === 'form' ? 2 : 1).map(describeContainer);
  return described.join(' in ');
}

const controlOrder = remembered((_: Document) => {
  const controls = declaredControls();
  return { controls, indexes: new Map(controls.map((control, index) => [control, index])) };
});

function neighboursOf(element: Element): string[] {
  const { controls, indexes } = controlOrder(document);
  const own = indexes.get(element);
  const following =
    own ?? controls.findIndex((control) => element.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING);
  const index = following < 0 ? controls.length : following;
  const after = own === undefined ? index : index + 1;
  const sides = [controls.slice(Math.max(0, index - 6), index).reverse(), controls.slice(after, after + 6)];
  return sides.map((side) => side.find(faceOf)).map((control) => (control ? shorten(nameOf(control), 40) : ''));
}

function hrefOf(element: Element): string | undefined {
  if (!(element instanceof HTMLAnchorElement) || !/^(?!#?$|javascript:)/.test(element.getAttribute('href') ?? ''))
    return undefined;
  return element.pathname + (/^#[\w/!-]*$/.test(element.hash) ? element.hash : '');
}

const positionOf = (element: Element): string =>
  `${element.localName}${childrenOf(parentOf(element) ?? element).indexOf(element)}`;

function textsAround(element: Element): string[] {
  const small = lineage(element)
    .slice(1, 4)
    .findLast((outer) => (outer.textContent?.length ?? 0) < 400 && !outer.matches('main,body,html'));
  return small ? piecesOf(small).slice(0, 8) : [];
}

function isNewestField(element: Element): boolean {
  if (!takesText(element) || !wasJustAdded(element)) return false;
  const likes = declaredControls().filter(
    (other) => other !== element && takesText(other) && faceOf(other) && nameOf(other) === nameOf(element),
  );
  return likes.length > 0 && !likes.some(wasJustAdded);
}

export type Identity = Pick<
  Fingerprint,
  'role' | 'name' | 'icon' | 'container' | 'row' | 'href' | 'testId' | 'fieldName' | 'opensMenu' | 'isNewest'
>;

export function identityOf(element: Element): Identity {
  const row = rowOfControl(element);
  return {
    role: roleOf(element),
    name: shorten(nameOf(element), 200),
    icon: iconOf(element),
    container: containerOf(element),
    row: row && rowLabel(row, element),
    href: hrefOf(element),
    testId: testIdOf(element),
    fieldName: element.getAttribute('name') ?? undefined,
    opensMenu: element.matches(MENU_OPENERS) || undefined,
  };
}

export function fingerprintOf(element: Element): Fingerprint {
  const { x, y, width, height } = boxOf(faceOf(element) ?? element);
  return {
    ...identityOf(element),
    tag: element.localName,
    type: 'type' in element && element.type ? String(element.type) : undefined,
    id: idOf(element) || undefined,
    classes: [...element.classList].slice(0, 8),
    within: rowOfControl(element) ? undefined : textsAround(element),
    isData: namesAnEntry(element) || undefined,
    isNewest: isNewestField(element) || undefined,
    wired: isWired(element) || undefined,
    neighbours: neighboursOf(element),
    path: hint(lineage(element).map(positionOf).join()),
    at: [Math.round(x + width / 2 + scrollX), Math.round(y + height / 2 + scrollY)],
    inFrame: window !== top || undefined,
  };
}

const MOST_PEERS = 250;

/** The other controls on the page, hidden ones too, nearest first. */
export function peersOf(element: Element): Element[] {
  const controls = allControls();
  const index = Math.max(0, controls.indexOf(element));
  const start = Math.max(0, Math.min(index - MOST_PEERS / 2, controls.length - MOST_PEERS));
  return controls.slice(start, start + MOST_PEERS).filter((control) => control !== element);
}

/** A query that finds the element again, for a control that the step's own words do not name. */
export function queryFor(element: Element, use: Use, places: Query['places']): Query {
  const name = nameOf(element);
  const icon = iconOf(element);
  const tries: Query[] = [
    ...(name && name.length <= 200 ? [{ name, places }] : []),
    ...(name
      ? shownText(element)
          .split('\n')
          .slice(0, 4)
          .map((line) => ({ name: line, places }))
      : []),
    ...(icon ? [{ name: icon, kind: 'icon' as const, places }] : []),
  ];
  return tries.find((query) => query.name && find(query, use).includes(element)) ?? { places };
}
