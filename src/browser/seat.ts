import type { Page } from 'playwright';
import type { Viewport } from '../suite/test.ts';
import { within } from '../vocabulary/deadline.ts';
import { Desk } from './desk.ts';
import type { BrowserHost } from './host.ts';
import type { LoginState } from './login-state.ts';

const WIPE_PATIENCE_MS = 2000;

/** One worker's place in the browser. Each test gets from it a page in which no earlier test has left a trace. */
export class Seat {
  readonly #host: BrowserHost;
  #desk?: Desk;
  #isReusable = false;

  constructor(host: BrowserHost) {
    this.#host = host;
  }

  async take(viewport: Viewport, login?: LoginState): Promise<Page> {
    const used = this.#desk;
    const wiping = used && this.#isReusable ? used.wipe(viewport, login).catch(() => false) : undefined;
    this.#isReusable = false;
    if (used && wiping && (await within(WIPE_PATIENCE_MS, wiping)) === true) return used.page;
    void used?.close();
    this.#desk = await this.#open(viewport, login);
    return this.#desk.page;
  }

  /** Only a test that ended in order leaves a page whose state is known. */
  allowReuse(): void {
    this.#isReusable = true;
  }

  /** A browser that crashes just now is started again for the second try. */
  #open(viewport: Viewport, login: LoginState | undefined): Promise<Desk> {
    const open = async (): Promise<Desk> => Desk.open(await this.#host.browser(), viewport, login);
    return open().catch(open);
  }
}
