// Evaluates a check: waits for it to hold, and says why it does not.
import type { Observation } from '../page/observation.ts';
import { tellsOfProgress } from '../page/phrases.ts';
import type { Check } from '../vocabulary/checks.ts';
import { Missing, StepFailed, Undecided } from '../vocabulary/errors.ts';
import { type Attempt, attempts, settle, thorough } from './calm.ts';
import { describeFacts, factsOf } from './facts.ts';
import { ensureNoFault, sicknessOf } from './faults.ts';
import { ensureNoDialog } from './navigation.ts';
import type { Session } from './session.ts';
import { describeExpectation, describeTarget } from './wording.ts';

export interface Manner {
  /** A recording shows that the check can be read on this page, so a miss is the app's. */
  isRecorded: boolean;
  /** Called while the place is not found or not certain. True stops the waiting. */
  onLost?: (attempt: Attempt) => Promise<boolean> | boolean;
}

const isNegated = (check: Check): boolean => 'not' in check && Boolean(check.not);
const isFinal = ({ check }: Check): boolean => check === 'stored' || check === 'status' || check === 'response';

/** True of a page that has not loaded, and so worth nothing until it has. */
export function claimsAbsence(check: Check): boolean {
  if (check.check === 'count')
    return check.compare === 'atMost' || check.compare === 'fewerThan' || check.count === '0';
  return isNegated(check) && check.check !== 'state' && !isFinal(check);
}

const isPassing = (check: Check): boolean =>
  ('eventually' in check && Boolean(check.eventually)) || (check.check === 'text' && tellsOfProgress(check.text));

function isSatisfied(check: Check, { located, holds, flashed }: Observation): boolean {
  if (!located) return false;
  if (check.check === 'judged' || check.check === 'basis') return true;
  if (!isNegated(check)) return holds || flashed === 'went';
  return !holds && (flashed !== 'went' || isPassing(check));
}

/** What the action itself brought up must not be waited out, or every error that fades would pass as absent. */
const isRefuted = (session: Session, check: Check, { holds, flashed }: Observation): boolean =>
  (check.check === 'text' || check.check === 'visible') &&
  isNegated(check) &&
  !isPassing(check) &&
  (flashed === 'went' ||
    (holds &&
      (flashed !== undefined ||
        session.tabs.loads > session.last.loads ||
        check.target?.readings.some(({ kind }) => kind === 'notice') === true)));

function failure(session: Session, check: Check, facts: Observation | undefined, manner: Manner): Error {
  const expected = `Expected ${describeExpectation(check)}.`;
  if (!facts) ensureNoDialog(session);
  if (!facts?.located) {
    const message = `${expected} Found no ${'target' in check && check.target ? `single ${describeTarget(check.target)}` : 'page'}.`;
    return manner.isRecorded ? new Missing(message) : new Undecided(message);
  }
  const message = `${expected} Found ${describeFacts(session, check, facts)}.`;
  return facts.unsure && !manner.isRecorded ? new Undecided(message) : new StepFailed(message);
}

export async function verify(session: Session, check: Check, manner: Manner): Promise<Observation> {
  const isAbsence = claimsAbsence(check);
  const needsWholePage = isAbsence || check.check === 'count' || check.check === 'judged' || check.check === 'basis';
  if (isAbsence || check.check === 'judged' || check.check === 'basis') await settle(session, thorough(session));
  let facts: Observation | undefined;
  let sickness: string | undefined;
  let isFirst = true;
  for await (const attempt of attempts(session)) {
    await ensureNoFault(session);
    facts = await factsOf(session, check, isFirst && !needsWholePage);
    if (facts && isSatisfied(check, facts)) {
      sickness = isAbsence ? await sicknessOf(session) : undefined;
      if (!sickness && (!isAbsence || isFirst || attempt.settledForMs !== undefined)) {
        session.isPageConfirmed ||=
          !isAbsence && (check.check === 'text' || check.check === 'visible' || check.check === 'title');
        return facts;
      }
    } else sickness = undefined;
    isFirst = false;
    if (isFinal(check) || session.tabs.dialog || (facts && isRefuted(session, check, facts))) break;
    if (facts && (!facts.located || facts.unsure) && (await manner.onLost?.(attempt))) break;
  }
  if (sickness) throw new StepFailed(`Expected ${describeExpectation(check)}, which cannot be judged: ${sickness}.`);
  throw failure(session, check, facts, manner);
}

/** For "if X appears": true as soon as it holds, and false only once the page has settled. */
export async function holdsNow(session: Session, check: Check): Promise<boolean> {
  const holds = async (): Promise<boolean> => {
    const facts = await factsOf(session, check);
    return Boolean(facts?.located && facts.holds) !== isNegated(check);
  };
  if (!isNegated(check) && (await holds())) return true;
  await settle(session, { ...thorough(session), timersWithinMs: 2000, readsWithinMs: 2000 });
  return holds();
}
