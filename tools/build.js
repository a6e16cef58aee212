import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { BUNDLING } from './bundling.js';

rmSync('dist', { recursive: true, force: true });

await build({ ...BUNDLING, entryPoints: ['src/cli/compile.ts'], outdir: 'dist' });
const { status } = spawnSync(process.execPath, ['dist/compile.js'], {
  stdio: ['ignore', 'ignore', 'inherit'],
});
rmSync('dist/compile.js');
if (status !== 0) process.exit(1);

// Each dynamic import is a chunk of its own.
await build({
  ...BUNDLING,
  entryPoints: ['src/cli/worker.ts'],
  outdir: 'dist',
  splitting: true,
  minify: true,
});
// Last, because dist/main.js is the sign of a finished build.
await build({ ...BUNDLING, entryPoints: ['src/cli/main.ts'], outdir: 'dist', minify: true });
