import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { BUNDLING } from './bundling.js';

rmSync('dist', { recursive: true, force: true });
await build({ ...BUNDLING, entryPoints: ['src/cli/main.ts'], outdir: 'dist', splitting: true, minify: true });
await build({ ...BUNDLING, entryPoints: ['src/cli/compile.ts'], outdir: 'dist' });

const { status } = spawnSync(process.execPath, ['dist/compile.js'], { stdio: 'inherit' });
rmSync(status === 0 ? 'dist/compile.js' : 'dist', { recursive: true });
if (status !== 0) process.exit(1);
