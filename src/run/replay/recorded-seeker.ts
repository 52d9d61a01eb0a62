import type { Attempt } from '../../browser/calm.ts';
import type { Seeker } from '../../browser/reach.ts';
import { candidatesFor, look, type Spot } from '../../browser/sight.ts';
import { describeControl } from '../../browser/wording.ts';
import { labelOf, wasAlreadyThere } from '../../heal/peers.ts';
import { chooseHeal, isAsRecorded, objectionTo, type Recorded, recognise } from '../../heal/rules.ts';
import { similarity } from '../../heal/similarity.ts';
import type { Use } from '../../page/uses.ts';
import { Missing } from '../../vocabulary/errors.ts';
import type { Fingerprint, Target } from '../../vocabulary/targets.ts';
import { savePicture } from '../pictures.ts';
import { portableSpots, targetAt, targetFor } from '../prints.ts';
import type { Scene } from '../stage.ts';
import { nearestControls } from '../words/word-seeker.ts';
import { MayBeInMenu, newMenusFor } from './new-menus.ts';

export interface Mend {
  before: Fingerprint;
  after: Fingerprint;
  evidence: string[];
  screenshot?: string;
}

export const leavesGestureOpen = ({ step }: Scene): boolean => !/\b(click|press|tap|hit)/i.test(step.text);

const surroundings = ({ neighbours }: Fingerprint): string => neighbours.join('\n').replace(/\d+/g, '');

/** Finds a recorded control: as it was in any of its variants, newest first, or else healed. */
export class RecordedSeeker implements Seeker {
  /** The recorded target that was found or healed. */
  chosen: Recorded;
  /** What the journal should hold from now on. */
  target: Target;
  mend?: Mend;
  readonly #scene: Scene;
  readonly #options: Recorded[];
  readonly #mayHeal: boolean;
  #candidates: Spot[] = [];
  #tied = 0;
  /** The one control that the newest recording's words find, though it is not as recorded. */
  #worded?: Spot;

  constructor(scene: Scene, options: [Recorded, ...Recorded[]], mayHeal: boolean) {
    [this.#scene, this.#options, this.#mayHeal] = [scene, options, mayHeal];
    [this.chosen, this.target] = [options[0], options[0]];
  }

  async seek({ settledForMs }: Attempt, use: Use, aim: boolean): Promise<Spot | undefined> {
    const isSettled = settledForMs !== undefined;
    this.mend = undefined;
    const spot = await this.#recognise(use, aim, isSettled);
    if (spot || !isSettled) return spot;
    if (!this.#mayHeal) throw await this.explain();
    const healed = this.#tied > 1 ? undefined : await this.#heal(use);
    // The control itself may have come between the two looks.
    const late = healed && (await this.#recognise(use, aim, true));
    if (late) this.mend = undefined;
    // A menu that stands where the control stood is more likely to hold it than to be it.
    const isSure =
      late ?? (healed && (!healed.print.opensMenu || labelOf(healed.print) === labelOf(this.chosen.print)));
    const mayOpenMenus = aim && use === 'press' && this.#tied <= 1 && !this.#scene.hasTriedMenus;
    const menus = mayOpenMenus && !isSure ? newMenusFor(this.chosen, this.#candidates) : [];
    if (menus.length > 0) throw new MayBeInMenu(this.chosen, menus);
    return late ?? healed;
  }

  async confirm(spot: Spot, use: Use): Promise<void> {
    const { session } = this.#scene;
    const {
      print,
      peers = '',
      readings: [query = {}],
    } = this.chosen;
    if (this.mend) {
      const keepsName =
        labelOf(print) === labelOf(spot.print) && query.kind === undefined && query.selector === undefined;
      this.target = await (keepsName ? targetAt(session, spot, query) : targetFor(session, spot, use, query.places));
      this.mend.screenshot = await savePicture(this.#scene, spot);
      return;
    }
    // Controls that have come to stand beside it must be known, so that none is later taken for it.
    const isAmongData = print.row !== undefined || print.isData || query.ordinal !== undefined;
    if (isAmongData || (isAsRecorded(print, spot.print) && surroundings(print) === surroundings(spot.print)))
      this.target = this.chosen;
    else {
      const fresh = await targetAt(session, spot, query);
      const digests = new Set(`${fresh.peers}${peers}`.match(/.{4}/g));
      this.target = { ...fresh, peers: [...digests].slice(0, 400).join('') };
    }
  }

  async explain(): Promise<Error> {
    const { print } = this.chosen;
    const expected = `Expected the ${describeControl(print)}, as recorded.`;
    if (this.#tied > 1)
      return new Missing(`${expected} Found ${this.#tied} alike. Say which, by its row, section or position.`);
    const [likest] = this.#candidates.toSorted(
      (a, b) => similarity(print, b.print).score - similarity(print, a.print).score,
    );
    if (!likest) return new Missing(`${expected} Found none.${await nearestControls(this.#scene.session, print.name)}`);
    const reason = objectionTo(likest.print, this.chosen) ?? 'it is not clearly the same control';
    return new Missing(`${expected} Found none. The nearest is the ${describeControl(likest.print)}, but ${reason}.`);
  }

  async #recognise(use: Use, aim: boolean, isSettled: boolean): Promise<Spot | undefined> {
    const { session } = this.#scene;
    this.#tied = 0;
    for (const [index, option] of this.#options.entries()) {
      const { print, readings } = option;
      const { spots } = await look(session, readings, use, {
        aim,
        like: session.filled(print),
        mainOnly: !isSettled && !print.inFrame,
      });
      const found = portableSpots(spots, session);
      const spot = recognise(option, found);
      if (index === 0) this.#worded = found.length === 1 && !readings[0]?.ordinal ? found[0] : undefined;
      if (!spot)
        this.#tied = Math.max(
          this.#tied,
          found.filter((each) => recognise(option, [each]) && each.print.row === print.row).length,
        );
      const isBystander = spot && this.#options.slice(0, index).some((newer) => wasAlreadyThere(spot.print, newer));
      if (!spot || isBystander) continue;
      this.chosen = option;
      return isSettled || isAsRecorded(print, spot.print) ? spot : undefined;
    }
    return undefined;
  }

  async #heal(use: Use): Promise<Spot | undefined> {
    const { session } = this.#scene;
    const [newest = this.chosen] = this.#options;
    this.chosen = newest;
    this.#candidates = portableSpots(
      await candidatesFor(session, newest.readings[0]?.places, use, newest.print.at),
      session,
    );
    // An entry that has changed its kind often opens in another way too, which a step that says "click" rules out.
    const worded = newest.print.isData && !leavesGestureOpen(this.#scene) ? undefined : this.#worded;
    if (worded && !this.#candidates.some(({ ref }) => ref === worded.ref)) this.#candidates.push(worded);
    const winner = chooseHeal(newest, this.#candidates, ({ ref }) => ref === worded?.ref);
    if (winner) this.mend = { before: newest.print, after: winner.found.print, evidence: winner.evidence };
    return winner?.found;
  }
}
