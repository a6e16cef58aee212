import { boatSpeed, KNOT_TICK, safeSail } from '../boat.js';
import type { Course, Rules } from '../course.js';
import { compass, distance, type Point, travel } from '../geometry.js';
import { SHIFT_STEP, strongestGust, type Wind } from '../wind.js';

/** A heading to hold, and the metres east and north that it makes in a tick. */
interface Velocity {
  readonly heading: number;
  readonly bearing: number;
  readonly knots: number;
  readonly east: number;
  readonly north: number;
}

export interface Board extends Velocity {
  readonly ticks: number;
}

/**
 * For each whole bearing, the two velocities that make it good fastest. Turning costs nothing, so they are
 * neighbours on the convex hull of all velocities: that one fact yields tacking, gybing and sailing backwards.
 */
export type Polar = readonly (readonly [left: Velocity, right: Velocity] | undefined)[];

function cross(a: Pick<Velocity, 'east' | 'north'>, east: number, north: number): number {
  return a.north * east - a.east * north;
}

/** The fastest velocity along each bearing, in clockwise order. */
function velocities(rules: Rules, sail: number, wind: Wind): Velocity[] {
  const all: Velocity[] = [];
  for (let bearing = 0; bearing < 360; bearing++) {
    const reversed = compass(bearing + 180);
    const ahead = boatSpeed(rules, sail, bearing, wind);
    const astern = -boatSpeed(rules, sail, reversed, wind);
    const knots = Math.max(ahead, astern);
    if (knots <= 0) continue;
    const [east, north] = travel([0, 0], bearing, knots * KNOT_TICK);
    const heading = ahead >= astern ? bearing : reversed;
    all.push({ heading, bearing, knots, east, north });
  }
  return all;
}

function hull(clockwise: readonly Velocity[]): Velocity[] {
  const corners: Velocity[] = [];
  const dented = (next: Velocity) => {
    const [before, last] = [corners.at(-2), corners.at(-1)];
    if (!before || !last) return false;
    const edge = { east: last.east - before.east, north: last.north - before.north };
    return cross(edge, next.east - last.east, next.north - last.north) <= 0;
  };
  // The scan starts and ends at the fastest velocity, which is sure to be a corner.
  const speeds = clockwise.map(({ knots }) => knots);
  const fastest = speeds.indexOf(Math.max(...speeds));
  for (const velocity of [...clockwise.slice(fastest), ...clockwise.slice(0, fastest + 1)]) {
    while (dented(velocity)) corners.pop();
    corners.push(velocity);
  }
  return corners.slice(1);
}

function drawPolar(rules: Rules, sail: number, wind: Wind): Polar {
  const corners = hull(velocities(rules, sail, wind));
  const polar = new Array<Polar[number]>(360).fill(undefined);
  corners.forEach((left, index) => {
    const right = corners[(index + 1) % corners.length] ?? left;
    const span = compass(right.bearing - left.bearing);
    if (span >= 180) return;
    const pair = [left, right] as const;
    for (let step = 0; step < span; step++) polar[compass(left.bearing + step)] = pair;
  });
  return polar;
}

const REMEMBERED = 1000;
const polars = new Map<string, Polar>();

export function polarOf(rules: Rules, sail: number, wind: Wind): Polar {
  const key = `${rules} ${sail * wind.knots} ${wind.from}`;
  const polar = polars.get(key) ?? drawPolar(rules, sail, wind);
  if (polars.size >= REMEMBERED) polars.clear();
  polars.set(key, polar);
  return polar;
}

/** The whole degree at or just before the bearing from one point to another. */
function sector(from: Point, to: Point): number {
  return compass(Math.floor((Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI));
}

/** The two boards that together cross open water soonest, or none where this wind allows no way. */
export function boards(polar: Polar, from: Point, to: Point): Board[] {
  const pair = polar[sector(from, to)];
  if (!pair) return [];
  const [left, right] = pair;
  const [east, north] = [to[0] - from[0], to[1] - from[1]];
  const area = cross(left, right.east, right.north);
  return [
    { ...left, ticks: -cross(right, east, north) / area },
    { ...right, ticks: cross(left, east, north) / area },
  ];
}

export function ticksBetween(polar: Polar, from: Point, to: Point): number {
  const [left, right] = boards(polar, from, to);
  return left && right ? left.ticks + right.ticks : Infinity;
}

/** Ticks that a straight passage should take, infinite where the wind never allows it. */
export type Pace = (from: Point, to: Point) => number;

const ORIGIN: Point = [0, 0];

/** The pace in the course's usual wind, averaged over its shifts. The seed plays no part, so the plan cannot peek. */
export function usualPace({ rules, wind }: Course): Pace {
  const knots = wind.knots || strongestGust(wind);
  const widest = wind.steady ? 0 : wind.shifts;
  const speeds = new Float64Array(360);
  let weights = 0;
  for (let shift = -widest; shift <= widest; shift += SHIFT_STEP) {
    const polar = polarOf(rules, safeSail(knots), { from: compass(wind.from + shift), knots });
    const weight = widest + SHIFT_STEP - Math.abs(shift);
    weights += weight;
    speeds.forEach((sum, bearing) => {
      const [left, right] = [travel(ORIGIN, bearing, 0.5), travel(ORIGIN, bearing + 1, 0.5)];
      speeds[bearing] = sum + weight / ticksBetween(polar, ORIGIN, [left[0] + right[0], left[1] + right[1]]);
    });
  }
  return (from, to) => {
    const metres = distance(from, to);
    return metres === 0 ? 0 : (metres * weights) / (speeds[sector(from, to)] ?? 0);
  };
}
