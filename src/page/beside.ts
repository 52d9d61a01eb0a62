// A text with no label is known by the texts before and after it, which outlast a change of markup.
import type { Query } from '../vocabulary/targets.ts';
import { isSameValue } from './phrases.ts';
import { isIn } from './places.ts';
import { resolvePlaces } from './relations.ts';
import { showingWhole, textOf } from './text.ts';

export interface Sides {
  before?: string;
  after?: string;
}

/** The one element in the places that shows the text as a whole, with the lines on either side of it. */
export function standingOf(text: string, places: Query['places']): { element: Element; sides: Sides } | undefined {
  const areas = resolvePlaces(places) ?? [[document.body]];
  const [element, another] = showingWhole(text).filter((holder) => areas.some((area) => isIn(area, holder)));
  const lines = areas.flatMap((area) => textOf(area).split('\n')).filter((line) => /[\p{L}\p{N}]/u.test(line));
  const at = lines.findIndex((line) => isSameValue(line, text));
  return element && !another && at >= 0
    ? { element, sides: { before: lines[at - 1], after: lines[at + 1] } }
    : undefined;
}
