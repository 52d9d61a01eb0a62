// Tells a dead control from one that now does its job in another way.
import type { Effects } from '../vocabulary/effects.ts';
import { attempts, conditionOf, USUAL } from './calm.ts';
import type { Session } from './session.ts';

/** Whether these are the effects of an action that visibly did something. */
export const showsReaction = ({ route, loads, opensTab, shown, changes, reads }: Effects): boolean =>
  Boolean(route ?? loads ?? opensTab ?? shown ?? changes ?? reads);

/** Waits for any sign of life since the last action: a change to the page, a load, a dialog, or a recorded read. */
export async function reacts(session: Session, { reads = [], route }: Effects): Promise<boolean> {
  const { tabs, traffic, last } = session;
  for await (const _ of attempts(session)) {
    const { pulse } = await conditionOf(session, USUAL);
    const hasRead = traffic.log.slice(last.mark).some((exchange) => reads.includes(exchange.route));
    const hasArrived = tabs.loads > last.loads || route === session.route();
    const hasSpoken = tabs.said.some(({ at }) => at >= last.at);
    if (!pulse || pulse.hasChanged || pulse.usedSocket || hasRead || hasArrived || hasSpoken) return true;
  }
  return false;
}
