import type { Request, Response } from 'playwright';
import { LATE, within } from '../vocabulary/deadline.ts';
import type { Bell } from './bell.ts';
import { type Meaning, meaningOf, type RequestRules } from './requests.ts';
import { siteOf } from './routes.ts';
import type { Tabs } from './tabs.ts';

export interface Exchange extends Meaning {
  /** The same key that the page makes. */
  key: string;
  startedAt: number;
  endedAt?: number;
  status?: number;
  hasGraphqlErrors?: boolean;
  /** Why no answer came, unless the page itself gave the request up. */
  failure?: string;
  /** It loads a tab's own document. */
  isPage: boolean;
  isDocument: boolean;
  isScript: boolean;
  isOwnSite: boolean;
  /** A document made it while starting up, so it depends on the app's state and not on an action. */
  isStartUp: boolean;
  isBackground?: boolean;
  wasBlocked?: boolean;
}

/** A body that nobody reads may never be reported as finished. */
const BODY_PATIENCE_MS = 200;
const REPEATS_OF_A_POLL = 3;

const isPageLoad = (request: Request): boolean => {
  try {
    return request.isNavigationRequest() && request.frame().parentFrame() === null;
  } catch {
    // A new tab's first request is made before it has a frame.
    return true;
  }
};

/** The requests of one test that matter to it, in order. */
export class Traffic {
  readonly log: Exchange[] = [];
  /** For the report: every request that failed, whether or not it matters. */
  readonly failures: string[] = [];
  readonly #byRequest = new WeakMap<Request, Exchange | undefined>();
  readonly #repeats = new Map<string, number>();
  readonly #tabs: Tabs;
  readonly #rules: RequestRules;
  readonly #bell: Bell;
  #loadsAtAction = 0;

  constructor(tabs: Tabs, rules: RequestRules, bell: Bell) {
    [this.#tabs, this.#rules, this.#bell] = [tabs, rules, bell];
    tabs.listen('request', (request) => this.exchangeOf(request));
    tabs.listen('response', (response) => void this.#answered(response));
    tabs.listen('requestfinished', (request) => this.#finished(request));
    tabs.listen('requestfailed', (request) => this.#failed(request));
  }

  /** Gives the position in the log from which requests are the action's. */
  beginAction(): number {
    this.#repeats.clear();
    this.#loadsAtAction = this.#tabs.loads;
    return this.log.length;
  }

  markAsBackground(keys: string[], from: number): void {
    if (keys.length === 0) return;
    for (const exchange of this.log.slice(from)) exchange.isBackground ||= keys.includes(exchange.key);
  }

  /** Requests of a document that has been replaced are never reported as ended. */
  abandon(before: number): void {
    for (const exchange of this.log) if (exchange.startedAt < before && !exchange.isDocument) this.#end(exchange);
  }

  exchangeOf(request: Request): Exchange | undefined {
    if (this.#byRequest.has(request)) return this.#byRequest.get(request);
    const pageUrl = this.#tabs.page.url();
    const meaning = meaningOf(request, pageUrl, this.#rules);
    const exchange = meaning && this.#open(request, meaning, pageUrl);
    this.#byRequest.set(request, exchange);
    return exchange;
  }

  #open(request: Request, meaning: Meaning, pageUrl: string): Exchange {
    const key = `${request.method()} ${request.url()} ${request.postData()?.length ?? 0}`;
    const [isPage, isDocument] = [isPageLoad(request), request.isNavigationRequest()];
    const repeats = (this.#repeats.get(key) ?? 0) + 1;
    this.#repeats.set(key, repeats);
    const exchange: Exchange = {
      ...meaning,
      key,
      startedAt: Date.now(),
      isPage,
      isDocument,
      isScript: request.resourceType() === 'script',
      isOwnSite: isPage || siteOf(request.url()) === siteOf(pageUrl),
      isStartUp: this.#tabs.loads > this.#loadsAtAction,
      isBackground: meaning.kind === 'read' && !isDocument && repeats >= REPEATS_OF_A_POLL,
    };
    this.log.push(exchange);
    return exchange;
  }

  async #answered(response: Response): Promise<void> {
    const request = response.request();
    const exchange = this.#byRequest.get(request);
    if (response.status() >= 400) this.#noteFailure(request, String(response.status()));
    if (!exchange) return;
    exchange.status = response.status();
    if (exchange.isGraphql) {
      const body = await within(
        2000,
        response.json().catch(() => undefined),
      );
      exchange.hasGraphqlErrors = body !== LATE && [body].flat().some((part) => part?.errors?.length > 0);
      this.#end(exchange);
    } else if (!exchange.isDocument && !exchange.isScript)
      setTimeout(() => this.#end(exchange), BODY_PATIENCE_MS).unref();
  }

  #finished(request: Request): void {
    const exchange = this.#byRequest.get(request);
    if (exchange && !exchange.isGraphql) this.#end(exchange);
  }

  #failed(request: Request): void {
    const exchange = this.#byRequest.get(request);
    const reason = request.failure()?.errorText ?? '';
    if (!reason.includes('ERR_ABORTED') && exchange?.status === undefined) {
      this.#noteFailure(request, reason);
      if (exchange) exchange.failure = reason;
    }
    if (exchange) this.#end(exchange);
  }

  #noteFailure(request: Request, reason: string): void {
    if (this.failures.length < 20)
      this.failures.push(`${request.method()} ${request.url().replace(/[?#].*/, '')}: ${reason}`);
  }

  #end(exchange: Exchange): void {
    if (exchange.endedAt) return;
    exchange.endedAt = Date.now();
    this.#bell.ring();
  }
}

export const isOwnWrite = ({ kind, isBackground, isStartUp }: Exchange): boolean =>
  kind === 'write' && !isBackground && !isStartUp;
