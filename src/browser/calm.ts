// Whether the page has finished reacting, and the loops that wait for it.
import type { Pulse } from '../page/api.ts';
import { within } from '../vocabulary/deadline.ts';
import type { Session } from './session.ts';
import { type Exchange, isOwnWrite } from './traffic.ts';

export interface Care {
  /** Timers up to this long are waited for. */
  timersWithinMs: number;
  /** A read that is open for longer is background traffic. */
  readsWithinMs: number;
}

export const USUAL: Care = { timersWithinMs: 500, readsWithinMs: 2000 };
/** A pause in typing often starts a search or a validation. */
export const AFTER_TYPING: Care = { timersWithinMs: 1000, readsWithinMs: 2000 };
/** Nothing proves an absence but having waited. */
export const thorough = ({ rules }: Session): Care => ({
  timersWithinMs: 1500,
  readsWithinMs: Math.max(2000, rules.stepTimeoutMs * 0.8),
});

const QUIET_MS = 35;
const TICK_MS = 50;
/** A hung image must not hold a test up for ever, though a slow script is worth waiting for. */
const LOAD_PATIENCE_MS = 3000;
/** After this, a page that keeps changing by itself counts as settled. */
const RESTLESS_MS = 2500;

export interface Condition {
  pulse?: Pulse;
  /** A document is on its way, or a write is unanswered: nothing may happen next. */
  isBusy: boolean;
  isSettled: boolean;
}

async function takePulse(session: Session, care: Care, hints: string[]): Promise<Pulse | undefined> {
  const { at, frame } = session.last;
  const main = session.page.mainFrame();
  const frames =
    frame && frame !== main && !frame.isDetached() && frame.page() === session.page ? [main, frame] : [main];
  const [outer, inner] = await Promise.all(
    frames.map((each) => session.ask(each, 'pulse', at, care.timersWithinMs, hints, [...session.rules.knownClocks])),
  );
  if (!outer || !inner) return outer;
  return {
    ...outer,
    background: [...outer.background, ...inner.background],
    hints: [...outer.hints, ...inner.hints],
    hasTimers: outer.hasTimers || inner.hasTimers,
    quietForMs: Math.min(outer.quietForMs, inner.quietForMs),
    opensTab: outer.opensTab || inner.opensTab,
    usedSocket: outer.usedSocket || inner.usedSocket,
    hasChanged: outer.hasChanged || inner.hasChanged,
    changedLate: outer.changedLate || inner.changedLate,
    press: inner.press,
  };
}

export const openExchanges = ({ traffic }: Session): Exchange[] =>
  traffic.log.filter(({ endedAt, isBackground }) => !endedAt && !isBackground);

export async function conditionOf(session: Session, care: Care, hints: string[] = []): Promise<Condition> {
  const { traffic, tabs, last } = session;
  const loads = tabs.loads;
  const pulse = await takePulse(session, care, hints);
  if (!pulse) return { isBusy: !tabs.dialog, isSettled: Boolean(tabs.dialog) };
  for (const clock of pulse.clocks) session.noteClock(clock);
  traffic.markAsBackground(pulse.background, last.mark);
  const now = Date.now();
  const open = openExchanges(session);
  const recent = traffic.log.slice(last.mark).filter(({ isBackground }) => !isBackground);
  const arrivedAt = Math.max(last.at, ...recent.filter(({ isPage }) => isPage).map(({ endedAt }) => endedAt ?? 0));
  const heardAt = Math.max(last.at, ...recent.map(({ endedAt }) => endedAt ?? 0));
  const isLoading =
    pulse.readyState === 'loading' ||
    (pulse.readyState !== 'complete' && (now - arrivedAt < LOAD_PATIENCE_MS || open.some(({ isScript }) => isScript)));
  const awaitsTab = pulse.opensTab && tabs.loads === last.loads && now - last.at < LOAD_PATIENCE_MS;
  const isBusy =
    loads !== tabs.loads ||
    isLoading ||
    awaitsTab ||
    pulse.isLeaving ||
    open.some((exchange) => (exchange.isPage && exchange.status === undefined) || isOwnWrite(exchange));
  const isReading = open.some(({ startedAt }) => now - startedAt < care.readsWithinMs);
  const isQuiet = !pulse.hasTimers && pulse.quietForMs >= QUIET_MS && now - heardAt >= QUIET_MS;
  const isRestless = now - heardAt > RESTLESS_MS || now - arrivedAt > RESTLESS_MS + care.readsWithinMs;
  return {
    pulse,
    isBusy,
    isSettled: !isBusy && ((!isReading && (isQuiet || isRestless)) || now - arrivedAt > session.rules.stepTimeoutMs),
  };
}

/** Sleeps until the browser or the page reports something. `rung` is the bell as it was before the last look. */
export async function pause(session: Session, rung: Promise<unknown>, version?: number): Promise<void> {
  const changed =
    version === undefined
      ? []
      : [session.ask(session.page.mainFrame(), 'nextChange', version, TICK_MS).catch(() => undefined)];
  await within(version === undefined ? TICK_MS : TICK_MS * 2, rung, ...changed);
}

export async function settle(session: Session, care: Care): Promise<void> {
  for (const deadline = Date.now() + session.patienceMs; Date.now() < deadline; ) {
    const rung = session.bell.next();
    if ((await conditionOf(session, care)).isSettled) return;
    await within(QUIET_MS, rung);
  }
}

export interface Attempt {
  /** For how long the page has been settled, or undefined while it is not. */
  settledForMs?: number;
}

/** One attempt at once, then one on each change, until the step's time is up. */
export async function* attempts(session: Session): AsyncGenerator<Attempt> {
  const deadline = Date.now() + session.rules.stepTimeoutMs;
  let settledAt: number | undefined;
  let version: number | undefined;
  yield {};
  for (let isLast = false; !isLast; ) {
    const startedAt = Date.now();
    isLast = startedAt >= deadline;
    const rung = session.bell.next();
    const { isSettled, pulse } = await conditionOf(session, USUAL);
    settledAt = isSettled || isLast ? (settledAt ?? startedAt) : undefined;
    version = pulse?.version;
    yield { settledForMs: settledAt && Date.now() - settledAt };
    // Looking takes the page's own thread, so a page that changes all the time is left half of it.
    const rest = within(Math.min(Date.now() - startedAt, 200));
    if (!isLast) await Promise.all([pause(session, rung, version), rest]);
  }
}
