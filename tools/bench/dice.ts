import { draw } from '../../src/random.js';

/** Seeded choices, for generating games. */
export function dice(seed: number) {
  let [, random] = draw(Math.imul(seed, 0x2c1b_3c6d) >>> 0, 1);
  const below = (bound: number) => {
    const [value, next] = draw(random, bound);
    random = next;
    return value;
  };
  return {
    below,
    chance: (percent: number) => below(100) < percent,
    pick: <Value>(values: readonly Value[]) => values[below(values.length)] as Value,
  };
}
