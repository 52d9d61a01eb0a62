// What a page said when it was first drawn. An error that the server sent may be gone before a check looks for it.
import { noteFlashes } from './flashes.ts';
import { areasOfKind } from './kinds.ts';
import { hasPhrase, tellsOfProgress } from './phrases.ts';
import { hasHadInput, now, onNextFrame } from './timers.ts';
import { lookAfresh } from './tree.ts';

const TROUBLE =
  /\b(errors?|fail(s|ed|ure)|invalid|incorrect|wrong|denied|declined|expired|unable|could ?n.t|cannot)\b/i;

let arrival = { at: 0, lines: [] as string[] };

// biome-ignore lint/performance/useDomNodeTextContent: only what is drawn counts, and this is the fastest way to it.
const drawnLines = (): string[] => (document.body?.innerText ?? '').split(/[\n\t]/).filter((line) => line.trim());

function noteArrival(): void {
  arrival = { at: now(), lines: drawnLines() };
  lookAfresh();
  noteFlashes(areasOfKind('notice'), []);
}

export function watchArrival(): void {
  // A quick replay may act before the first frame, and what that brings up did not arrive with the page.
  addEventListener('DOMContentLoaded', () => onNextFrame(() => hasHadInput() || noteArrival()), { once: true });
}

/** A placeholder such as "No results" makes way for other text, whereas a message just goes. */
export function arrivedAndWent(phrase: string, since: number): boolean {
  const said = arrival.at < since ? [] : arrival.lines.filter((line) => hasPhrase(line, phrase));
  if (said.length === 0) return false;
  const lines = drawnLines();
  if (lines.some((line) => hasPhrase(line, phrase))) return false;
  const earlier = new Set(arrival.lines);
  const isReplaced = lines.some((line) => !earlier.has(line));
  return said.some((line) => !tellsOfProgress(line) && (!isReplaced || TROUBLE.test(line)));
}
