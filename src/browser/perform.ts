import type { Action } from '../vocabulary/actions.ts';
import { StepFailed } from '../vocabulary/errors.ts';
import { AFTER_TYPING, USUAL } from './calm.ts';
import { awaitDownload, ensureToggled, isAlreadySo, useOf } from './controls.ts';
import type { Direction, Performance, Targeted } from './direction.ts';
import { awaitEffects } from './effects.ts';
import { ensureNoFault } from './faults.ts';
import { performAside, workBrowser, workControl } from './input.ts';
import { ensureNoDialog } from './navigation.ts';
import { reach } from './reach.ts';
import { addressOf, type Session } from './session.ts';
import type { Spot } from './sight.ts';

const MOST_MISSES = 5;
const NOTHING: Performance = { effects: {} };

/** What the action gives to the page, and what must therefore stay on its origin. */
export function carriedBy(action: Action): string {
  return action.do === 'fill'
    ? action.value
    : action.do === 'select'
      ? action.option
      : action.do === 'answer'
        ? (action.text ?? '')
        : '';
}

async function attempt(session: Session, action: Action, direction: Direction): Promise<Performance> {
  const target = 'target' in action ? action.target : undefined;
  const onto = action.do === 'drag' ? await reach(session, direction.seekerFor(action.onto), 'point') : undefined;
  const needsPoint = ({ traits }: Spot): boolean =>
    !isAlreadySo(action, traits) &&
    !action.do.startsWith('scroll') &&
    !(action.do === 'upload' && traits.input === 'file');
  const control = target && (await reach(session, direction.seekerFor(target), useOf(action), needsPoint));
  if (control && isAlreadySo(action, control.traits)) return { ...NOTHING, wasIdle: true };
  const address = control ? addressOf(control.frame) : session.page.url();
  session.rules.origins.permit(carriedBy(action), address);
  direction.beforeInput(address);

  const before = { route: session.route(), opened: session.tabs.opened };
  const [previousAt, downloads] = [session.last.at, session.tabs.downloads.length];
  session.beginAction(control?.frame ?? (action.do === 'press' ? session.last.frame : undefined));
  const learnt = control
    ? await workControl(session, direction.action?.() ?? action, control, direction, onto)
    : void (await workBrowser(session, action as Exclude<Action, Targeted>, direction, previousAt));
  const outcome = await awaitEffects(
    session,
    before,
    direction.expected(),
    action.do === 'fill' ? AFTER_TYPING : USUAL,
  );
  if (outcome.missed && control) await session.ask(control.frame, 'expectAnyPress');
  if (outcome.missed) return outcome;
  await ensureNoFault(session);
  if (control && !session.tabs.dialog) await ensureToggled(session, action, control);
  if (action.do === 'download') await awaitDownload(session, downloads);
  return { ...outcome, ...learnt };
}

export async function perform(session: Session, action: Action, direction: Direction): Promise<Performance> {
  if (action.do !== 'answer') ensureNoDialog(session);
  if (await performAside(session, action)) return NOTHING;
  for (let misses = 0; misses < MOST_MISSES; misses++) {
    const performance = await attempt(session, action, direction);
    if (!performance.missed) return performance;
  }
  throw new StepFailed('The control kept moving away from under the pointer.');
}
