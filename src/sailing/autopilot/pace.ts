import { safeSail } from '../boat.js';
import type { Course } from '../course.js';
import { compass, distance, type Point, travel } from '../geometry.js';
import { SHIFT_STEP, strongestGust } from '../wind.js';
import { polarOf, sector, ticksBetween } from './polar.js';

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
