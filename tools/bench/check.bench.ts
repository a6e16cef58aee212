import { readFileSync } from 'node:fs';
import { rehearsedFindings } from '../../src/cli/check.js';
import { Session } from '../../src/session/session.js';
import type { Findings } from '../../src/solver/check.js';
import type { Scenario } from '../../src/world/scenario.js';
import { checked } from './grid-world.js';
import { isFair, largeWorld, type Variant } from './large-world.js';
import { milliseconds, note, report } from './report.js';

function timed(scenario: Scenario, seconds: number): [Findings, number] {
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  return [rehearsedFindings(scenario, () => elapsed() < seconds), elapsed()];
}

function slowestHint(scenario: Scenario, walkthrough: readonly string[], every: number): number {
  const session = new Session(scenario, { seed: 0 });
  return Math.max(
    ...walkthrough.map((command, index) => {
      const time = index % every === 0 ? milliseconds(() => session.submit('hint')) : 0;
      session.submit(command);
      return time;
    }),
  );
}

const adventure = checked(readFileSync('scenarios/zuul.yaml', 'utf8'));
const [{ walkthrough, deadEndFree, challenge }, seconds] = timed(adventure, 60);
const megabytes = process.resourceUsage().maxRSS / 1024;
const isProved = !!(walkthrough && deadEndFree && challenge?.winnable);
const figure = `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
report(
  'The adventure',
  figure,
  isProved ? 'proved' : 'not proved',
  '10 s, 500 MB',
  isProved && seconds < 10 && megabytes < 500,
);
const hint = slowestHint(adventure, walkthrough ?? [], 1);
report(
  'Slowest hint along its walkthrough',
  `${hint.toFixed(0)} ms`,
  'the first is cold',
  '1 s',
  hint < 1000,
);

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
  const [findings, seconds] = timed(checked(JSON.stringify(largeWorld(variant))), 30);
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
