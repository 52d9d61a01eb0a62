// Words of a step that are not in a thing's name, and that its surroundings bear out: "the shipping address".

import type { Query } from '../vocabulary/targets.ts';
import { isControl } from './controls.ts';
import { identifiersOf, isIdentifiedAs } from './hints.ts';
import { HEADINGS } from './kinds.ts';
import { accessibleName, namesOf } from './names.ts';
import { looseKey, wordsOf } from './phrases.ts';
import { CHROME, rowOfControl } from './rows.ts';
import { shownText } from './text.ts';
import { holds, lineage, select } from './tree.ts';
import { isVisible } from './visibility.ts';

const TITLES = `${HEADINGS},legend,caption,[class*=title i]:not(:has(*))`;
const FILLER = /^(your|my|the|details?|information|info|summary|settings)$/;
const LONGEST_TITLE = 3;

/** "Held messages" is about messages. "Message settings" is too, but not "Message logs" or "Send your message". */
function isTitleOf(title: string, context: string, own: string[]): boolean {
  const words = wordsOf(title.split(':')[0] ?? '').filter((word, at) => at > 0 || !FILLER.test(word));
  const wanted = wordsOf(context);
  const addsNothing = (word = ''): boolean => FILLER.test(word) || own.includes(word);
  while (words.length > wanted.length && addsNothing(words.at(-1))) words.pop();
  const isPhrase =
    words.length > LONGEST_TITLE || words.some((word) => /^(and|or|your|my|the|an?|to|for|of)$/.test(word));
  return !isPhrase && !title.includes('&') && looseKey(words.slice(-wanted.length).join(' ')) === looseKey(context);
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
export function isAbout(element: Element, { context = '', name = '', places }: Query): boolean {
  const { title, around } = nearestTitled(element);
  // What stands in a row is about that entry, whatever the list is called.
  const row = !places?.length && isControl(element) ? rowOfControl(element) : undefined;
  if (row && !(title && holds(row, title))) return false;
  const titles = [
    ...(title ? [shownText(title)] : []),
    ...around
      .slice(1)
      .filter((outer) => outer.matches('[aria-label],[aria-labelledby]'))
      .map(accessibleName),
    ...namesOf(element).slice(1),
  ];
  return (
    titles.some((text) => isTitleOf(text, context, wordsOf(name))) ||
    around.slice(1, 4).some((outer) => isIdentifiedAs(outer, context, /^(form|table|list|nav|bar)$/))
  );
}

function speakOf(texts: string[], context: string): boolean {
  const said = new Set(texts.flatMap(wordsOf).map(looseKey));
  return wordsOf(context).every((word) => said.has(looseKey(word)));
}

const endOfAddress = (): string => /([^/]*)\/?$/.exec(location.pathname + location.hash.split('?')[0])?.[1] ?? '';

const LABELS = `${HEADINGS},th,caption`;

/** A later column called "Invoices" counts something else's, while "Invoice date" tells what a row is. */
const labelsIn = (root: Document | Element, selector = LABELS): string[] =>
  select(selector, root)
    .filter((label) => isVisible(label) && !(label.matches('th + th') && wordsOf(shownText(label)).length === 1))
    .map(shownText);

/** Whether the page's title, the end of its address, a heading or a column speaks of such things. */
export const isPageAbout = (context: string): boolean =>
  speakOf([document.title, endOfAddress(), ...labelsIn(document, `${LABELS},[role=tab][aria-selected=true]`)], context);

/** On a page about orders, the only table holds them, unless it has a title of its own that says otherwise. */
export function mayList(list: Element, context: string): boolean {
  const caption = list.querySelector(':scope > caption');
  if (caption) return speakOf(labelsIn(list), context);
  const { title } = nearestTitled(list);
  const [leading] = select(HEADINGS).filter((heading) => isVisible(heading) && !heading.closest(`${CHROME},aside`));
  const hasOwnTitle = title?.matches(HEADINGS) && title !== leading && title.localName !== 'h1';
  if (title && hasOwnTitle) return speakOf([shownText(title), ...labelsIn(list)], context);
  const identifiers = lineage(list).slice(0, 3).flatMap(identifiersOf).flat();
  const headings = select('[class*=header i]:not(table *)', list).slice(0, 1).map(shownText);
  return isPageAbout(context) || speakOf([...identifiers, ...headings], context);
}
