import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const QUICK_WIDTH = resolve('tools/quick-width.js');

/** Trims what stands between starting the game and its first prompt. */
const leanInk = {
  name: 'lean-ink',
  setup(build) {
    build.onResolve({ filter: /^string-width$/ }, ({ importer }) =>
      importer === QUICK_WIDTH ? undefined : { path: QUICK_WIDTH },
    );
    // Only ink's layout is used, but it does not declare that the rest can be left out.
    build.onResolve({ filter: /^\.\// }, ({ path, importer, resolveDir }) =>
      /ink.build.index\.js$/.test(importer)
        ? { path: resolve(resolveDir, path), sideEffects: false }
        : undefined,
    );
    // With DEV=true in the environment, ink would look for a debugger that is not there.
    build.onLoad({ filter: /ink.build.utils\.js$/ }, () => ({
      contents: 'export const isDev = () => false;',
    }));
    build.onLoad({ filter: /ink.build.devtools\.js$/ }, () => ({ contents: '' }));
  },
};

/** The esbuild options that the program and its benchmarks share. */
export const BUNDLING = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  plugins: [leanInk],
  // Patterns with the v flag are then compiled when they are reached, not when their file is read.
  supported: { 'regexp-set-notation': false },
  // Development React leaks on every frame, and ink's layout engine would load an HTTP client to fetch a data: URL.
  define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined', VERSION: `"${version}"` },
  banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
  logLevel: 'warning',
};
