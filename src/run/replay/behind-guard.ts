import { Missing } from '../../vocabulary/errors.ts';
import type { ActionMove } from '../../vocabulary/recordings.ts';
import type { Scene } from '../stage.ts';

/** Makes an action with the guard up. `allows` picks the writes that may leave the browser. */
export async function behindGuard(
  { guard }: Scene,
  allows: NonNullable<Scene['guard']['allows']>,
  make: () => Promise<ActionMove>,
): Promise<ActionMove> {
  await guard.arm();
  guard.allows = allows;
  const move = await make();
  const [blocked] = guard.blocked();
  if (blocked) throw new Missing(`Another way was tried, which would have sent ${blocked.route}. That was blocked.`);
  guard.allows = undefined;
  return move;
}
