// The page's timers tell when it has work left, and which requests are its own background traffic.
import { hint } from './phrases.ts';

/** Kept from before the page's scripts run, as those may replace them. */
export const now = Date.now.bind(Date);
export const later = window.setTimeout.bind(window);
export const onNextFrame = window.requestAnimationFrame.bind(window);

const pending = new Map<number, { delay: number; key: string }>();
const firings = new Map<string, number>();
const recurring = new Set<string>();
/** Timers that have set themselves again from their own callback, twice in a row. */
const clocks = new Set<string>();
let running: { key: string; round: number } | undefined;
let inputs = 0;
let backgroundDepth = 0;
let lateFiringAt = 0;

export function noteInput(): void {
  inputs++;
  firings.clear();
}

export const hasHadInput = (): boolean => inputs > 0;
export const isInBackground = (): boolean => backgroundDepth > 0;
export const lastLateFiring = (): number => lateFiringAt;

/** `knownClocks` were seen ticking on other pages or runs, which spares waiting for them to do so again. */
export function timersWithin(mostMs: number, knownClocks: string[]): { hasTimers: boolean; clocks: string[] } {
  const keys = [...pending.values()].filter(({ delay }) => delay <= mostMs).map(({ key }) => key);
  const isClock = (key: string): boolean => clocks.has(key) || knownClocks.includes(key);
  return { hasTimers: !keys.every(isClock), clocks: [...clocks, ...keys.filter(isClock)] };
}

function inBackground(work: () => void): void {
  backgroundDepth++;
  // An async callback reaches its request a few promise hops later.
  const leave = (hops: number): void => {
    if (hops === 0) backgroundDepth--;
    else queueMicrotask(() => leave(hops - 1));
  };
  try {
    work();
  } finally {
    leave(8);
  }
}

export function noteTimers(): void {
  const { setInterval, clearTimeout, clearInterval } = window as Window;
  const timeout = (handler: TimerHandler, wait?: number, ...rest: unknown[]): number => {
    if (typeof handler !== 'function') return later(handler, wait, ...rest);
    const delay = Number(wait) || 0;
    const key = `${delay}:${hint(Function.prototype.toString.call(handler).slice(0, 200))}`;
    const round = running?.key === key ? running.round + 1 : 0;
    if (round >= 2 && delay >= 50) clocks.add(key);
    const [inputsThen, wasBackground] = [inputs, isInBackground()];
    const id = later(() => {
      pending.delete(id);
      firings.set(key, (firings.get(key) ?? 0) + 1);
      if ((firings.get(key) ?? 0) >= 3) recurring.add(key);
      const run = (): void => {
        running = { key, round };
        try {
          handler.apply(window, rest);
        } finally {
          running = undefined;
        }
      };
      if (wasBackground || (delay >= 50 && (recurring.has(key) || (delay > 1000 && inputsThen !== inputs))))
        return inBackground(run);
      if (delay >= 50) lateFiringAt = now();
      run();
    }, wait);
    if (!wasBackground && !recurring.has(key)) pending.set(id, { delay, key });
    return id;
  };
  const interval = (handler: TimerHandler, wait?: number, ...rest: unknown[]): number =>
    typeof handler === 'function' && Number(wait) >= 50
      ? setInterval(() => inBackground(() => handler.apply(window, rest)), wait)
      : setInterval(handler, wait, ...rest);
  const forgetting = (clear: (id?: number) => void) => (id?: number) => {
    pending.delete(id ?? 0);
    clear(id);
  };
  Object.assign(window, {
    setTimeout: timeout,
    setInterval: interval,
    clearTimeout: forgetting(clearTimeout),
    clearInterval: forgetting(clearInterval),
  });
}
