import { compare } from './comparison.js';
import { smallWorld, THEMES } from './small-worlds.js';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const EACH_THEME = Math.ceil(Number(process.env.FUZZ_WORLDS ?? 80) / THEMES.length);
const MOST_STATES = 150;
const TIMEOUT = EACH_THEME * 30_000;

const counts = {};
const countOf = (kind) => counts[kind] ?? 0;
const tally = (kind, amount = 1) => {
  counts[kind] = countOf(kind) + amount;
};

/** Compares worlds until there are enough of a kind. One that is too large is replaced, so any seed will do. */
function compareUntil(theme, kind, enough) {
  for (let tries = 0; countOf(kind) < enough && tries < 100 * enough; tries++) {
    tally(`drawn with ${theme}`);
    const world = smallWorld(
      SEED * 1e6 + countOf(`drawn with ${theme}`) * THEMES.length + THEMES.indexOf(theme),
      theme,
    );
    const faults = compare(world, MOST_STATES, { tally })?.faults;
    if (!faults) continue;
    expect(faults.map((fault) => `${fault}, in ${JSON.stringify(world)}`)).toEqual([]);
    tally(theme);
    tally('compared');
  }
  expect(countOf(kind)).toBeGreaterThanOrEqual(enough);
}

describe('the solver agrees with brute force', () => {
  test.each(THEMES)('on worlds with: %s', (theme) => compareUntil(theme, theme, EACH_THEME), TIMEOUT);

  test.each([
    ['fair', 30, 'only doors'],
    ['with a dead end', 12, 'point of no return'],
    ['with only intended dead ends', 1, 'intended dead end'],
    ['unwinnable', 5, 'lost quest'],
    ['challenge winnable', 4, 'challenge'],
    ['challenge unwinnable', 1, 'challenge'],
    ['relaxed', 12, 'vanishing item'],
    ['out of time', 3, 'fuse'],
    ['invertible', 4, 'only doors'],
    ['folded', 8, 'plain rooms'],
    ['folded with a timer', 3, 'fuse'],
    ['hints of a step', 200, 'only doors'],
    ['hints of doom', 40, 'point of no return'],
  ])('on enough that count as "%s": %i', (kind, enough, theme) => compareUntil(theme, kind, enough), TIMEOUT);

  test('on worlds that can mostly be won, and are nearly all decided', () => {
    expect(countOf('fair') + countOf('with a dead end')).toBeGreaterThan(0.6 * countOf('compared'));
    expect(countOf('undecided')).toBeLessThan(0.05 * countOf('compared'));
  });
});
