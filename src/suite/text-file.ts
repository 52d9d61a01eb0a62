import { readFileSync, statSync } from 'node:fs';
import { messageOf, SetupError } from '../vocabulary/errors.ts';
import { LIMITS } from './limits.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'does not exist',
  EACCES: 'cannot be read: permission denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8 text. Save it as UTF-8',
};

/** A file that the user wrote, with `\n` for every line end. `shown` is its name in messages. */
export function readTextFile(path: string, shown: string): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new SetupError(`${shown} is a folder, not a file.`);
    if (stats.size > LIMITS.fileBytes) throw new SetupError(`${shown} is larger than the limit of 1 MB.`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)).replace(/\r\n?/g, '\n');
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? `cannot be read: ${messageOf(error)}`;
    throw new SetupError(`${shown} ${reason}.`);
  }
}
