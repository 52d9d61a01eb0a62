// "Under Settings, click Users": a folded menu or a tab must be opened before what is in it can be found.
import type { Action } from '../../vocabulary/actions.ts';
import { targetOf } from '../../vocabulary/intents.ts';
import type { Query, Target } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';
import { one } from './choosing.ts';

/** A plain link of that name would lead away, so the opener must say that it is one. */
async function openerOf(recorder: Recorder, group: Query): Promise<Target | undefined> {
  const opener = one(group);
  const [spot, another] = await recorder.peek(opener, 'press');
  const isFolded = spot?.traits.expanded === false || (spot?.print.opensMenu && !spot.traits.expanded);
  return spot && !another && (isFolded || group.kind === 'tab' || spot.print.role === 'tab') ? opener : undefined;
}

export async function clickInGroup(recorder: Recorder, action: Action): Promise<unknown> {
  const target = targetOf(action);
  const isInGroup = ({ name, places: [place] = [] }: Query): boolean =>
    Boolean(
      name &&
        place?.name &&
        (place.relation === 'below' ? /^(tab|menu|section|)$/ : /^(tab|menu)$/).test(place.kind ?? ''),
    );
  const query = target?.readings.find(isInGroup);
  const [place, ...places] = query?.places ?? [];
  if (!target || !query || !place) return recorder.act(action);
  const group: Query = { name: place.name, kind: place.kind, places };
  const present = await recorder.firstPresent([
    [target, 'press'],
    [one(group), 'press'],
  ]);
  const opener = present?.index === 1 ? await openerOf(recorder, group) : undefined;
  if (!opener) return recorder.act(action);
  const dropped: Query = { ...query, places: [{ relation: 'in', kind: 'menu' }] };
  const isInAnotherMenu = (await recorder.peek(one(dropped), 'press')).length > 0;
  await recorder.act({ do: 'click', target: opener });
  return recorder.act({
    ...action,
    target: isInAnotherMenu ? target : { readings: [...target.readings, dropped] },
  } as Action);
}
