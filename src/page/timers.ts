// The page's timers tell when it has work left, and which requests are its own background traffic.

/** Kept from before the page's scripts run, as those may replace them. */
export const now = Date.now.bind(Date);
export const later = window.setTimeout.bind(window);
export const onNextFrame = window.requestAnimationFrame.bind(window);

const pending = new Map<number, number>();
const firings = new Map<string, number>();
const recurring = new Set<string>();
let inputs = 0;
let backgroundDepth = 0;
let lateFiringAt = 0;

export function noteInput(): void {
  inputs++;
  firings.clear();
}

export const isInBackground = (): boolean => backgroundDepth > 0;
export const lastLateFiring = (): number => lateFiringAt;
export const hasTimersWithin = (mostMs: number): boolean => [...pending.values()].some((delay) => delay <= mostMs);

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
    const key = `${delay} ${Function.prototype.toString.call(handler).slice(0, 120)}`;
    const [inputsThen, wasBackground] = [inputs, isInBackground()];
    const id = later(() => {
      pending.delete(id);
      firings.set(key, (firings.get(key) ?? 0) + 1);
      if ((firings.get(key) ?? 0) >= 3) recurring.add(key);
      const run = (): void => handler.apply(window, rest);
      if (wasBackground || (delay >= 50 && (recurring.has(key) || (delay > 1000 && inputsThen !== inputs))))
        return inBackground(run);
      if (delay >= 50) lateFiringAt = now();
      run();
    }, wait);
    if (!wasBackground && !recurring.has(key)) pending.set(id, delay);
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
