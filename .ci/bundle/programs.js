import { isBuiltin } from 'node:module';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { FOR_NODE, filesOf } from './settings.js';
import { vendorName } from './vendor.js';

/** Bundles the CLI and the Action, and lists the packages that they expect in dist/vendor/. */
export async function bundlePrograms() {
  const packages = new Set();
  const result = await build({
    ...FOR_NODE,
    entryPoints: { action: 'src/action/main.ts', cli: 'src/cli/main.ts' },
    outdir: 'dist',
    chunkNames: 'hashed-[hash]',
    plugins: [redirectPackages(packages)],
  });
  const rename = stableNames(result.metafile);
  const files = filesOf(result).map(({ name, text }) => ({
    name: rename(name),
    text: rename(name === 'cli.js' ? `#!/usr/bin/env node\n${text}` : text),
  }));
  return { files, packages: [...packages].sort() };
}

function redirectPackages(packages) {
  function redirect({ path, kind }) {
    if (kind === 'entry-point' || isBuiltin(path)) return undefined;
    if (/^playwright(-core)?$/.test(path)) return { path: './vendor/playwright.js', external: true };
    packages.add(path);
    return { path: `./vendor/${vendorName(path)}.js`, external: true };
  }
  return { name: 'redirect-packages', setup: (plugin) => plugin.onResolve({ filter: /^[^.]/ }, redirect) };
}

/** esbuild names chunks by their content, so one edit would rename a chunk and rewrite all that import it. */
function stableNames(metafile) {
  const names = new Map(Object.entries(metafile.outputs).map(([path, chunk]) => [basename(path), chunkName(chunk)]));
  return (text) => text.replace(/hashed-[A-Z0-9]{8}\.js/g, (hashed) => names.get(hashed));
}

/** A module is in one chunk only, so the last one in it gives a name that no other chunk has. */
function chunkName({ entryPoint, inputs }) {
  const source = entryPoint ?? Object.keys(inputs).at(-1) ?? 'runtime';
  const words = source.replace(/^src\/|\.\w+$/g, '').replaceAll('/', '-');
  return `${entryPoint ? 'lazy' : 'shared'}-${words}.js`;
}
