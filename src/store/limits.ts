import { lstat, readFile } from 'node:fs/promises';

export const MOST_BYTES = 128 * 1024 * 1024;
export const TOO_LARGE = 'it is larger than the limit of 128 MB';

/** Reads what a client has unpacked. A link could lead anywhere, so it is not followed. */
export async function readUnpacked(path: string): Promise<Buffer | { rejected: string }> {
  const file = await lstat(path).catch(() => undefined);
  if (!file?.isFile()) return { rejected: 'it does not hold the expected file' };
  return file.size > MOST_BYTES ? { rejected: TOO_LARGE } : readFile(path);
}
