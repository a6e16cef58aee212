import { readFileSync } from 'node:fs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** With DEV=true, ink would import a debugger that is not installed, and so cannot be bundled. */
const withoutDevtools = {
  name: 'without-devtools',
  setup: (build) => build.onLoad({ filter: /ink.build.devtools\.js$/ }, () => ({ contents: '' })),
};

/** The esbuild options that the program and its benchmarks share. */
export const BUNDLING = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  plugins: [withoutDevtools],
  inject: ['tools/segmenter.js'],
  // Development React leaks on every frame.
  define: { 'process.env.NODE_ENV': '"production"', VERSION: `"${version}"` },
  // The CommonJS packages in the bundle require Node's own modules.
  banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
  logLevel: 'warning',
};
