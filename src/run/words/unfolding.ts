// "Under Settings, click Users": a folded menu or a tab must be opened before what is in it can be found.

import { describeTarget } from '../../browser/wording.ts';
import type { Action } from '../../vocabulary/actions.ts';
import { Undecided } from '../../vocabulary/errors.ts';
import { targetOf } from '../../vocabulary/intents.ts';
import type { Query, Target } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';
import { leavesGestureOpen } from '../replay/recorded-seeker.ts';
import { one } from './choosing.ts';
import { leadsAway, menuOffering, openMenu } from './menus.ts';

/** A plain link of that name would lead away, so the opener must say that it is one. */
async function openerOf(recorder: Recorder, group: Query): Promise<Target | undefined> {
  const opener = one(group);
  const [spot, another] = await recorder.peek(opener, 'press');
  const isFolded = spot?.traits.expanded === false || (spot?.print.opensMenu && !spot.traits.expanded);
  return spot && !another && (isFolded || group.kind === 'tab' || spot.print.role === 'tab') ? opener : undefined;
}

/** "Go to Users" says where to get to, and leaves the way open. "In the Admin menu" names the way. */
async function clickInClosedMenu(recorder: Recorder, action: Action, target: Target): Promise<unknown> {
  const mayLookAround = leavesGestureOpen(recorder.scene);
  const readings = target.readings.flatMap(({ name, ordinal, context, partial, places: [place, outer] = [] }) => {
    if (!name || ordinal || context || partial || outer) return [];
    if (place?.kind === 'menu') return menuOffering(name, place);
    return mayLookAround && !place ? menuOffering(name) : [];
  });
  const opener = { readings };
  const present =
    readings.length > 0 &&
    (await recorder.firstPresent([
      [target, 'press'],
      [opener, 'press'],
    ]));
  if (!present || present.index === 0 || present.spots.length > 1 || present.spots[0]?.print.row !== undefined)
    return recorder.act(action);
  const entry = { readings: [...target.readings, ...readings.map(({ offering }) => ({ name: offering }))] };
  await openMenu(recorder, opener, entry);
  // "Open the folder" is not the command Folder in the menu New.
  const [spot] = await recorder.peek(entry, 'press');
  const namesTheMenu = target.readings.some(({ places }) => places?.[0]?.kind === 'menu');
  if (!namesTheMenu && !(spot && leadsAway(spot)))
    throw new Undecided(`Expected one ${describeTarget(target)}. Found only a command of that name in a menu.`);
  return recorder.act({ ...action, target: entry } as Action);
}

export async function clickInGroup(recorder: Recorder, action: Action): Promise<unknown> {
  const target = targetOf(action);
  if (!target) return recorder.act(action);
  const isInGroup = ({ name, places: [place] = [] }: Query): boolean =>
    Boolean(
      name &&
        place?.name &&
        (place.relation === 'below' ? /^(tab|menu|section|)$/ : /^(tab|menu)$/).test(place.kind ?? ''),
    );
  const query = target.readings.find(isInGroup);
  const [place, ...places] = query?.places ?? [];
  if (!query || !place) return clickInClosedMenu(recorder, action, target);
  const group: Query = { name: place.name, kind: place.kind, places };
  const present = await recorder.firstPresent([
    [target, 'press'],
    [one(group), 'press'],
  ]);
  const opener = present?.index === 1 ? await openerOf(recorder, group) : undefined;
  if (!opener) return present ? clickInClosedMenu(recorder, action, target) : recorder.act(action);
  const dropped: Query = { ...query, places: [{ relation: 'in', kind: 'menu' }] };
  const isInAnotherMenu = (await recorder.peek(one(dropped), 'press')).length > 0;
  await recorder.act({ do: 'click', target: opener });
  return recorder.act({
    ...action,
    target: isInAnotherMenu ? target : { readings: [...target.readings, dropped] },
  } as Action);
}
