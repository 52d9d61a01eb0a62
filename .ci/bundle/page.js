import { build } from 'esbuild';
import { COMMON, filesOf } from './settings.js';

const LIBRARY = 'dom-accessibility-api';
const LIBRARY_VARIABLE = 'domAccessibilityApi';

const FOR_PAGES = { ...COMMON, platform: 'browser', format: 'iife', target: 'es2022', minify: true, outdir: 'dist' };

const libraryFromVariable = {
  name: 'library-from-variable',
  setup(plugin) {
    plugin.onResolve({ filter: new RegExp(`^${LIBRARY}$`) }, ({ path }) => ({ path, namespace: 'variable' }));
    plugin.onLoad({ filter: /./, namespace: 'variable' }, () => ({ contents: `module.exports = ${LIBRARY_VARIABLE}` }));
  },
};

/** The executor runs dist/vendor/page.js and then dist/page.js in one function, so the page sees neither variable. */
export async function bundlePage() {
  const [library, ours] = await Promise.all([
    build({ ...FOR_PAGES, entryPoints: [{ in: LIBRARY, out: 'vendor/page' }], globalName: LIBRARY_VARIABLE }),
    build({
      ...FOR_PAGES,
      entryPoints: { page: 'src/page/index.ts' },
      inject: ['src/page/natives.ts'],
      plugins: [libraryFromVariable],
    }),
  ]);
  return { files: [...filesOf(library), ...filesOf(ours)], inputs: Object.keys(library.metafile.inputs) };
}
