// Prepares the page for a picture. The executor picks what to blank, so that no secret is sent into the page.
import { elementOf, refOf } from './refs.ts';
import { childNodesOf, elementsIn, isText } from './tree.ts';

let decorations: Animation[] = [];

/** Each element that draws text, with all of its text, since markup may split a secret. */
export function legibleParts(): [ref: number, text: string][] {
  return elementsIn(document).flatMap((element): [number, string][] => {
    if (element.matches('input,textarea')) return [[refOf(element), (element as HTMLInputElement).value]];
    const content = element.textContent ?? '';
    const drawsText = childNodesOf(element).some((child) => isText(child) && /\S/.test(child.data));
    const isSmallGroup = element.childElementCount > 1 && content.length < 300;
    return (drawsText || isSmallGroup) && element.checkVisibility() ? [[refOf(element), content]] : [];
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
