import { FIELDS } from './controls.ts';
import { isHeaderRow, listsIn } from './lists.ts';
import { captionOf } from './names.ts';
import { looseKey } from './phrases.ts';
import { TABLE_ROWS } from './rows.ts';
import { showingWhole, shownText } from './text.ts';
import { childrenOf, elementsIn, firstFound, lineage, outermost, remembered, select } from './tree.ts';
import { boxOf, hasArea, isShowing, isVisible, styleOf } from './visibility.ts';

const CELLS = 'td,th,[role=cell],[role=gridcell],[role=columnheader],[role=rowheader]';
const columnIndex = (cell: Element): number => {
  const cells = childrenOf(cell.parentElement ?? cell);
  return cells
    .slice(0, cells.indexOf(cell))
    .reduce((sum, before) => sum + ((before as HTMLTableCellElement).colSpan ?? 1), 0);
};

/** A unit in brackets may be left out, unless it tells two columns apart. */
export function headersCalled(name: string): Element[] {
  const headers = select('th,[role=columnheader],thead td').filter(
    (header) => isShowing(header) && !header.matches('[scope=row],:has(~ td):not(thead *)'),
  );
  const called = (unit: RegExp | ''): Element[] =>
    headers.filter((header) => looseKey(captionOf(header).replace(unit, '')) === looseKey(name));
  const withUnit = (): Element[] => called(/\(.*\)$/).filter((_, __, all) => all.length === 1);
  return firstFound(() => called(''), withUnit);
}

const SLACK_PX = 6;
const FEWEST_COLUMNS = 2;

function areAligned(one: Element, other: Element): boolean {
  const [a, b] = [boxOf(one), boxOf(other)];
  return Math.abs(a.left - b.left) < SLACK_PX && Math.abs(a.right - b.right) < SLACK_PX;
}

const cellsOf = (row: Element): Element[] => childrenOf(row).filter(hasArea);

const hasOwnHeadings = remembered((table: Element): boolean => select('th', table).some(isVisible));

/** The rows that follow a line of headings which is not in their table: each has a cell under every heading. */
function rowsUnder(headings: Element): Element[] {
  const columns = cellsOf(headings);
  const isRow = (row: Element): boolean =>
    row.childElementCount >= columns.length - 1 &&
    boxOf(row).top >= boxOf(headings).bottom - SLACK_PX &&
    columns.filter((column) => cellsOf(row).some((cell) => areAligned(cell, column))).length >=
      Math.max(FEWEST_COLUMNS, columns.length - 1) &&
    isVisible(row) &&
    !isHeaderRow(row) &&
    !hasOwnHeadings(row.closest('table') ?? row);
  const isLine = columns.every((column, at) => at === 0 || boxOf(column).left > boxOf(columns[at - 1] ?? column).left);
  const scopes = isLine ? lineage(headings).slice(1, 7) : [];
  return firstFound(...scopes.map((scope) => () => outermost(elementsIn(scope).filter(isRow))));
}

function cellsUnder(heading: Element): Element[] {
  const rows = heading.parentElement ? rowsUnder(heading.parentElement) : [];
  return rows.flatMap((row) => cellsOf(row).filter((cell) => areAligned(cell, heading)));
}

const looksOf = (line: Element): string =>
  [line, ...cellsOf(line)].map((part) => `${part.className} ${styleOf(part).fontWeight}`).join();

/** In a grid of divs, a heading is a text in a line of three or more, which has no such line above it. */
function drawnHeadings(name: string): Element[] {
  return showingWhole(name, looseKey).flatMap((holder) => {
    const heading = lineage(holder)
      .slice(0, 5)
      .findLast((outer) => shownText(outer) === shownText(holder));
    const line = heading?.parentElement;
    if (!heading || !line || line.closest('table') || cellsOf(line).length <= FEWEST_COLUMNS) return [];
    const [above, below] = [line.previousElementSibling, line.nextElementSibling];
    // The first line of a grid of labels and values is set like the next.
    if (below && looksOf(below) === looksOf(line) && cellsOf(below).length === cellsOf(line).length) return [];
    const isEntry = above !== null && cellsOf(above).some((cell) => areAligned(cell, heading));
    return isEntry || /[\d:]/.test(shownText(line)) || line.querySelector(FIELDS) ? [] : [heading];
  });
}

function cellsInTable(header: Element): Element[] {
  const table = header.closest('table,[role=table],[role=grid],[role=treegrid]') ?? header;
  const rows = listsIn(table)
    .flat()
    .filter((row) => row.matches(TABLE_ROWS));
  if (rows.length === 0) return cellsUnder(header);
  return rows.flatMap((row) =>
    childrenOf(row).filter((cell) => cell.matches(CELLS) && columnIndex(cell) === columnIndex(header)),
  );
}

/** The cells under each column heading of that name. */
export const columnsCalled = (name: string): Element[][] =>
  firstFound(
    () => headersCalled(name).map(cellsInTable),
    () =>
      drawnHeadings(name)
        .map(cellsUnder)
        .filter((cells) => cells.length > 0),
  );
