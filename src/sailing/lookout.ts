import { capsizes, FULL_SAIL, TICKS_PER_SECOND } from './boat.js';
import { type Hazard, hazardBetween } from './chart.js';
import { type Course, REACH, waypoint } from './course.js';
import { bearingTo, compass, distance, type Point, travel } from './geometry.js';
import { applyOrder, forecast, handlingOf, nextPosition, position, type Voyage, windNow } from './voyage.js';
import { hasWater, madeGood, windShare } from './water.js';
import { type GustForecast, knotsWith, windAt } from './wind.js';

/** Metres that the lookout can see. */
const SIGHT = 100;
/** A hazard threatens when the boat would strike it within this many seconds. */
export const ALARM = 4;

export interface Target {
  /** "the finish", "mark 2" or the mark's own name. */
  readonly name: string;
  readonly at: Point;
  readonly bearing: number;
  readonly metres: number;
}

export interface Sighting {
  readonly hazard: Hazard;
  readonly metres: number;
  /** Infinite while the boat stands still. */
  readonly seconds: number;
}

/** Whether a sail stands: `gamble` if the announced gust may capsize it, `doomed` if that or the wind ahead must, `fatal` if the wind does now. */
export type Risk = 'safe' | 'gamble' | 'doomed' | 'fatal';

export function markName({ marks }: Course, index: number): string {
  return index < marks.length ? (marks[index]?.name ?? `mark ${index + 1}`) : 'the finish';
}

export function nextTarget(course: Course, voyage: Voyage): Target {
  const at = waypoint(course, voyage.mark);
  const here = position(voyage);
  return {
    name: markName(course, voyage.mark),
    at,
    bearing: bearingTo(here, at),
    metres: distance(here, at),
  };
}

/** The bearing that the boat moves along, which is astern when it sails backwards, and aslant in a stream. */
export function wayMade(voyage: Voyage): number {
  const { heading, speed, log } = voyage;
  if (log.latest.flow) return bearingTo(position(voyage), nextPosition(voyage));
  return speed < 0 ? compass(heading + 180) : heading;
}

/** The first hazard in sight along a bearing, to a tenth of a metre. */
export function sight(course: Course, from: Point, bearing: number): Omit<Sighting, 'seconds'> | undefined {
  const hazardWithin = (metres: number) => hazardBetween(course, from, travel(from, bearing, metres));
  let hazard = hazardWithin(SIGHT);
  if (!hazard) return undefined;
  let [clear, foul] = [0, SIGHT];
  while (foul - clear > 0.1) {
    const middle = (clear + foul) / 2;
    const nearer = hazardWithin(middle);
    if (nearer) [hazard, foul] = [nearer, middle];
    else clear = middle;
  }
  return { hazard, metres: clear };
}

/** What the boat will strike if it holds on, unless it arrives first. */
export function hazardAhead(course: Course, voyage: Voyage): Sighting | undefined {
  const seen = sight(course, position(voyage), wayMade(voyage));
  if (!seen || arrivesWithin(course, voyage, seen.metres)) return undefined;
  const metresPerSecond = distance([0, 0], madeGood([0, 0], voyage.log.latest, TICKS_PER_SECOND));
  return { ...seen, seconds: metresPerSecond === 0 ? Infinity : seen.metres / metresPerSecond };
}

/** The hazard ahead, once it is only seconds away. */
export function threat(course: Course, voyage: Voyage): Sighting | undefined {
  const ahead = hazardAhead(course, voyage);
  return ahead && ahead.seconds <= ALARM ? ahead : undefined;
}

function arrivesWithin(course: Course, voyage: Voyage, metres: number): boolean {
  if (voyage.mark < course.marks.length) return false;
  for (let run = 1; run < metres - 1; run++) {
    if (distance(travel(position(voyage), wayMade(voyage), run), course.finish) < REACH - 0.1) return true;
  }
  return false;
}

/** The greatest share of the open wind that the boat will meet in the next few seconds, if it holds on. */
function shareAhead(course: Course, voyage: Voyage): number {
  if (!hasWater(course)) return 1;
  let most = 0;
  for (let ticks = 0; ticks <= ALARM * TICKS_PER_SECOND; ticks += 4) {
    const place = madeGood(position(voyage), voyage.log.latest, ticks);
    most = Math.max(most, windShare(course, place, voyage.tick + ticks));
  }
  return most;
}

/** The wind that the boat is sailing into, and any gust as it would blow there. */
export function windAhead(course: Course, voyage: Voyage): { knots: number; gust?: GustForecast } {
  const share = shareAhead(course, voyage);
  const knots = knotsWith(share, windAt(course, voyage.seed, voyage.tick).knots);
  return { knots, gust: forecast(course, voyage, share) };
}

/** How near the capsize is: the boat goes over above 1. `gust` is the span that a gust, or the water ahead, may bring. */
export function strain(
  course: Course,
  voyage: Voyage,
): { now: number; gust?: { low: number; high: number } } {
  const under = (knots: number) => (voyage.sail * knots) / handlingOf(course, voyage).capsize;
  const { knots, gust } = windAhead(course, voyage);
  const now = under(windNow(course, voyage).knots);
  if (!gust && under(knots) > now) return { now, gust: { low: under(knots), high: under(knots) } };
  return gust ? { now, gust: { low: under(gust.low), high: under(gust.high) } } : { now };
}

export function sailRisk(course: Course, voyage: Voyage): Risk {
  const isTooMuchFor = (knots: number) => capsizes(voyage.sail, knots, handlingOf(course, voyage));
  if (isTooMuchFor(windNow(course, voyage).knots)) return 'fatal';
  const { knots, gust } = windAhead(course, voyage);
  if (isTooMuchFor(Math.max(knots, gust?.low ?? 0))) return 'doomed';
  return gust && isTooMuchFor(gust.high) ? 'gamble' : 'safe';
}

/** The risk that `sail up` would run, at the speed that it would give; undefined when there is no more sail to hoist. */
export function hoistRisk(course: Course, voyage: Voyage): Risk | undefined {
  return voyage.sail < FULL_SAIL
    ? sailRisk(course, applyOrder(course, voyage, { kind: 'sail-up' }))
    : undefined;
}

/** The course's places that the boat has yet to reach, each with its index. */
export function placesLeft({ places = [] }: Course, voyage: Voyage): (Target & { readonly index: number })[] {
  const here = position(voyage);
  return places
    .map(({ name, at }, index) => ({
      name,
      at,
      index,
      bearing: bearingTo(here, at),
      metres: distance(here, at),
    }))
    .filter(({ index }) => !voyage.visited?.includes(index));
}
