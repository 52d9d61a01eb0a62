// Turns a check that the model drafted into one of the vocabulary, and has code evaluate it.
import { verify } from '../../browser/verify.ts';
import { type Compiled, ensureSound, expectedBy } from '../../model/compiled-checks.ts';
import { ensureVariablesUsable } from '../../model/given-values.ts';
import { type CheckDraft, Refused } from '../../model/reply.ts';
import { contextOf, everyPiece, lineageOf, textIn } from '../../model/snapshot.ts';
import { contentWords, goesBeyondText } from '../../model/terms.ts';
import type { Errand } from '../../page/locate.ts';
import { hasPhrase } from '../../page/phrases.ts';
import { Check } from '../../vocabulary/checks.ts';
import { StepFailed, Undecided } from '../../vocabulary/errors.ts';
import type { Query } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';
import { digestOfText } from '../replay/replay-check.ts';
import { noteCheckPassed } from '../stage.ts';
import { asPlaces, queryAt } from './pointing.ts';
import type { Adviser } from './talk.ts';
import type { Pointed } from './view.ts';

export const READ_AS: Partial<Record<Check['check'], Errand['as']>> = {
  value: 'value',
  state: 'control',
  visible: 'presence',
};

export function describeCheck({ view }: Adviser, draft: CheckDraft): Compiled {
  if (draft.ref === undefined) return { draft };
  const piece = view.pointedAt(draft.ref);
  const label = [piece.text, ...(piece.notes ?? []), piece.pieces[0]?.text ?? ''].join(' ').trim();
  return { draft, part: { role: piece.role, label, text: textIn(piece), context: contextOf(piece) } };
}

async function queryOf(adviser: Adviser, draft: CheckDraft): Promise<Query | undefined> {
  const { check, ref, name, kind } = draft;
  if (check === 'stored' || check === 'downloaded') return undefined;
  const thing = check === 'count' ? { name, kind: kind ?? 'item' } : { name, kind };
  if (ref === undefined) return (thing.name ?? thing.kind) ? thing : undefined;
  const part = adviser.view.pointedAt(ref);
  const isAround = check === 'count' || (check === 'visible' && part.pieces.length > 0 && name !== undefined);
  if (check === 'count' && part.isControl) throw new Refused('To count, give the ref of the list and not of an entry.');
  const query = await queryAt(
    adviser,
    part,
    isAround ? 'place' : (READ_AS[check] ?? 'place'),
    check === 'count' ? [] : expectedBy(draft),
  );
  return isAround ? { ...thing, places: asPlaces(query) } : query;
}

/** Binds the model's verdict or choice to the text that it was made from. */
export async function bindToText(
  adviser: Adviser,
  recorder: Recorder,
  check: 'judged' | 'basis',
  part: Pointed,
): Promise<void> {
  const target = { readings: [await queryAt(adviser, part, 'place', part.pieces.length === 0 ? [part.text] : [])] };
  const { found } = await verify(adviser.scene.session, { check, target, digest: '' }, { isRecorded: true });
  // No text has an empty digest, so a verdict that rests on more than text is made again on every run.
  const isReusable = check === 'basis' || !(adviser.hasSeenPicture || goesBeyondText(adviser.step));
  recorder.moves.push({
    check: { check, target, digest: isReusable ? digestOfText(found, check, adviser.scene) : '' },
  });
}

async function judge(adviser: Adviser, recorder: Recorder, { ref, not }: CheckDraft): Promise<void> {
  if (ref === undefined || not)
    throw new Refused('judged takes the ref of the part that makes the step true, and nothing else.');
  const part = adviser.view.pointedAt(ref);
  if (/^(image|indicator)$/.test(part.role) && !adviser.hasSeenPicture)
    throw new Refused('That part has no text. Use visible, or ask for a screenshot.');
  adviser.view.ensureSeen(part);
  await bindToText(adviser, recorder, 'judged', part);
  adviser.scene.wasJudged = true;
  noteCheckPassed(adviser.scene);
}

/** Markup does not always show that something is an entry, so any small group may be one. */
const MOST_PIECES_OF_AN_ENTRY = 30;

function isByPosition({ places = [], ...thing }: Query): boolean {
  const things = [thing, ...places];
  return things.every(({ name }) => !name) && things.some(({ selector }) => selector?.includes('-of-type'));
}

/** The name by which the step picks an entry, where the query knows that entry only by its position. */
function unheldName({ view, step, fill }: Adviser, draft: CheckDraft, query: Query | undefined): Pointed | undefined {
  if (draft.ref === undefined || !query || !isByPosition(query)) return undefined;
  const part = view.pointedAt(draft.ref);
  const own = everyPiece([part]);
  const around = lineageOf(part).filter(
    (outer) => outer.isEntry || (outer.parent && everyPiece([outer]).length <= MOST_PIECES_OF_AN_ENTRY),
  );
  return everyPiece(around).find(
    (piece): piece is Pointed =>
      piece.ref !== undefined &&
      !own.includes(piece) &&
      contentWords(piece.text).length > 0 &&
      hasPhrase(fill(step), piece.text),
  );
}

export async function evaluate(adviser: Adviser, recorder: Recorder, draft: CheckDraft): Promise<void> {
  const { step, scene } = adviser;
  if (draft.check === 'judged') return judge(adviser, recorder, draft);
  ensureVariablesUsable([...expectedBy(draft), draft.name].join(' '), step, scene.session.rules.variables);
  ensureSound(describeCheck(adviser, draft), step);
  const query = await queryOf(adviser, draft);
  const { data: check } = Check.safeParse({
    match: 'contains',
    compare: 'exactly',
    ...draft,
    text: draft.value,
    count: draft.value,
    name: draft.check === 'downloaded' ? (draft.value ?? draft.name) : draft.name,
    eventually: (draft.not && /\b(wait|disappears?|goes away)\b/i.test(step)) || undefined,
    target: query && { readings: [query] },
  });
  if (!check) throw new Refused(`That ${draft.check} check lacks its ref or what it expects.`);
  const [name, start] = [unheldName(adviser, draft, query), recorder.moves.length];
  if (name) await bindToText(adviser, recorder, 'basis', name);
  await recorder.check(check).catch((error: unknown) => {
    recorder.moves.length = start;
    if (!(error instanceof Undecided)) throw error;
    // The model does not get to shop for another place once its own has shown the check to be false.
    throw check.check === 'text' && draft.ref !== undefined
      ? new StepFailed(error.message)
      : new Refused(error.message);
  });
}
