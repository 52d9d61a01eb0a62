// What the model may do for a replay that is stuck. It replaces the stuck moves, and the rest is replayed.
import { isRecorded } from '../../heal/rules.ts';
import { NoWayFound } from '../../model/conversation.ts';
import { clickedNames } from '../../model/naming.ts';
import { isConditional } from '../../model/terms.ts';
import { hasPhrase } from '../../page/phrases.ts';
import { isCheck } from '../../vocabulary/checks.ts';
import { Missing, StepFailed } from '../../vocabulary/errors.ts';
import { isRoutine, targetOf } from '../../vocabulary/intents.ts';
import type { Move, Variant } from '../../vocabulary/recordings.ts';
import { Recorder } from '../recorder.ts';
import type { Replay } from '../replay/replay.ts';
import type { Hold } from '../replay/replay-action.ts';
import { intentsOf } from '../stage.ts';
import { termsOfStep } from './by-model.ts';
import { isMendable, mendAction, mendCheck } from './mend.ts';
import { Plan, wordsIn } from './plan.ts';
import { replan } from './replan.ts';
import type { Adviser } from './talk.ts';

export const isBasis = (move: Move): boolean => 'check' in move && move.check.check === 'basis';

/** A goal says what is to be achieved, and leaves the controls open. */
function isGoal({ scene, step }: Adviser, { by, moves }: Variant, names: (string | undefined)[]): boolean {
  const intents = intentsOf(scene, step)?.filter((intent) => !isCheck(intent));
  if (!intents) return !clickedNames(step).some(({ text }) => names.some((name) => name && hasPhrase(name, text)));
  if (by === 'model' && moves.some(isBasis)) return true;
  return intents.every((intent) => isRoutine(intent) && !/^(choose|set)$/.test(intent.routine));
}

/** Gives how many of the recorded moves it has replaced. */
async function replace(
  adviser: Adviser,
  recorder: Recorder,
  { followed, moves, stuck }: Replay,
  hold: Hold,
): Promise<number> {
  const ahead = followed.moves.slice(moves.length);
  const move = ahead[0] as Move;
  const end = ahead.findIndex((each) => 'check' in each && !isBasis(each));
  const run = end < 0 ? ahead : ahead.slice(0, end);
  const lost = 'action' in move ? targetOf(move.action) : undefined;
  const isCheckedAnew =
    'check' in move && (move.check.check === 'judged' || (isBasis(move) && end === 1 && !isConditional(adviser.step)));
  if (isCheckedAnew) {
    const count = isBasis(move) ? 2 : 1;
    const terms = termsOfStep(adviser, wordsIn([...moves, ...ahead.slice(count)]));
    await adviser.consult(
      new Plan(adviser, recorder, { ...terms, acts: false, asks: true, brief: 'Give only the check.' }),
    );
    return count;
  }
  if (isBasis(move) || (isRecorded(lost) && isGoal(adviser, followed, [lost.print.name]))) {
    await replan(adviser, recorder, run, [...moves, ...ahead.slice(run.length)], isBasis(move));
    return run.length;
  }
  if ('action' in move && isRecorded(lost)) await mendAction(adviser, recorder, move, lost, hold);
  else if ('check' in move && isMendable(move.check)) await mendCheck(adviser, recorder, move.check);
  else throw stuck;
  return 1;
}

/** Gives the moves that are now made, and the variant with which to go on. */
export async function rescue(
  adviser: Adviser,
  replayed: Replay,
  hold: Hold,
): Promise<{ done: Move[]; variant: Variant }> {
  const { followed, moves, stuck } = replayed;
  const recorder = new Recorder(adviser.scene, moves);
  const count = await replace(adviser, recorder, replayed, hold).catch((error: unknown) => {
    // The recording shows that it is missing, and the model has not shown otherwise.
    const isStillMissing =
      stuck instanceof Missing && error !== stuck && (error instanceof NoWayFound || error instanceof Missing);
    throw isStillMissing ? new StepFailed(`${stuck.message} ${error.message}`) : error;
  });
  return {
    done: recorder.moves,
    variant: { ...followed, moves: [...recorder.moves, ...followed.moves.slice(moves.length + count)] },
  };
}
