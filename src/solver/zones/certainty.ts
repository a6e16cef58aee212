import type { Id } from '../../world/rules.js';
import type { State } from '../../world/state.js';
import type { Item } from '../../world/things.js';
import { healthOf } from '../../world/whereabouts.js';
import type { Case } from './cases.js';
import type { Passage } from './passages.js';
import { IN_HAND, isWithin } from './places.js';
import type { Region, Regions } from './regions.js';
import type { Venture } from './ventures.js';

/** Whether the player can bring about a case, wherever in their ranges things happen to be. */
export function isWithinPower(
  regions: Regions,
  region: Region,
  { action, to }: Venture,
  { narrowed }: Case,
  before: State,
): boolean {
  const { verb, thing } = action;
  if (verb.name === 'fire' && to !== undefined) return false;
  if (verb.name === 'heal' && thing?.kind === 'monster' && healthOf(before, thing) > 0) return false;
  const { zone, layout, ranges } = region;
  const here = zone.range | IN_HAND;
  const isHere = (id: Id) => isWithin(ranges.get(id) ?? -1n, here);
  const lift = regions.helpers.reduce(
    (sum, { id, weight }) => (isHere(id) ? sum - weight : sum),
    regions.spareStrength(layout.roomless),
  );
  return regions.loose.every((each) => {
    const [range, wanted] = [ranges.get(each.id), narrowed.get(each.id)];
    if (range === undefined || wanted === undefined || isWithin(range & ~IN_HAND, wanted)) return true;
    if (each.kind === 'character')
      return regions.places.roomsIn(range).every((room) => layout.roaming(each, room) & wanted);
    return each.kind === 'item' && isHere(each.id) && each.weight <= lift && (wanted & here) !== 0n;
  });
}

/** The regions that a passage leads to if the player packs for it: nothing, or as much as fits, each thing first. */
export function packings(
  regions: Regions,
  { zone }: Region,
  { to, before, after, narrowed, forecast }: Passage,
): Region[] {
  if (typeof to === 'string') return [];
  if (isWithin(zone.range, to.zone.range)) return [to];
  const free = regions.loose.filter(
    (thing): thing is Item =>
      thing.kind === 'item' &&
      !narrowed.has(thing.id) &&
      ((after.ranges.get(thing.id) ?? 0n) & ~IN_HAND) !== 0n &&
      ((after.ranges.get(thing.id) ?? 0n) & IN_HAND) !== 0n,
  );
  const room = Math.min(regions.spareStrength(before), regions.spareStrength(after.state));
  const pack = (wishes: readonly Item[]) => {
    const ranges = new Map(after.ranges);
    let spare = room;
    for (const { id, weight } of free.filter((each) => !wishes.includes(each)).concat(wishes)) {
      const range = ranges.get(id) ?? 0n;
      const isPacked = wishes.some((each) => each.id === id) && weight <= spare;
      // A helper that may be elsewhere cannot be counted on.
      if (isPacked && (weight > 0 || isWithin(range, zone.range | IN_HAND))) spare -= weight;
      ranges.set(id, isPacked ? (range & ~zone.range) | IN_HAND : range & ~IN_HAND);
    }
    return regions.spread({ state: after.state, ranges }, to.charges);
  };
  if (forecast.sheds) return [pack([])];
  const helpers = free.filter(({ weight }) => weight < 0);
  const cargo = free.filter(({ weight }) => weight >= 0);
  const fitsAtOnce = cargo.reduce((sum, { weight }) => sum + weight, 0) <= room;
  const firsts = fitsAtOnce
    ? []
    : cargo.map((first) => pack([...helpers, first, ...cargo.filter((each) => each !== first)]));
  return [pack([...helpers, ...cargo]), ...firsts, pack([])];
}
