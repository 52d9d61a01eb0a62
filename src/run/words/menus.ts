// Opens a menu, whichever gesture it wants.
import type { Spot } from '../../browser/sight.ts';
import type { Query, Target } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';

/** The control whose closed menu has the entry, with all that the step says of that control. */
export const menuOffering = (entry: string, { name, places, side, ordinal }: Query = {}): Query => ({
  kind: 'menu',
  offering: entry,
  name,
  places,
  side,
  ordinal,
});

export const leadsAway = ({ print }: Spot): boolean => print.href !== undefined;

/** A menu may open under the pointer, and a click on it may then close it or lead away. */
export async function openMenu(recorder: Recorder, opener: Target, entry: Target): Promise<void> {
  const [spot] = await recorder.peek(opener, 'press');
  if (!spot?.print.opensMenu) {
    await recorder.act({ do: 'hover', target: opener });
    // The button before a list may be a command of its own.
    const isOpener = spot?.traits.expanded !== undefined || opener.readings.every(({ name }) => name);
    if (!spot || !isOpener || leadsAway(spot) || (await recorder.peek(entry, 'choose')).length > 0) return;
  }
  await recorder.act({ do: 'click', target: opener });
}
