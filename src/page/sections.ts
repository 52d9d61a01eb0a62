// Areas that are known by a name: "the dashboard", "Billing", "the commits table".

import type { Kind } from '../vocabulary/targets.ts';
import { submenuOf } from './closed-menus.ts';
import { DECLARED, isControl } from './controls.ts';
import { isHinted, isIdentifiedAs, rawIdentifiers } from './hints.ts';
import { areaNoun, HEADINGS } from './kinds.ts';
import { listsIn } from './lists.ts';
import { accessibleName, captionOf } from './names.ts';
import { looseKey, undecorated, wordsOf } from './phrases.ts';
import { CHROME, rowAround } from './rows.ts';
import { showingWhole, textOf } from './text.ts';
import { byIds, childNodesOf, elementsIn, holds, isElement, lineage, parentOf, select, unique } from './tree.ts';
import { boxOf, isShowing, isVisible, styleOf } from './visibility.ts';

/** One element, or a heading with the siblings that follow it. */
export type Area = Node[];

const levelOf = (heading: Element): number =>
  Number(
    heading.getAttribute('aria-level') ??
      heading.localName.match(/^h(\d)$/)?.[1] ??
      (heading.matches(HEADINGS) ? 2 : 7),
  );

const WHOLES = 'body,main,section,article,form,dialog,fieldset,details,aside';

/** A wrapper that holds a heading and what is on its line, such as an icon or a button. */
const isTitleBar = (wrapper: Element, heading: Element): boolean =>
  !wrapper.matches(WHOLES) &&
  (wrapper.matches('header,hgroup,legend,caption,summary') ||
    isHinted(wrapper, /^(header|head|heading|title)$/) ||
    (textOf([wrapper], (inner) => inner === heading || inner.matches(DECLARED)) === '' &&
      boxOf(wrapper).height < boxOf(heading).height + 48));

const TALLEST_HEAD_PX = 100;

/** It ends at the next heading of `level` or above. */
export function sectionOf(heading: Element, level = levelOf(heading)): Area {
  let bar = heading;
  // A panel's head may hold a form or a second line beside its title.
  const wrappers = lineage(heading).slice(1, 4);
  const head = wrappers.find((outer) => outer.matches(WHOLES) || isHinted(outer, /^(header|head|heading)$/));
  if (
    head &&
    !head.matches(`${WHOLES},[class*=with-],[class*=has-]`) &&
    boxOf(head).height < TALLEST_HEAD_PX &&
    select(HEADINGS, head).length <= 1
  )
    bar = head;
  for (let outer = parentOf(bar); outer && isTitleBar(outer, heading); outer = parentOf(bar)) bar = outer;
  const parent = parentOf(bar);
  if (!parent) return [bar];
  const siblings = childNodesOf(parent);
  const following = siblings.slice(siblings.indexOf(bar) + 1);
  const startsAnother = (node: Node): boolean => {
    if (!isElement(node)) return false;
    if (levelOf(heading) === 7 && node.localName === bar.localName && node.className === bar.className && isTitle(node))
      return true;
    const titlesAnEntry = (other: Element): boolean =>
      other.matches('a[href] *,:has(a[href]:not([href^="#"]))') && holds(node, other.closest('td,li') ?? document);
    return [node, ...select(HEADINGS, node)].some(
      (other) => other.matches(HEADINGS) && !titlesAnEntry(other) && isVisible(other) && levelOf(other) <= level,
    );
  };
  const end = following.findIndex(startsAnother);
  return [bar, ...(end < 0 ? following : following.slice(0, end))];
}

/** What "the heading" may mean: those of the page or its dialog, and not those of its sections and cards. */
export function leadingHeadings(headings: Element[]): Element[] {
  const content = headings.filter(
    (heading) =>
      !heading.closest('nav,aside,footer,dialog,[role=dialog]') && !isHinted(heading, /^sub(title|heading)$/),
  );
  const top = Math.min(...content.map(levelOf));
  return headings.filter((heading) => {
    const peers = content.filter((other) => levelOf(other) === levelOf(heading));
    const isFirst = peers[0] === heading && (levelOf(heading) <= 2 || peers.length === 1);
    return (
      heading.closest('dialog,[role=dialog]') !== null ||
      (content.includes(heading) && levelOf(heading) === top) ||
      isFirst
    );
  });
}

/** Set like a heading, whatever its tag. */
export function isTitle(element: Element): boolean {
  if (element.closest(`${HEADINGS},legend,caption,summary`)) return true;
  if (element.closest(`${DECLARED},th,td,label`)) return false;
  const { fontWeight, fontSize } = styleOf(element);
  const isLarge = Number.parseFloat(fontSize) > Number.parseFloat(styleOf(document.body).fontSize) * 1.15;
  return Number(fontWeight) >= 600 || isLarge || isHinted(element, /^(title|heading|header)$/);
}

const OWNED = /^(your|my|our|the) /i;
export const isCalled = (label: string, name: string): boolean =>
  looseKey(undecorated(label).replace(OWNED, '')) === looseKey(name.replace(OWNED, ''));

export function titlesCalled(name: string): Element[] {
  const headings = select(HEADINGS).filter((heading) => isVisible(heading) && isCalled(captionOf(heading), name));
  const others = showingWhole(name, looseKey).filter(isTitle);
  return unique([
    ...headings,
    ...others.map((title) => lineage(title).find((outer) => outer.matches(HEADINGS)) ?? title),
  ]);
}

/** A table may have its title in a first row of one cell. */
const tablesTitled = (name: string): Element[] =>
  select('table > :first-child > tr:first-child > [colspan]:only-child')
    .filter((title) => isVisible(title) && isCalled(captionOf(title), name))
    .flatMap((title) => title.closest('table') ?? []);

export const labelledAs = (name: string): Element[] =>
  select('[aria-label],[aria-labelledby],fieldset,table,figure').filter(
    (element) => isShowing(element) && isCalled(accessibleName(element), name),
  );

function identifiedAs(name: string, kind?: Kind): Element[] {
  const stem = (wordsOf(name)[0] ?? name).slice(0, 3);
  return elementsIn(document).filter(
    (element) =>
      rawIdentifiers(element).toLowerCase().includes(stem) &&
      isIdentifiedAs(element, name, areaNoun(kind)) &&
      isShowing(element),
  );
}

/** The panels of tabs, accordions and menu buttons go by the names of the controls that open them. */
export const openedBy = (name: string): Element[] =>
  select('[aria-controls]')
    .filter((opener) => isCalled(accessibleName(opener), name))
    .flatMap((opener) => byIds(opener, 'aria-controls'))
    .filter(isVisible);

/** A list of links goes by the entry that it is nested in. */
const nestedUnder = (name: string): Element[] =>
  select('li > :is(a,button,span)')
    .filter((caption) => submenuOf(caption) && isCalled(captionOf(caption), name))
    .flatMap((caption) => submenuOf(caption) ?? [])
    .filter(isVisible);

/** What follows the page's own title, up to the next, if the title ends in the noun: "Change history: Tern". */
export function pageCalled(noun: string): Area[] {
  const [title] = select('h1').filter((heading) => isVisible(heading) && !heading.closest(CHROME));
  const words = wordsOf(title ? (captionOf(title).split(/:| [-–—] | (?:of|for) /)[0] ?? '') : '');
  const isMeant = words.length <= 3 && looseKey(words.slice(-wordsOf(noun).length).join(' ')) === looseKey(noun);
  return title && isMeant ? [sectionOf(title, 6)] : [];
}

/** Something on the page has the name as its title, and not only in its markup. */
export const isTitled = (name: string): boolean =>
  tablesTitled(name).length > 0 || titlesCalled(name).some((title) => title.matches(HEADINGS));

export function areasCalled(name: string, kind?: Kind): Area[] {
  // A part of each entry may bear the word too, and is not "the feed list".
  const identified = identifiedAs(name, kind).filter(
    (element) => (kind !== 'list' && kind !== 'table') || listsIn(element).length > 0 || !rowAround(element),
  );
  const elements = unique([
    ...labelledAs(name),
    ...tablesTitled(name),
    ...openedBy(name),
    ...nestedUnder(name),
    ...identified,
  ]).filter(
    (element) => !element.matches(`${DECLARED},${HEADINGS}`) && !(isControl(element) && boxOf(element).height < 60),
  );
  return [...elements.map((element) => [element]), ...titlesCalled(name).map((title) => sectionOf(title))];
}
