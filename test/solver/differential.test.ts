import { scenarioOf } from '../support/game.js';
import { disputesOver } from './disputes.js';
import { smallWorld } from './small-worlds.js';

const WORLDS = Number(process.env.FUZZ_WORLDS ?? 400);
const FIRST = (Number(process.env.FUZZ_SEED ?? 1) - 1) * WORLDS;
const MOST_STATES = 300;

test('every verdict, and every argument taken alone, agrees with brute force', () => {
  const tally = new Map();
  const disputed = [];
  for (let seed = FIRST; seed < FIRST + WORLDS; seed++) {
    const { disputes = [], seen = [] } =
      disputesOver(scenarioOf(JSON.stringify(smallWorld(seed))), MOST_STATES) ?? {};
    if (disputes.length > 0) disputed.push({ seed, disputes });
    for (const kind of new Set(seen)) tally.set(kind, (tally.get(kind) ?? 0) + 1);
  }
  expect(disputed).toEqual([]);

  // Agreement would mean little if the worlds were all of one kind. These counts are for the usual worlds.
  if (FIRST > 0 || WORLDS < 400) return;
  const least = {
    fair: 60,
    unfair: 25,
    unwinnable: 60,
    'fair by retracing': 15,
    'fair by zones': 50,
    'fair with formalities': 8,
    hopeless: 60,
    'doomed by zones': 60,
    'challenge true': 15,
    'challenge false': 10,
  };
  expect(Object.keys(least).filter((kind) => !(tally.get(kind) >= least[kind]))).toEqual([]);
}, 600_000);
