import { sha256 } from '../journal/hash.ts';

/** Several hundred pictures. A report that is much larger is slow to upload and to open. */
const MOST_CHARACTERS = 20 * 2 ** 20;

/** A run's pictures, as base64 JPEGs. They are held in memory, so that no run leaves any behind, however it ends. */
export class Album {
  readonly #pictures = new Map<string, string>();
  #characters = 0;

  constructor(pictures: string[] = []) {
    for (const picture of pictures) this.add(picture);
  }

  get isFull(): boolean {
    return this.#characters >= MOST_CHARACTERS;
  }

  /** The name comes from the content, so it is the same in a shard's album and in the merged one. */
  add(picture: string): string | undefined {
    const name = sha256(picture).slice(0, 16);
    if (this.#pictures.has(name)) return name;
    if (this.isFull) return undefined;
    this.#pictures.set(name, picture);
    this.#characters += picture.length;
    return name;
  }

  get(name: string): string | undefined {
    return this.#pictures.get(name);
  }

  all(): string[] {
    return [...this.#pictures.values()];
  }
}
