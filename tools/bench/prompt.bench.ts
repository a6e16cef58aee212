// Time to the first prompt at a terminal, with its panel drawn. util-linux `script` supplies the terminal.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, note, report } from './report.js';

const RUNS = 15;
const TARGET = 12;

/** Runs a shell command at a terminal, and times it from its start until `sign` shows. Then types `keys`. */
function timeUntil(command: string, sign: string, keys: string, home: string): Promise<number> {
  const shell = `stty cols 120 rows 50; printf START; ${command}`;
  const child = spawn('script', ['-qec', shell, '/dev/null'], {
    env: { ...process.env, TERM: 'xterm-256color', ZUUL_HOME: home },
  });
  let output = '';
  let start: number | undefined;
  let elapsed: number | undefined;
  child.stdout.on('data', (chunk) => {
    output += chunk;
    start ??= performance.now();
    if (elapsed !== undefined || !output.includes(sign)) return;
    elapsed = performance.now() - start;
    child.stdin.write(keys);
  });
  return new Promise((resolve, reject) => {
    child.on('close', () => (elapsed === undefined ? reject(new Error(output)) : resolve(elapsed)));
  });
}

async function measure(name: string, home: string): Promise<void> {
  const bare: number[] = [];
  const game: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    bare.push(await timeUntil(`"${process.execPath}" -e 0; printf ENDED`, 'ENDED', '', home));
    game.push(await timeUntil(`"${process.execPath}" bin/zuul.js`, 'Load', 'quit\r', home));
  }
  const ratio = median(game) / median(bare);
  report(
    name,
    `${median(game).toFixed(0)} ms, ${ratio.toFixed(1)}x`,
    `node -e 0: ${median(bare).toFixed(0)} ms`,
    `${TARGET}x`,
    ratio <= TARGET,
  );
}

if (String(spawnSync('script', ['--version']).stdout).includes('util-linux')) {
  const home = mkdtempSync(join(tmpdir(), 'zuul-bench-'));
  await measure('first prompt', home);
  await timeUntil(`"${process.execPath}" bin/zuul.js`, 'Load', 'wait\rquit\r', home);
  await measure('first prompt, with a game to continue', home);
  rmSync(home, { recursive: true });
} else {
  note('Skipped: util-linux "script" is not installed.');
}
