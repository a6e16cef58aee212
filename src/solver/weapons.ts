/** A weapon never decides whether a fight can be won, only how long it takes. */
import type { Item, Monster, Movable } from '../world/things.js';

/** More blows than this are worth a journey to avoid. */
const LONG_FIGHT = 20;

export const blowsFor = (health: number, weapon?: Item) => Math.ceil(health / (weapon?.damage ?? 1));

/** The weapons that are worth going to find before fighting a monster. */
export function weaponsAgainst({ health }: Monster, things: readonly Movable[]): Item[] {
  if (health <= LONG_FIGHT) return [];
  return things.filter((thing) => thing.kind === 'item').filter(({ damage }) => damage > 1);
}
