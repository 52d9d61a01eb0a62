// A heal is on trial: what it may send, and what it must be seen to do.
import type { Performance } from '../../browser/direction.ts';
import type { Exchange } from '../../browser/traffic.ts';
import { describeControl } from '../../browser/wording.ts';
import { choosesOtherwise, hasMoved, leavesOut, recurrence } from '../../heal/writes.ts';
import type { Effects, Write } from '../../vocabulary/effects.ts';
import { StepFailed } from '../../vocabulary/errors.ts';
import type { ActionMove } from '../../vocabulary/recordings.ts';
import type { Scene } from '../stage.ts';
import { noteMend } from './heal-notes.ts';
import type { Mend } from './recorded-seeker.ts';

const ENTERS_A_VALUE = /^(fill|select|check|upload)$/;

/** A healed control may send only what was recorded. Later actions may also send a write that has moved. */
export function allowedWrites(
  { guard, session }: Scene,
  options: ActionMove[],
  isMended: boolean,
): (write: Exchange) => boolean {
  const isAllowedBy = (recorded: Write, write: Exchange): boolean => {
    if (guard.doubtsFields && leavesOut(recorded, write)) return false;
    if (recorded.route !== write.route) return !isMended && hasMoved(recorded.route, write.route);
    return !isMended || !choosesOtherwise(recorded, write);
  };
  return (write) =>
    options.some(
      ({ effects: { writes = [], reads = [], route } }) =>
        reads.includes(write.route) ||
        // What the recorded page sends as it starts up, it would have sent with no heal.
        (write.isStartUp && route === session.route()) ||
        writes.some((recorded) => isAllowedBy(recorded, write)),
    );
}

/** A field sends nothing itself, so a wrong one shows only in the write that its form makes later. */
export function mayBeAnotherField({ action }: ActionMove, { before, after }: Mend): boolean {
  return ENTERS_A_VALUE.test(action.do) && (before.fieldName === undefined || before.fieldName !== after.fieldName);
}

export function ensureNothingBlocked({ guard }: Scene, mend: Mend | undefined, options: ActionMove[]): void {
  const [blocked] = guard.blocked();
  if (!blocked) return;
  const culprit = mend
    ? `The ${describeControl(mend.before)} is gone, and the ${describeControl(mend.after)} is no stand-in: it`
    : 'After a change to a control, this step';
  const isIncomplete = options
    .flatMap(({ effects }) => effects.writes ?? [])
    .some((recorded) => guard.doubtsFields && recorded.route === blocked.route && leavesOut(recorded, blocked));
  const fault = isIncomplete ? ' without a value that it had when recorded' : ', which is not what was recorded';
  throw new StepFailed(`${culprit} tried to send ${blocked.route}${fault}. That was blocked.`);
}

/** `names` are those under which the control has been recorded. */
export function acceptMend(
  scene: Scene,
  mend: Mend,
  recorded: Effects,
  performance: Performance,
  names: string[],
): void {
  const { effects, wasIdle } = performance;
  const { recurs, evidence } = wasIdle ? { recurs: true, evidence: undefined } : recurrence(recorded, effects);
  if (!recurs)
    throw new StepFailed(
      `The ${describeControl(mend.before)} is gone, and the ${describeControl(mend.after)} did not do what it did.`,
    );
  if (!evidence) scene.unproven.push({ step: scene.step, by: 'heal' });
  const isGuarded = !recorded.socket && !effects.socket;
  noteMend(scene, { ...mend, evidence: mend.evidence.concat(evidence ?? []) }, names, isGuarded);
}

/** A recorded write that recurs shows that the heals before it were right. */
export function noteWriteRecurred({ unproven }: Scene): void {
  unproven.splice(0, unproven.length, ...unproven.filter(({ by }) => by !== 'heal'));
}
