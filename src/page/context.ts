// Words of a step that are not in a thing's name, and that its surroundings bear out: "the shipping address".

import { identifiersOf } from './hints.ts';
import { HEADINGS } from './kinds.ts';
import { accessibleName, namesOf } from './names.ts';
import { looseKey, wordsOf } from './phrases.ts';
import { CHROME, rowOfControl } from './rows.ts';
import { shownText } from './text.ts';
import { lineage, select } from './tree.ts';
import { isVisible } from './visibility.ts';

const TITLES = `${HEADINGS},legend,caption,[class*=title i]:not(:has(*))`;
/** These say only that a label has a value: "the shipping cost", "the row count". */
const MEASURES = ['cost', 'amount', 'value', 'figure', 'count', 'code', 'setting'];

function speakOf(texts: string[], context: string): boolean {
  const said = new Set([...texts.flatMap(wordsOf).map(looseKey), ...MEASURES]);
  return wordsOf(context).every((word) => said.has(looseKey(word)));
}

/** The title that stands last before the element, and what encloses the element up to that title's level. */
function nearestTitled(element: Element): { title?: Element; around: Element[] } {
  const isBefore = (title: Element): boolean =>
    Boolean(title.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING) && isVisible(title);
  const around: Element[] = [];
  for (const outer of lineage(element)) {
    if (outer === document.body) break;
    around.push(outer);
    const title = select(TITLES, outer).findLast(isBefore);
    if (title || outer.matches(`${CHROME},aside,dialog,[role=dialog]`)) return { title, around };
  }
  return { title: select(TITLES).findLast(isBefore), around };
}

/** Only what is nearest counts: under "Photo", on the page "Account", a button "Delete" does not delete the account. */
export function isAbout(element: Element, context: string): boolean {
  const { title, around } = nearestTitled(element);
  const row = rowOfControl(element);
  const texts = [
    ...namesOf(element),
    ...[title, row].map((part) => (part ? shownText(part) : '')),
    ...around.filter((outer) => outer.matches('[aria-label],[aria-labelledby]')).map(accessibleName),
    ...around
      .slice(0, title ? -1 : 3)
      .flatMap(identifiersOf)
      .flat(),
  ];
  return speakOf(texts, context);
}

/** Whether the page's title, a heading or a column speaks of such things. */
export const isPageAbout = (context: string): boolean =>
  speakOf([document.title, ...select(`${HEADINGS},th,caption`).filter(isVisible).map(shownText)], context);
