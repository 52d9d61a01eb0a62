// Wishes whose actions depend on the page: choosing, setting, searching, submitting, closing and answering.
import { describeTarget } from '../browser/wording.ts';
import { isCheck } from '../vocabulary/checks.ts';
import { Undecided } from '../vocabulary/errors.ts';
import type { Routine } from '../vocabulary/intents.ts';
import type { Place, Query, Target } from '../vocabulary/targets.ts';
import { logIn, logOut } from './log-in.ts';
import type { Recorder } from './recorder.ts';
import { intentsOf } from './stage.ts';

const one = (query: Query): Target => ({ readings: [query] });

/** The query, inside each reading of the target. */
const inside = (query: Query, { readings }: Target): Target => ({
  readings: readings.map(({ places = [], purpose: _, ...thing }) => ({
    ...query,
    places: [
      ...(Object.values(thing).some((value) => value !== undefined)
        ? [{ ...thing, relation: 'in' } satisfies Place]
        : []),
      ...places,
    ],
  })),
});

/** Options of an open list come before anything else of that name. */
const optionCalled = (name: string): Target => ({
  readings: [
    { name, kind: 'option', places: [{ relation: 'in', kind: 'menu' }] },
    { name, kind: 'option' },
  ],
});

async function pick(recorder: Recorder, option: Target): Promise<void> {
  const [spot] = (await recorder.firstPresent([[option, 'choose']]))?.spots ?? [];
  await recorder.act({
    do: spot?.traits.input === 'toggle' && spot.print.tag === 'input' ? 'check' : 'click',
    target: option,
  });
}

async function chooseAnywhere(recorder: Recorder, option: string): Promise<void> {
  const native = one({ kind: 'dropdown', offering: option });
  const present = await recorder.firstPresent([
    [optionCalled(option), 'choose'],
    [native, 'set'],
  ]);
  if (present?.index === 1) await recorder.act({ do: 'select', target: native, option });
  else await pick(recorder, optionCalled(option));
}

async function choose(recorder: Recorder, option: string, from: Target | undefined): Promise<void> {
  if (!from) return chooseAnywhere(recorder, option);
  const listed = inside({ name: option, kind: 'option' }, from);
  const opener: Target = {
    readings: from.readings.filter(
      ({ name, selector, purpose, kind }) => name ?? selector ?? purpose ?? kind === 'dropdown',
    ),
  };
  const present = await recorder.firstPresent([
    [opener, 'set'],
    [listed, 'choose'],
    [opener, 'press'],
  ]);
  const [spot] = present?.spots ?? [];
  if (!present || !spot) throw new Undecided(`Expected ${describeTarget(from)} to offer "${option}". Found neither.`);
  if (present.index === 1) return pick(recorder, listed);
  if (spot.traits.input === 'select') return void (await recorder.act({ do: 'select', target: opener, option }));
  const isOffered = async (): Promise<boolean> =>
    (await recorder.peek({ readings: optionCalled(option).readings.slice(0, 1) }, 'choose')).length > 0;
  if (!spot.traits.expanded) await recorder.act({ do: 'click', target: opener });
  if (spot.traits.input === 'text' && !(await isOffered()))
    await recorder.act({ do: 'fill', target: opener, value: option });
  await pick(recorder, optionCalled(option));
}

async function set(recorder: Recorder, value: string, target: Target = one({ purpose: 'focused' })): Promise<void> {
  const dropdown: Target = { readings: target.readings.filter(({ kind }) => kind === 'dropdown') };
  const group = inside({ name: value, kind: 'radio' }, target);
  const present = await recorder.firstPresent([
    [target, 'set'],
    [dropdown, 'press'],
    [group, 'toggle'],
  ]);
  const [spot] = present?.spots ?? [];
  if (present?.index === 2) return void (await recorder.act({ do: 'check', target: group }));
  if (spot && spot.traits.input !== 'text' && spot.traits.input !== 'picker') return choose(recorder, value, target);
  await recorder.act({ do: 'fill', target, value });
}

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
async function operate(recorder: Recorder, target: Target): Promise<void> {
  const dialogs = async (): Promise<number> => (await recorder.peek(one({ kind: 'dialog' }), 'see')).length;
  const before = await dialogs();
  await recorder.act({ do: 'click', target });
  const { scene } = recorder;
  const index = scene.index + 1;
  const [next] = intentsOf({ ...scene, index }, scene.test.steps[index]?.text ?? '') ?? [];
  const isTakenUp = next !== undefined && (!isCheck(next) || !('not' in next || next.check === 'count'));
  if (!isTakenUp && (scene.session.tabs.dialog || (await dialogs()) > before)) {
    throw new Undecided('Its button was clicked, and the page now asks for more.');
  }
}

export async function carryOutRoutine(recorder: Recorder, routine: Routine): Promise<unknown> {
  switch (routine.routine) {
    case 'logIn':
      return logIn(recorder, routine);
    case 'logOut':
      return logOut(recorder);
    case 'choose':
      return choose(recorder, routine.option, routine.from);
    case 'set':
      return set(recorder, routine.value, routine.target);
    case 'operate':
      return operate(recorder, routine.target);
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
