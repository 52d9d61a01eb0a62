// Follows the model's answers for a step, or a part of one, and holds them to what the step asks.
import { namesStoredBy } from '../../language/stored-names.ts';
import { type Compiled, ensureComplete, ensureSound, expectedBy } from '../../model/compiled-checks.ts';
import { type ActionDraft, type CheckDraft, Refused, type Reply } from '../../model/reply.ts';
import { lineageOf } from '../../model/snapshot.ts';
import { comparesEntries, dependsOnData, isConditional, saying } from '../../model/terms.ts';
import { namesIn } from '../../suite/variables.ts';
import type { ActionMove, Move } from '../../vocabulary/recordings.ts';
import type { Recorder } from '../recorder.ts';
import { enact, isPassive, type Proposal, propose } from './actions.ts';
import { bindToText, describeCheck, evaluate } from './checks.ts';
import type { Adviser, Errand } from './talk.ts';
import type { Pointed } from './view.ts';

export interface Supervision {
  /** Makes an action, or refuses to. `isLast` is for the one that is to finish the step. */
  act(proposal: Proposal, isLast: boolean, make: () => Promise<ActionMove>): Promise<void>;
  ensureFinished(): void;
}

export interface Terms {
  brief?: string;
  /** With neither, the words gave no hint, and the model's first answer settles which the step is. */
  acts: boolean;
  asks: boolean;
  /** What the step's other moves say, and so need not be checked here. */
  elsewhere: string;
  /** The moves that these replace were bound to text. */
  needsBasis?: boolean;
  supervision: Supervision;
}

/** A step that scrolling, waiting or storing can finish. */
const ONLY_LOOKS = saying(
  'scroll\\w* wait pause remember store save note keep read record capture extract get find look bring reveal',
);

const isAction = (draft: ActionDraft | CheckDraft): draft is ActionDraft => 'do' in draft;
const isCheck = (draft: ActionDraft | CheckDraft): draft is CheckDraft => 'check' in draft;

const UNSPOKEN = /^(peers|effects|origin|digest|selector)$/;

/** The words in moves, without what was merely seen around their controls. */
export function wordsIn(value: unknown): string {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value : '';
  return Object.entries(value)
    .map(([key, inner]) => (UNSPOKEN.test(key) ? '' : wordsIn(key === 'print' ? [inner?.name, inner?.row] : inner)))
    .filter(Boolean)
    .join('\n');
}

export class Plan implements Errand {
  readonly brief?: string;
  readonly done: Move[];
  readonly #adviser: Adviser;
  readonly #recorder: Recorder;
  readonly #terms: Terms;
  readonly #checked: Compiled[] = [];
  readonly #start: number;
  /** The ref from which each variable of this step was read. */
  readonly #readFrom = new Map<string, Pointed | undefined>();
  #hasBasis = false;

  constructor(adviser: Adviser, recorder: Recorder, terms: Terms) {
    [this.#adviser, this.#recorder, this.#terms] = [adviser, recorder, terms];
    [this.brief, this.done, this.#start] = [terms.brief, recorder.moves, recorder.moves.length];
  }

  async follow(reply: Reply): Promise<void> {
    const { view } = this.#adviser;
    const drafts = this.#admit(reply);
    const isDone = reply.outcome === 'done';
    await view.refresh();
    if (reply.basis !== undefined && (drafts.some(isAction) || isDone) && !(this.#terms.asks && !this.#terms.acts))
      await this.#bind(view.pointedAt(reply.basis));
    for (const [index, draft] of drafts.entries()) {
      if (index > 0 && isAction(drafts[index - 1] ?? draft)) await view.refresh();
      const rest = drafts.slice(index);
      if (isAction(draft))
        await this.#act(draft, isDone && !rest.slice(1).some((next) => isAction(next) && !isPassive(next.do)));
      else await this.#check(draft, isDone && rest.every(isCheck) ? rest : undefined);
    }
    if (isDone) this.#ensureFinished();
  }

  /** Checks that the model adds to an action prove nothing, and are dropped. */
  #admit({ moves, outcome }: Reply): Reply['moves'] {
    const terms = this.#terms;
    const isActive = moves.some((draft) => isAction(draft) && !isPassive(draft.do));
    if (!terms.acts && !terms.asks) [terms.acts, terms.asks] = [isActive, !isActive && moves.some(isCheck)];
    if (isActive && !terms.acts)
      throw new Refused('This step is a check. It may scroll or pause, and do nothing else.');
    const drafts = terms.asks ? moves : moves.filter(isAction);
    if (outcome === 'done' && terms.asks && this.#checked.length === 0 && !drafts.some(isCheck))
      throw new Refused('This step asks for a check, and you gave none.');
    return drafts;
  }

  async #act(draft: ActionDraft, isLast: boolean): Promise<void> {
    const adviser = this.#adviser;
    const proposal = await propose(adviser, draft);
    const { action, part } = proposal;
    const list = lineageOf(part).find(({ isEntry }) => isEntry)?.parent;
    const { needsBasis } = this.#terms;
    if (!this.#hasBasis && (needsBasis || dependsOnData(adviser.step)) && list?.ref !== undefined)
      await this.#bind(list as Pointed);
    // "Sort by newest" names a control, and compares nothing.
    const isChoice =
      needsBasis ||
      isConditional(adviser.step) ||
      (comparesEntries(adviser.step) && !comparesEntries(`${part?.text} ${draft.value}`));
    if (isLast && isChoice && !this.#hasBasis)
      throw new Refused('This depends on the page, so set basis to the part that you decided from.');
    if ('as' in action) this.#readFrom.set(action.as, part);
    const make = (): Promise<ActionMove> => enact(adviser, this.#recorder, proposal);
    if (isPassive(action.do)) return void (await make());
    await this.#terms.supervision.act({ ...proposal, hasBasis: this.#hasBasis }, isLast, make);
  }

  /** `last` are the checks that end the step, which are weighed together before any of them is evaluated. */
  async #check(draft: CheckDraft, last: Reply['moves'] | undefined): Promise<void> {
    const adviser = this.#adviser;
    const compiled = describeCheck(adviser, draft);
    const coming = last?.filter(isCheck).map((each) => describeCheck(adviser, each));
    for (const each of coming ?? []) if (each.draft.check !== 'judged') ensureSound(each, adviser.step);
    if (coming) this.#ensureComplete(coming);
    const place = draft.ref === undefined ? undefined : adviser.view.pointedAt(draft.ref);
    const isEcho = (name: string): boolean =>
      this.#readFrom.has(name) && (!place || lineageOf(this.#readFrom.get(name)).some(({ id }) => id === place.id));
    if (!this.#terms.acts && namesIn(expectedBy(draft).join(' ')).some(isEcho))
      throw new Refused('That compares a text with itself.');
    await evaluate(adviser, this.#recorder, draft);
    this.#checked.push(compiled);
  }

  #ensureComplete(coming: Compiled[]): void {
    const { step, fill } = this.#adviser;
    const actions = this.done.filter((move) => 'action' in move && !isPassive(move.action.do));
    const elsewhere = [this.#terms.elsewhere, wordsIn(actions)].filter(Boolean).join('\n');
    ensureComplete([...this.#checked, ...coming], { step, fill, elsewhere });
  }

  async #bind(part: Pointed): Promise<void> {
    if (comparesEntries(this.#adviser.step)) this.#adviser.view.ensureSeen(part);
    // A refused answer may have left its basis behind.
    const last = this.done.at(-1);
    if (last && 'check' in last && last.check.check === 'basis') this.done.pop();
    await bindToText(this.#adviser, this.#recorder, 'basis', part);
    this.#hasBasis = true;
  }

  #ensureFinished(): void {
    const { step, scene } = this.#adviser;
    const { acts, asks, elsewhere } = this.#terms;
    if (asks) this.#ensureComplete([]);
    const unstored = namesStoredBy(step).find(
      (name) => !scene.session.rules.variables.has(name) && !elsewhere.includes(name),
    );
    if (unstored) throw new Refused(`The step stores {{${unstored}}}, and your moves do not.`);
    if (asks && !acts) return;
    const verbs = this.done.slice(this.#start).flatMap((move) => ('action' in move ? move.action.do : []));
    if (!verbs.every(isPassive)) this.#terms.supervision.ensureFinished();
    if (verbs.some((verb) => !isPassive(verb)) || (verbs.length > 0 && ONLY_LOOKS.test(step))) return;
    if (!isConditional(step)) throw new Refused('Saying done does nothing. Give the moves that carry out the step.');
    if (!this.#hasBasis) throw new Refused('Set basis to the part that shows that there is nothing to do.');
  }
}
