import { listsIn } from './lists.ts';
import { captionOf } from './names.ts';
import { looseKey } from './phrases.ts';
import { childrenOf, select } from './tree.ts';
import { isShowing } from './visibility.ts';

const CELLS = 'td,th,[role=cell],[role=gridcell],[role=columnheader],[role=rowheader]';
const columnIndex = (cell: Element): number => {
  const cells = childrenOf(cell.parentElement ?? cell);
  return cells
    .slice(0, cells.indexOf(cell))
    .reduce((sum, before) => sum + ((before as HTMLTableCellElement).colSpan ?? 1), 0);
};

export const headersCalled = (name: string): Element[] =>
  select('th,[role=columnheader],thead td').filter(
    (header) =>
      isShowing(header) &&
      looseKey(captionOf(header)) === looseKey(name) &&
      !header.matches('[scope=row],:has(~ td):not(thead *)'),
  );

/** The cells under each column heading of that name. */
export const columnsCalled = (name: string): Element[][] =>
  headersCalled(name).map((header) => {
    const table = header.closest('table,[role=table],[role=grid],[role=treegrid]') ?? header;
    const rows = listsIn(table).flat();
    return rows.flatMap((row) =>
      childrenOf(row).filter((cell) => cell.matches(CELLS) && columnIndex(cell) === columnIndex(header)),
    );
  });
