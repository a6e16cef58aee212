// Installs and builds whatever is missing or stale, so that every npm script works on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
process.chdir(root);

// During `npm install -g git+…`, npm points the global slot at its temporary clone, then deletes the
// clone (npm/cli#8440). An empty folder in the slot lets it unpack the real package there.
function freeGlobalSlot() {
  const { _PACOTE_NO_PREPARE_, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!_PACOTE_NO_PREPARE_ || !prefix || !name) return;
  const slot = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(slot) && lstatSync(slot).isSymbolicLink() && realpathSync(slot) === realpathSync(root)) {
    unlinkSync(slot);
    mkdirSync(slot);
  }
}

function install() {
  const flags = '--global=false --location=project --prefix . --include=dev --ignore-scripts --no-audit';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', process.stderr, process.stderr] });
}

function lastChange(path) {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

function isStale() {
  const inputs = ['bin', 'src', 'scenarios', 'tools', 'package.json'];
  return !existsSync('dist/main.js') || Math.max(...inputs.map(lastChange)) > lastChange('dist/main.js');
}

freeGlobalSlot();
if (!existsSync('node_modules/esbuild')) install();
if (process.argv.includes('--force') || isStale()) await import('./build.js');
