import type { Browser } from 'playwright';
import { messageOf, SetupError } from '../vocabulary/errors.ts';
import { type BrowserChoice, findBrowser } from './executable.ts';
import { switchesFor } from './switches.ts';

type Options = BrowserChoice & { headed: boolean };

async function launch(options: Options): Promise<Browser> {
  const { chromium } = await import('playwright');
  const executablePath = await findBrowser(options, chromium.executablePath());
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  return chromium
    .launch({
      executablePath,
      args: switchesFor(options.headed),
      headless: !options.headed,
      env: options.childEnv,
      ...signals,
    })
    .catch((error: unknown) => {
      throw new SetupError(`The browser did not start: ${messageOf(error).split('\n').slice(0, 12).join('\n')}`);
    });
}

/** The run's one browser, which is started again if it crashes. */
export class BrowserHost {
  readonly #options: Options;
  #launching?: Promise<Browser>;
  #isClosed = false;

  constructor(options: Options) {
    this.#options = options;
  }

  browser(): Promise<Browser> {
    if (this.#isClosed) return Promise.reject(new SetupError('The run was stopped.'));
    this.#launching ??= launch(this.#options).then((browser) =>
      browser.on('disconnected', () => {
        this.#launching = undefined;
      }),
    );
    return this.#launching;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#launching?.then((browser) => browser.close()).catch(() => undefined);
  }
}
