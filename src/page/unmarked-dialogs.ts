// Dialogs that nothing in the markup declares, and that people know by how they lie over the page.
import { DECLARED } from './controls.ts';
import { shownText, textOf } from './text.ts';
import { childrenOf, elementAt, firstFound, holds, lineage, outermost, select } from './tree.ts';
import { boxOf, isVisible, sizeOf, styleOf } from './visibility.ts';

export const isBackdrop = (element: Element): boolean =>
  styleOf(element).position === 'fixed' && sizeOf(element) > innerWidth * innerHeight * 0.8;

const dims = (element: Element): boolean =>
  sizeOf(element) > innerWidth * innerHeight * 0.8 && /[,/] 0\.\d+\)$/.test(styleOf(element).backgroundColor);

/** A box with a button, in the middle of a layer that dims the page. */
function boxesOverBackdrop(): Element[] {
  const middle = elementAt(innerWidth / 2, innerHeight / 2);
  const line = middle ? lineage(middle) : [];
  const layer = line.find(isBackdrop);
  if (!layer || ![...line.slice(0, line.indexOf(layer) + 1), ...childrenOf(layer)].some(dims)) return [];
  return layer.querySelector('button') && shownText(layer) !== '' ? [layer] : [];
}

/** A toast or a save bar has a way out too, but is low and keeps to an edge of the window. */
const TALLEST_NOTICE_PX = 160;
const EDGE_PX = 50;
const OFF_CENTRE_PX = 12;

const says = (element: Element, name: RegExp): boolean =>
  [element.textContent, ...['value', 'title', 'aria-label'].map((key) => element.getAttribute(key))].some((text) =>
    name.test(text?.trim() ?? ''),
  );

/** The controls that say "Cancel", whatever they are made of. */
export const cancelControls = (): Element[] =>
  select('a,button,label,[type=button],[type=submit],[role=button]').filter(
    (control) => says(control, /^(cancel|no)$/i) && isVisible(control) && !control.matches('label:has(input)'),
  );

/** An app may lay out all of its panes by position, and those hide nothing. */
function hidesContent(box: Element): boolean {
  const { x, y, width, height } = boxOf(box);
  const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
  return (
    holds(box, stack[0] ?? document) &&
    stack.some((other) => !holds(box, other) && !holds(other, box) && shownText(other) !== '')
  );
}

const isLifted = (box: Element): boolean => /fixed|absolute/.test(styleOf(box).position);
const saysSomething = (box: Element): boolean => /\p{L}/u.test(textOf([box], (inner) => inner.matches(DECLARED)));

function boxAround(wayOut: Element): Element[] {
  const line = lineage(wayOut).slice(1);
  const lifted = line.filter((outer) => isLifted(outer) && saysSomething(outer));
  // A title bar may be positioned within its window.
  const layer = lifted.find((outer) => boxOf(outer).height > 60);
  const box =
    layer && line.slice(0, line.indexOf(layer) + 1).findLast((outer) => boxOf(outer).width < innerWidth * 0.9);
  return box && saysSomething(box) && hidesContent(box) ? [box] : [];
}

const isTall = (box: Element): boolean => boxOf(box).height > TALLEST_NOTICE_PX;

function edgesTouched(box: Element): number {
  const { top, left, right, bottom } = boxOf(box);
  return [Math.min(top, innerHeight - bottom), Math.min(left, innerWidth - right)].filter((gap) => gap < EDGE_PX)
    .length;
}

/** A box that floats over the page and has a way out. A chat or an offer keeps to a corner. */
function floatingBoxes(): Element[] {
  const closers = select('[title=close i],[aria-label=close i]').filter(isVisible);
  const asking = cancelControls()
    .flatMap(boxAround)
    .filter((box) => isTall(box) || edgesTouched(box) === 0);
  return [...asking, ...closers.flatMap(boxAround).filter((box) => isTall(box) && edgesTouched(box) < 2)];
}

/** A box with a button that floats in the very middle of the window needs no way out. */
function centredBoxes(): Element[] {
  const middle = elementAt(innerWidth / 2, innerHeight / 2);
  const isCentred = (box: Element): boolean => {
    const { x, y, width, height } = boxOf(box);
    const offset = Math.hypot(x + width / 2 - innerWidth / 2, y + height / 2 - innerHeight / 2);
    return isLifted(box) && offset < OFF_CENTRE_PX && width < innerWidth * 0.9;
  };
  const box = middle && lineage(middle).findLast(isCentred);
  return box?.querySelector('button') && saysSomething(box) && hidesContent(box) ? [box] : [];
}

export const unmarkedDialogs = (): Element[] =>
  firstFound(boxesOverBackdrop, () => outermost([...floatingBoxes(), ...centredBoxes()]));
