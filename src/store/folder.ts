import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isJournalId } from '../journal/hash.ts';
import { MAX_JOURNAL_BYTES, type Shelf } from '../journal/shelf.ts';
import { replaceFile } from '../suite/replace-file.ts';
import { messageOf } from '../vocabulary/errors.ts';

/** One `<hash>.json` per journal. The folder is made by the first write. */
export class FolderShelf implements Shelf {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** A folder that cannot be listed lends no steps. Reading a test's own journal from it gives the reason. */
  ids(): string[] {
    try {
      return readdirSync(this.#folder)
        .flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? [])
        .filter(isJournalId);
    } catch {
      return [];
    }
  }

  /** Of an oversized file, only enough to show that it is. */
  read(id: string): string | undefined {
    const path = this.#pathOf(id);
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) return undefined;
    if (!found.isFile()) throw new Error('not a file');
    const bytes = Buffer.allocUnsafe(MAX_JOURNAL_BYTES + 1);
    const file = openSync(path, 'r');
    try {
      return bytes.toString('utf8', 0, readSync(file, bytes));
    } finally {
      closeSync(file);
    }
  }

  async write(id: string, text: string): Promise<void> {
    const path = this.#pathOf(id);
    try {
      await mkdir(this.#folder, { recursive: true });
      await replaceFile(path, text);
    } catch (error) {
      throw new Error(`Cannot save a journal in ${this.#folder}: ${messageOf(error)}`);
    }
  }

  #pathOf(id: string): string {
    if (!isJournalId(id)) throw new Error(`"${id}" is not a test hash.`);
    return join(this.#folder, `${id}.json`);
  }
}
