// Runs every benchmark in this folder, or those named: `npm run bench -- scripts sailing`.
// Each `*.bench.ts` gets a process of its own, so that none inherits another's heap.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { build } from 'esbuild';
import { BUNDLING } from '../bundling.js';

const files = readdirSync('tools/bench').filter((file) => file.includes('.bench.'));
const wanted = process.argv.slice(2);

// Extra certificates triple Node's own start-up, which would flatter every ratio.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const file of files) {
  const [name] = file.split('.');
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const outfile = `node_modules/.cache/bench/${name}.mjs`;
  await build({ ...BUNDLING, entryPoints: [`tools/bench/${file}`], outfile });
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', outfile], { stdio: 'inherit', env });
  if (status !== 0) process.exitCode = 1;
}
