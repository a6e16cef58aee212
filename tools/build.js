import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { BUNDLING } from './bundling.js';

const PROGRAM = { ...BUNDLING, entryPoints: ['src/cli/main.ts'], minify: true };

/** For bin/zuul.js, which explains it: one function of `require` and the file's own name. */
const HEADLESS = {
  ...PROGRAM,
  format: 'cjs',
  outfile: 'dist/headless.cjs',
  external: ['../ui/*'],
  define: { ...BUNDLING.define, 'import.meta.url': 'ownUrl' },
  banner: {
    js: "(function(require,file){'use strict';const ownUrl=require('node:url').pathToFileURL(file);",
  },
  footer: { js: '})' },
};

function node(...args) {
  if (spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0) return;
  rmSync('dist', { recursive: true });
  process.exit(1);
}

rmSync('dist', { recursive: true, force: true });
await build({ ...BUNDLING, entryPoints: ['src/cli/compile.ts'], outdir: 'dist' });
node('dist/compile.js');
rmSync('dist/compile.js');

await build(HEADLESS);
// The first run leaves the code that it compiled for all later ones, so let it be a thorough one.
node('bin/zuul.js', 'scenarios/zuul.yaml', '--file', 'scenarios/scripts/win.txt');

await build({ ...PROGRAM, outdir: 'dist', splitting: true });
