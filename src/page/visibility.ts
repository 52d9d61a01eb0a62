import { childrenOf, lineage, parentOf, remembered } from './tree.ts';

export const styleOf = remembered((element: Element): CSSStyleDeclaration => getComputedStyle(element));
export const boxOf = remembered((element: Element): DOMRect => element.getBoundingClientRect());

/** Screen-reader text, collapsed panels and closed drawers are laid out, yet nobody sees them. */
function isTuckedAway(element: Element): boolean {
  const { position, overflow, display } = styleOf(element);
  const floats = position === 'absolute' || position === 'fixed';
  const clips = overflow !== 'visible' && display !== 'inline' && display !== 'contents';
  if ((!floats && !clips) || element === document.body || element === document.documentElement) return false;
  const box = boxOf(element);
  if (clips && (box.width <= 1 || box.height <= 1)) return true;
  if (!floats) return false;
  const { clip, clipPath } = styleOf(element);
  if (/^rect\([01]px,? [01]px,? [01]px,? [01]px\)$/.test(clip) || /^inset\((50|100)%\)$/.test(clipPath)) return true;
  // What has only been scrolled up in a pane is as far above the window, but not by its own offset.
  const isLifted = parentOf(element) === document.body || Number.parseFloat(styleOf(element).top) < -500;
  if (position === 'absolute') return box.right + scrollX < -500 || (box.bottom + scrollY < -500 && isLifted);
  const isOutside = box.right <= 0 || box.bottom <= 0 || box.left >= innerWidth || box.top >= innerHeight;
  return isOutside && box.width > 0 && box.height > 0;
}

/** A carousel or wizard lays its slides side by side behind an opening as wide as one. */
function isSlidAway(element: Element): boolean {
  const track = parentOf(element);
  const opening = [track, track && parentOf(track)].find(
    (outer) => outer && outer !== document.body && /hidden|clip/.test(styleOf(outer).overflowX),
  );
  if (!opening) return false;
  const [slide, view] = [boxOf(element), boxOf(opening)];
  if (view.width === 0 || slide.width < view.width * 0.9) return false;
  // The track is moved aside too, but its slides overflow it.
  const reach = Math.max(slide.width, element.scrollWidth - 1);
  return slide.right - reach >= view.right - 1 || slide.left + reach <= view.left + 1;
}

function isScaledAway(element: Element): boolean {
  const { transform, scale } = styleOf(element);
  return /^matrix\((0, 0, |[^,]+, 0, 0, 0,)/.test(transform) || /^(\S+ )?0( |$)/.test(scale);
}

const isClipped = remembered((element: Element): boolean => {
  if (isTuckedAway(element) || isSlidAway(element) || isScaledAway(element)) return true;
  const { position } = styleOf(element);
  // A positioned element escapes the ancestors that are not its containing block.
  const outer =
    position === 'fixed'
      ? undefined
      : position === 'absolute'
        ? (element as HTMLElement).offsetParent
        : parentOf(element);
  return outer ? isClipped(outer) : false;
});

function passes(element: Element, options: CheckVisibilityOptions): boolean {
  if (element.checkVisibility(options)) return true;
  const parent = parentOf(element);
  return styleOf(element).display === 'contents' && parent !== undefined && passes(parent, options);
}

/** It is drawn, though it may be empty. */
export const isShowing = remembered(
  (element: Element): boolean =>
    passes(element, { opacityProperty: true, visibilityProperty: true }) && !isClipped(element),
);

export const sizeOf = (element: Element): number => boxOf(element).width * boxOf(element).height;

export const hasArea = (element: Element): boolean => boxOf(element).width > 0 && boxOf(element).height > 0;

export const isVisible = remembered(
  (element: Element): boolean =>
    isShowing(element) &&
    (hasArea(element) ||
      childrenOf(element).some(isVisible) ||
      (styleOf(element).display === 'contents' && Boolean(element.textContent?.trim()))),
);

/** It would be visible but for its opacity, as a native checkbox under a styled one is. */
export const isTransparent = (element: Element): boolean =>
  !isVisible(element) && passes(element, { visibilityProperty: true }) && hasArea(element) && !isClipped(element);

const PARKED_BEYOND_PX = 5000;

/** Moved far off the page, as a row's actions may be until the pointer is over it. */
export function isParked(element: Element): boolean {
  const { right, bottom } = boxOf(element);
  const isOffset = (outer: Element): boolean =>
    [styleOf(outer).left, styleOf(outer).top].some((offset) => Number.parseFloat(offset) < -PARKED_BEYOND_PX);
  return Math.min(right, bottom) < -PARKED_BEYOND_PX && lineage(element).slice(0, 4).some(isOffset);
}
