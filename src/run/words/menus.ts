// Opens a menu, whichever gesture it wants.
import type { Query, Target } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';

/** The control whose closed menu has the entry. `name` is what the step calls the control. */
export const menuOffering = (entry: string, name?: string): Query => ({ kind: 'menu', offering: entry, name });

/** A menu may open under the pointer, and a click on it may then close it or lead away. */
export async function openMenu(recorder: Recorder, opener: Target, entry: Target): Promise<void> {
  const [spot] = await recorder.peek(opener, 'press');
  if (!spot?.print.opensMenu) {
    await recorder.act({ do: 'hover', target: opener });
    if ((await recorder.peek(entry, 'press')).length > 0) return;
  }
  await recorder.act({ do: 'click', target: opener });
}
