import { spawnSync } from 'node:child_process';
import { adventure } from './adventure.js';
import { isFair, largeWorld, type Variant } from './large-world.js';
import { leverWorld, manyEvents } from './odd-worlds.js';
import { scratchFile, ZUUL } from './processes.js';
import { milliseconds, note, report } from './report.js';
import { megabytes, timedCheck } from './timed-check.js';

function proof(measure: string, game: object, mostSeconds: number): void {
  const { findings, seconds } = timedCheck(game, 60);
  const isProved = !!findings.winnable && !!findings.deadEndFree && findings.challenge?.winnable !== null;
  report(
    measure,
    `${seconds.toFixed(1)} s, ${megabytes().toFixed(0)} MB`,
    isProved ? 'proved' : 'not proved',
    `${mostSeconds} s, 1 GB`,
    isProved && seconds < mostSeconds && megabytes() < 1024,
  );
}

proof('The adventure', adventure(), 10);
proof('Twenty levers before a one-way door', leverWorld(20), 30);

const PLAIN: Variant = {
  shape: 'tree',
  staysOpen: false,
  bothSides: false,
  chained: false,
  pit: false,
  tight: false,
  beamer: false,
};
/** Each kind of door, alone and with each thing that makes it harder to judge. */
const SAMPLE = (
  [
    {},
    { bothSides: true, chained: true },
    { staysOpen: true, shape: 'grid' },
    { staysOpen: true, bothSides: true, chained: true },
    { bothSides: true, pit: true, shape: 'grid' },
    { staysOpen: true, pit: true, chained: true },
    { tight: true, chained: true, shape: 'grid' },
    { tight: true, bothSides: true },
    { tight: true, bothSides: true, chained: true, shape: 'grid' },
    { tight: true, staysOpen: true },
    { beamer: true, bothSides: true, chained: true },
    { beamer: true, staysOpen: true, shape: 'grid' },
  ] satisfies Partial<Variant>[]
).map((traits) => ({ ...PLAIN, ...traits }));

const results = SAMPLE.flatMap((variant) => {
  const { findings, seconds } = timedCheck(largeWorld(variant));
  const isRight = findings.winnable && findings.deadEndFree === isFair(variant);
  if (!isRight) note(`not decided as expected: ${JSON.stringify(variant)}`);
  return isRight ? [seconds] : [];
});
report(
  '310 rooms, 30 locks, 100 other items',
  `${Math.max(...results).toFixed(1)} s at worst`,
  `${results.length} of ${SAMPLE.length} variants decided`,
  'all, in 30 s each',
  results.length === SAMPLE.length,
);

const file = scratchFile('events.yaml', JSON.stringify(manyEvents(4000)));
let status: number | null = null;
const time = milliseconds(() => {
  ({ status } = spawnSync(process.execPath, [ZUUL, 'check', file, '--timeout', '1']));
});
report(
  '"check --timeout 1" on 4,000 events, whole process',
  `${(time / 1000).toFixed(1)} s`,
  `exit code ${status}`,
  '2 s',
  time < 2000 && (status === 0 || status === 3),
);
