// Finds the point at which real input reaches a control, or what is in the way.

import { DECLARED, faceOf, isDisabled, takesText } from './controls.ts';
import { floats } from './kinds.ts';
import { isField } from './names.ts';
import { shorten } from './phrases.ts';
import { shownText } from './text.ts';
import { elementAt, focusedElement, holds, labelElementsOf, lineage, lookAfresh, parentOf } from './tree.ts';
import type { Use } from './uses.ts';
import { boxOf, isParked, isVisible, styleOf } from './visibility.ts';

export interface Point {
  x: number;
  y: number;
}

/** `reveal` is where the pointer should go for a control that shows only under it. */
export type Aim = { point: Point } | { obstacle: string; reveal?: Point };

const ALIGNMENTS: (ScrollLogicalPosition | undefined)[] = [undefined, 'center', 'end', 'start'];
const SPOTS = [0.5, 0.15, 0.85, 0.04];

function describeElement(element: Element): string {
  const label = element.id
    ? `#${element.id}`
    : [...element.classList]
        .slice(0, 2)
        .map((name) => `.${name}`)
        .join('');
  const text = shorten(shownText(element), 60);
  return `<${element.localName}${label}>${text && ` "${text}"`}`;
}

/** A short transition has only one outcome, so it is brought forward instead of waited for. */
function finishTransitions(element: Element): void {
  for (const animation of document.getAnimations()) {
    const { effect } = animation;
    const moved = effect instanceof KeyframeEffect ? effect.target : null;
    const isBrief = Number(effect?.getComputedTiming().endTime) <= 1000 && animation.playbackRate !== 0;
    // A panel that unfolds elsewhere moves the control too.
    const reflows =
      animation instanceof CSSTransition &&
      /^(max-|min-)?(height|width)$|^(margin|padding|grid)/.test(animation.transitionProperty);
    if (moved && isBrief && animation.playState === 'running' && (reflows || holds(moved, element))) animation.finish();
  }
  lookAfresh();
}

/** Whether input at `hit` works the control. A field's own decoration may lie over it. */
export function reaches(hit: Element, control: Element): boolean {
  const face = faceOf(control) ?? control;
  if (holds(face, hit) || holds(control, hit)) return true;
  if (labelElementsOf(control).some((label) => holds(label, hit))) return !hit.closest('a[href],button');
  // A caption lets the pointer through to the shape that it labels, and a card's link may be stretched over its text.
  const isCaption =
    styleOf(face).pointerEvents === 'none' || (hit.matches('a[href]') && styleOf(hit).position === 'static');
  if (isCaption && !control.matches(DECLARED))
    return lineage(face)
      .slice(1, 4)
      .some((outer) => outer !== document.body && holds(outer, hit));
  const wrapper = isField(control)
    ? lineage(control)
        .slice(1, 4)
        .findLast((outer) => boxOf(outer).height < boxOf(control).height + 36)
    : undefined;
  return wrapper !== undefined && holds(wrapper, hit) && !hit.closest(DECLARED);
}

function pointsOn(face: Element): Point[] {
  const own = [...face.getClientRects()].filter(({ width, height }) => width > 0 && height > 0);
  const range = document.createRange();
  range.selectNodeContents(face);
  return (own.length > 0 ? own : [...range.getClientRects()]).slice(0, 3).flatMap((box) => {
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    if (right - left < 1 || bottom - top < Math.min(box.height, 8)) return [];
    return SPOTS.map((spot) => ({ x: left + (right - left) * spot, y: (top + bottom) / 2 }));
  });
}

/** A person's click would leave the field, which commits its value and takes its suggestions away. */
function leaveField(control: Element): void {
  const field = focusedElement();
  if (field instanceof HTMLElement && field !== control && takesText(field)) field.blur();
}

const isSuggestion = (cover: Element): boolean =>
  floats(cover) && cover.closest('ul,[role=option],[role=listbox]') !== null;

function aimAtFace(control: Element, face: Element): Aim {
  let cover: Element | undefined;
  for (const block of ALIGNMENTS) {
    if (block) face.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
    if (block) lookAfresh();
    // A menu entry may hold its open submenu, below its own caption.
    const caption = face.querySelector(':scope > :first-child:has(+ ul)');
    const hits = pointsOn(caption ?? face).map((point) => ({ point, hit: elementAt(point.x, point.y) }));
    const good = hits.filter(({ hit }) => hit && reaches(hit, control));
    // The middle of a row or card may be one of its own buttons.
    const isInnerControl = (hit?: Element): boolean => {
      const inner = hit?.closest(DECLARED);
      return Boolean(inner && inner !== control && holds(face, inner));
    };
    const best =
      good.find(({ hit }) => !isInnerControl(hit)) ??
      good.find(({ hit }) => hit?.closest(DECLARED)?.textContent?.trim() === (caption ?? face).textContent?.trim());
    if (best) return { point: best.point };
    cover = hits[0]?.hit ?? cover;
  }
  if (cover && isSuggestion(cover)) leaveField(control);
  return { obstacle: cover ? `is covered by ${describeElement(cover)}` : 'is outside the window' };
}

export function aimAt(control: Element, use: Use): Aim {
  if (use !== 'point' && isDisabled(control)) {
    leaveField(control);
    return { obstacle: 'is disabled' };
  }
  if (use === 'type' && takesText(control) && (control as HTMLInputElement).readOnly)
    return { obstacle: 'is read-only' };
  finishTransitions(control);
  const face = faceOf(control);
  if (face && !isParked(face)) return aimAtFace(control, face);
  const outer = lineage(parentOf(control) ?? control).find((each) => isVisible(each) && !isParked(each));
  const around = outer && aimAtFace(outer, outer);
  return { obstacle: 'is hidden', reveal: around && 'point' in around ? around.point : undefined };
}

/** Where a point inside a frame lies in the page that holds the frame. */
export function aimThrough(frame: Element, inner: Point): Aim {
  for (const block of ALIGNMENTS) {
    if (block) frame.scrollIntoView({ block, behavior: 'instant' });
    const { x, y } = frame.getBoundingClientRect();
    const { paddingLeft, paddingTop } = styleOf(frame);
    const point = {
      x: x + frame.clientLeft + Number.parseFloat(paddingLeft) + inner.x,
      y: y + frame.clientTop + Number.parseFloat(paddingTop) + inner.y,
    };
    if (elementAt(point.x, point.y) === frame) return { point };
  }
  return { obstacle: 'is in a frame that is covered' };
}
