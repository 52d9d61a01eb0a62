// The page may shift between aiming and pressing. A press that lands elsewhere is swallowed before the app sees it.
import { reaches } from './aim.ts';
import { lookAfresh } from './tree.ts';

const GESTURE = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick', 'auxclick', 'contextmenu'];

let expected: Element | undefined;
let held: { control: Element; box: DOMRect } | undefined;
let outcome: 'unseen' | 'landed' | 'missed' = 'landed';

export function expectPressOn(control: Element | undefined): void {
  expected = control;
  outcome = control ? 'unseen' : 'landed';
}

export const pressOutcome = (): typeof outcome => outcome;

function lands(event: Event, control: Element): boolean {
  lookAfresh();
  const hit = event.composedPath().find((node) => node instanceof Element);
  return hit !== undefined && reaches(hit, control);
}

/** A button that slides away between press and release gets no click. */
function hasSlipped(event: Event): boolean {
  if (!held?.control.isConnected || !held.control.matches('button,a[href],[role=button]')) return false;
  const { x, y, width } = held.control.getBoundingClientRect();
  return width > 0 && Math.hypot(x - held.box.x, y - held.box.y) > 3 && !lands(event, held.control);
}

function screen(event: Event): void {
  if (!event.isTrusted) return;
  if (expected && event.type === 'pointerdown') {
    outcome = lands(event, expected) ? 'landed' : 'missed';
    held = { control: expected, box: expected.getBoundingClientRect() };
    expected = undefined;
  } else if (event.type === 'pointerup') {
    if (hasSlipped(event)) outcome = 'missed';
    held = undefined;
  }
  if (outcome !== 'missed') return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function screenGestures(): void {
  for (const type of GESTURE) addEventListener(type, screen, true);
  addEventListener('keydown', () => expectPressOn(undefined), true);
}
