import { readFileSync } from 'node:fs';
import type { Browser, CDPSession, Page } from 'playwright';
import type { Bridged } from '../page/api.ts';
import type { Viewport } from '../suite/test.ts';
import { type LoginState, restoreSessionStorage, type Stored } from './login-state.ts';
import { Traces } from './traces.ts';

const read = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');
let pageScript: string | undefined;

/** Playwright keeps something of every request that a page has made, so no page lives for ever. */
const MOST_USES = 50;

/** Runs in the blank page that took the app's place, and so still has its origin. */
function resetTab({ origin, local, session }: { origin: string; local: Stored; session: Stored }): boolean {
  if (self.origin !== origin) return false;
  window.name = '';
  sessionStorage.clear();
  localStorage.clear();
  for (const { name, value } of local) localStorage.setItem(name, value);
  for (const { name, value } of session) sessionStorage.setItem(name, value);
  return true;
}

/** A context with one page. Wiping it is much faster than making another, and keeps static assets warm. */
export class Desk {
  readonly page: Page;
  readonly #viewport: Viewport;
  readonly #traces: Traces;
  #devtools?: Promise<CDPSession>;
  #uses = 1;

  static async open(browser: Browser, viewport: Viewport, login?: LoginState): Promise<Desk> {
    const context = await browser.newContext({
      viewport,
      storageState: login && { cookies: login.cookies, origins: login.origins },
    });
    pageScript ??= `(() => {${read('./vendor/page.js')}\n${read('./page.js')}})()`;
    await context.addInitScript(pageScript);
    const desk = new Desk(await context.newPage(), viewport, login);
    if (login?.tab) await restoreSessionStorage(desk.page, login.tab);
    return desk;
  }

  private constructor(page: Page, viewport: Viewport, login: LoginState | undefined) {
    [this.page, this.#viewport] = [page, viewport];
    this.#traces = new Traces(page.context(), page);
    for (const { origin } of login?.origins ?? []) this.#traces.origins.add(origin);
  }

  /** Makes it as clean as a new context with that login. False if that is not certain. */
  async wipe(viewport: Viewport, login: LoginState | undefined): Promise<boolean> {
    const { page } = this;
    const { origins, isIndelible, hasCachedData } = this.#traces;
    // Session storage can be cleared only from a document of its origin, and the page is on one.
    const [origin = '', another] = origins;
    const fits = viewport.width === this.#viewport.width && viewport.height === this.#viewport.height;
    const isSimpleLogin = [...(login?.origins ?? []), ...(login?.tab ? [login.tab] : [])].every(
      (each) => each.origin === origin && !('indexedDB' in each && (each.indexedDB as unknown[]).length > 0),
    );
    if (
      !fits ||
      !isSimpleLogin ||
      isIndelible ||
      another ||
      !page.url().startsWith(`${origin}/`) ||
      ++this.#uses > MOST_USES
    )
      return false;

    const context = page.context();
    this.#devtools ??= context.newCDPSession(page);
    const left = page.waitForEvent(
      'framenavigated',
      (frame) => frame === page.mainFrame() && frame.url() === 'about:blank',
    );
    const [devtools] = await Promise.all([
      this.#devtools,
      left,
      page.evaluate(() => (globalThis as Bridged).__rote.leave()).catch(() => undefined),
    ]);
    await Promise.all([
      devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
      devtools.send('Page.resetNavigationHistory'),
      hasCachedData && devtools.send('Network.clearBrowserCache'),
      context.clearCookies(),
      context.clearPermissions(),
    ]);
    this.#traces.hasCachedData = false;
    const [isReset] = await Promise.all([
      page.evaluate(resetTab, {
        origin,
        local: login?.origins[0]?.localStorage ?? [],
        session: login?.tab?.sessionStorage ?? [],
      }),
      login && context.addCookies(login.cookies),
    ]);
    // The pointer would otherwise hover over whatever loads under its last position.
    void page.mouse.move(-1, -1).catch(() => undefined);
    return isReset && !this.#traces.isIndelible;
  }

  async close(): Promise<void> {
    await this.page
      .context()
      .close()
      .catch(() => undefined);
  }
}
