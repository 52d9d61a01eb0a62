// Holds the model's actions to the controls that a step names, and to the data that it mentions.

import { describeControl } from '../../browser/wording.ts';
import { bears, destroys, type Name, resembles } from '../../model/naming.ts';
import { Refused } from '../../model/reply.ts';
import { contextOf, textIn } from '../../model/snapshot.ts';
import { sharesWord } from '../../model/terms.ts';
import { hasPhrase } from '../../page/phrases.ts';
import type { ActionMove } from '../../vocabulary/recordings.ts';
import { behindGuard } from '../replay/behind-guard.ts';
import type { Proposal } from './actions.ts';
import { type Supervision, wordsIn } from './plan.ts';
import type { Adviser } from './talk.ts';

export interface Demands {
  /** Each must be borne by a control that is worked. */
  names: Name[];
  /** Each must be typed, or stand at a control that is worked. */
  mentions: string[];
  /** The rows in which the named control must be. */
  rows: string[];
  /** What the moves that were made before have said. */
  done: string;
}

type Make = () => Promise<ActionMove>;
const OR_MISSING = 'If that is not there, answer missing.';

export class Supervisor implements Supervision {
  readonly #adviser: Adviser;
  readonly #demands: Demands;
  #pending: Name[];
  #met: string;

  constructor(adviser: Adviser, demands: Demands) {
    [this.#adviser, this.#demands, this.#met] = [adviser, demands, adviser.fill(demands.done)];
    this.#pending = demands.names.map((name) => ({ ...name, text: adviser.fill(name.text) }));
  }

  async act(proposal: Proposal, isLast: boolean, make: Make): Promise<void> {
    const { action, part, spot } = proposal;
    const { names, mentions, rows } = this.#demands;
    const around = this.#adviser.fill([wordsIn([action]), part && textIn(part), part && contextOf(part)].join('\n'));
    const met = `${this.#met}\n${around}`;
    const left = this.#pending.filter((name) => !this.#isBorne(name, proposal, around));
    const isNamed = left.length < this.#pending.length;
    const firm = isNamed ? [] : left.filter(({ force }) => force !== 'description');
    const mayOpen = spot?.traits.expanded !== undefined || action.do === 'hover' || action.do === 'fill';
    const mistaken = isLast ? left[0] : firm.find((name) => spot && !mayOpen && resembles(name, spot.print));
    if (mistaken) {
      const what = spot ? `The ${describeControl(spot.print)}` : `That ${action.do}`;
      throw new Refused(`${what} is not "${mistaken.text}", which the step names. ${OR_MISSING}`);
    }
    if (isNamed) this.#ensureMentioned(rows, around);
    if (isLast) this.#ensureMentioned([...mentions, ...rows], met);
    // What a step deletes is the first thing that it mentions.
    else if (spot?.print.row && destroys(spot.print)) this.#ensureMentioned(mentions.slice(0, 1), met);
    const isOnTheWay = firm.length > 0 && mentions.length <= names.length;
    await (isOnTheWay ? behindGuard(this.#adviser.scene, () => false, make) : make());
    [this.#pending, this.#met] = [left, met];
  }

  ensureFinished(): void {
    const { mentions, rows } = this.#demands;
    this.#ensureMentioned([...mentions, ...rows], this.#met);
    const [name] = this.#pending;
    if (name) throw new Refused(`None of your moves was on "${name.text}", which the step names. ${OR_MISSING}`);
  }

  #ensureMentioned(texts: string[], met: string): void {
    const lost = texts.find((text) => !hasPhrase(met, this.#adviser.fill(text)));
    if (lost) throw new Refused(`None of your moves concerns "${lost}". ${OR_MISSING}`);
  }

  #isBorne(name: Name, { action, part, spot, hasBasis }: Proposal, around: string): boolean {
    if (!spot) return name.force === 'description';
    const { fill, step } = this.#adviser;
    const isOtherData = spot.print.isData && !hasBasis && !sharesWord(name.text, around);
    if (name.force === 'description' && isOtherData) return false;
    // A card is known by any one of its texts.
    const texts = [
      spot.print.name,
      ...(action.do === 'select' ? [action.option] : []),
      ...(part?.pieces ?? []).flatMap(({ text, isControl }) => (isControl ? [] : text || [])),
    ];
    return texts.some((text) => bears(name, { ...spot.print, name: fill(text) }, fill(step)));
  }
}
