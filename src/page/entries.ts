// The entries of lists, as steps name them.
import { floats, HEADINGS, isOfAreaKind } from './kinds.ts';
import { hasPhrase, nameKey, undecorated, wordsOf } from './phrases.ts';
import { CHROME, ITEMS, rowAround, TABLE_ROWS } from './rows.ts';
import { isTypedInto, mightHold, showingWhole, shownText, textOf } from './text.ts';
import { childNodesOf, elementsIn, firstFound, innermost, isText, lineage, parentOf, select, unique } from './tree.ts';
import { isShowing, isVisible } from './visibility.ts';

/** An entry that is being renamed has its name in a field. */
export function holdersOf(name: string): Element[] {
  const inFields = (): Element[] =>
    select('input').filter(
      (field) => isShowing(field) && nameKey((field as HTMLInputElement).value) === nameKey(name) && rowAround(field),
    );
  return firstFound(() => showingWhole(name), inFields);
}

export const rowsCalled = (name: string): Element[] =>
  unique(holdersOf(name).flatMap((holder) => rowAround(holder) ?? []));

const only = (elements: Element[]): Element[] => (elements.length === 1 ? elements : []);

function holdersOfWords(words: string): Element[] {
  const mayHold = mightHold(wordsOf(words)[0] ?? words);
  return elementsIn(document)
    .filter((element) => childNodesOf(element).some((child) => isText(child) && mayHold(child.data)))
    .map((element) => (element.matches('mark,b,em,strong,span') && parentOf(element)) || element)
    .filter((holder) => hasPhrase(shownText(holder), words));
}

const isInEntry = (holder: Element): boolean =>
  !holder.closest('[role=alert],[role=status],td:only-child[colspan]') &&
  !(
    floats(holder) &&
    lineage(holder)
      .slice(0, 4)
      .some((outer) => isOfAreaKind(outer, 'notice'))
  ) &&
  (holder.closest(`${TABLE_ROWS},${ITEMS}`) !== null ||
    (holder.closest('a[href]') !== null && rowAround(holder) !== undefined));

/** On a line of its own or in an entry, unlike in "No results for tea" or as the page's title. */
export const standsAsEntry = (words: string): boolean =>
  textOf([document.body], (inner) => inner.matches('h1,input,textarea') || isTypedInto(inner))
    .split('\n')
    .some((line) => nameKey(undecorated(line)) === nameKey(words)) || holdersOfWords(words).some(isInEntry);

/** The one entry that has the words. Where two have them, nothing says which is meant. */
export function entryWith(words: string): Element[] {
  const holders = holdersOfWords(words).filter((holder) => !holder.closest(`${CHROME},aside`));
  const entriesOf = (some: Element[]): Element[] => innermost(some.flatMap((holder) => rowAround(holder) ?? []));
  const titles = holders.filter((holder) => holder.closest(`a[href],${HEADINGS}`));
  return only(
    firstFound(
      () => entriesOf(titles),
      () => entriesOf(holders),
    ),
  );
}

export const listWith = (entry: string): Element[] =>
  only(unique(rowsCalled(entry).flatMap((row) => (!row.closest(`${CHROME},aside`) && parentOf(row)) || [])));

/** To open an entry is to press its link: the one with the words that named it, or else its title. */
export function leadOf(entry: Element, words?: string): Element {
  const links = select('a[href]:not([href^="mailto:"],[href^="tel:"])', entry).filter(isVisible);
  const titled = links.find((link) => link.closest('h1,h2,h3,h4,h5,h6') ?? link.querySelector('h1,h2,h3,h4,h5,h6'));
  const worded = links.find(
    (link) => words && hasPhrase(shownText(link), words) && nameKey(shownText(link)) !== nameKey(words),
  );
  return titled ?? worded ?? links.find((link) => shownText(link) !== '') ?? entry;
}
