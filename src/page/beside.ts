// A text with no label is known by the texts before and after it, which outlast a change of markup.
import type { Query } from '../vocabulary/targets.ts';
import { AGE, hint, isSameValue, nameKey } from './phrases.ts';
import { isIn } from './places.ts';
import { resolvePlaces } from './relations.ts';
import { showingWhole, textOf } from './text.ts';

/** Numbers and ages differ from run to run. */
const digestOf = (side: string, line: string): string =>
  hint(side + nameKey(line.replace(AGE, '0')).replace(/[\d.,:/-]+/g, '0'));

/** The one element in the places that shows the text as a whole, with digests of the lines on either side of it. */
export function standingOf(text: string, places: Query['places']): { element: Element; beside: string[] } | undefined {
  const areas = resolvePlaces(places) ?? [[document.body]];
  const [element, another] = showingWhole(text).filter((holder) => areas.some((area) => isIn(area, holder)));
  const lines = areas.flatMap((area) => textOf(area).split('\n')).filter((line) => /[\p{L}\p{N}]/u.test(line));
  const at = lines.findIndex((line) => isSameValue(line, text));
  if (!element || another || at < 0) return undefined;
  const sides = { before: lines[at - 1], after: lines[at + 1] };
  const beside = Object.keys(sides).flatMap((side) => {
    const line = sides[side as keyof typeof sides];
    return line && /\p{L}{2}/u.test(line) ? digestOf(side, line) : [];
  });
  return { element, beside };
}
