import { DECLARED } from './controls.ts';
import { isHinted } from './hints.ts';
import { CHROME, childrenByShape, ITEMS, isFormTable, isLayoutRow, partsOfRow, TABLE_ROWS } from './rows.ts';
import { shownText, textOf } from './text.ts';
import { childrenOf, elementsIn, holds, parentOf, select } from './tree.ts';
import { isVisible } from './visibility.ts';

export const isHeaderRow = (row: Element): boolean =>
  row.closest('thead,tfoot') !== null || childrenOf(row).every((cell) => cell.matches('th,[role=columnheader]'));

/** "No results" across the whole table. */
const isPlaceholderRow = (row: Element): boolean =>
  row.childElementCount === 1 && row.firstElementChild?.hasAttribute('colspan') === true;

/** A row of buttons that act on the whole table. */
const isToolRow = (row: Element): boolean =>
  row.querySelector('button') !== null &&
  textOf([row], (inner) => inner.matches('button')) === '' &&
  row.querySelector('td:empty,[colspan]') !== null;

const COLUMN_TOOL = 'a,button,input[type=text],input[type=search],input:not([type])';

/** One of the first two rows, with nothing but a filter box or icons to sort by where the entries have their text. */
function isColumnTools(row: Element): boolean {
  const last = row.parentElement?.lastElementChild;
  if (!last || row.previousElementSibling?.previousElementSibling?.matches(':has(td)')) return false;
  const [cells, others] = [childrenOf(row).slice(1), childrenOf(last).slice(1)];
  const isTool = (cell: Element): boolean => shownText(cell) === '' && cell.querySelector(COLUMN_TOOL) !== null;
  const hasOnlyTools = cells.length > 1 && cells.every(isTool) && others.some((cell) => shownText(cell) !== '');
  // An entry that is being filled in has empty boxes too.
  return hasOnlyTools && /filter|search|sort/i.test(row.outerHTML);
}

export const listOf = (entry: Element): Element =>
  entry.closest('table,[role=table],[role=grid],ul,ol,[role=list]') ?? parentOf(entry) ?? entry;

/** The entries under a root, as one group for each list that it holds. */
export function listsIn(root: Element): Element[][] {
  const declared = select(`${TABLE_ROWS},${ITEMS}`, root).filter((entry) => {
    const outer = parentOf(entry)?.closest(`${TABLE_ROWS},${ITEMS},${CHROME}`);
    const isNested = outer && outer !== root && holds(root, outer) && !isLayoutRow(outer);
    return (
      !isNested &&
      !isLayoutRow(entry) &&
      !isFormTable(listOf(entry)) &&
      partsOfRow(entry)[0] === entry &&
      isVisible(entry) &&
      !(
        entry.matches(TABLE_ROWS) &&
        (isHeaderRow(entry) || isPlaceholderRow(entry) || isToolRow(entry) || isColumnTools(entry))
      )
    );
  });
  if (declared.length > 0) {
    return [...new Set(declared.map(listOf))].map((list) => declared.filter((entry) => listOf(entry) === list));
  }
  for (const parent of [root, ...elementsIn(root)]) {
    const groups = [...childrenByShape(parent).values()]
      .map((group) =>
        group.filter((child) => isVisible(child) && shownText(child) !== '' && !child.matches('p,br,button')),
      )
      .filter(
        (group) => group.length > 1 || group.some((child) => isHinted(child, /^(row|item|card|entry|tile|result)$/)),
      )
      .filter((group) =>
        group.every((child) => child.classList.length > 0 || child.matches(DECLARED) || parent === root),
      );
    if (groups.length > 0) return groups;
  }
  return [];
}
