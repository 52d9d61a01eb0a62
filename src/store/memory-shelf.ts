import type { Shelf } from '../journal/shelf.ts';

/** Sealed journals by id. */
export type Texts = ReadonlyMap<string, string>;

/** The journals that a job restored, with what it then writes kept apart. */
export class MemoryShelf implements Shelf {
  readonly written = new Map<string, string>();
  readonly #restored: Texts;

  constructor(restored: Texts) {
    this.#restored = restored;
  }

  ids(): string[] {
    return [...new Set([...this.#restored.keys(), ...this.written.keys()])];
  }

  read(id: string): string | undefined {
    return this.written.get(id) ?? this.#restored.get(id);
  }

  async write(id: string, text: string): Promise<void> {
    this.written.set(id, text);
  }
}
