import { compare } from './comparison.js';
import { smallWorld, THEMES } from './small-worlds.js';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const EACH_THEME = Math.ceil(Number(process.env.FUZZ_WORLDS ?? 110) / THEMES.length);
const MOST_STATES = 200;

const counts = {};
const tally = (kind, amount = 1) => {
  counts[kind] = (counts[kind] ?? 0) + amount;
};

test.each(THEMES)(
  'the solver agrees with brute force on worlds with: %s',
  (theme) => {
    let compared = 0;
    // A world that is too large is replaced, so the number compared is the same on every seed.
    for (let tries = 0; compared < EACH_THEME && tries < 20 * EACH_THEME; tries++) {
      const world = smallWorld(SEED * 1e6 + tries * THEMES.length + THEMES.indexOf(theme), theme);
      const faults = compare(world, MOST_STATES, tally)?.faults;
      if (!faults) continue;
      expect(faults.map((fault) => `${fault}, in ${JSON.stringify(world)}`)).toEqual([]);
      compared++;
    }
    expect(compared).toBe(EACH_THEME);
  },
  EACH_THEME * 20_000,
);

describe('of the worlds compared above', () => {
  const share = (...kinds) =>
    kinds.reduce((sum, kind) => sum + (counts[kind] ?? 0), 0) / (EACH_THEME * THEMES.length);

  test('most can be won, and nearly all are decided', () => {
    expect(share('fair', 'with a dead end')).toBeGreaterThan(0.65);
    expect(share('undecided')).toBeLessThan(0.03);
  });

  // Each least share is under a third of the usual one, which leaves room for any seed.
  test.each([
    ['fair', 0.2],
    ['with a dead end', 0.05],
    ['unwinnable', 0.02],
    ['challenge winnable', 0.02],
    ['relaxed', 0.08],
    ['invertible', 0.005],
    ['folded', 0.04],
    ['hints of a step', 1],
    ['hints of doom', 0.2],
    ['states', 10],
  ])('there are enough that count as: %s', (kind, least) => {
    expect(share(kind)).toBeGreaterThan(least);
  });
});
