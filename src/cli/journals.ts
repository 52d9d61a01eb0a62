import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Journals } from '../journal/journals.ts';
import { machineKey } from '../journal/machine-key.ts';
import { hideOwnKeys } from '../run/setting-values.ts';
import { FolderShelf } from '../store/folder.ts';
import { foldersUpFrom, shownPath } from '../suite/workspace.ts';
import { SetupError } from '../vocabulary/errors.ts';
import { DEFAULT_CACHE_DIR, type Flags } from './flags.ts';
import type { Host } from './host.ts';

export async function openJournals(
  { cacheDir = DEFAULT_CACHE_DIR }: Flags,
  { cwd, env, redactor }: Host,
): Promise<Journals> {
  const folder = resolve(cwd, cacheDir);
  const nearest = foldersUpFrom(folder).find((path) => existsSync(path));
  if (nearest && !statSync(nearest).isDirectory()) {
    throw new SetupError(`--cache-dir is "${cacheDir}", but ${shownPath(nearest, cwd)} is a file. Expected a folder.`);
  }
  const [secret, { keysFromSecret }, { Journals }] = await Promise.all([
    env.ROTE_SIGNING_KEY || machineKey(env),
    import('../journal/keys.ts'),
    import('../journal/journals.ts'),
  ]);
  hideOwnKeys(redactor, { ROTE_SIGNING_KEY: secret });
  return new Journals(new FolderShelf(folder), await keysFromSecret(secret));
}
