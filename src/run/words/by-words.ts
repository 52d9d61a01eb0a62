import { readStep } from '../../language/read-step.ts';
import { isOwnWord } from '../../page/phrases.ts';
import { type Check, isCheck } from '../../vocabulary/checks.ts';
import { StepFailed, Undecided } from '../../vocabulary/errors.ts';
import { type Intent, isRoutine } from '../../vocabulary/intents.ts';
import type { Kind, Query } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';
import { intentsOf } from '../stage.ts';
import { carryOutRoutine } from './routines.ts';
import { clickInGroup } from './unfolding.ts';

/** Kinds that a page labels in so many words, so that not finding one by its name means that it is not there. */
const LABELLED: (Kind | undefined)[] = [
  'button',
  'link',
  'field',
  'checkbox',
  'radio',
  'tab',
  'menuitem',
  'option',
  'heading',
  'row',
  'item',
];
const POPUPS: (Kind | undefined)[] = ['dialog', 'notice', 'menu', 'form'];

const isPlainlyNamed = ({ kind, name, selector, purpose }: Query): boolean =>
  Boolean(selector ?? purpose) || (name ? LABELLED.includes(kind) : POPUPS.includes(kind) || LABELLED.includes(kind));

/** Words that find nothing may only have missed it, which must neither pass a check nor fail one. */
async function checkVisibility(recorder: Recorder, check: Extract<Check, { check: 'visible' }>): Promise<unknown> {
  const { readings } = check.target;
  const isWrittenOut = ({ name }: Query): boolean =>
    check.not === true || !name || !isOwnWord(name) || new RegExp(`["'“‘]${name[0]}`).test(recorder.scene.step.text);
  if (readings.some((query) => isPlainlyNamed(query) && isWrittenOut(query))) return recorder.check(check);
  const popup = readings.find(({ kind }) => POPUPS.includes(kind));
  if (check.not && !popup)
    throw new Undecided('Its words do not say what must be absent in a way that code can check.');
  // With none of its kind on the page, it does not matter what this one is called.
  const surer = check.not && popup ? { ...check, target: { readings: [{ ...popup, name: undefined }] } } : check;
  return recorder.check(surer).catch((error: unknown) => {
    throw error instanceof StepFailed && error.message.startsWith('Expected') ? new Undecided(error.message) : error;
  });
}

function carryOutIntent(recorder: Recorder, intent: Intent, following?: Intent): Promise<unknown> {
  if (isRoutine(intent)) return carryOutRoutine(recorder, intent, following);
  if (!isCheck(intent)) return intent.do === 'click' ? clickInGroup(recorder, intent) : recorder.act(intent);
  return intent.check === 'visible' ? checkVisibility(recorder, intent) : recorder.check(intent);
}

/** `orElse` gets what the words do not settle: one intent, or else the whole step. */
export async function carryOutWords(
  recorder: Recorder,
  words: string,
  orElse: (why: string, intent?: Intent) => Promise<void>,
): Promise<void> {
  const intents = intentsOf(recorder.scene, words);
  if (!intents) return orElse('Its words are not plain enough to be carried out as they stand.');
  for (const [index, intent] of intents.entries()) {
    try {
      await carryOutIntent(recorder, intent, intents[index + 1]);
    } catch (error) {
      if (!(error instanceof Undecided)) throw error;
      // A reading that took rewording or a guess, and came to nothing, must not bind the model.
      if (recorder.moves.length === 0 && !readStep(words)) return orElse(error.message);
      await orElse(error.message, intent);
    }
  }
}
