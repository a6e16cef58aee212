import { TICKS_PER_SECOND } from '../../sailing/boat.js';
import type { Direction } from '../../world/directions.js';
import { COMPASS_POINTS } from './pilotage.js';

/** A day, in seconds. */
export const LONGEST_WAIT = 86_400;

/** Whole degrees from 0 to 360, as in `45`, `045°` or `45 degrees`. */
export function degreesIn(text: string): number | undefined {
  const degrees = Number(/^(\d+) ?(?:°|deg|degrees?)?$/i.exec(text)?.[1]);
  return degrees <= 360 ? degrees : undefined;
}

export function bearingOf(direction: Direction): number | undefined {
  const point = COMPASS_POINTS.indexOf(direction);
  return point < 0 ? undefined : point * 45;
}

/** Seconds to the nearest tenth, as in `5`, `.5` or `2.5 seconds`. */
export function ticksIn(text: string): number | undefined {
  const seconds = Number(/^(\d+(?:\.\d*)?|\.\d+) ?(?:s|secs?|seconds?)?$/i.exec(text)?.[1]);
  return seconds <= LONGEST_WAIT ? Math.round(seconds * TICKS_PER_SECOND) : undefined;
}
