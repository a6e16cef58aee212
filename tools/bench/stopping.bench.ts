import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFile, ZUUL } from './processes.js';
import { report } from './report.js';

const HEAD_START_MS = 600;

const calm = scratchFile(
  'calm.yaml',
  'size: [280, 180]\nstart: [100, 95]\nfinish: [150, 95]\nwind: { from: 0, knots: 10, steady: true }',
);
const waits = scratchFile('waits.txt', 'wait 86400\n'.repeat(2000));
const rooms = Array.from({ length: 70_000 }, (_, room) => `  r${room}: { exits: { up: r0 } }`);
const huge = scratchFile('huge.yaml', `start: r0\nrooms:\n${rooms.join('\n')}`);

const JOBS = {
  'a script of 2,000 day-long waits': ['sail', calm, '--file', waits],
  'the same under test': ['test', waits, '--scenario', calm],
  'loading 70,000 rooms': ['map', huge],
};

for (const [job, args] of Object.entries(JOBS)) {
  const game = spawn(process.execPath, [ZUUL, ...args], { stdio: 'ignore' });
  const exit = once(game, 'exit');
  await sleep(HEAD_START_MS);
  const signalled = performance.now();
  game.kill('SIGTERM');
  const [status] = await exit;
  const taken = performance.now() - signalled;
  report(
    `SIGTERM during ${job}`,
    `${taken.toFixed(0)} ms`,
    `exit ${status}`,
    '1 s',
    status === 143 && taken < 1000,
  );
}
