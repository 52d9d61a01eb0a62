import type { APIResponse, Frame, Page } from 'playwright';
import type { Api } from '../page/api.ts';
import type { Variables } from '../suite/variables.ts';
import { LATE, within } from '../vocabulary/deadline.ts';
import { messageOf, StepError, TimedOut } from '../vocabulary/errors.ts';
import { Bell } from './bell.ts';
import { withoutCutSecret } from './cut-secrets.ts';
import type { Origins } from './origins.ts';
import { routeOf, siteOf } from './routes.ts';
import { Tabs } from './tabs.ts';
import { Traffic } from './traffic.ts';

export interface SessionRules {
  variables: Variables;
  origins: Origins;
  ignoreRequests: string[];
  allowStatuses: number[];
  stepTimeoutMs: number;
  /** Timers that tick for ever and are not waited for. All tests of a run add to it. */
  knownClocks: Set<string>;
  signal: AbortSignal;
}

export interface ApiAnswer {
  status: ReturnType<APIResponse['status']>;
  body: string;
}

/** A frame that is still loading, or an advert that has hung, must not hold up the page around it. */
const CHILD_FRAME_PATIENCE_MS = 1000;
const FRAME_WENT = /context was destroyed|detached|has been closed|Cannot find context|navigat|Target crashed/i;

/** One test's hold on the browser. */
export class Session {
  readonly rules: SessionRules;
  /** Rings on anything that the browser reports. */
  readonly bell = new Bell();
  readonly tabs: Tabs;
  readonly traffic: Traffic;
  /** When the last action began, its position in the traffic log, and the frame that it was in. */
  last: { at: number; mark: number; frame?: Frame; loads: number } = { at: 0, mark: 0, loads: 0 };
  /** Whether a check has found something that it expected since the last action. */
  isPageConfirmed = false;
  answer?: ApiAnswer;
  /** All that the test has entered, addresses included, which a field may only be echoing. */
  readonly typed: string[] = [];
  /** The clocks that this test has met, for its journal. */
  readonly clocks = new Set<string>();

  constructor(page: Page, rules: SessionRules) {
    this.rules = rules;
    this.tabs = new Tabs(page, this.bell);
    this.traffic = new Traffic(this.tabs, rules, this.bell);
    this.tabs.onNewDocument = (requestedAt) => this.traffic.abandon(requestedAt);
  }

  get page(): Page {
    return this.tabs.page;
  }

  route(): string {
    return routeOf(this.page.url(), this.rules.variables);
  }

  noteClock(clock: string): void {
    this.clocks.add(clock);
    this.rules.knownClocks.add(clock);
  }

  beginAction(frame?: Frame): void {
    this.last = { at: Date.now(), mark: this.traffic.beginAction(), frame, loads: this.tabs.loads };
    this.isPageConfirmed = false;
  }

  /** A copy with the variables filled in, in every string. */
  filled<Value>(template: Value): Value {
    return JSON.parse(
      this.rules.variables.fill(JSON.stringify(template), (value) => JSON.stringify(value).slice(1, -1)),
    );
  }

  /** The main frame first. A question that holds a secret goes only to frames that may know it. */
  framesFor(template: unknown): Frame[] {
    const { origins } = this.rules;
    const text = JSON.stringify(template);
    const frames = this.page.frames().filter((frame) => frame.parentFrame() === null || frame.url() !== '');
    if (!origins.secretIn(text)) return frames;
    origins.permit(text, this.page.url());
    return frames.filter((frame) => origins.isTrusted(addressOf(frame)));
  }

  /** Undefined when the frame cannot answer just now: it is navigating, or a native dialog is open. */
  async ask<Method extends keyof Api>(
    frame: Frame,
    method: Method,
    ...parameters: Parameters<Api[Method]>
  ): Promise<NonNullable<Awaited<ReturnType<Api[Method]>>> | undefined> {
    this.ensureAlive();
    if (this.tabs.dialog) return undefined;
    const call = `globalThis.__rote?.call("${method}",${JSON.stringify(JSON.stringify(parameters))})`;
    const asking = frame.evaluate<string | undefined>(call).catch((error: unknown) => {
      if (FRAME_WENT.test(messageOf(error))) return undefined;
      throw new StepError(
        `The page could not be read: ${messageOf(error)
          .split('\n')[0]
          ?.replace(/^frame\.evaluate: /, '')}`,
      );
    });
    const isMain = frame.parentFrame() === null;
    // A third party's frame may hang. The app's own is waited for, as its silence would pass for an absence.
    const isOwn = isMain || siteOf(addressOf(frame)) === siteOf(this.page.url());
    const answer = await within(
      isOwn ? this.patienceMs : CHILD_FRAME_PATIENCE_MS,
      asking,
      this.tabs.interruption.next(),
    );
    if (answer === LATE && isMain) throw this.#hung();
    if (typeof answer !== 'string') return undefined;
    const { redactor } = this.rules.variables;
    const clean = (_: string, value: unknown): unknown =>
      typeof value === 'string' ? withoutCutSecret(value, redactor) : value;
    return JSON.parse(answer, answer.includes('…') ? clean : undefined)[0] ?? undefined;
  }

  /** Input does not return while a native dialog that it opened is up, nor once it has closed its own tab. */
  async send(input: () => Promise<unknown>): Promise<void> {
    const interrupted = this.tabs.interruption.next();
    const { page } = this;
    const sending = input().catch((error: unknown) => {
      if (!page.isClosed()) throw error;
    });
    if ((await within(this.patienceMs, sending, interrupted)) === LATE) throw this.#hung();
  }

  /** A page may take longer to load than a control may take to appear. */
  get patienceMs(): number {
    return this.rules.stepTimeoutMs * 3;
  }

  ensureAlive(): void {
    this.rules.signal.throwIfAborted();
    if (this.#hasCrashed()) throw new StepError('The browser crashed.');
    if (this.page.isClosed()) throw new StepError('The last tab has been closed.');
  }

  /** Whatever went wrong as the browser crashed, the crash is the cause. */
  async explain(error: unknown): Promise<unknown> {
    // A dying browser's tabs are reported closed before it is reported gone, which a round trip waits out.
    if (this.page.isClosed())
      await within(
        this.patienceMs,
        this.tabs.context.cookies().catch(() => []),
      );
    return this.#hasCrashed() ? new StepError('The browser crashed.') : error;
  }

  #hasCrashed(): boolean {
    return this.tabs.hasCrashed || this.tabs.context.browser()?.isConnected() === false;
  }

  #hung(): TimedOut {
    return new TimedOut(`The page did not respond for ${this.patienceMs / 1000} s.`);
  }
}

/** A blank or inline frame has the origin of the page that holds it. */
export function addressOf(frame: Frame): string {
  const parent = frame.parentFrame();
  return parent && frame.url().startsWith('about:') ? addressOf(parent) : frame.url();
}
