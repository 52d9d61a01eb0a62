import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { SetupError } from '../vocabulary/errors.ts';

/** The real path, which need not exist. Throws when it, or a link on the way to it, leaves the workspace. */
export function insideWorkspace(path: string, workspace: string): string {
  const real = realPath(resolve(workspace, path));
  if (!isWithin(real, realPath(workspace))) {
    throw new SetupError(`${path} leads outside the workspace, ${workspace}.`);
  }
  return real;
}

/** By name alone, with no look at links. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** How reports name a file: the same on every system. */
export const shownPath = (path: string, cwd: string): string => relative(cwd, path).split(sep).join('/');

/** The folder and each of its parents, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}

function realPath(path: string): string {
  const parent = dirname(path);
  if (existsSync(path)) return realpathSync(path);
  return parent === path ? path : join(realPath(parent), basename(path));
}

/** The enclosing git repository, or else the folder itself. */
export const workspaceOf = (cwd: string): string =>
  foldersUpFrom(cwd).find((folder) => existsSync(join(folder, '.git'))) ?? cwd;
