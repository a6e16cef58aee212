/** A generator's whole state: one 32-bit number, so that it can sit in a save. */
export type Random = number;

export const MAX_SEED = 0xffff_ffff;

const GOLDEN_RATIO = 0x9e37_79b9;

function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85eb_ca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2_ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** A whole number from 0 up to but excluding `bound`, and the generator to use next. */
export function draw(random: Random, bound: number): [value: number, next: Random] {
  const next = (random + GOLDEN_RATIO) >>> 0;
  return [Math.floor((scramble(next) / 2 ** 32) * bound), next];
}

/** A fraction in [0, 1) that depends only on its arguments: for sequences read out of order, such as the wind. */
export function noise(seed: number, stream: number, index: number): number {
  const salted = scramble(scramble(seed + GOLDEN_RATIO) + Math.imul(stream, GOLDEN_RATIO));
  return scramble(salted + Math.imul(index, GOLDEN_RATIO)) / 2 ** 32;
}

export type Dice = ReturnType<typeof diceFrom>;

/** The choices that a generator makes, from a source of whole numbers from 0 up to but excluding a bound. */
export function diceFrom(below: (bound: number) => number) {
  /** Either bound is included. */
  const between = (least: number, most: number) => least + below(most - least + 1);
  return {
    below,
    between,
    chance: (percent: number) => below(100) < percent,
    pick: <Value>(values: readonly Value[]) => values[below(values.length)] as Value,
    several: <Value>(least: number, most: number, make: (index: number) => Value) =>
      Array.from({ length: between(least, most) }, (_, index) => make(index)),
  };
}
