// Choosing and setting: native and custom dropdowns, menus, autocompletes and radios.
import { describeTarget } from '../../browser/wording.ts';
import { inside as asPlace, narrowed } from '../../language/targets.ts';
import type { Use } from '../../page/uses.ts';
import { Undecided } from '../../vocabulary/errors.ts';
import type { Query, Target } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';
import { menuOffering, openMenu } from './menus.ts';

export const one = (query: Query): Target => ({ readings: [query] });

/** The query, inside each reading of the target. */
export const inside = (query: Query, target: Target): Target => narrowed(one(query), asPlace(target));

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

export async function chooseAnywhere(recorder: Recorder, option: string, described: Query[] = []): Promise<void> {
  const native = one({ kind: 'dropdown', offering: option });
  const listed = { readings: [...optionCalled(option).readings, ...described] };
  const present = await recorder.firstPresent([
    [optionCalled(option), 'choose'],
    [native, 'set'],
    [listed, 'choose'],
  ]);
  if (present?.index === 1) await recorder.act({ do: 'select', target: native, option });
  else await pick(recorder, listed);
}

export async function choose(recorder: Recorder, option: string, from: Target): Promise<void> {
  const menu = from.readings.find(({ kind }) => kind === 'menu');
  const listed: Target = {
    readings: [
      ...inside({ name: option, kind: 'option' }, from).readings,
      // "The menu" may be the bar of links that is always open.
      ...from.readings.flatMap(({ kind, name }): Query[] =>
        kind === 'menu' && !name ? [{ name: option, places: [{ relation: 'in', kind: 'navigation' }] }] : [],
      ),
    ],
  };
  const named = from.readings.filter(
    ({ name, selector, purpose, kind, places }) =>
      name ?? selector ?? purpose ?? (kind === 'dropdown' || (kind === 'menu' && places?.[0]?.kind === 'column')),
  );
  // What one chooses from is a dropdown, whether or not the step calls it so.
  const opener: Target = { readings: named.map((query) => (query.name ? { kind: 'dropdown', ...query } : query)) };
  const holder = one(menuOffering(option, menu));
  const present = await recorder.firstPresent([
    [opener, 'set'],
    [listed, 'choose'],
    [opener, 'press'],
    ...(menu ? [[holder, 'press'] satisfies [Target, Use]] : []),
  ]);
  const [spot] = present?.spots ?? [];
  if (!present || !spot) throw new Undecided(`Expected ${describeTarget(from)} to offer "${option}". Found neither.`);
  if (present.index === 1) return pick(recorder, listed);
  if (present.index === 3) {
    if (spot.print.row !== undefined && !menu?.places)
      throw new Undecided(`Only a row's menu offers "${option}". Say which row.`);
    await openMenu(recorder, holder, optionCalled(option));
    return pick(recorder, optionCalled(option));
  }
  if (spot.traits.input === 'select') return void (await recorder.act({ do: 'select', target: opener, option }));
  const isOffered = async (): Promise<boolean> =>
    (await recorder.peek({ readings: optionCalled(option).readings.slice(0, 1) }, 'choose')).length > 0;
  if (!spot.traits.expanded) await recorder.act({ do: 'click', target: opener });
  if (spot.traits.input === 'text' && !(await isOffered()))
    await recorder.act({ do: 'fill', target: opener, value: option });
  await pick(recorder, optionCalled(option));
}

export async function set(
  recorder: Recorder,
  value: string,
  target: Target = one({ purpose: 'focused' }),
): Promise<void> {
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
