import { type Dice, diceFrom, draw } from '../../src/random.js';

/** Seeded choices, for generating games. */
export function dice(seed: number): Dice {
  let [, random] = draw(Math.imul(seed, 0x2c1b_3c6d) >>> 0, 1);
  return diceFrom((bound) => {
    const [value, next] = draw(random, bound);
    random = next;
    return value;
  });
}
