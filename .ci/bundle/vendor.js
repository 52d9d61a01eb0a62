import { build } from 'esbuild';
import { FOR_NODE, filesOf } from './settings.js';

/** Their default builds are CommonJS, whose names cannot be imported from a bundle. */
const MODULE_BUILDS = {
  yaml: './node_modules/yaml/browser/index.js',
  'fastest-levenshtein': './node_modules/fastest-levenshtein/esm/mod.js',
};

const REQUIRE = 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);';

/** Zod's messages in other languages are most of its size, and every run loads it. */
const englishZod = {
  name: 'english-zod',
  setup(plugin) {
    plugin.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

export function vendorName(specifier) {
  return specifier.replace('@', '').replaceAll('/', '-');
}

/** Each package keeps all its exports, so that its file changes only when a dependency does. */
export async function bundlePackages(specifiers) {
  const result = await build({
    ...FOR_NODE,
    entryPoints: specifiers.map((name) => ({ in: MODULE_BUILDS[name] ?? name, out: vendorName(name) })),
    outdir: 'dist/vendor',
    chunkNames: 'chunks/[name]-[hash]',
    banner: { js: REQUIRE },
    // Names stay: some packages tell objects apart by their constructor's name, and stack traces remain readable.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 500,
    plugins: [englishZod],
  });
  return { files: filesOf(result), inputs: Object.keys(result.metafile.inputs) };
}
