/** Lets a loop sleep until something happens. Ask for `next` before looking, so that no ring is missed. */
export class Bell {
  #ring?: () => void;
  #next?: Promise<undefined>;

  next(): Promise<undefined> {
    this.#next ??= new Promise((rung) => {
      this.#ring = () => rung(undefined);
    });
    return this.#next;
  }

  ring(): void {
    this.#next = undefined;
    this.#ring?.();
  }
}

export const LATE = Symbol('late');

/** The first of the promises to settle, or `LATE`. */
export async function within<Result>(mostMs: number, ...promises: Promise<Result>[]): Promise<Result | typeof LATE> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<typeof LATE>((ring) => {
    timer = setTimeout(ring, mostMs, LATE);
  });
  try {
    return await Promise.race([...promises, late]);
  } finally {
    clearTimeout(timer);
  }
}
