// The page as one step's model sees it: refs that last, and a memory of what it has been shown.
import type { Frame } from 'playwright';
import { settle, USUAL } from '../../browser/calm.ts';
import type { Session } from '../../browser/session.ts';
import { askFrames } from '../../browser/sight.ts';
import { choose, render } from '../../model/ranking.ts';
import { Refused } from '../../model/reply.ts';
import { contextOf, everyPiece, type Line, lineageOf, linesOf, type Piece, textIn } from '../../model/snapshot.ts';
import { redactAcross } from '../../model/split-secrets.ts';
import type { Part } from '../../page/outline.ts';
import { nameKey, undecorated } from '../../page/phrases.ts';
import { describeWindow } from './window.ts';

export type Pointed = Piece<Frame> & { ref: number };

const USUAL_BYTES = 5600;
const ASKED_FOR_BYTES = 16_000;

/** The model must see more of the page before its move can be made. It has done nothing wrong. */
export class LookAgain extends Error {
  look?: string;

  constructor(message: string, look?: string) {
    super(message);
    this.look = look;
  }
}

const keyOf = ({ text, piece }: Line): string => `${lineageOf(piece).find(({ id }) => id)?.id} ${text}`;

export class View {
  readonly #session: Session;
  readonly #ids = new Map<number, number>();
  /** Every piece that has had a ref, as it was last seen. */
  readonly #known = new Map<number, Pointed>();
  #roots: Piece<Frame>[] = [];
  #lines: Line[] = [];
  #sent = new Map<string, Line>();

  constructor(session: Session) {
    this.#session = session;
  }

  get text(): string {
    return this.#roots.map(textIn).join('\n');
  }

  async refresh(): Promise<void> {
    const session = this.#session;
    await settle(session, USUAL);
    const answers = await askFrames(
      session.framesFor([]),
      (frame) => session.ask(frame, 'outline'),
      (parts) => parts.length > 0,
    );
    this.#roots = answers.map(({ frame, answer }) =>
      this.#adopt({ role: frame.parentFrame() ? 'frame' : 'page', text: '', parts: answer }, frame),
    );
    redactAcross(everyPiece(this.#roots), session.rules.variables.redactor);
    this.#lines = linesOf(this.#roots.flatMap((root) => (root.role === 'page' ? root.pieces : root)));
  }

  forgetWhatWasSent(): void {
    this.#sent.clear();
  }

  /** What the model has not been shown yet, best first. `look` is a ref to unfold, or words to search for. */
  async describe(step: string, look?: string): Promise<string> {
    const present = new Set(this.#lines.map(keyOf));
    const gone = [...this.#sent].filter(([key]) => !present.has(key));
    for (const [key] of gone) this.#sent.delete(key);
    const isKnown = (line: Line): boolean => this.#sent.has(keyOf(line));
    const unfolded = Number(look?.match(/^\[?(\d+)\]?$/)?.[1]);
    const inside = this.#known.has(unfolded) ? this.#linesIn(unfolded) : undefined;
    const news = (inside ?? this.#lines).filter((line) => !isKnown(line));
    const chosen = choose(news, look && !inside ? look : step, inside ? ASKED_FOR_BYTES : USUAL_BYTES);
    const heading =
      this.#sent.size === 0
        ? []
        : [this.#describeGone(gone.map(([, line]) => line)), chosen.size > 0 ? 'New or changed:' : 'Nothing new.'];
    const body = render(this.#lines, chosen, isKnown);
    for (const line of chosen) this.#sent.set(keyOf(line), line);
    const text = [...(await describeWindow(this.#session)), ...heading, body].filter(Boolean).join('\n');
    return `<page>\n${text.replace(/<(?=\/?page)/gi, '‹')}\n</page>`;
  }

  /** A part that has been drawn anew is known by its role, text and surroundings. */
  pointedAt(id: number): Pointed {
    const last = this.#known.get(id);
    if (!last) throw new Refused(`There is no ref ${id}.`);
    const pieces = this.#pointable();
    if (pieces.includes(last)) return last;
    const twins = pieces
      .filter(({ role, text }) => role === last.role && text === last.text)
      .filter((piece) => contextOf(piece) === contextOf(last));
    if (twins[0] && twins.length === 1) return twins[0];
    throw new LookAgain(`Ref ${id} is no longer on the page.`);
  }

  called(name: string): Pointed {
    const named = this.#pointable().filter(({ text }) => nameKey(undecorated(text)) === nameKey(name));
    const controls = named.filter(({ isControl, notes }) => isControl && !notes?.includes('covered'));
    const inFront = named.filter((piece) => lineageOf(piece).some(({ isPopup }) => isPopup));
    const [only] =
      [controls, controls.filter((piece) => inFront.includes(piece)), inFront].find(({ length }) => length === 1) ?? [];
    if (only) return only;
    throw new LookAgain(`No single control is called "${name}". Point at it by its ref.`, name);
  }

  /** A verdict or a choice stands only on text that the model was shown. */
  ensureSeen({ id = 0 }: Pointed): void {
    if (this.#linesIn(id).every((line) => this.#sent.has(keyOf(line)))) return;
    throw new LookAgain(`You had not seen all of ref ${id}. Here is more of it: answer again.`, String(id));
  }

  #pointable(): Pointed[] {
    return everyPiece(this.#roots).filter((piece): piece is Pointed => piece.ref !== undefined);
  }

  #linesIn(id: number): Line[] {
    const inside = this.#lines.filter(({ piece }) => lineageOf(piece).some((outer) => outer.id === id));
    const around = lineageOf<unknown>(this.#known.get(id));
    return inside.length > 0 ? inside : this.#lines.filter(({ piece }) => around.includes(piece)).slice(-1);
  }

  #adopt({ parts = [], ...part }: Part, home: Frame, parent?: Piece<Frame>): Piece<Frame> {
    const redact = (text: string): string => this.#session.rules.variables.redactor.redact(text);
    const piece: Piece<Frame> = {
      ...part,
      text: redact(part.text),
      notes: part.notes?.map(redact),
      otherSite: part.otherSite && redact(part.otherSite),
      home,
      parent,
      pieces: [],
    };
    if (part.ref !== undefined) {
      piece.id = this.#ids.get(part.ref) ?? this.#ids.size + 1;
      this.#ids.set(part.ref, piece.id);
      this.#known.set(piece.id, piece as Pointed);
    }
    piece.pieces = parts.map((inner) => this.#adopt(inner, home, piece));
    return piece;
  }

  #describeGone(lines: Line[]): string {
    const present = new Set(this.#pointable().map(({ id }) => id));
    const ids = [...new Set(everyPiece(lines.map(({ piece }) => piece)).map(({ id }) => id))].filter(
      (id) => id && !present.has(id),
    );
    return ids.length === 0 ? '' : `Gone: ${ids.slice(0, 40).join(' ')}${ids.length > 40 ? ' and more' : ''}`;
  }
}
