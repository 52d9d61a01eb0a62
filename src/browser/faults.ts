// Answers from the app that fail a step whatever the page then shows.
import { StepFailed } from '../vocabulary/errors.ts';
import { conditionOf, openExchanges, settle, USUAL } from './calm.ts';
import type { Session } from './session.ts';
import { type Exchange, isOwnWrite } from './traffic.ts';

const isBroken = (
  { key, status = 0, failure, isOwnSite, isBackground }: Exchange,
  { rules, traffic }: Session,
): boolean =>
  !isBackground &&
  ((status >= 500 && !rules.allowStatuses.includes(status)) || (failure !== undefined && isOwnSite)) &&
  // When the guard stops a service worker's copy of a request, the page's own fails.
  !traffic.log.some((other) => other.wasBlocked && other.key === key);

function describe({ route, status, failure }: Exchange): string {
  const advice = status ? `. If the test expects that, add "allow-status: ${status}" to its front matter` : '';
  return `${route} ${failure ? `failed with ${failure}` : `answered ${status}`}${advice}`;
}

export async function ensureNoFault(session: Session): Promise<void> {
  const find = (): Exchange | undefined =>
    session.traffic.log.find(
      (exchange) =>
        (exchange.kind === 'write' ||
          exchange.isPage ||
          (exchange.isDocument && exchange.isOwnSite && !exchange.failure)) &&
        isBroken(exchange, session),
    );
  // Only the page knows whether a request was its own background traffic.
  if (find()) await conditionOf(session, USUAL);
  const fault = find();
  if (fault) throw new StepFailed(`${describe(fault)}.`);
}

/** A test is not over while a write that it caused may yet fail. */
export async function finishWrites(session: Session): Promise<void> {
  if (openExchanges(session).some(isOwnWrite)) await settle(session, USUAL);
  await ensureNoFault(session);
}

/** Why a page that shows a placeholder is not getting what it waits for, if that can be seen. */
function stallOf({ tabs }: Session, sinceLoad: Exchange[]): string | undefined {
  const unanswered = sinceLoad.find(
    ({ isOwnSite, isBackground, status, endedAt }) => isOwnSite && !isBackground && !status && !endedAt,
  );
  if (unanswered) return `the page is still waiting for ${unanswered.route}`;
  return tabs.uncaughtAt >= (sinceLoad[0]?.startedAt ?? 1) ? 'a script failed while the page was loading' : undefined;
}

/** Why an absence would prove nothing on this page, if so. */
export async function sicknessOf(session: Session): Promise<string | undefined> {
  const { log } = session.traffic;
  const pageIndex = log.findLastIndex(({ isPage }) => isPage);
  const status = log[pageIndex]?.status ?? 200;
  if (
    status >= 400 &&
    !session.isPageConfirmed &&
    !session.rules.allowStatuses.includes(status) &&
    log[pageIndex]?.kind === 'read'
  ) {
    return `the page answered ${status}. If the test expects that, first check something that the page shows`;
  }
  const recent = log.slice(Math.max(pageIndex, 0));
  const broken = recent.find(
    (exchange) =>
      exchange.isOwnSite &&
      isBroken(exchange, session) &&
      recent.findLast(({ route }) => route === exchange.route) === exchange,
  );
  if (broken) return describe(broken);
  const health = await session.ask(session.page.mainFrame(), 'health');
  if (health === 'expectant') return stallOf(session, recent);
  return health === 'well' ? undefined : health === 'blank' ? 'the page is blank' : 'the page is still loading';
}
