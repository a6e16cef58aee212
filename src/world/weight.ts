import type { Event, Id } from './story.js';
import type { Item, Movable } from './things.js';

// Weights may be decimals, and 0.1 + 0.2 must fit a limit of 0.3. So they are counted in whole millionths.
const UNITS = 1e6;

export const inUnits = (weight: number) => Math.round(weight * UNITS);

export function sumOf(weights: readonly number[]): number {
  return weights.reduce((sum, weight) => sum + inUnits(weight), 0) / UNITS;
}

/** How the weight limit less the load is counted. It is kept to as few values as decide the same, for the prover's sake. */
export interface Capacity {
  /** The items that are too light ever to tip the balance, and so are not counted. */
  readonly negligible: ReadonlySet<Id>;
  readonly least: number;
  /** Food that is given again and again can raise the limit for ever, but past this it makes no difference. */
  readonly most: number;
}

/** With more amounts than this, there are too many sums of them to try. */
const MOST_AMOUNTS = 10;

/** The lightest items, if all of them together are less than any room that the other items and the food can leave. */
function negligibleAmong(items: readonly Item[], limit: number): Item[] {
  const light = items.filter(({ weight }) => weight > 0).sort((a, b) => a.weight - b.weight);
  const amounts = items.flatMap(({ weight, boost }) =>
    [-weight, boost].filter((amount) => amount > 0).map(inUnits),
  );
  let total = light.reduce((sum, { weight }) => sum + inUnits(weight), 0);
  if (total <= limit) return light;
  for (let heaviest = light.pop(); heaviest && amounts.length < MOST_AMOUNTS; heaviest = light.pop()) {
    amounts.push(-inUnits(heaviest.weight));
    total -= inUnits(heaviest.weight);
    const gaps = amounts.reduce((sums, amount) => sums.flatMap((sum) => [sum, sum + amount]), [limit]);
    if (gaps.every((gap) => gap < 0 || gap >= total)) return light;
  }
  return [];
}

export function capacityOf(carry: number, things: readonly Movable[], events: readonly Event[]): Capacity {
  const items = things.filter((thing) => thing.kind === 'item');
  const supplied = new Set(
    events.flatMap(({ effects }) =>
      effects.map((each) => (each.kind === 'give' || each.kind === 'put') && each.thing),
    ),
  );
  const mayEatTwice = items.some(({ id, boost }) => boost > 0 && supplied.has(id));
  const limit = inUnits(carry);
  const negligible = new Set((mayEatTwice ? [] : negligibleAmong(items, limit)).map(({ id }) => id));
  const total = (amount: (item: Item) => number) =>
    items.reduce((sum, item) => sum + inUnits(Math.max(0, amount(item))), 0);
  const heavy = total(({ id, weight }) => (negligible.has(id) ? 0 : weight));
  const strongest = mayEatTwice ? Infinity : limit + total(({ boost }) => boost);
  return {
    negligible,
    least: limit - heavy,
    most: total(({ weight }) => -weight) + Math.min(strongest, Math.max(limit, heavy)),
  };
}

export function burdenOf({ negligible }: Capacity, { id, weight }: Item): number {
  return negligible.has(id) ? 0 : inUnits(weight);
}

export function spareWith(capacity: Capacity, limit: number, carried: readonly Item[]): number {
  return Math.min(
    capacity.most,
    carried.reduce((spare, item) => spare - burdenOf(capacity, item), inUnits(limit)),
  );
}
