// The model on a step that has no recording: all of it, or the one part of it that words could not settle.
import { describeExpectation, describeTarget } from '../../browser/wording.ts';
import { namesStoredBy } from '../../language/stored-names.ts';
import { clickedNames, namesOfIntent, rowsOfIntent } from '../../model/naming.ts';
import { dataIn, natureOf, quotesIn } from '../../model/terms.ts';
import { hasPhrase } from '../../page/phrases.ts';
import { isCheck } from '../../vocabulary/checks.ts';
import type { Intent } from '../../vocabulary/intents.ts';
import type { Recorder } from '../recorder.ts';
import { intentsOf } from '../stage.ts';
import { Plan, type Terms, wordsIn } from './plan.ts';
import { Supervisor } from './supervisor.ts';
import type { Adviser } from './talk.ts';

function describeIntent(intent: Intent): string {
  if (isCheck(intent)) return `check ${describeExpectation(intent)}`;
  const target = 'target' in intent && intent.target ? ` ${describeTarget(intent.target)}` : '';
  return `${'do' in intent ? intent.do : intent.routine}${target}${'option' in intent ? ` "${intent.option}"` : ''}`;
}

function termsOfIntent(adviser: Adviser, intent: Intent, why: string, done: string): Terms {
  const { step } = adviser;
  const others = (intentsOf(adviser.scene, step) ?? []).filter(
    (other) => JSON.stringify(other) !== JSON.stringify(intent),
  );
  const mentions = quotesIn(step).filter((quote) => hasPhrase(wordsIn([intent]), quote));
  const part = others.length > 0 ? ` Do only this part, and code will do the rest: ${describeIntent(intent)}.` : '';
  return {
    brief: `Read literally, the step found no answer: ${why}${part}`,
    acts: !isCheck(intent),
    asks: isCheck(intent),
    elsewhere: wordsIn(others),
    supervision: new Supervisor(adviser, {
      names: namesOfIntent(step, intent),
      mentions,
      rows: rowsOfIntent(step, intent),
      done,
    }),
  };
}

export function termsOfStep(adviser: Adviser, done: string): Terms {
  const { step } = adviser;
  const nature = natureOf(step);
  const names = clickedNames(step).filter(({ text }) => !hasPhrase(done, text));
  const stored = namesStoredBy(step).map((name) => `{{${name}}}`);
  const mentions = nature.asks ? [] : dataIn(step).filter((datum) => !stored.includes(datum) && /\p{L}/u.test(datum));
  return { ...nature, elsewhere: done, supervision: new Supervisor(adviser, { names, mentions, rows: [], done }) };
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
