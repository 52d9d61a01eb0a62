// Waits until a control is found and input can reach it.
import type { Point } from '../page/aim.ts';
import type { Use } from '../page/uses.ts';
import { StepFailed } from '../vocabulary/errors.ts';
import { type Attempt, attempts } from './calm.ts';
import { ensureNoFault } from './faults.ts';
import { ensureNoDialog } from './navigation.ts';
import type { Session } from './session.ts';
import { aimAt, type Spot } from './sight.ts';
import { describeControl } from './wording.ts';

export interface Reached extends Spot {
  point: Point;
}

/** Decides which control a target means: from the words alone, from a recording, or by the model's choice. */
export interface Seeker {
  /** With `aim`, the control is about to be worked. It may throw to end the waiting. */
  seek(attempt: Attempt, use: Use, aim: boolean): Promise<Spot | undefined>;
  /** The last moment before input, when the control is certain. */
  confirm(spot: Spot, use: Use): Promise<void>;
  explain(): Promise<Error>;
}

/** `needsPoint` says whether the control that was found must be open to the pointer. */
export async function reach(
  session: Session,
  seeker: Seeker,
  use: Use,
  needsPoint = (_: Spot): boolean => true,
): Promise<Reached> {
  let obstacle: string | undefined;
  for await (const attempt of attempts(session)) {
    ensureNoDialog(session);
    await ensureNoFault(session);
    const spot = await seeker.seek(attempt, use, true);
    const aim = spot && (needsPoint(spot) ? await aimAt(session, spot, use) : { point: { x: 0, y: 0 } });
    obstacle =
      spot && aim && 'obstacle' in aim
        ? `Expected to use the ${describeControl(spot.print)}. It ${aim.obstacle}.`
        : undefined;
    if (!spot || !aim) continue;
    if ('point' in aim) {
      await seeker.confirm(spot, use);
      return { ...spot, point: aim.point };
    }
    const { reveal } = aim;
    if (reveal) await session.send(() => session.page.mouse.move(reveal.x, reveal.y));
  }
  throw obstacle ? new StepFailed(obstacle) : await seeker.explain();
}
