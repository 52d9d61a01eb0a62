import { attempts } from '../browser/calm.ts';
import { carriedBy, perform } from '../browser/perform.ts';
import type { Seeker } from '../browser/reach.ts';
import { look, type Spot } from '../browser/sight.ts';
import { verify } from '../browser/verify.ts';
import type { Use } from '../page/uses.ts';
import { namesIn } from '../suite/variables.ts';
import type { Action } from '../vocabulary/actions.ts';
import type { Check } from '../vocabulary/checks.ts';
import { Missing, Undecided } from '../vocabulary/errors.ts';
import type { ActionMove, Move } from '../vocabulary/recordings.ts';
import type { Query, Target } from '../vocabulary/targets.ts';
import { portableSpots, targetAt } from './prints.ts';
import { isKnownByMarkup, standingOf } from './replay/moved-places.ts';
import { noteCheckPassed, resolveFile, type Scene } from './stage.ts';
import { hasWaitedEnough, WordSeeker } from './words/word-seeker.ts';

/** With a model to turn to, a settled page that lacks the control is not waited on for long. */
const PATIENCE_WITH_A_MODEL_MS = 1000;

export type RecordingSeeker = Seeker & { target: Target };

/** Carries out actions and checks for the first time, and keeps them as a journal will. */
export class Recorder {
  readonly scene: Scene;
  readonly moves: Move[];
  readonly #patienceMs: number;

  constructor(scene: Scene, done: Move[] = []) {
    this.scene = scene;
    this.moves = [...done];
    this.#patienceMs = scene.mayAskModel && scene.run.client ? PATIENCE_WITH_A_MODEL_MS : Number.POSITIVE_INFINITY;
  }

  /** `seekerFor` is for targets that something other than their words has picked. */
  async act(
    action: Action,
    seekerFor = (target: Target): RecordingSeeker => this.#seekerFor(target),
  ): Promise<ActionMove> {
    const { session } = this.scene;
    const seekers = new Map<Target, RecordingSeeker>();
    let origin: string | undefined;
    const { effects, everyKey } = await perform(session, action, {
      seekerFor: (target) => seekers.set(target, seekerFor(target)).get(target) as Seeker,
      expected: () => [],
      beforeInput: (address) => {
        origin = namesIn(carriedBy(action)).length > 0 ? session.rules.origins.nameOf(address) : undefined;
      },
      resolveFile: (path) => resolveFile(this.scene, path),
    }).catch((error: unknown) => {
      throw error instanceof Missing ? new Undecided(error.message) : error;
    });
    const found = Object.entries(action).map(([key, value]) => [key, seekers.get(value as Target)?.target ?? value]);
    const move = {
      action: { ...Object.fromEntries(found), ...(action.do === 'fill' && { everyKey }) } as Action,
      effects,
      origin,
    };
    this.moves.push(move);
    return move;
  }

  /** Gives the text or value that was found. */
  async check(check: Check): Promise<string> {
    const { session } = this.scene;
    const onLost = ({ settledForMs = -1 }): Promise<boolean> =>
      hasWaitedEnough(session, settledForMs, this.#patienceMs);
    const { reading, holds, isControl, found } = await verify(session, check, { isRecorded: false, onLost });
    const readings = 'target' in check ? check.target?.readings : undefined;
    const query = readings?.[reading];
    // An absence must hold under every reading.
    const target =
      query && (holds || check.check !== 'visible')
        ? await this.#targetOf(query, isControl ? useOfCheck(check) : undefined)
        : readings && { readings };
    const beside = isKnownByMarkup(check, this.scene) ? (await standingOf(session, check))?.beside : undefined;
    this.moves.push({ check: target ? ({ ...check, target: { ...target, beside } } as Check) : check });
    noteCheckPassed(this.scene);
    return found;
  }

  /** What the words find now, with no waiting. */
  async peek(target: Target, use: Use): Promise<Spot[]> {
    return (await look(this.scene.session, target.readings, use, { aim: false })).spots;
  }

  /** The first of the targets to find a control, waiting as an action would. */
  async firstPresent(choices: [Target, Use][]): Promise<{ index: number; spots: Spot[] } | undefined> {
    for await (const { settledForMs = -1 } of attempts(this.scene.session)) {
      const isLastLook = await hasWaitedEnough(this.scene.session, settledForMs, this.#patienceMs);
      for (const [index, [target, use]] of choices.entries()) {
        const spots = await this.peek(target, use);
        if (spots.length > 0) return { index, spots };
      }
      if (isLastLook) break;
    }
    return undefined;
  }

  #seekerFor(target: Target): RecordingSeeker {
    return new WordSeeker(this.scene.session, target, this.#patienceMs);
  }

  /** A control that a check reads gets a fingerprint, so that it can be found again after a rename. */
  async #targetOf(query: Query, use: Use | undefined): Promise<Target> {
    const { session } = this.scene;
    const spots = use ? portableSpots(await this.peek({ readings: [query] }, use), session) : [];
    return spots[0] && spots.length === 1 ? targetAt(session, spots[0], query) : { readings: [query] };
  }
}

export const useOfCheck = (check: Check): Use =>
  check.check === 'value' ? 'set' : check.check === 'state' && check.state === 'checked' ? 'toggle' : 'see';
