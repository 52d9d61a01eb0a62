import { nameKey, normalise, undecorated, wordsOf } from './phrases.ts';
import { childNodesOf, elementsIn, innermost, isElement, isText, lineage, parentOf, remembered } from './tree.ts';
import { isShowing, styleOf } from './visibility.ts';

const typedInto = new WeakSet<Element>();

/** What a test typed into an editor is not something that the app shows. */
export function markAsTypedInto(editor: Element): void {
  typedInto.add(editor);
}

export const isTypedInto = (element: Element): boolean => typedInto.has(element);

let readsFields = false;

/** Counts what the app has put into editable fields as shown. That is safe only for a text that the test never typed. */
export function readingFields<Result>(read: () => Result): Result {
  readsFields = true;
  try {
    return read();
  } finally {
    readsFields = false;
  }
}

function fieldText(field: HTMLInputElement | HTMLTextAreaElement): string {
  const isCaption = /^(submit|button|reset)$/.test(field.type);
  const isFixed = (field.readOnly || field.disabled) && !/^(password|checkbox|radio)$/.test(field.type);
  const isApps = (isFixed || (readsFields && !/^(password|checkbox|radio)$/.test(field.type))) && !typedInto.has(field);
  return isShowing(field) && (isCaption || isApps) ? field.value : '';
}

function isLegible(element: Element): boolean {
  if (!isShowing(element)) return false;
  const { fontSize, color, backgroundClip } = styleOf(element);
  return fontSize !== '0px' && (!/^rgba\(.*, 0\)$/.test(color) || backgroundClip === 'text');
}

function gapAround(element: Element): string {
  const style = styleOf(element);
  if (style.display === 'contents') return '';
  if (style.display !== 'inline' || element.localName === 'br') return '\n';
  if (element.localName === 'a' || element instanceof SVGElement || element.localName === 'img') return '\n';
  const isSetApart = [style.marginLeft, style.marginRight, style.paddingLeft].some((gap) => Number.parseFloat(gap) > 2);
  return isSetApart ? '\n' : '';
}

function drawnText(node: Node, leaveOut: (element: Element) => boolean): string {
  if (isText(node)) {
    const parent = parentOf(node);
    if (!/\S/.test(node.data)) return node.data && ' ';
    const isFolded = parent instanceof HTMLDetailsElement && !parent.open;
    return parent && !isFolded && isLegible(parent) ? node.data.replace(/\s+/g, ' ') : '';
  }
  if (!isElement(node) || styleOf(node).display === 'none') return '';
  if (leaveOut(node) || node instanceof HTMLSelectElement) return '\n';
  if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) return `\n${fieldText(node)}\n`;
  const gap = gapAround(node);
  let text = gap;
  for (const child of childNodesOf(node)) text += drawnText(child, leaveOut);
  return text + gap;
}

const tidy = (text: string): string =>
  text
    .replace(/ *\n\s*/g, '\n')
    .replace(/ +/g, ' ')
    .trim();

/** What a person can read there, with a line for each block. */
export const textOf = (nodes: Node[], leaveOut = isTypedInto): string =>
  tidy(nodes.map((node) => drawnText(node, (element) => element !== node && leaveOut(element))).join(''));

export const shownText = remembered((element: Element): string => textOf([element]));

export const piecesOf = (element: Element): string[] => shownText(element).split('\n').filter(Boolean);

export const pageText = (): string => (document.body ? shownText(document.body) : '');

/** A cheap test that a text might hold the name, to spare most elements the costly ones. */
export function mightHold(name: string): (text: string) => boolean {
  const key = nameKey(name);
  const letters = [...key].slice(0, 12).map((character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  const pattern = new RegExp(letters.join('[^\\p{L}\\p{N}]*'), 'iu');
  return (text) => pattern.test(text) || (/[^ -~\s]/.test(text) && pattern.test(normalise(text)));
}

const ownText = (element: Element): string =>
  childNodesOf(element)
    .map((child) => (isText(child) ? child.data : ''))
    .join('\n');

/** The smallest visible elements that have the name as their whole text, or as one whole line of it. */
export function showingWhole(name: string, keyOf = nameKey): Element[] {
  const key = keyOf(name);
  if (key === '') return [];
  // Markup may split a name anywhere, as highlighting does, so the search starts from its first letters.
  const start = mightHold([...(wordsOf(name)[0] ?? name)].slice(0, 2).join(''));
  const mayBeWhole = mightHold(keyOf === nameKey ? name : name.slice(0, 3));
  const isName = (text: string): boolean => keyOf(undecorated(text)) === key || keyOf(text) === key;
  const found: Element[] = [];
  for (const element of elementsIn(document)) {
    if (!element.firstChild && !element.shadowRoot && element.localName !== 'slot') continue;
    const own = ownText(element);
    if (!start(own)) continue;
    const holder = lineage(element)
      .slice(0, 4)
      .find((outer) => {
        const isLine = outer === element && mayBeWhole(own) && piecesOf(outer).some(isName);
        if (isLine || outer.childElementCount > 8) return isLine;
        const content = outer.textContent ?? '';
        return content.length < name.length * 4 + 400 && mayBeWhole(content) && isName(shownText(outer));
      });
    if (holder) found.push(holder);
  }
  return innermost(found);
}
