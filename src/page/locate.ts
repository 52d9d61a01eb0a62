// Describes an element that the model pointed at as a query, which code can follow on later runs.
import type { Place, Query } from '../vocabulary/targets.ts';
import { isControl } from './controls.ts';
import { findAll } from './find.ts';
import { HEADINGS } from './kinds.ts';
import { accessibleName, isField, nameOf, textBeside } from './names.ts';
import { textsAt } from './observe-text.ts';
import {
  areaRoleOf,
  indicationOf,
  indicatorIn,
  isTelling,
  LABEL_ATTRIBUTES,
  STATE_ATTRIBUTES,
} from './outline-notes.ts';
import { hasPhrase, oneLine } from './phrases.ts';
import { areasFor } from './places.ts';
import { rowAround } from './rows.ts';
import { piecesOf, shownText } from './text.ts';
import { holds, lineage, select } from './tree.ts';
import { findValues, heldValue } from './values.ts';
import { isShowing } from './visibility.ts';

export interface Errand {
  /** How the query will be read: as a place with text, as one value, as a control, or as something that is there. */
  as: 'place' | 'value' | 'control' | 'presence';
  step: string;
  /** A place is never known by what is expected in it, or a wrong value would look like a lost place. */
  expected: string[];
}

const withAttribute = (element: Element, name: string): string[] =>
  element.getAttribute(name) ? [`[${name}=${JSON.stringify(element.getAttribute(name)).replace(/\\n/g, '\\a ')}]`] : [];

function ownSelectors(element: Element, { expected }: Errand): string[] {
  const isNeutral = (identifier: string): boolean =>
    isTelling(identifier) && !expected.some((text) => hasPhrase(identifier.replace(/[-_]/g, ' '), text));
  return [
    ...['data-testid', 'id', 'name']
      .filter((name) => isNeutral(element.getAttribute(name) ?? ''))
      .flatMap((name) => withAttribute(element, name)),
    ...[...element.classList].filter(isNeutral).map((name) => `${element.localName}.${name}`),
    ...(element.matches('body,main,h1,table,dialog') ? [element.localName] : []),
  ];
}

/** Within a row, a part is also known by how many stand beside it, so that a new layout is not read as a wrong value. */
function positionInRow(element: Element): string {
  const siblings = [...(element.parentNode?.children ?? [])];
  const index = siblings.indexOf(element);
  return `${CSS.escape(element.localName)}:nth-child(${index + 1}):nth-last-child(${siblings.length - index})`;
}

function positionOf(element: Element, { step }: Errand): string {
  const likes = [...(element.parentNode?.children ?? [])].filter(({ localName }) => localName === element.localName);
  const isLast = likes.at(-1) === element && /\b(last|final|bottom|new)\b/i.test(step);
  return `${CSS.escape(element.localName)}:${isLast ? 'last-of-type' : `nth-of-type(${likes.indexOf(element) + 1})`}`;
}

/** Shortest first. Inside `row`, which nothing names, the element is known by the row's position. */
function selectorsFor(
  element: Element,
  errand: Errand,
  within: Element | undefined,
  row: Element | undefined,
): string[] {
  const selectors: string[] = [];
  let path = '';
  for (const outer of lineage(element)) {
    if (outer === within) return [...selectors, `${CSS.escape(outer.localName)}${path}`];
    if (!row || !holds(row, outer)) selectors.push(...ownSelectors(outer, errand).map((own) => own + path));
    path = ` > ${within && holds(within, outer) ? positionInRow(outer) : positionOf(outer, errand)}${path}`;
    if (!outer.parentElement) break;
  }
  return [...selectors, path.slice(3)];
}

/** An indicator is known by the state that it shows. */
function indicatorSelector(element: Element): string {
  const [state] = STATE_ATTRIBUTES.flatMap((name) => withAttribute(element, name));
  const [label] = LABEL_ATTRIBUTES.flatMap((name) => withAttribute(element, name));
  const classes = [...element.classList].filter(isTelling).map((name) => `.${name}`);
  return element.localName + (label && !state ? label : classes.join('') + (state ?? ''));
}

/** Its holder is its place, which tells an indicator in the wrong state from one that has been replaced. */
function indicatorQueries(element: Element, errand: Errand): Query[] {
  const selector = indicatorSelector(element);
  const [holder] = lineage(element)
    .slice(1, 5)
    .flatMap((outer) => ownSelectors(outer, errand));
  return [...(holder ? [{ selector, places: [{ relation: 'in' as const, selector: holder }] }] : []), { selector }];
}

function namedQueries(element: Element, errand: Errand): Query[] {
  const kind = areaRoleOf(element) || undefined;
  const indicator = indicatorIn(element) ?? element;
  if (errand.as === 'presence' && indicationOf(indicator)) return indicatorQueries(indicator, errand);
  if (isControl(element)) return [{ name: nameOf(element) }];
  if (errand.as === 'presence' && piecesOf(element).length === 1)
    return [{ name: shownText(element), kind }, { name: shownText(element) }];
  const heading = element.querySelector(HEADINGS);
  const names = [
    element.matches('[aria-label],[aria-labelledby]') ? accessibleName(element) : '',
    heading ? shownText(heading) : '',
  ];
  const label = textBeside(element).replace(/\s*:$/, '');
  return [
    ...names.flatMap((name) => [{ name, kind }, { name }]),
    ...(hasPhrase(errand.step, label) ? [{ name: label }] : []),
    ...(kind && kind !== 'row' ? [{ kind }] : []),
  ];
}

function leadsTo(query: Query, element: Element, { as }: Errand): boolean {
  if (as === 'presence') return findAll(query, 'see').some((found) => holds(element, found) || holds(found, element));
  if (as === 'control') {
    const found = findAll(query, 'see');
    return found.length > 0 && found.every((each) => each === element);
  }
  const texts = as === 'value' ? findValues(query).map(({ text }) => text) : textsAt(query, false);
  const own = isField(element) ? heldValue(element) : shownText(element);
  return texts.length === 1 && oneLine(texts[0] ?? '') === oneLine(own);
}

const isOnly = (found: Node[], element: Element): boolean => found.length === 1 && found[0] === element;

export function locate(element: Element, errand: Errand): Query | undefined {
  const isExpected = (text: string): boolean => errand.expected.some((wanted) => hasPhrase(text, wanted));
  const nameOfRow = (outer: Element): string | undefined =>
    piecesOf(outer)
      .filter((piece) => /[\p{L}\p{N}]{2}/u.test(piece) && hasPhrase(errand.step, piece) && !isExpected(piece))
      .find((name) => isOnly(areasFor({ kind: 'row', name }).flat(), outer));
  const nearest = element.matches('tr,li,[role=row]') ? element : rowAround(element);
  // The row that the step names may be a card around the element's own line.
  const row = nearest && (lineage(nearest).slice(0, 4).find(nameOfRow) ?? nearest);
  const rowName = row && nameOfRow(row);
  const frame: Place[] = window === top ? [] : [{ relation: 'in', kind: 'frame' }];
  const inRow: Place[] = rowName ? [{ relation: 'in', kind: 'row', name: rowName }] : [];
  const named = namedQueries(element, errand).filter(
    ({ name }) => name !== '' && (errand.as === 'presence' || !isExpected(name ?? '')),
  );
  const bySelector = (within?: Element, unnamed?: Element): Query[] =>
    selectorsFor(element, errand, within, unnamed).map((selector) => ({ selector }));
  const placed = (queries: Query[], places: Place[]): Query[] =>
    queries.map((query) => (places.length > 0 ? { ...query, places: [...(query.places ?? []), ...places] } : query));
  const position = (selector: string): number => select(selector).filter(isShowing).indexOf(element) + 1;
  const tries = [
    ...placed(rowName && row === element ? [{ kind: 'row', name: rowName }] : [], frame),
    ...placed(named, [...inRow, ...frame]),
    ...placed(rowName && row !== element ? bySelector(row) : [], [...inRow, ...frame]),
    ...placed(bySelector(undefined, row), frame),
    // No selector reaches across a shadow root.
    ...placed([{ selector: element.localName, ordinal: position(element.localName) }], frame),
  ];
  const isSure = (query: Query): boolean =>
    !query.selector || errand.as === 'presence' || findAll(query, 'see').includes(element) || shownText(element) === '';
  return tries.find((query) => leadsTo(query, element, errand) && isSure(query));
}
