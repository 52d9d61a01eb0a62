// The search for the controls of one recorded action, among the same action in each of its step's variants.
import type { Seeker } from '../../browser/reach.ts';
import { isRecorded, isRespelt } from '../../heal/rules.ts';
import type { Action } from '../../vocabulary/actions.ts';
import { targetOf } from '../../vocabulary/intents.ts';
import type { ActionMove } from '../../vocabulary/recordings.ts';
import type { Target } from '../../vocabulary/targets.ts';
import type { Scene } from '../stage.ts';
import { type Mend, RecordedSeeker } from './recorded-seeker.ts';

/** A seeker that says what it found, as `RecordedSeeker` does. The model's choice of a control is one too. */
export type MendingSeeker = Seeker & Pick<RecordedSeeker, 'chosen' | 'target' | 'mend'>;

/** Newest first. */
export type Options = [ActionMove, ...ActionMove[]];

const controlOf = (target: Target | undefined): string => JSON.stringify([target?.readings, target?.print?.role]);

export class ActionSearch {
  /** Its control was healed or respelt, and may send only what was recorded. */
  isDoubted = false;
  readonly #scene: Scene;
  readonly #options: Options;
  readonly #control?: MendingSeeker;
  readonly #dropZone?: MendingSeeker;

  /** `finder` replaces the search for the action's own control. */
  constructor(scene: Scene, options: Options, mayHeal: boolean, finder?: MendingSeeker) {
    [this.#scene, this.#options] = [scene, options];
    const [{ action }] = options;
    const [newest, ...older] = options.map((option) => targetOf(option.action));
    if (isRecorded(newest))
      this.#control = finder ?? new RecordedSeeker(scene, [newest, ...older.filter(isRecorded)], mayHeal);
    if (action.do === 'drag' && isRecorded(action.onto))
      this.#dropZone = new RecordedSeeker(scene, [action.onto], mayHeal);
  }

  /** The recorded target that was found or healed. */
  get chosen(): Target | undefined {
    return this.#control?.chosen;
  }

  get mend(): Mend | undefined {
    return this.#control?.mend ?? this.#dropZone?.mend;
  }

  /** The options that were recorded with the control that was found. */
  get applicable(): Options {
    const { chosen } = this;
    const [first, ...others] = this.#options.filter(({ action }) => controlOf(targetOf(action)) === controlOf(chosen));
    return chosen && first ? [first, ...others] : this.#options;
  }

  /** The guard is armed before a healed control gets any input. */
  seekerFor(target: Target): Seeker {
    const inner = (target === targetOf(this.#options[0].action) ? this.#control : this.#dropZone) as MendingSeeker;
    return {
      seek: (...parameters) => inner.seek(...parameters),
      explain: () => inner.explain(),
      confirm: async (spot, use) => {
        this.isDoubted ||= inner.mend !== undefined || isRespelt(inner.chosen.print, spot.print);
        await Promise.all([inner.confirm(spot, use), this.isDoubted && this.#scene.guard.arm()]);
      },
    };
  }

  /** The action with its targets as the journal should hold them from now on. */
  updated(action: Action): Action {
    const [control, dropZone] = [this.#control, this.#dropZone];
    return {
      ...action,
      ...(control && control.target !== control.chosen && { target: control.target }),
      ...(dropZone && { onto: dropZone.target }),
    } as Action;
  }
}
