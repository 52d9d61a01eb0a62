import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  write: false,
  metafile: true,
  // Paths reach the output through comments and hashes, so they must not depend on where node_modules really is.
  preserveSymlinks: true,
  legalComments: 'none',
  logLevel: 'warning',
};

export const FOR_NODE = { ...COMMON, platform: 'node', format: 'esm', target: 'node20', splitting: true };

/** A build's output files, named relative to dist/. */
export function filesOf(result) {
  return result.outputFiles.map(({ path, text }) => ({ name: relative(`${ROOT}dist`, path), text }));
}
