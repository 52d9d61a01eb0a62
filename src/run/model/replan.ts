// The model on a recorded goal: it may find a new way, which must do what the old way did and no more.

import type { Exchange } from '../../browser/traffic.ts';
import { describeControl } from '../../browser/wording.ts';
import { labelOf, wasAlreadyThere } from '../../heal/peers.ts';
import { isRecorded, objectionTo, type Recorded } from '../../heal/rules.ts';
import { choosesOtherwise, hasMoved, judgeWrites, leavesOut } from '../../heal/writes.ts';
import { Refused } from '../../model/reply.ts';
import type { Effects } from '../../vocabulary/effects.ts';
import { StepFailed } from '../../vocabulary/errors.ts';
import { targetOf } from '../../vocabulary/intents.ts';
import type { ActionMove, Move } from '../../vocabulary/recordings.ts';
import type { Fingerprint } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';
import { behindGuard } from '../replay/behind-guard.ts';
import { noteHeal } from '../replay/heal-notes.ts';
import { termsOfStep } from './by-model.ts';
import { prepare } from './mend.ts';
import { Plan, type Supervision, wordsIn } from './plan.ts';
import { type Adviser, describeMove } from './talk.ts';

const actionsIn = (moves: Move[]): ActionMove[] => moves.filter((move) => 'action' in move);
const effectsOf = (moves: ActionMove[]): Effects => ({
  writes: moves.flatMap(({ effects }) => effects.writes ?? []),
  reads: moves.flatMap(({ effects }) => effects.reads ?? []),
  route: moves.findLast(({ effects }) => effects.route)?.effects.route,
  socket: moves.some(({ effects }) => effects.socket),
});

function allowing({ writes = [], reads = [] }: Effects, isNewChoice: boolean): (write: Exchange) => boolean {
  return (write) =>
    reads.includes(write.route) ||
    writes.some((recorded) =>
      recorded.route === write.route
        ? isNewChoice || !(choosesOtherwise(recorded, write) || leavesOut(recorded, write))
        : hasMoved(recorded.route, write.route, isNewChoice),
    );
}

/** A new plan may take any number of new controls, but none that is other data or has another meaning. */
function ensureNoStandIn(print: Fingerprint, lost: Recorded, isLast: boolean): void {
  const isAmongData = (lost.print.row !== undefined && print.row !== undefined) || (lost.print.isData && print.isData);
  const objection = objectionTo(print, lost);
  if (objection && (isAmongData || (isLast && /^the new name/.test(objection))))
    throw new Refused(`The ${describeControl(print)} cannot stand in: ${objection}.`);
}

/** `old` are the moves to replace. With `isNewChoice`, only the data has changed, and that is no heal. */
export async function replan(
  adviser: Adviser,
  recorder: Recorder,
  old: Move[],
  others: Move[],
  isNewChoice: boolean,
): Promise<void> {
  const { scene } = adviser;
  const [actions, start] = [actionsIn(old), recorder.moves.length];
  const recorded = effectsOf(actions);
  const [lost, ...later] = actions.map(({ action }) => targetOf(action)).filter(isRecorded);
  const usual = termsOfStep(adviser, wordsIn(others));
  const act: Supervision['act'] = (proposal, isLast, make) => {
    const { action, spot } = proposal;
    const isKnown =
      !spot || later.some(({ print }) => labelOf(print) === labelOf(spot.print) && print.row === spot.print.row);
    const isSuspect = !isNewChoice && lost && spot && !isKnown;
    const isBystander = isSuspect && wasAlreadyThere(spot.print, lost);
    if (action.do === 'open' && !actions.some((move) => move.action.do === 'open'))
      throw new Refused('An address cannot stand in for a control.');
    if (isBystander && isLast)
      throw new Refused(`The ${describeControl(spot.print)} was there all along, so it cannot stand in.`);
    if (isSuspect && !isBystander) ensureNoStandIn(spot.print, lost, isLast && later.length === 0);
    return usual.supervision.act(proposal, isLast, () =>
      isBystander ? prepare(adviser, make) : behindGuard(scene, allowing(recorded, isNewChoice), make),
    );
  };
  const before = actions.map(describeMove).join('; ');
  const brief = isNewChoice
    ? 'Give only the actions. Code makes any checks.'
    : `These moves were recorded, and the first is not possible now: ${before}. If the app now offers the same thing in a new way, give those actions. Otherwise answer missing.`;
  const supervision = { act, ensureFinished: () => usual.supervision.ensureFinished() };
  await adviser.consult(
    new Plan(adviser, recorder, { ...usual, acts: true, asks: false, needsBasis: isNewChoice, brief, supervision }),
  );

  const fresh = actionsIn(recorder.moves.slice(start));
  const observed = effectsOf(fresh);
  const { problem } = judgeWrites(isNewChoice && fresh.length === 0 ? {} : recorded, observed, isNewChoice);
  if (problem) throw new StepFailed(problem);
  if (isNewChoice) return;
  if (recorded.route && !recorded.writes?.length && recorded.route !== scene.session.route())
    throw new StepFailed(
      `Expected this step to lead to ${recorded.route}, as it did when recorded. The model's new way did not.`,
    );
  const evidence = ['the model planned it', ...(recorded.writes ?? []).map(({ route }) => `sent ${route} again`)];
  noteHeal(scene, {
    kind: 'planned anew',
    before,
    after: fresh.map(describeMove).join('; '),
    evidence,
    guarded: !recorded.socket && !observed.socket,
  });
}
