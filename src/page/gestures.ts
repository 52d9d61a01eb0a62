// The page may shift between aiming and pressing. A press that lands elsewhere is swallowed before the app sees it.
import { reaches } from './aim.ts';
import { lookAfresh } from './tree.ts';

const GESTURE = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick', 'auxclick', 'contextmenu'];

let expected: Element | undefined;
let outcome: 'unseen' | 'landed' | 'missed' = 'landed';

export function expectPressOn(control: Element | undefined): void {
  expected = control;
  outcome = control ? 'unseen' : 'landed';
}

export const pressOutcome = (): typeof outcome => outcome;

function screen(event: Event): void {
  if (!event.isTrusted) return;
  if (expected && event.type === 'pointerdown') {
    lookAfresh();
    const hit = event.composedPath().find((node) => node instanceof Element);
    outcome = hit && reaches(hit, expected) ? 'landed' : 'missed';
    expected = undefined;
  }
  if (outcome !== 'missed') return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function screenGestures(): void {
  for (const type of GESTURE) addEventListener(type, screen, true);
  addEventListener('keydown', () => expectPressOn(undefined), true);
}
