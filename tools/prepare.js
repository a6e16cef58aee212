// Installs and builds whatever is missing or stale, so that every npm script works on a fresh clone.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const inRoot = (...parts) => join(root, ...parts);
const jsonAt = (path) => JSON.parse(readFileSync(path, 'utf8'));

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

/** Whether node_modules has what the lock file asks for. Optional packages are mostly for other platforms. */
function isInstalled() {
  return Object.entries(jsonAt(inRoot('package-lock.json')).packages).every(
    ([path, { version, optional }]) => {
      const manifest = inRoot(path, 'package.json');
      return path === '' || (existsSync(manifest) ? jsonAt(manifest).version === version : optional);
    },
  );
}

function lastChange(path) {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

function isBuilt() {
  const program = inRoot('dist/main.js');
  const inputs = ['src', 'scenarios', 'tools', 'package.json', 'package-lock.json'];
  return existsSync(program) && inputs.every((input) => lastChange(inRoot(input)) <= lastChange(program));
}

/** Standard input and output are left alone, since they may be those of a game that is waiting to start. */
function run(command) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`zuul could not be built. Mend what is wrong above, then run "npm run build" in ${root}`);
  process.exit(70);
}

freeGlobalSlot();
if (!isInstalled()) {
  run('npm ci --global=false --location=project --prefix . --include=dev --ignore-scripts --no-audit');
}
if (process.argv[2] === '--force' || !isBuilt()) run(`"${process.execPath}" tools/build.js`);
