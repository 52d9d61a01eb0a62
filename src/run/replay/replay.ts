import type { Check } from '../../vocabulary/checks.ts';
import { Missing } from '../../vocabulary/errors.ts';
import type { ActionMove, Move, Variant } from '../../vocabulary/recordings.ts';
import type { Scene } from '../stage.ts';
import { type Hold, replayAction } from './replay-action.ts';
import { Outdated, replayCheck } from './replay-check.ts';

export interface Replay {
  /** The recorded variant that was followed. */
  followed: Variant;
  /** What was done, with fresh hints and any heals. When the replay is stuck, only as far as it came. */
  moves: Move[];
  isHealed: boolean;
  /** Why the next move of `followed` could not be made. */
  stuck?: Missing | Outdated;
}

/** Moves of two variants are alternatives when they differ only in their target, or in how often they click it. */
function gistOf(move: Move | undefined): string {
  const instruction = move && ('check' in move ? move.check : move.action);
  const gesture = instruction && 'do' in instruction && instruction.do === 'doubleClick' && { do: 'click' };
  return JSON.stringify({
    ...instruction,
    ...gesture,
    target: undefined,
    digest: undefined,
    everyKey: undefined,
    onto: undefined,
  });
}

/** Follows whichever variant fits the page, move by move. `done` are moves that have been made already. */
export async function replay(
  scene: Scene,
  variants: [Variant, ...Variant[]],
  hold: Hold,
  done: Move[] = [],
): Promise<Replay> {
  let live: Variant[] = variants;
  const result: Replay = { followed: variants[0], moves: [...done], isHealed: false };
  for (let index = done.length; index < result.followed.moves.length; index++) {
    const move = result.followed.moves[index] as Move;
    live = live.filter(({ moves }) => gistOf(moves[index]) === gistOf(move));
    const options = live.map(({ moves }) => moves[index] as Move);
    try {
      if ('check' in move) {
        const checks = options.map((option) => (option as { check: Check }).check);
        const { followed, check } = await replayCheck(scene, checks as [Check], hold !== 'borrowed');
        const chosen = live[checks.indexOf(followed)] as Variant;
        live = [chosen, ...live.filter((variant) => variant !== chosen && !('digest' in followed))];
        result.moves.push({ check });
        result.isHealed ||= check !== followed;
      } else {
        const replayed = await replayAction(scene, options as [ActionMove], hold);
        live = replayed.followed.map((option) => live[options.indexOf(option)] as Variant);
        result.moves.push(replayed.move);
        result.isHealed ||= replayed.isHealed;
      }
    } catch (error) {
      if (error instanceof Missing || error instanceof Outdated) return { ...result, stuck: error };
      throw error;
    }
    result.followed = live[0] as Variant;
  }
  return result;
}
