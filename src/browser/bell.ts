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
