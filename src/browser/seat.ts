import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from 'playwright';
import type { Viewport } from '../suite/test.ts';
import type { BrowserHost } from './host.ts';

export type LoginState = Awaited<ReturnType<BrowserContext['storageState']>>;

const read = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');
let pageScript: string | undefined;

/** One worker's place in the browser. Each test gets from it a page that no earlier test has left a trace in. */
export class Seat {
  readonly #host: BrowserHost;
  #context?: BrowserContext;

  constructor(host: BrowserHost) {
    this.#host = host;
  }

  async take(viewport: Viewport, login?: LoginState): Promise<Page> {
    await this.leave();
    const browser = await this.#host.browser();
    this.#context = await browser.newContext({ viewport, storageState: login });
    pageScript ??= `(() => {${read('./vendor/page.js')}\n${read('./page.js')}})()`;
    await this.#context.addInitScript(pageScript);
    return this.#context.newPage();
  }

  async leave(): Promise<void> {
    await this.#context?.close().catch(() => undefined);
    this.#context = undefined;
  }
}
