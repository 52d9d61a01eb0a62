import type { BrowserContext, ConsoleMessage, Dialog, Download, Page, Request, Response, WebError } from 'playwright';
import { Bell } from './bell.ts';

interface ContextEvents {
  request: Request;
  response: Response;
  requestfinished: Request;
  requestfailed: Request;
  page: Page;
  dialog: Dialog;
  console: ConsoleMessage;
  weberror: WebError;
}

const MOST_ERRORS = 20;

/** The tabs of one test: which is in front, and what they have opened, said and fetched. */
export class Tabs {
  readonly context: BrowserContext;
  /** In the order in which they were opened. */
  readonly open: Page[] = [];
  readonly downloads: Download[] = [];
  readonly consoleErrors: string[] = [];
  /** What native dialogs have said. */
  readonly said: { text: string; at: number }[] = [];
  /** Rings when the page stops answering, because a native dialog has opened or the tab is gone. */
  readonly interruption = new Bell();
  /** A confirm or prompt that waits for the test's answer. */
  dialog?: Dialog;
  hasCrashed = false;
  /** When a page's script last threw an error that nothing caught. */
  uncaughtAt = 0;
  /** How many documents have been loaded, and tabs opened. */
  loads = 0;
  opened = 0;
  onNewDocument?: (requestedAt: number) => void;
  /** The front tab is last. */
  #history: Page[] = [];
  readonly #bell: Bell;
  readonly #detachers: (() => void)[] = [];

  constructor(first: Page, bell: Bell) {
    this.context = first.context();
    this.#bell = bell;
    this.#adopt(first);
    this.listen('page', (page) => {
      this.opened++;
      this.loads++;
      this.#adopt(page);
    });
    this.listen('dialog', (dialog) => this.#hear(dialog));
    this.listen('console', (message) => message.type() === 'error' && this.#noteError(message.text()));
    this.listen('weberror', (error) => {
      this.uncaughtAt = Date.now();
      this.#noteError(String(error.error()));
    });
  }

  get page(): Page {
    return this.#history.findLast((page) => !page.isClosed()) ?? (this.#history[0] as Page);
  }

  get previous(): Page | undefined {
    return this.#history.filter((page) => !page.isClosed()).at(-2);
  }

  bringToFront(page: Page): void {
    this.#history = [...this.#history.filter((other) => other !== page), page];
  }

  listen<Name extends keyof ContextEvents>(name: Name, listener: (subject: ContextEvents[Name]) => unknown): void {
    this.#subscribe(this.context, name, listener);
  }

  detach(): void {
    for (const detach of this.#detachers.splice(0)) detach();
  }

  #subscribe(source: BrowserContext | Page, name: string, listener: (subject: never) => unknown): void {
    const emitter = source as unknown as NodeJS.EventEmitter;
    emitter.on(name, listener as () => void);
    this.#detachers.push(() => emitter.off(name, listener as () => void));
  }

  #adopt(page: Page): void {
    this.open.push(page);
    this.bringToFront(page);
    let requestedAt: number | undefined;
    const interrupt = (): void => {
      this.interruption.ring();
      this.#bell.ring();
    };
    this.#subscribe(page, 'response', (response: Response) => {
      const isDocument = response.request().isNavigationRequest() && response.frame() === page.mainFrame();
      if (isDocument) requestedAt = Date.now();
    });
    this.#subscribe(page, 'framenavigated', (frame: unknown) => {
      if (frame === page.mainFrame() && requestedAt !== undefined) {
        this.loads++;
        this.onNewDocument?.(requestedAt);
        requestedAt = undefined;
      }
      this.#bell.ring();
    });
    this.#subscribe(page, 'load', () => this.#bell.ring());
    this.#subscribe(page, 'download', (download: Download) => {
      requestedAt = undefined;
      this.downloads.push(download);
      this.#bell.ring();
    });
    this.#subscribe(page, 'close', () => {
      this.open.splice(this.open.indexOf(page), 1);
      interrupt();
    });
    this.#subscribe(page, 'crash', () => {
      this.hasCrashed = true;
      interrupt();
    });
    this.#bell.ring();
  }

  /** An alert, or a question before leaving, has only one answer that lets a test go on. */
  #hear(dialog: Dialog): void {
    this.said.push({ text: dialog.message(), at: Date.now() });
    if (dialog.type() === 'alert' || dialog.type() === 'beforeunload') {
      dialog.accept().catch(() => undefined);
      return;
    }
    this.dialog = dialog;
    this.interruption.ring();
    this.#bell.ring();
  }

  #noteError(text: string): void {
    if (this.consoleErrors.length < MOST_ERRORS) this.consoleErrors.push(text);
  }
}
