// What the page sets going that the executor hears of only later: requests, navigations and new tabs.
import { isInBackground, now } from './timers.ts';

const background = new Set<string>();
const foreground = new Set<string>();
let leavingAt = 0;
let openingAt = 0;
let socketAt = 0;
let isTestOver = false;

/** The same key that the executor makes from a request. */
function noteRequest(method: string, address: string | URL, body: unknown): void {
  if (!URL.canParse(address, document.baseURI)) return;
  const key = `${method.toUpperCase()} ${new URL(address, document.baseURI).href} ${typeof body === 'string' ? body.length : 0}`;
  const keys = isInBackground() ? background : foreground;
  if (keys.size > 200) keys.clear();
  keys.add(key);
}

function observeCalls<Owner extends object>(
  owner: Owner,
  method: keyof Owner,
  note: (self: never, parameters: never) => void,
): void {
  owner[method] = new Proxy(owner[method] as () => unknown, {
    apply(original, self, parameters) {
      note(self as never, parameters as never);
      return Reflect.apply(original, self, parameters);
    },
  }) as Owner[keyof Owner];
}

export function noteDepartures(): void {
  observeCalls(window, 'fetch', (_, [input, init]: [Request | string, RequestInit?]) =>
    input instanceof Request
      ? noteRequest(input.method, input.url, init?.body)
      : noteRequest(init?.method ?? 'GET', String(input), init?.body),
  );
  const opened = new WeakMap<XMLHttpRequest, [string, string]>();
  observeCalls(XMLHttpRequest.prototype, 'open', (self, [method, url]: [string, string]) =>
    opened.set(self, [String(method), String(url)]),
  );
  observeCalls(XMLHttpRequest.prototype, 'send', (self, [body]: [unknown]) =>
    noteRequest(...(opened.get(self) ?? ['GET', '']), body),
  );
  observeCalls(WebSocket.prototype, 'send', () => {
    if (!isInBackground()) socketAt = now();
  });
  const noteOpening = (): void => {
    openingAt = now();
  };
  observeCalls(
    window,
    'open',
    (_, [, name]: [string, string?]) => /^_(self|top|parent)$/.test(name ?? '') || noteOpening(),
  );
  addEventListener('click', (event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (link?.target === '_blank' && link.href && !link.download && !event.defaultPrevented) noteOpening();
  });
  for (const type of ['beforeunload', 'pagehide', 'visibilitychange']) {
    addEventListener(type, (event) => isTestOver && event.stopImmediatePropagation(), true);
  }
  addEventListener('beforeunload', () => {
    leavingAt = now();
  });
}

/** The app gets no last word, or a beacon's answer could set a cookie in the next test. */
export function leaveQuietly(): void {
  isTestOver = true;
  addEventListener('unload', (event) => event.stopImmediatePropagation(), true);
  location.replace('about:blank');
}

export interface Departures {
  /** Requests that only polling and other background timers have made. */
  background: string[];
  isLeaving: boolean;
  opensTab: boolean;
  usedSocket: boolean;
}

export function departuresSince(since: number): Departures {
  return {
    background: [...background].filter((key) => !foreground.has(key)),
    // A download or an empty answer leaves the page where it is, and no event says so.
    isLeaving: leavingAt >= since && now() - leavingAt < 500,
    opensTab: openingAt >= since,
    usedSocket: socketAt >= since,
  };
}

export function forgetForegroundRequests(): void {
  foreground.clear();
}
