// Opens a menu, whichever gesture it wants.
import type { Spot } from '../../browser/sight.ts';
import type { Query, Target } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';

/** These say whose menu it is, and no page writes them on it. */
const BY_ITS_LOOKS = /^(avatar|user|profile|main)$/;

/** The control whose closed menu has the entry. `name` is what the step calls the control. */
export const menuOffering = (entry: string, name = ''): Query => ({
  kind: 'menu',
  offering: entry,
  ...(name && !BY_ITS_LOOKS.test(name) && { name }),
});

export const leadsAway = ({ print }: Spot): boolean => print.href !== undefined;

/** A menu may open under the pointer, and a click on it may then close it or lead away. */
export async function openMenu(recorder: Recorder, opener: Target, entry: Target): Promise<void> {
  const [spot] = await recorder.peek(opener, 'press');
  if (!spot?.print.opensMenu) {
    await recorder.act({ do: 'hover', target: opener });
    if ((spot && leadsAway(spot)) || (await recorder.peek(entry, 'press')).length > 0) return;
  }
  await recorder.act({ do: 'click', target: opener });
}
