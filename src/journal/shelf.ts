/** Where sealed journals are kept. Nothing on a shelf is trusted until it has been unsealed. */
export interface Shelf {
  ids(): string[];
  read(id: string): string | undefined;
  write(id: string, text: string): Promise<void>;
}

export const MAX_JOURNAL_BYTES = 1024 * 1024;
