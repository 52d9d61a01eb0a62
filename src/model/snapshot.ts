// Turns a page's outline into lines for the model, with short refs and no secrets.
import type { Part } from '../page/outline.ts';
import { oneLine, shorten } from '../page/phrases.ts';

/** A part of the page as the model knows it. `Home` is where it is: a frame. */
export interface Piece<Home = unknown> extends Omit<Part, 'parts'> {
  home: Home;
  /** The model's ref. */
  id?: number;
  parent?: Piece<Home>;
  pieces: Piece<Home>[];
}

export interface Line {
  text: string;
  piece: Piece;
  /** The line of the group that it is in. */
  parent?: Line;
  depth: number;
}

const LINE_LENGTH = 320;

export const everyPiece = <Home>(pieces: Piece<Home>[]): Piece<Home>[] =>
  pieces.flatMap((piece) => [piece, ...everyPiece(piece.pieces)]);

export const lineageOf = <Home>(piece: Piece<Home> | undefined): Piece<Home>[] =>
  piece ? [piece, ...lineageOf(piece.parent)] : [];

export const textIn = (piece: Piece): string =>
  everyPiece([piece])
    .flatMap(({ text, notes = [] }) => [text, ...notes])
    .join('\n');

/** What tells where a piece is, apart from its own text: its row, its label, and the titles around it. */
export function contextOf(piece: Piece): string {
  const titles = lineageOf(piece).flatMap((outer) => {
    const before = outer.parent?.pieces.slice(0, outer.parent.pieces.indexOf(outer)) ?? [];
    const heading = before.findLast(({ role }) => role === 'heading');
    const label = before.at(-1)?.isEntry || before.at(-1)?.pieces.length ? undefined : before.at(-1);
    const own = outer.pieces.length > 0 ? [outer, outer.pieces[0]] : [];
    return [heading, label, ...own].flatMap((title) => (title ? [title.text, ...(title.notes ?? [])] : []));
  });
  const entry = lineageOf(piece.parent).find(({ isEntry }) => isEntry);
  const inside = new Set(everyPiece([piece]));
  const beside = entry ? everyPiece([entry]).filter((other) => !inside.has(other)) : [];
  return [...titles, ...beside.map(({ text }) => text)].join('\n');
}

function headOf({ id, role, text, notes = [], isControl, otherSite }: Piece): string {
  const mark = id === undefined ? role && `[${role}]` : `[${id}${role && ` ${role}`}]`;
  const remarks = [...notes.map((note) => shorten(note, 400)), ...(otherSite ? [`to ${otherSite}`] : [])];
  const head = [mark, isControl ? shorten(text, 200) : oneLine(text), remarks.length > 0 && `(${remarks.join(', ')})`];
  return head.filter(Boolean).join(' ');
}

/** A small group fits on one line. */
function inline(piece: Piece, depth = 0): string | undefined {
  if (piece.pieces.length === 0) return headOf(piece);
  if (
    depth > 2 ||
    piece.pieces.length > 12 ||
    piece.pieces.filter(({ isEntry, pieces }) => isEntry && pieces.length > 0).length > 1
  )
    return undefined;
  const inner = piece.pieces.map((each) => inline(each, depth + 1));
  const text = `${headOf(piece)} {${inner.join(' ')}}`;
  return inner.includes(undefined) || text.length > LINE_LENGTH ? undefined : text;
}

export function linesOf(pieces: Piece[], parent?: Line): Line[] {
  const depth = parent ? parent.depth + 1 : 0;
  return pieces.flatMap((piece) => {
    const whole = inline(piece);
    const chunks =
      (whole ?? headOf(piece)).match(new RegExp(`\\S.{0,${LINE_LENGTH}}(?=\\s|$)|\\S{1,${LINE_LENGTH}}`, 'gu')) ?? [];
    const [head, ...rest] = chunks.map((text): Line => ({ text, piece, parent, depth }));
    if (!head) return [];
    const continued = rest.map((line) => ({ ...line, parent: head, depth: depth + 1 }));
    return [head, ...continued, ...(whole ? [] : linesOf(piece.pieces, head))];
  });
}
