// What an action caused. A recording waits for the page to settle; a replay only for what was recorded.
import { hint } from '../page/phrases.ts';
import { within } from '../vocabulary/deadline.ts';
import type { Effects, Write } from '../vocabulary/effects.ts';
import { StepFailed, TimedOut } from '../vocabulary/errors.ts';
import { type Care, type Condition, conditionOf, openExchanges, pause, USUAL } from './calm.ts';
import { isFromVariable } from './routes.ts';
import type { Session } from './session.ts';
import { type Exchange, isOwnWrite } from './traffic.ts';

export interface Outcome {
  effects: Effects;
  /** The recorded effects that came about in full, if any did. */
  met?: Effects;
  /** The press landed on something else and was swallowed, so nothing has been done. */
  missed?: boolean;
}

export interface Before {
  route: string;
  opened: number;
}

const MOST_READS = 16;
const orNothing = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
const caused = ({ traffic, last }: Session): Exchange[] => traffic.log.slice(last.mark);

function writesOf(session: Session): Write[] {
  const writes = caused(session).filter(
    (exchange) => isOwnWrite(exchange) && !exchange.wasBlocked && (exchange.isOwnSite || !exchange.failure),
  );
  const isRefused = ({ status = 0, hasGraphqlErrors }: Exchange): boolean => status >= 400 || Boolean(hasGraphqlErrors);
  // A write that is refused and then sent again, as after renewing a token, counts by its last answer.
  const last = new Map(writes.map((exchange) => [exchange.route, exchange]));
  const isAnyRefused = (exchange: Exchange): boolean =>
    writes.some(
      (other) =>
        other.route === exchange.route && isRefused(other) && writes.findLast(({ key }) => key === other.key) === other,
    );
  return [...last.values()].map((exchange) => ({
    route: exchange.route,
    refused: isAnyRefused(exchange) || undefined,
    choices: exchange.choices,
    filled: exchange.filled,
  }));
}

/** The load event already covers a document's own scripts. */
function readsOf(session: Session, loadedAt: number): string[] {
  const isWorthWaitingFor = (exchange: Exchange): boolean =>
    exchange.endedAt !== undefined &&
    !exchange.isPage &&
    !isOwnWrite(exchange) &&
    (!exchange.isScript || exchange.endedAt > loadedAt) &&
    (exchange.isOwnSite || !exchange.isDocument);
  const polls = new Set(
    caused(session)
      .filter(({ isBackground }) => isBackground)
      .map(({ route }) => route),
  );
  const routes = caused(session)
    .filter(isWorthWaitingFor)
    .map(({ route }) => route);
  return [...new Set(routes.filter((route) => !polls.has(route)))].slice(-MOST_READS);
}

async function shownHints(session: Session): Promise<string[]> {
  const { frame, at } = session.last;
  const isThere = frame && !frame.isDetached() && frame.page() === session.page;
  const texts = (await session.ask(isThere ? frame : session.page.mainFrame(), 'textsShownSince', at)) ?? [];
  return texts
    .filter((text) => !isFromVariable(text, session.rules.variables))
    .slice(0, 2)
    .map(hint);
}

const hasEnded = (session: Session, route: string): boolean => {
  const same = caused(session).filter((exchange) => exchange.route === route);
  return same.some(({ endedAt }) => endedAt) && same.every(({ endedAt, isBackground }) => endedAt || isBackground);
};

const hasWritten = (session: Session, { writes = [] }: Effects): boolean =>
  writes.every(({ route }) => hasEnded(session, route));

/** All that can be told without asking the page. */
const hasTravelled = (session: Session, effects: Effects, before: Before): boolean =>
  hasWritten(session, effects) &&
  (effects.reads ?? []).every((route) => hasEnded(session, route)) &&
  (effects.route ?? before.route) === session.route() &&
  (!effects.loads || session.tabs.loads > session.last.loads) &&
  (!effects.opensTab || session.tabs.opened > before.opened);

const isMet = (session: Session, effects: Effects, before: Before, { pulse, isBusy, isSettled }: Condition): boolean =>
  !isBusy &&
  hasTravelled(session, effects, before) &&
  (effects.shown ?? []).every((shown) => pulse?.hints.includes(shown)) &&
  (!effects.settles || isSettled);

/** A recorded write may only be late, unless another has come in its place; so may a recorded read that is under way. */
function isWorthWaiting(session: Session, expected: Effects[]): boolean {
  if (expected.length === 0 || session.tabs.dialog) return false;
  const isRecorded = (route: string): boolean =>
    expected.some(({ writes = [] }) => writes.some((write) => write.route === route));
  const wroteOtherwise = caused(session).some((exchange) => isOwnWrite(exchange) && !isRecorded(exchange.route));
  const awaitsRead = openExchanges(session).some(({ route }) => expected.some(({ reads }) => reads?.includes(route)));
  return awaitsRead || (!wroteOtherwise && !expected.some((effects) => hasWritten(session, effects)));
}

function giveUp(session: Session): void {
  const open = openExchanges(session);
  const seconds = session.patienceMs / 1000;
  const write = open.find(isOwnWrite);
  if (write)
    throw new StepFailed(
      `${write.route} got no answer in ${seconds} s. If that is as it should be, add it to ignore-requests.`,
    );
  if (open.some(({ isPage }) => isPage)) throw new TimedOut(`The page did not load in ${seconds} s.`);
}

export async function awaitEffects(
  session: Session,
  before: Before,
  expected: Effects[],
  care: Care = USUAL,
): Promise<Outcome> {
  const hints = expected.flatMap(({ shown = [] }) => shown);
  const startedAt = Date.now();
  let [socket, settles, loadedAt] = [false, false, 0];
  let hasChanged = false;
  for (;;) {
    const rung = session.bell.next();
    const condition = await conditionOf(session, care, hints);
    const { pulse, isSettled, isBusy } = condition;
    if (pulse?.press === 'missed') return { effects: {}, missed: true };
    socket ||= Boolean(pulse?.usedSocket);
    hasChanged = Boolean(pulse?.hasChanged);
    settles = Boolean(pulse?.changedLate);
    if (pulse?.readyState !== 'complete') loadedAt = Date.now();
    const met = expected.find((effects) => isMet(session, effects, before, condition));
    if (met) return { effects: { ...met, writes: orNothing(writesOf(session)) }, met };
    const waitedMs = Date.now() - startedAt;
    if (isSettled && (waitedMs > session.rules.stepTimeoutMs || !isWorthWaiting(session, expected))) break;
    if (waitedMs > session.patienceMs) {
      giveUp(session);
      break;
    }
    const awaitsText = !isBusy && expected.some((effects) => effects.shown && hasTravelled(session, effects, before));
    await (awaitsText ? pause(session, rung, pulse?.version) : within(isBusy || expected.length > 0 ? 50 : 20, rung));
  }
  const [writes, reads, shown] = [writesOf(session), readsOf(session, loadedAt), await shownHints(session)];
  const loads = session.tabs.loads > session.last.loads;
  const effects: Effects = {
    writes: orNothing(writes),
    reads: orNothing(reads),
    route: session.route() === before.route ? undefined : session.route(),
    loads: loads || undefined,
    opensTab: session.tabs.opened > before.opened || undefined,
    shown: orNothing(shown),
    changes: (hasChanged && shown.length === 0 && !loads) || undefined,
    settles: (settles && care !== USUAL && shown.length === 0 && !loads) || undefined,
    socket: socket || undefined,
  };
  return { effects };
}
