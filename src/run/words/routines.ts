import { factsOf } from '../../browser/facts.ts';
import { isOwnWord } from '../../page/phrases.ts';
import { isCheck } from '../../vocabulary/checks.ts';
import { Undecided } from '../../vocabulary/errors.ts';
import type { Intent, Routine } from '../../vocabulary/intents.ts';
import type { Query, Target } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';
import { intentsOf } from '../stage.ts';
import { choose, chooseAnywhere, inside, one, set } from './choosing.ts';
import { logIn, logOut } from './log-in.ts';
import { sortBy } from './sorting.ts';

async function submit(recorder: Recorder, form: Target | undefined): Promise<void> {
  const anywhere = one({ purpose: 'submit' });
  const button = form ? inside({ purpose: 'submit' }, form) : anywhere;
  const isButtonless =
    !form &&
    (await recorder.peek(anywhere, 'press')).length === 0 &&
    (await recorder.peek(one({ purpose: 'focused' }), 'type')).length > 0;
  await recorder.act(isButtonless ? { do: 'press', key: 'Enter' } : { do: 'click', target: button });
}

/** "Delete Bob" may mean its confirmation too, unless the next step takes that up. */
async function operate(recorder: Recorder, target: Target, following?: Intent): Promise<void> {
  const dialogs = async (): Promise<number> => (await recorder.peek(one({ kind: 'dialog' }), 'see')).length;
  const before = await dialogs();
  await recorder.act({ do: 'click', target });
  const { scene } = recorder;
  const index = scene.index + 1;
  const next = following ?? intentsOf({ ...scene, index }, scene.test.steps[index]?.text ?? '')?.[0];
  const isTakenUp = next !== undefined && (!isCheck(next) || !('not' in next || next.check === 'count'));
  if (!isTakenUp && (scene.session.tabs.dialog || (await dialogs()) > before)) {
    throw new Undecided('Its button was clicked, and the page now asks for more.');
  }
}

/** By the app's own link where it has one, so that a dead link is found out. */
async function goHome(recorder: Recorder): Promise<void> {
  const link = { readings: ['Home', 'Home page', 'Main page', 'Front page'].map((name) => ({ name })) };
  if ((await recorder.peek(link, 'press')).length === 1)
    return void (await recorder.act({ do: 'click', target: link }));
  await recorder.act({
    do: 'open',
    url: recorder.scene.session.rules.variables.has('base_url') ? '{{base_url}}' : '/',
  });
}

async function showTab(recorder: Recorder, target: Target): Promise<void> {
  await recorder.firstPresent([[target, 'press']]);
  const selection = await factsOf(recorder.scene.session, { check: 'state', target, state: 'selected' });
  if (!selection?.holds) await recorder.act({ do: 'click', target });
}

/** "The box at the top", or for "the users" one that says no more than "Search" or "Search users". */
function searchBoxesFor({ name, kind, places, side }: Query): Query[] {
  if (kind === 'field' && !name) return [{ purpose: 'search', places, side }];
  return !kind && isOwnWord(name)
    ? [`search ${name}`, 'search'].map((own) => ({ purpose: 'search', name: own, places, side }))
    : [];
}

/** `following` is what the same step asks for next. */
export async function carryOutRoutine(recorder: Recorder, routine: Routine, following?: Intent): Promise<unknown> {
  switch (routine.routine) {
    case 'logIn':
      return logIn(recorder, routine);
    case 'logOut':
      return logOut(recorder);
    case 'showTab':
      return showTab(recorder, routine.target);
    case 'goHome':
      return goHome(recorder);
    case 'choose':
      return routine.from
        ? choose(recorder, routine.option, routine.from)
        : chooseAnywhere(recorder, routine.option, routine.described);
    case 'set':
      return set(recorder, routine.value, routine.target);
    case 'operate':
      return operate(recorder, routine.target, following);
    case 'sort':
      return sortBy(recorder, routine);
    case 'submit':
      return submit(recorder, routine.form);
    case 'search': {
      const box = one({ purpose: 'search' });
      const { target } = routine;
      await recorder.act({
        do: 'fill',
        target: target
          ? {
              readings: [
                ...target.readings.filter(({ name, selector }) => name ?? selector),
                ...inside({ purpose: 'search' }, target).readings,
                ...target.readings.flatMap(searchBoxesFor),
              ],
            }
          : box,
        value: routine.text,
      });
      return recorder.act({ do: 'press', key: 'Enter' });
    }
    case 'close': {
      const isAnyDialog =
        routine.target?.readings.every(({ kind, name, selector }) => kind === 'dialog' && !name && !selector) ?? true;
      if (isAnyDialog && recorder.scene.session.tabs.dialog) return recorder.act({ do: 'answer', accept: false });
      return recorder.act({
        do: 'click',
        target:
          routine.target && !isAnyDialog ? inside({ purpose: 'close' }, routine.target) : one({ purpose: 'close' }),
      });
    }
    case 'answer': {
      const { tabs, last } = recorder.scene.session;
      const { accept, text } = routine;
      if (tabs.dialog || tabs.said.some(({ at }) => at >= last.at)) return recorder.act({ do: 'answer', accept, text });
      if (text !== undefined)
        await recorder.act({
          do: 'fill',
          target: one({ kind: 'field', places: [{ relation: 'in', kind: 'dialog' }] }),
          value: text,
        });
      return recorder.act({ do: 'click', target: one({ purpose: accept ? 'confirm' : 'cancel' }) });
    }
  }
}
