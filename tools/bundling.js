import { readFileSync } from 'node:fs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The esbuild options that the program and its benchmarks share. */
export const BUNDLING = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: ['react-devtools-core'],
  // Development React leaks on every frame, and ink looks for its debugger when DEV is set.
  define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"', VERSION: `"${version}"` },
  banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
  logLevel: 'warning',
};
