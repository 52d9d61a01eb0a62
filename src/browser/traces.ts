import type { BrowserContext, Frame, Page, Response } from 'playwright';

const STATIC_FILE = /\.(m?js|css|map|wasm|woff2?|[ot]tf|eot|svg|png|jpe?g|gif|webp|avif|ico)$/i;
const DATA_TYPES = /^(document|xhr|fetch|eventsource|other)$/;

/** Whether the browser may serve it again without asking the app. */
function mayBeReused(response: Response): boolean {
  const { 'cache-control': control = '', expires, 'last-modified': modified } = response.headers();
  if (response.request().method() !== 'GET' || /no-store|no-cache(?!=)/i.test(control)) return false;
  if (/stale-while-revalidate/i.test(control)) return true;
  const maxAge = control.match(/(?<!-)max-age=(\d+)/i)?.[1];
  if (maxAge !== undefined) return Number(maxAge) > 0;
  if (expires !== undefined) return Date.parse(expires) > Date.now();
  return modified !== undefined || [300, 301, 308, 410].includes(response.status());
}

function isStaticAsset(response: Response): boolean {
  const { 'cache-control': control = '', vary = '' } = response.headers();
  const isNamedLikeOne = STATIC_FILE.test(new URL(response.url()).pathname);
  if (/cookie|authorization/i.test(vary)) return false;
  return isNamedLikeOne
    ? response.request().resourceType() !== 'document'
    : !DATA_TYPES.test(response.request().resourceType()) && !/private/i.test(control);
}

/** What tests have left in a context, by which to know whether a wipe removes it all. */
export class Traces {
  /** The origins of the documents that were loaded, each of which has storage of its own. */
  readonly origins = new Set<string>();
  hasCachedData = false;
  /** Something happened that a wipe may not undo: another tab, a service worker, HTTP authentication. */
  isIndelible = false;

  constructor(context: BrowserContext, page: Page) {
    const giveUp = (): void => {
      this.isIndelible = true;
    };
    context.on('page', giveUp).on('serviceworker', giveUp);
    page.on('crash', giveUp).on('framenavigated', (frame) => this.#noteDocument(frame));
    context.on('response', (response) => {
      if (!/^https?:/.test(response.url())) return;
      if (
        response.headers()['www-authenticate']?.match(/^(basic|digest|ntlm|negotiate)/i) ||
        /^\w+:\/\/[^/]*@/.test(response.url())
      )
        giveUp();
      this.hasCachedData ||= mayBeReused(response) && !isStaticAsset(response);
    });
  }

  #noteDocument(frame: Frame): void {
    if (/^https?:/.test(frame.url())) this.origins.add(new URL(frame.url()).origin);
  }
}
