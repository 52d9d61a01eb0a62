// Finds again, with no model, a place that was known only by its position in the markup.
import type { Session } from '../../browser/session.ts';
import { AGE, hint, nameKey } from '../../page/phrases.ts';
import type { Check } from '../../vocabulary/checks.ts';
import type { Query } from '../../vocabulary/targets.ts';
import { portableQuery } from '../prints.ts';
import type { Scene } from '../stage.ts';

type Expecting = Extract<Check, { check: 'text' | 'value' }>;

export interface MovedPlace {
  query: Query;
  evidence: string;
}

const expectedBy = (check: Expecting): string => (check.check === 'text' ? check.text : check.value);

/** A selector that the step itself gives is the tester's word, and is never replaced. */
export function isKnownByMarkup(check: Check, { step }: Scene): check is Expecting {
  const selector = 'target' in check ? check.target?.readings[0]?.selector : undefined;
  const expects = (check.check === 'text' || check.check === 'value') && !check.not;
  return expects && selector !== undefined && !step.text.includes(selector);
}

/** Numbers and ages differ from run to run. */
const digestOf = (side: string, line: string): string =>
  hint(side + nameKey(line.replace(AGE, '0')).replace(/[\d.,:/-]+/g, '0'));

export async function standingOf(
  session: Session,
  check: Expecting,
): Promise<{ ref: number; beside: string[] } | undefined> {
  const question = { text: expectedBy(check), places: check.target?.readings[0]?.places };
  const [frame] = session.framesFor(question);
  const { text, places } = session.filled(question);
  const standing = frame && (await session.ask(frame, 'standing', text, places));
  if (!standing) return undefined;
  // Even a short digest of a secret would let a reader of the journal test guesses.
  const beside = Object.entries(standing.sides).flatMap(([side, line = '']) =>
    /\p{L}{2}/u.test(line) ? digestOf(side, session.rules.variables.redactor.redact(line)) : [],
  );
  return { ref: standing.ref, beside };
}

/** What the check expects stands once in the same row or page, and beside every text that it stood beside before. */
export async function findByNeighbours(scene: Scene, check: Check): Promise<MovedPlace | undefined> {
  const { session, step } = scene;
  if (!isKnownByMarkup(check, scene) || !check.target?.beside?.length) return undefined;
  const now = await standingOf(session, check);
  if (!now || !check.target.beside.every((digest) => now.beside.includes(digest))) return undefined;
  const errand = { step: step.text, expected: [expectedBy(check)] };
  const [frame] = session.framesFor(errand);
  const as = check.check === 'text' ? 'place' : 'value';
  const query = frame && (await session.ask(frame, 'locate', now.ref, { ...session.filled(errand), as }));
  return query && { query: portableQuery(query, session), evidence: 'the same text beside it' };
}

/** The model's choice holds wherever the very text that it chose from now stands. */
export async function findByText(
  session: Session,
  isTheText: (text: string) => boolean,
): Promise<MovedPlace | undefined> {
  const lists = await session.ask(session.page.mainFrame(), 'texts', { kind: 'list' });
  const index = lists?.findIndex(isTheText) ?? -1;
  return index < 0 ? undefined : { query: { kind: 'list', ordinal: index + 1 }, evidence: 'the very same text' };
}
