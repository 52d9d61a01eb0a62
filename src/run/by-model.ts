// The model on a step that has no recording: all of it, or the one part of it that words could not settle.
import { describeControl, describeExpectation, describeTarget } from '../browser/wording.ts';
import { readStep } from '../language/read-step.ts';
import { withSoleLists } from '../language/sole-list.ts';
import { bears, clickedNames, type Name, nameIn, namesOfIntent, resembles } from '../model/naming.ts';
import { Refused } from '../model/reply.ts';
import { contextOf, textIn } from '../model/snapshot.ts';
import { natureOf, quotesIn, sharesWord } from '../model/terms.ts';
import { hasPhrase } from '../page/phrases.ts';
import { isCheck } from '../vocabulary/checks.ts';
import { Missing } from '../vocabulary/errors.ts';
import type { Intent } from '../vocabulary/intents.ts';
import type { ActionMove } from '../vocabulary/recordings.ts';
import type { Proposal } from './model-actions.ts';
import { Plan, type Terms, wordsIn } from './model-plan.ts';
import type { Adviser } from './model-talk.ts';
import type { Recorder } from './recorder.ts';
import type { Scene } from './stage.ts';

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
  if (blocked)
    throw new Missing(`The model tried another way, which would have sent ${blocked.route}. That was blocked.`);
  guard.allows = undefined;
  return move;
}

/** Holds the model to the controls that the step names, and to the data that it mentions. */
function supervisor(adviser: Adviser, names: Name[], mentions: string[], said: string): Terms['supervise'] {
  const { fill, scene } = adviser;
  const step = fill(adviser.step);
  let pending = names.map((name) => ({ ...name, text: fill(name.text) }));
  let met = fill(said);
  return async ({ action, part, spot, hasBasis }: Proposal, isLast, make) => {
    const control =
      action.do === 'select' ? { name: fill(action.option) } : spot && { ...spot.print, name: fill(spot.print.name) };
    const around = fill([wordsIn([action]), part && textIn(part), part && contextOf(part)].join('\n'));
    const isBorne = (name: Name): boolean =>
      control === undefined
        ? name.force === 'description'
        : (bears(name, control, step) ||
            (action.do === 'select' && spot !== undefined && bears(name, spot.print, step))) &&
          (name.force !== 'description' || !spot?.print.isData || hasBasis === true || sharesWord(name.text, around));
    const left = pending.filter((name) => !isBorne(name));
    const isDetour = left.length > 0 && left.length === pending.length;
    const mayOpen = spot?.traits.expanded !== undefined || action.do === 'hover' || action.do === 'fill';
    const mistaken = left.find(
      (name) => isLast || (isDetour && control && !mayOpen && name.force !== 'description' && resembles(name, control)),
    );
    const what = spot ? `The ${describeControl(spot.print)}` : `That ${action.do}`;
    if (mistaken)
      throw new Refused(
        `${what} is not "${mistaken.text}", which the step names. If that is not there, answer missing.`,
      );
    const lost = isLast && mentions.find((text) => !hasPhrase(`${met}\n${around}`, fill(text)));
    if (lost) throw new Refused(`None of your moves concerns "${lost}". If that is not there, answer missing.`);
    const isWayThere = isDetour && left.some(({ force }) => force !== 'description') && mentions.length <= names.length;
    await (isWayThere ? behindGuard(scene, () => false, make) : make());
    [pending, met] = [left, `${met}\n${around}`];
  };
}

function describeIntent(intent: Intent): string {
  if (isCheck(intent)) return `check ${describeExpectation(intent)}`;
  const target = 'target' in intent && intent.target ? ` ${describeTarget(intent.target)}` : '';
  return `${'do' in intent ? intent.do : intent.routine}${target}${'option' in intent ? ` "${intent.option}"` : ''}`;
}

function termsOfIntent(adviser: Adviser, intent: Intent, why: string, done: string): Terms {
  const { step } = adviser;
  const others = withSoleLists(readStep(step) ?? []).filter(
    (other) => JSON.stringify(other) !== JSON.stringify(intent),
  );
  const places = 'target' in intent ? (intent.target?.readings.at(-1)?.places ?? []) : [];
  const rows = places.flatMap(({ name }) => (name && nameIn(step, name).force === 'exact' ? name : []));
  const own = quotesIn(step).filter((quote) => hasPhrase(wordsIn([intent]), quote));
  const part = others.length > 0 ? ` Do only this part, and code will do the rest: ${describeIntent(intent)}.` : '';
  return {
    brief: `Read literally, the step found no answer: ${why}${part}`,
    acts: !isCheck(intent),
    asks: isCheck(intent),
    elsewhere: wordsIn(others),
    supervise: supervisor(adviser, namesOfIntent(step, intent), [...new Set([...own, ...rows])], done),
  };
}

export function termsOfStep(adviser: Adviser, done: string): Terms {
  const { step } = adviser;
  const nature = natureOf(step);
  const names = clickedNames(step).filter(({ text }) => !hasPhrase(done, text));
  return { ...nature, elsewhere: done, supervise: supervisor(adviser, names, nature.asks ? [] : quotesIn(step), done) };
}

/** Goes on from the recorder's moves, which are never made again. */
export function carryOutByModel(
  adviser: Adviser,
  recorder: Recorder,
  stuck?: { intent: Intent; why: string },
): Promise<void> {
  const done = wordsIn(recorder.moves);
  const terms = stuck ? termsOfIntent(adviser, stuck.intent, stuck.why, done) : termsOfStep(adviser, done);
  return adviser.consult(new Plan(adviser, recorder, terms));
}
