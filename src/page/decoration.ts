// Prepares the page for a picture. The executor picks what to blank, so that no secret is sent into the page.
import { elementOf, refOf } from './refs.ts';
import { childNodesOf, elementsIn, isElement, isText } from './tree.ts';

let decorations: Animation[] = [];

/** `own` is what an element draws itself. `pieces` are its children's texts, since markup may split a secret. */
type Legible = [ref: number, own: string, pieces: string[]];

const MOST_IN_GROUP = 2000;

const textOf = (node: Node): string => node.textContent ?? '';

/** An option, or an element with `display: contents`, has no box, so its text is drawn in its parent's. */
const isDrawnByParent = (node: Node): boolean =>
  isText(node) || (isElement(node) && !node.checkVisibility() && getComputedStyle(node).display !== 'none');

export function legibleParts(): Legible[] {
  return elementsIn(document).flatMap((element): Legible[] => {
    if (!element.checkVisibility()) return [];
    if (element.matches('input,textarea')) {
      const { value, placeholder } = element as HTMLInputElement;
      return [[refOf(element), value || placeholder, []]];
    }
    const children = childNodesOf(element).filter((child) => isText(child) || isElement(child));
    const own = children.filter(isDrawnByParent).map(textOf).join('');
    const pieces = children.length > 1 ? children.map(textOf) : [];
    const isSmallGroup = pieces.length > 0 && pieces.join('').length < MOST_IN_GROUP;
    return /\S/.test(own) || isSmallGroup ? [[refOf(element), own, pieces]] : [];
  });
}

/** Animations restyle an element without a change that the app could see. Empty lists take them off again. */
export function decorate(blanked: number[], outlined: number[]): void {
  for (const decoration of decorations) decoration.cancel();
  const apply = (refs: number[], style: Keyframe): Animation[] =>
    refs.flatMap((ref) => elementOf(ref)?.animate([style], { fill: 'forwards' }) ?? []);
  decorations = [
    ...apply(blanked, { filter: 'contrast(0)', backgroundColor: 'gray', color: 'transparent' }),
    ...apply(outlined, { boxShadow: '0 0 0 2px white, 0 0 0 6px #d6249f' }),
  ];
}
