import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratch, ZUUL } from '../support/cli.js';
import { gameOf, memoryStore, scenarioAt } from '../support/game.js';

const KILLS = 20;
/** A stopped game has left on the disk what a killed one would, and needs no time to start again. */
const STOPS_BEFORE_A_KILL = 19;
const CLASSIC = scenarioAt('scenarios/classic.yaml');

test('a game cut off at 400 moments while it saves always leaves a save that loads', async () => {
  const home = scratch();
  const turns = new Set();
  function expectSaveToLoad() {
    const saves = memoryStore(new Map([['slot', readFileSync(join(home, 'saves/slot.json'), 'utf8')]]));
    const loaded = gameOf(CLASSIC, { saves }).type('load slot');
    expect(loaded.ok).toBe(true);
    turns.add(loaded.turn);
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const game = spawn(process.execPath, [ZUUL, 'classic'], { env: { ...process.env, ZUUL_HOME: home } });
    const exited = once(game, 'exit');
    try {
      game.stdin.write('save slot\n');
      for await (const text of game.stdout.iterator({ destroyOnReturn: false }))
        if (text.includes('Saved')) break;
      game.stdin.write('wait\nsave slot\n'.repeat(2000));
      for (let stop = 0; stop < STOPS_BEFORE_A_KILL; stop++) {
        game.kill('SIGSTOP');
        expectSaveToLoad();
        game.kill('SIGCONT');
        await sleep(1 + (stop % 4));
      }
    } finally {
      game.kill('SIGKILL');
    }
    await exited;
    expectSaveToLoad();
  }
  // The cuts really did land at different points among the saves.
  expect(turns.size).toBeGreaterThan(1);
});
