import { isHinted } from './hints.ts';
import { AGE, nameKey } from './phrases.ts';
import { piecesOf, shownText, textOf } from './text.ts';
import { childrenOf, holds, labelElementsOf, lineage, parentOf, remembered, select } from './tree.ts';

export const TABLE_ROWS = 'tr,[role=row]';
export const ITEMS = 'li,article,[role=listitem],[role=article],[role=option],[role=treeitem]';
export const CHROME =
  'nav,:is(header,footer):not(article *,li *),[role=navigation],[role=banner],[role=contentinfo],[role=menu],[role=menubar],[role=tablist],[role=toolbar]';

/** It lays the page out: it has few rows and no headings of its own, and the page's content is in it. */
export const isLayoutTable = remembered(
  (table: Element): boolean =>
    table instanceof HTMLTableElement &&
    table.rows.length <= 3 &&
    !table.querySelector(':scope > * > tr > th') &&
    table.querySelector('td th,main,h1') !== null,
);

/** It has no column headings, and sets a field beside its label in each row. */
export const isFormTable = remembered(
  (table: Element): boolean =>
    table instanceof HTMLTableElement &&
    table.querySelector('label,th') !== null &&
    [...table.rows].every((row) =>
      row.querySelector('select,textarea,input:not([type=checkbox],[type=radio],[type=hidden],[type=submit])'),
    ),
);

export const isLayoutRow = (row: Element): boolean =>
  row.localName === 'tr' && isLayoutTable(row.closest('table') ?? row);

const rowsByIndex = remembered((grid: Element): Map<string | null, Element[]> => {
  const parts = new Map<string | null, Element[]>();
  for (const row of select('[role=row]', grid))
    parts.set(row.ariaRowIndex, [...(parts.get(row.ariaRowIndex) ?? []), row]);
  return parts;
});

/** A grid with pinned columns draws one row in several parts. */
export function partsOfRow(row: Element): Element[] {
  const grid = row.ariaRowIndex ? row.closest('[role=grid],[role=treegrid],[role=table]') : null;
  return (grid && rowsByIndex(grid).get(row.ariaRowIndex)) || [row];
}

const shapeOf = (element: Element): string => `${element.localName}.${element.classList[0] ?? ''}`;

export const childrenByShape = remembered((parent: Element): Map<string, Element[]> => {
  const groups = new Map<string, Element[]>();
  for (const child of childrenOf(parent)) {
    const shape = shapeOf(child);
    groups.get(shape)?.push(child) ?? groups.set(shape, [child]);
  }
  return groups;
});

/** A few of the siblings that have its shape. */
export function likesOf(element: Element): Element[] {
  const parent = parentOf(element);
  const group = (parent && childrenByShape(parent).get(shapeOf(element))) || [];
  return group.slice(0, 9).filter((like) => like !== element);
}

/** What stands in the siblings of `outer` where `inner` stands in it. */
function counterparts(inner: Element, outer: Element): Element[] {
  const line = lineage(inner);
  const path = line.slice(0, line.indexOf(outer)).reverse().map(shapeOf);
  return path.reduce(
    (level, shape) => level.flatMap((element) => childrenByShape(element).get(shape) ?? []),
    likesOf(outer),
  );
}

const saysMoreThan = (outer: Element, inner: Element): boolean =>
  outer.textContent?.trim() !== inner.textContent?.trim();

/** Some cards are lists themselves, with one item for the title and another for the details. */
function isPartOfCard(item: Element, inner: Element): boolean {
  const line = lineage(inner);
  const path = line
    .slice(0, line.indexOf(item))
    .reverse()
    .map(({ localName }) => CSS.escape(localName));
  const siblings = childrenOf(parentOf(item) ?? item).filter((other) => other !== item && other.matches(ITEMS));
  if (path.length === 0 || siblings.length === 0 || siblings.length > 3) return false;
  if (siblings.some((sibling) => sibling.querySelector(`:scope > ${path.join(' > ')}`))) return false;
  const isRepeated = (outer: Element): boolean =>
    counterparts(item, outer).length >= siblings.length + 1 &&
    counterparts(inner, outer).length <= likesOf(outer).length &&
    counterparts(inner, outer).length > 0;
  return line.slice(line.indexOf(item) + 1, line.indexOf(item) + 4).some(isRepeated);
}

const isItemAround = (outer: Element, inner: Element): boolean => outer.matches(ITEMS) && !isPartOfCard(outer, inner);

/** A table in a cell may only line a name up with its icons. */
const linesUpACell = (row: Element, inner: Element): boolean =>
  !saysMoreThan(row.closest('table') ?? row, inner) && row.matches('td tr');

function repeatedAround(inner: Element, isAlike: (counterpart: Element) => boolean): Element | undefined {
  const line = lineage(inner).slice(0, 16);
  const isRow = (outer: Element): boolean =>
    (isItemAround(outer, inner) && !parentOf(outer)?.closest(ITEMS)) || counterparts(inner, outer).some(isAlike);
  return (
    line.find((outer) => outer.matches(TABLE_ROWS) && !isLayoutRow(outer) && !linesUpACell(outer, inner)) ??
    line.find((outer) => saysMoreThan(outer, inner) && isRow(outer))
  );
}

/** The row, card or item that a text belongs to. */
export function rowAround(holder: Element): Element | undefined {
  const line = lineage(holder).slice(0, 8);
  const item = line.find((outer) => isItemAround(outer, holder));
  const repeated = repeatedAround(holder, () => true);
  // An item with nothing but its name is still a row, and must not grow into its whole list.
  if (item && (!repeated || (holds(repeated, item) && likesOf(item).length > 0))) return item;
  return (
    repeated ??
    line.find((outer) => saysMoreThan(outer, holder) && isHinted(outer, /^(row|item|card|entry|tile|line)$/))
  );
}

/** A form's groups repeat a shape too, so a control is in a row only where the control itself is repeated. */
export const rowOfControl = remembered((control: Element): Element | undefined => {
  const label = (element: Element): string =>
    `${element.textContent?.trim()} ${element.getAttribute('placeholder')} ${element.getAttribute('type')}`;
  const isUnlabelledOrSame = (other: Element): boolean =>
    label(other) === label(control) && !labelElementsOf(control).length;
  const row = repeatedAround(control, isUnlabelledOrSame);
  return row && !row.closest(CHROME) && !row.matches('form:has(input:not([type=hidden]) ~ input)') ? row : undefined;
});

/** The text that best tells the row from its siblings. Numbers come last, as they change from run to run. */
export function rowLabel(row: Element, control: Element): string | undefined {
  const isAction = (element: Element): boolean =>
    element === control || element.matches('button,[role=button],[role=menu]');
  const titles = select('h1,h2,h3,h4,h5,h6,th,[role=heading],[role=rowheader]', row).filter(
    (title) => !holds(title, control),
  );
  const lines = [...titles.map(shownText), ...textOf([row], isAction).split('\n')].filter(
    (line) => /[\p{L}\p{N}]/u.test(line) && line.search(AGE) < 0 && line.length <= 80 && !line.includes('\n'),
  );
  const shared = new Set(likesOf(row).flatMap(piecesOf).map(nameKey));
  const telling = lines.filter((line) => !shared.has(nameKey(line)));
  return telling.find((line) => /\p{L}{2}/u.test(line) && !/^\d|\d\d/.test(line)) ?? telling[0] ?? lines[0];
}

/** Whether the control's name is an entry's own, which differs from row to row, rather than a label. */
export function namesAnEntry(control: Element): boolean {
  if (control.matches('[role=option],[role=treeitem],[role=row],[role=gridcell],tr')) return true;
  if (control.closest(CHROME) || control.matches('input,select,textarea')) return false;
  const own = control.textContent?.trim();
  const row = lineage(control).find((outer) => outer.matches(`${TABLE_ROWS},${ITEMS}`)) ?? rowAround(control);
  if (!row || !own) return false;
  const others = counterparts(control, row).map((other) => other.textContent?.trim());
  if (others.includes(own)) return false;
  const isButton = control.matches('button,[role=button]');
  return row.matches(`${TABLE_ROWS},${ITEMS}`)
    ? !isButton || !saysMoreThan(row, control)
    : !isButton && others.length > 1;
}
