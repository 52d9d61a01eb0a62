// What each of a step's nouns may mean on a page.
import type { Kind } from '../vocabulary/targets.ts';
import { editorAround, isControl, isToggle, roleOf, takesText } from './controls.ts';
import { identifiersOf, isHinted, rawIdentifiers } from './hints.ts';
import { isPicture } from './icons.ts';
import { parentsOfEntries, repeatingParents, sideColumns, topBars } from './layout.ts';
import { captionOf, isField } from './names.ts';
import { CHROME, isFormTable, isLayoutTable } from './rows.ts';
import { shownText } from './text.ts';
import { elementsIn, firstFound, holds, lineage, outermost, select, unique } from './tree.ts';
import { unmarkedDialogs } from './unmarked-dialogs.ts';
import { boxOf, isShowing, isVisible, styleOf } from './visibility.ts';

type Test = (element: Element) => boolean;
const hasRole =
  (roles: RegExp): Test =>
  (element) =>
    roles.test(roleOf(element));
const isPressable: Test = (element) => !isField(element);
const isWithin = (element: Element, noun: RegExp): boolean =>
  lineage(element)
    .slice(0, 4)
    .some((outer) => isHinted(outer, noun));
const opensSomething: Test = (element) =>
  element.matches('select,[role=combobox],[aria-haspopup],[aria-expanded],[list],summary') ||
  (isHinted(element, /^menu$/) && captionOf(element) === '') ||
  isWithin(element, /^(dropdown|select|picker)$/);
const hasPicture: Test = (element) =>
  captionOf(element).length <= 3 || [element, ...elementsIn(element)].some(isPicture);

/** For each kind of control: what it is exactly, then what people also call so. */
export const CONTROL_KINDS: Partial<Record<Kind, [exactly: Test, loosely: Test]>> = {
  button: [hasRole(/^button$/), (element) => isPressable(element) || isToggle(element)],
  link: [hasRole(/^link$/), isPressable],
  field: [takesText, isField],
  editor: [
    (element) => takesText(element) && (element.localName !== 'input' || Boolean(editorAround(element))),
    () => false,
  ],
  checkbox: [hasRole(/checkbox|switch/), (element) => isToggle(element) || element.hasAttribute('aria-pressed')],
  radio: [hasRole(/radio/), isToggle],
  dropdown: [
    (element) => opensSomething(element) && !hasRole(/option|menuitem|link/)(element),
    (element) => !isToggle(element),
  ],
  menu: [opensSomething, isPressable],
  option: [hasRole(/option|menuitem|radio/), (element) => isPressable(element) || isToggle(element)],
  menuitem: [hasRole(/menuitem/), isPressable],
  tab: [
    (element) => roleOf(element) === 'tab' || (isPressable(element) && isWithin(element, /^(tabs?|tabular|tabbar)$/)),
    isPressable,
  ],
  icon: [(element) => isPressable(element) && hasPicture(element), () => false],
};

export const HEADINGS = 'h1,h2,h3,h4,h5,h6,[role=heading]';

/** For each kind of area: how markup declares it, then the noun by which classes and ids hint at it. */
const AREA_KINDS: Partial<Record<Kind, [declared: string, hinted?: RegExp]>> = {
  heading: [HEADINGS, /^(heading|headline|title)$/],
  image: ['img,svg,canvas,[role=img]'],
  label: ['label,mark', /^(label|badge|tag|chip|pill)$/],
  cell: ['td,th,[role=cell],[role=gridcell]'],
  list: [
    'ul,ol,table,[role=list],[role=listbox],[role=grid],[role=table],[role=tree],[role=feed]',
    /^(list|listing|results|items|suggestions)$/,
  ],
  table: ['table,[role=table],[role=grid],[role=treegrid]', /^(table|grid)$/],
  menu: ['menu,[role=menu],[role=menubar],[role=listbox]', /^(menu|dropdown|popover)$/],
  dialog: ['dialog,[role=dialog],[role=alertdialog],[aria-modal=true]', /^(modal|dialog|popup|lightbox|drawer)$/],
  form: ['form,[role=form],[role=search]', /^form$/],
  navigation: ['nav,[role=navigation],[role=menubar]', /^(nav|navbar|navigation|menubar|mainmenu|topnav)$/],
  header: ['header,[role=banner]', /^(header|masthead|topbar|navbar)$/],
  footer: ['footer,[role=contentinfo]', /^footer$/],
  sidebar: ['aside,[role=complementary]', /^(sidebar|sidenav|aside)$/],
  toolbar: ['[role=toolbar]', /^toolbar$/],
  main: ['main,[role=main]', /^main$/],
  notice: [
    'output,[role=alert],[role=status],[aria-live=polite],[aria-live=assertive]',
    /^(toast|alert|flash|banner|notification|notice|snackbar|growl|callout|message|msg|error|success|warning|warn)$/,
  ],
  editor: ['textarea,[contenteditable]:not([contenteditable=false])', /^(editor|mirror)$/],
};

export const areaNoun = (kind: Kind | undefined): RegExp | undefined => kind && AREA_KINDS[kind]?.[1];

export const isAreaKind = (kind: Kind): boolean => kind in AREA_KINDS;

export function isOfAreaKind(element: Element, kind: Kind): boolean {
  const [declared, hinted] = AREA_KINDS[kind] ?? [];
  return (declared !== undefined && element.matches(declared)) || (hinted !== undefined && isHinted(element, hinted));
}

export const floats = (element: Element): boolean =>
  lineage(element)
    .slice(0, 5)
    .some((outer) => /fixed|absolute/.test(styleOf(outer).position));

const holdsEntries: Test = (list) => !isLayoutTable(list) && !isFormTable(list);

/** A kind's markup is often on the page with nothing in it, or on something that is not what people mean. */
const IS_PRESENT: Partial<Record<Kind, Test>> = {
  dialog: (element) =>
    isVisible(element) && shownText(element) !== '' && (element.matches('dialog,[role]') || floats(element)),
  notice: (element) => shownText(element) !== '' && !isControl(element),
  menu: (element) => shownText(element) !== '',
  list: (element) =>
    !element.closest(CHROME) &&
    holdsEntries(element) &&
    !isHinted(element, /^(breadcrumbs?|pagination|nav|tabs|menu)$/) &&
    !identifiersOf(element).some((words) => /^(menu|nav|navbar)$/.test(words.at(-2) ?? '')),
  table: (element) => !element.closest(CHROME) && holdsEntries(element),
  sidebar: (element) => boxOf(element).width < innerWidth / 2,
  header: (element) => boxOf(element).top + scrollY < 200 || styleOf(element).position !== 'static',
};

/** Headings and landmarks are hinted at only on pages that declare none. */
const DECLARED_WINS: Kind[] = ['heading', 'table', 'dialog', 'form', 'footer', 'main'];

export function areasOfKind(kind: Kind): Element[] {
  const [selector, noun] = AREA_KINDS[kind] ?? [];
  if (!selector) return [];
  const isPresent: Test = (element) =>
    element !== document.body &&
    element !== document.documentElement &&
    isShowing(element) &&
    (IS_PRESENT[kind]?.(element) ?? true);
  const declared = (): Element[] => select(selector).filter(isPresent);
  const hinted = (): Element[] => {
    if (!noun) return [];
    // The parts of a sidebar are often named for it, while nothing is named for the whole.
    const isHint: Test = (element) =>
      isHinted(element, noun) ||
      (kind === 'sidebar' &&
        identifiersOf(element).some((words) => words.slice(0, 2).some((word) => noun.test(word))) &&
        !isControl(element) &&
        boxOf(element).height > 150);
    const mayBe = new RegExp(noun.source.replace(/[$^]/g, ''), 'i');
    return elementsIn(document).filter(
      (element) => mayBe.test(rawIdentifiers(element)) && isHint(element) && isPresent(element),
    );
  };
  if (DECLARED_WINS.includes(kind))
    return firstFound(declared, () => outermost(hinted()), kind === 'dialog' ? unmarkedDialogs : () => []);
  const marked = unique([...declared(), ...hinted()]);
  if (kind === 'sidebar') return firstFound(() => marked, sideColumns);
  if (kind === 'header') return unique([...marked, ...(scrollY === 0 ? topBars() : [])]);
  if (kind !== 'list') return marked;
  const wideListsIn = (outer: Element): Element[] =>
    outermost(
      marked.filter((list) => list !== outer && holds(outer, list) && boxOf(list).width > boxOf(outer).width / 2),
    );
  // A whole page may have a class such as "order-list", for the one list that is on it.
  const lists = marked.filter((list) => marked.length > 50 || list.matches(selector) || wideListsIn(list).length !== 1);
  const isUnmarked = (parent: Element): boolean =>
    !lists.some((list) => holds(list, parent)) && wideListsIn(parent).length === 0;
  return [
    ...lists,
    ...unique([...repeatingParents(), ...parentsOfEntries()]).filter(
      (parent) => isPresent(parent) && isUnmarked(parent),
    ),
  ];
}
