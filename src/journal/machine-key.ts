import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { messageOf, SetupError } from '../vocabulary/errors.ts';

export const newSigningKey = (): string => randomBytes(32).toString('base64url');

/** The signing key of this user on this machine, made on first use. */
export async function machineKey(env: Record<string, string | undefined>): Promise<string> {
  const path = join(env.XDG_CONFIG_HOME || env.APPDATA || join(homedir(), '.config'), 'rote', 'signing-key');
  try {
    if (!existsSync(path)) await create(path);
    return (await readFile(path, 'utf8')).trim();
  } catch (error) {
    throw new SetupError(`Cannot keep a signing key in ${path} (${messageOf(error)}). Set ROTE_SIGNING_KEY instead.`);
  }
}

/** A link appears whole and never replaces a file, so of two first runs one wins and both read its key. */
async function create(path: string): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, `${newSigningKey()}\n`, { mode: 0o600, flush: true });
    await link(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    await rm(draft, { force: true });
  }
}
