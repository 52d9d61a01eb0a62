import type { Frame, Route } from 'playwright';
import { LATE, within } from '../vocabulary/deadline.ts';
import { StepError } from '../vocabulary/errors.ts';
import type { Session } from './session.ts';
import type { Exchange } from './traffic.ts';

const PROBE = 'rote-guard-probe';
const MOST_PROBES = 40;

/** Stops writes before they reach the server. Once armed it stays so, as a wrong heal may do its harm steps later. */
export class Guard {
  /** Decides on each write. Undefined lets all through. */
  allows?: (write: Exchange) => boolean;
  isArmed = false;
  /** A healed field may be another one, so writes must still have every value that they were recorded with. */
  doubtsFields = false;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  async arm(): Promise<void> {
    if (this.isArmed) return;
    this.isArmed = true;
    await this.#session.tabs.context.route('**/*', (route) => this.#screen(route).catch(() => undefined));
    await Promise.all(
      this.#session.page
        .frames()
        .filter((frame) => /^https?:/.test(frame.url()))
        .map((frame) => this.#awaitInterception(frame)),
    );
  }

  /** The writes of the last action that were stopped. */
  blocked(): Exchange[] {
    const { traffic, last } = this.#session;
    return traffic.log
      .slice(last.mark)
      .filter(({ wasBlocked, isBackground, isStartUp }) => wasBlocked && !isBackground && !isStartUp);
  }

  /** `route()` returns before requests are really caught, so a harmless one is sent until it is. */
  async #awaitInterception(frame: Frame): Promise<void> {
    const probe = `fetch('/favicon.ico?${PROBE}',{method:'OPTIONS',cache:'no-store'}).then(r=>r.headers.has('${PROBE}'),()=>true)`;
    for (let probes = 0; probes < MOST_PROBES; probes++) {
      const isCaught = await within(
        1000,
        frame.evaluate<boolean>(probe).catch(() => true),
      );
      if (isCaught === true || (isCaught === LATE && frame.parentFrame())) return;
    }
    throw new StepError('A heal could not be tried safely: the browser would not hand over its requests.');
  }

  #screen(route: Route): Promise<void> {
    const request = route.request();
    if (request.url().endsWith(PROBE)) return route.fulfill({ status: 204, headers: { [PROBE]: 'caught' } });
    const { traffic } = this.#session;
    const exchange = traffic.exchangeOf(request);
    const isKnownPoll = (): boolean => traffic.log.some((other) => other.isBackground && other.key === exchange?.key);
    if (exchange?.kind !== 'write' || !this.allows || this.allows(exchange) || isKnownPoll()) return route.continue();
    exchange.wasBlocked = true;
    return route.abort('aborted');
  }
}
