// Which of a page's lines are worth their bytes, and how the rest are folded away.
import { looseKey, wordsOf } from '../page/phrases.ts';
import { type Line, lineageOf } from './snapshot.ts';
import { contentWords } from './terms.ts';

const ENTRIES_UNFOLDED = 12;
const SCORES = { match: 12, besideMatch: 0.4, popup: 8, notice: 4, onScreen: 2, control: 1, covered: -3, folded: -4 };
const bytesOf = ({ text, depth }: Line): number => Buffer.byteLength(text) + depth + 2;

/** A rare word of the step tells more than one that is in every row. */
function relevance(lines: Line[], wanted: string): number[] {
  const keys = [...new Set(contentWords(wanted))];
  const found = lines.map(({ text }) => {
    const words = new Set(wordsOf(text.replace(/\[\d+/g, '')));
    return keys.filter((key) => [...words].some((word) => word[0] === key[0] && looseKey(word) === key));
  });
  const counts = new Map(keys.map((key) => [key, found.filter((each) => each.includes(key)).length]));
  return found.map((each) => each.reduce((sum, key) => sum + SCORES.match / Math.sqrt(counts.get(key) ?? 1), 0));
}

function prominence({ piece, text }: Line, folded: Set<unknown>): number {
  const around = lineageOf(piece);
  const earned: [boolean | undefined, number][] = [
    [around.some(({ isPopup }) => isPopup), SCORES.popup],
    [/^(notice|heading|indicator)$/.test(piece.role) || /\bfocused[,)]/.test(text), SCORES.notice],
    [piece.isOnScreen, SCORES.onScreen],
    [piece.isControl || piece.pieces.some(({ isControl }) => isControl), SCORES.control],
    [text.includes('covered)'), SCORES.covered],
    [around.some((outer) => folded.has(outer)), SCORES.folded],
  ];
  return earned.reduce((sum, [applies, score]) => sum + (applies ? score : 0), 0);
}

/** The lines that fit in `bytes`, each with the groups that it is in. */
export function choose(lines: Line[], wanted: string, bytes: number): Set<Line> {
  const lists = new Set(lines.map(({ piece }) => piece.parent));
  const middles = [...lists].flatMap(
    (list) => list?.pieces.filter(({ isEntry }) => isEntry).slice(ENTRIES_UNFOLDED, -2) ?? [],
  );
  const [folded, matches] = [new Set(middles), relevance(lines, wanted)];
  const nearby = (index: number): number => Math.max(...matches.slice(Math.max(0, index - 3), index + 3));
  const ranked = lines
    .map((line, index) => ({
      line,
      score: (matches[index] ?? 0) + nearby(index) * SCORES.besideMatch + prominence(line, folded),
    }))
    .sort((a, b) => b.score - a.score);
  const chosen = new Set<Line>();
  let left = bytes;
  for (const { line } of ranked) {
    const needed: Line[] = [];
    for (let next: Line | undefined = line; next && !chosen.has(next); next = next.parent) needed.push(next);
    // A line that stands alone also costs the mark of a fold.
    const cost = needed.reduce((sum, each) => sum + bytesOf(each) + 4, 0);
    if (cost > left) continue;
    left -= cost;
    for (const each of needed) chosen.add(each);
  }
  return chosen;
}

/** `known` lines were sent before, so leaving them out is no fold. */
export function render(lines: Line[], chosen: Set<Line>, known: (line: Line) => boolean): string {
  const written: string[] = [];
  let fold: Line[] = [];
  const closeFold = (): void => {
    if (fold[0]) written.push(`${' '.repeat(fold[0].depth)}… ${fold.length} more`);
    fold = [];
  };
  for (const line of lines) {
    if (chosen.has(line)) {
      closeFold();
      written.push(' '.repeat(line.depth) + line.text);
    } else if (!known(line)) fold.push(line);
  }
  closeFold();
  return written.join('\n');
}
