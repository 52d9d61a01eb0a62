import { idOf, testIdOf } from './hints.ts';
import { nameKey, wordsOf } from './phrases.ts';
import { elementsIn, remembered, unique } from './tree.ts';
import { styleOf } from './visibility.ts';

/** What an icon depicts, then what that usually means. */
const ICONS: [pictures: string, meanings: string][] = [
  ['trash trashcan bin wastebasket garbage dustbin 🗑', 'delete remove'],
  ['gear cog cogs cogwheel gearwheel ⚙', 'settings preferences configuration config'],
  ['pencil pen ✎ ✏', 'edit'],
  ['magnifier magnifyingglass magnify loupe 🔍', 'search find'],
  ['cart shoppingcart basket shoppingbasket bag shoppingbag trolley 🛒', ''],
  ['person user avatar 👤', 'account profile'],
  ['hamburger burger bars threelines threebars ☰', 'menu mainmenu navigationmenu'],
  [
    'kebab ellipsis dots threedots threedot ellipsisv ellipsish ellipsisvertical dotshorizontal morevertical morehorizontal dotsvertical morevert morehoriz meatballs ⋮ ⋯ ...',
    'more overflow',
  ],
  ['plus + ➕', 'add new create increase increment'],
  ['minus - ➖', 'decrease decrement'],
  ['x cross times xmark × ✕ ✖ ✗', 'close dismiss'],
  ['bell 🔔', 'notification notifications'],
  ['house 🏠', 'home'],
  ['heart ♥ ♡ ❤', 'like favorite favourite wishlist'],
  ['star ★ ☆ ⭐', 'favorite favourite'],
  ['eye 👁', 'view show visibility preview'],
  ['questionmark question ?', 'help'],
  ['i ⓘ', 'info information'],
  ['floppy floppydisk disk 💾', 'save'],
  ['funnel', 'filter'],
  ['paperclip clip 📎', 'attach attachment'],
  ['envelope ✉', 'mail email'],
  ['printer 🖨', 'print'],
  ['clipboard', 'copy'],
  ['padlock 🔒', 'lock'],
  ['tick checkmark check ✓ ✔', 'done'],
  ['arrowleft leftarrow chevronleft arrowback backarrow ← ‹', 'back previous prev'],
  ['arrowright rightarrow chevronright arrowforward → ›', 'next forward'],
  ['arrow caret chevron arrowdown downarrow caretdown chevrondown angledown arrowdropdown ▾ ▼', 'expandmore'],
  ['rotate ↻ ⟳', 'refresh reload'],
  ['moon 🌙', 'darkmode'],
  ['', 'logout signout'],
];
const FAMILIES = ICONS.map(([pictures, meanings]) => ({
  pictures: pictures.split(' '),
  all: `${pictures} ${meanings}`.split(' ').filter(Boolean),
}));

/** Words of icon sets and of their styles. */
const FILLER =
  /^(icons?|ico|svg|img|image|png|btn|button|link|toggle|fa[srlb]?|bi|mdi|pi|ti|ri|la|ph|lucide|feather|octicon|glyphicon|anticon|codicon|material|symbols|mui|root|solid|regular|outlined?|fill(ed)?|rounded|line|alt|circle|square|o|sm|md|lg|small|medium|large|fw|header|nav|navbar|js|ui|\d+)$/;

export const isIconFont = (element: Element): boolean =>
  element.childElementCount === 0 &&
  /icon|material symbols|awesome/i.test(styleOf(element).fontFamily.split(',')[0] ?? '');

export const isPicture = (element: Element): boolean =>
  element.matches('svg,img,use,i:empty,span:empty,[role=img],[class*=icon i]:empty') || isIconFont(element);

const fileName = (address: string | null): string =>
  address?.startsWith('data:') ? '' : (address?.match(/([\w-]+)(\.\w+)?(\?.*)?$/)?.[1] ?? '');

function labelsOf(part: Element): string[] {
  return [
    ...part.classList,
    testIdOf(part) ?? '',
    ...['data-icon', 'icon', 'alt'].map((name) => part.getAttribute(name) ?? ''),
    fileName(part.getAttribute('src')),
    part.localName === 'use' ? fileName(part.getAttribute('href') ?? part.getAttribute('xlink:href')) : '',
    isIconFont(part) ? (part.textContent ?? '') : '',
  ];
}

/** An app's own initials may stand before the word that says that an icon follows: `xy-icon-trash`. */
const withoutPrefix = (words: string[]): string[] =>
  /^.{1,3} (icons?|image|svg) /.test(words.join(' ')) ? words.slice(1) : words;

const keysOf = (labels: string[]): string[] =>
  unique(
    labels.map((label) =>
      withoutPrefix(wordsOf(label))
        .filter((word, at, all) => !FILLER.test(word) && !(word === 'sign' && at === all.length - 1))
        .join(''),
    ),
  ).filter(Boolean);

/** Icon sets often put the icon's name on an element around its drawing. */
const wrapsDrawing = (element: Element): boolean =>
  element.matches(':is(i,span):has(>svg:only-child)') && element.textContent?.trim() === '';

const picturesIn = (control: Element): Element[] =>
  [control, ...elementsIn(control).slice(0, 12)].filter((part) => isPicture(part) || wrapsDrawing(part));

/** All that the markup says of a control's icon, as keys such as `trash` and `shoppingcart`. */
export const iconKeysOf = remembered((control: Element): string[] => {
  const glyph = control.textContent?.trim() ?? '';
  const own = [...labelsOf(control), idOf(control)];
  return [
    ...keysOf([...picturesIn(control).flatMap(labelsOf), ...own]),
    ...(glyph && glyph.length <= 3 ? [nameKey(glyph)] : []),
  ];
});

/** What the icon is, where that can be told. Other classes would make a restyled control look like a new one. */
export function iconOf(control: Element): string | undefined {
  const known = iconKeysOf(control).find((key) => FAMILIES.some(({ all }) => all.includes(key)));
  const labels = picturesIn(control).flatMap(labelsOf);
  return (
    known ?? keysOf(labels.filter((label) => /icon|^(fa|bi|mdi|lucide)-/i.test(label) && !/mui|css-/i.test(label)))[0]
  );
}

export const depictsSomething = (name: string): boolean =>
  FAMILIES.some(({ pictures }) => pictures.includes(nameKey(name)));

/** The name, and the other names of the same icon. */
export function iconSynonyms(name: string): string[] {
  const key = nameKey(name);
  return [key, ...FAMILIES.filter(({ all }) => all.includes(key)).flatMap(({ all }) => all)];
}
