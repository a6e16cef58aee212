import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { ferry, HOP } from '../sea/support.js';
import { scratch, ZUUL } from '../support/cli.js';
import { describeAtTerminal, eventually, openTerminal } from '../support/terminal.js';
import { exitStatus } from '../ui/support.js';

// With no sail up the boat lies still, and these waits take far longer than a test may.
const DAY = 'wait 86400';
const FILES = {
  'hop.yaml': stringify(HOP),
  'ferry.yaml': stringify(ferry()),
  'long.txt': `save began\n${`${DAY}\n`.repeat(50_000)}`,
  'short.txt': 'look',
};

const games = [];
afterEach(() => {
  for (const game of games.splice(0)) game.kill('SIGKILL');
});

function start(...args) {
  const cwd = scratch(FILES);
  spawnSync('mkfifo', [join(cwd, 'pipe')]);
  const game = spawn(process.execPath, [ZUUL, ...args], { cwd, env: { ...process.env, ZUUL_HOME: cwd } });
  games.push(game);
  return { cwd, game, exit: once(game, 'exit') };
}

const began = (home) => eventually(() => existsSync(join(home, 'saves/began.json')));

test('a signal ends a script in the middle of its work', async () => {
  const { cwd, game, exit } = start('sail', 'hop.yaml', '--file', 'long.txt');
  await began(cwd);
  game.kill('SIGTERM');
  expect(await exit).toEqual([143, null]);
});

test('it ends "zuul test" too, which has by then said what it has done', async () => {
  const { cwd, game, exit } = start('test', 'short.txt', 'long.txt', '--scenario', 'hop.yaml');
  expect(String(await once(game.stdout, 'data'))).toContain('wrote    short.transcript');
  game.kill('SIGINT');
  expect([await exit, existsSync(join(cwd, 'long.transcript'))]).toEqual([[130, null], false]);
});

test('it ends a wait for a file that never comes, by the signal itself', async () => {
  const { cwd, game, exit } = start('check', './pipe');
  const writer = await open(join(cwd, 'pipe'), 'w');
  await writer.write('#'.repeat(2 ** 18));
  game.kill('SIGTERM');
  expect(await exit).toEqual([null, 'SIGTERM']);
  await writer.close();
});

test('standard input is left for the next program, unless it is the script', () => {
  const line = `"${process.execPath}" "${ZUUL}" classic --file short.txt > /dev/null; cat`;
  const { stdout } = spawnSync('bash', ['-c', line], {
    cwd: scratch(FILES),
    input: 'mine',
    encoding: 'utf8',
  });
  expect(stdout).toBe('mine');
});

describeAtTerminal('at a terminal', () => {
  it('Ctrl-C ends a slow command, with the terminal restored and the moves before it kept', async () => {
    const window = await openTerminal({ home: scratch(FILES) });
    window.enter('(stty -g > before; zuul ferry.yaml; code=$?; stty -g > after; exit $code)');
    await window.see(/^>/m);
    window.enter(`wait. east. save began. ${`${DAY}. `.repeat(600)}`);
    await began(window.home);
    window.press('C-c');
    expect(await exitStatus(window)).toBe(130);
    const modes = (name) => readFileSync(join(window.home, name), 'utf8');
    expect([modes('after'), window.ask('#{cursor_flag}')]).toEqual([modes('before'), '1']);
    expect(window.everything()).not.toContain('───');
    window.enter('zuul ferry.yaml --plain');
    await window.see(/game in progress \(.*turn 1\)/);
  });

  it('--file /dev/stdin is played as it is typed, until Ctrl-C', async () => {
    const window = await openTerminal();
    window.enter('zuul classic --file /dev/stdin');
    await window.see('Exits');
    window.press('C-c');
    expect(await exitStatus(window)).toBe(130);
  });

  it.each(['ferry.yaml', 'ferry.yaml --plain', 'sail hop.yaml'])(
    'closing the window on "zuul %s" exits 129, and says nothing',
    async (args) => {
      const window = await openTerminal({ home: scratch(FILES) });
      window.enter(`(trap : HUP; zuul ${args} 2> errors; echo $? > status)`);
      await window.see(/^>|Abandon/m);
      window.close();
      const read = (name) =>
        existsSync(join(window.home, name)) && readFileSync(join(window.home, name), 'utf8');
      expect([await eventually(() => read('status')), read('errors')]).toEqual(['129\n', '']);
    },
  );
});
