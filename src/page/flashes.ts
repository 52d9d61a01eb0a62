// Short texts that appeared after an action. A toast may be gone before the check that asks for it.
import { isOfAreaKind } from './kinds.ts';
import { normalise } from './phrases.ts';
import { rowAround } from './rows.ts';
import { isTypedInto, shownText } from './text.ts';
import { now, onNextFrame } from './timers.ts';
import { isElement, lineage, lookAfresh, parentOf, unique } from './tree.ts';
import { styleOf } from './visibility.ts';

export interface Flash {
  holder: Element;
  /** The holder and what was around it, each with the node before it, since they may leave the page. */
  trail: { element: Element; before: Node | null }[];
  text: string;
  at: number;
  isNotice: boolean;
  isEntry: boolean;
}

const MOST_CHARACTERS = 400;
const FADE_IN_FRAMES = 20;
const isShort = (element: Element): boolean => (element.textContent?.length ?? 0) < MOST_CHARACTERS;
let flashes: Flash[] = [];

/** The whole line counts, or "$10" added before ".99" would pass for $10. */
const lineOf = (element: Element): Element | undefined =>
  lineage(element).find((outer) => styleOf(outer).display !== 'inline');

export function noteFlashes(nodes: Node[], removed: Node[], framesLeft = FADE_IN_FRAMES): void {
  const elements = unique(
    nodes.flatMap((node) => (node.isConnected && (isElement(node) ? node : parentOf(node))) || []),
  );
  const short = elements.filter((element) => isShort(element) && element.textContent?.trim());
  if (short.length === 0) return;
  lookAfresh();
  // What was drawn again is not news.
  const before = normalise(removed.map((node) => node.textContent?.slice(0, 5000)).join('')).replace(/\s/g, '');
  const fadingIn: Element[] = [];
  for (const holder of unique(short.flatMap((element) => lineOf(element) ?? []))) {
    if (!isShort(holder) || lineage(holder).some(isTypedInto)) continue;
    const text = shownText(holder);
    if (text === '' && holder.checkVisibility()) fadingIn.push(holder);
    if (text === '' || before.includes(normalise(text).replace(/\s/g, ''))) continue;
    const isNotice = [...lineage(holder).slice(0, 4), ...holder.querySelectorAll('*')].some((element) =>
      isOfAreaKind(element, 'notice'),
    );
    flashes = [
      ...flashes.slice(-100),
      {
        holder,
        trail: lineage(holder).map((element) => ({ element, before: element.previousSibling })),
        text,
        at: now(),
        isNotice,
        isEntry: !isNotice && holder.localName !== 'p' && rowAround(holder) !== undefined,
      },
    ];
  }
  if (fadingIn.length > 0 && framesLeft > 0) onNextFrame(() => noteFlashes(fadingIn, removed, framesLeft - 1));
}

export const flashesSince = (since: number): Flash[] => flashes.filter(({ at }) => at >= since);

/** A heading's section is a run of siblings, and one that has been removed is known by the node before it. */
export const stoodIn = ({ trail }: Flash, areas: Node[][]): boolean =>
  areas.some((area) =>
    trail.some(
      ({ element, before }) =>
        area.includes(element) || (area.length > 1 && !element.isConnected && before !== null && area.includes(before)),
    ),
  );

/** It went away, as a toast does. A value that was overwritten or an entry that was taken back does not count. */
export const cameAndWent = ({ holder, isEntry }: Flash): boolean =>
  !isEntry && (!holder.isConnected || shownText(holder) === '');
