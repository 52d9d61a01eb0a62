// A control that is gone may have been tucked into a menu that the page did not have before.
import type { Spot } from '../../browser/sight.ts';
import { describeControl } from '../../browser/wording.ts';
import { wasAlreadyThere } from '../../heal/peers.ts';
import { objectionTo, type Recorded } from '../../heal/rules.ts';
import { Missing, Undecided } from '../../vocabulary/errors.ts';
import type { ActionMove } from '../../vocabulary/recordings.ts';
import { portableSpots, targetFor } from '../prints.ts';
import { Recorder } from '../recorder.ts';
import type { Scene } from '../stage.ts';
import { behindGuard } from './behind-guard.ts';
import { noteHeal } from './heal-notes.ts';

const MOST_MENUS = 8;

export class MayBeInMenu extends Missing {
  readonly lost: Recorded;
  readonly menus: Spot[];

  constructor(lost: Recorded, menus: Spot[]) {
    super(`Expected the ${describeControl(lost.print)}, as recorded.`);
    [this.lost, this.menus] = [lost, menus];
  }
}

/** Only a new menu is opened: it shows that the page has changed, and is not merely slow. */
export function newMenusFor(lost: Recorded, candidates: Spot[]): Spot[] {
  const { name, isData, row, opensMenu, role } = lost.print;
  if (!name || isData || row !== undefined || opensMenu || !/^(button|link|menuitem)$/.test(role)) return [];
  const isNew = ({ print }: Spot): boolean => !wasAlreadyThere(print, lost);
  return candidates
    .filter((spot) => spot.print.opensMenu && spot.print.row === undefined && isNew(spot))
    .slice(0, MOST_MENUS);
}

/** Opens each menu in turn, with every write blocked. Gives the move that laid the control open, if one did. */
export async function openMenuWith(scene: Scene, { lost, menus }: MayBeInMenu): Promise<ActionMove | undefined> {
  const { session } = scene;
  const recorder = new Recorder(scene);
  for (const menu of menus) {
    const target = await targetFor(session, menu, 'press');
    if ((await recorder.peek(target, 'press')).length !== 1) continue;
    const move = await behindGuard(
      scene,
      () => false,
      () => recorder.act({ do: 'click', target }),
    ).catch((error: unknown) => {
      throw error instanceof Undecided ? new Missing(error.message) : error;
    });
    if (move.effects.route) throw new Missing(`Expected the ${describeControl(lost.print)}, as recorded. Found none.`);
    const [found, another] = portableSpots(await recorder.peek(lost, 'press'), session);
    if (found && !another && !objectionTo(found.print, lost)) {
      const after = `in the menu of the ${describeControl(menu.print)}`;
      noteHeal(scene, {
        kind: 'moved',
        before: describeControl(lost.print),
        after,
        evidence: ["the step's words find it there"],
        guarded: true,
      });
      scene.unproven.push({ step: scene.step, by: 'heal' });
      return move;
    }
    await recorder.act({ do: 'press', key: 'Escape' });
  }
  return undefined;
}
