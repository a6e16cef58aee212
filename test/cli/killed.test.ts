import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratch, ZUUL } from '../support/cli.js';
import { gameOf, memoryStore, scenarioAt } from '../support/game.js';

const KILLS = 200;
const CLASSIC = scenarioAt('scenarios/classic.yaml');

test(`a game killed ${KILLS} times while it saves always leaves a save that loads`, async () => {
  const home = scratch();
  const turns = new Set();
  for (let kill = 0; kill < KILLS; kill++) {
    const game = spawn(process.execPath, [ZUUL, 'classic'], { env: { ...process.env, ZUUL_HOME: home } });
    game.stdin.write('save slot\n');
    for await (const text of game.stdout.iterator({ destroyOnReturn: false }))
      if (text.includes('Saved')) break;
    game.stdin.write('wait\nsave slot\n'.repeat(2000));
    await sleep(kill % 25);
    game.kill('SIGKILL');
    await once(game, 'exit');

    const saves = memoryStore(new Map([['slot', readFileSync(join(home, 'saves/slot.json'), 'utf8')]]));
    const loaded = gameOf(CLASSIC, { saves }).type('load slot');
    expect(loaded.ok).toBe(true);
    turns.add(loaded.turn);
  }
  // The kills really did land at different points among the saves.
  expect(turns.size).toBeGreaterThan(1);
}, 300_000);
