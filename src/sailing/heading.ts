import { engage } from './autopilot.js';
import { NO_GO, trim } from './boat.js';
import { chartOf, shoreBetween } from './chart.js';
import type { Course } from './course.js';
import { angleBetween, compass, type Point } from './geometry.js';
import { nextTarget } from './lookout.js';
import { position, type Voyage, windNow } from './voyage.js';
import { SHIFT_STEP } from './wind.js';

export function landBetween(course: Course, voyage: Voyage): boolean {
  return shoreBetween(chartOf(course), position(voyage), nextTarget(course, voyage).at) !== undefined;
}

/** Where to make for: the next mark, or the first corner on the way round land. Undefined if there is no way. */
export function aimPoint(course: Course, voyage: Voyage): Point | undefined {
  return landBetween(course, voyage) ? engage(course, voyage)?.aim.at : nextTarget(course, voyage).at;
}

/** Whether the boat can move straight along a bearing in this wind, bow or stern first. */
export function canLay(course: Course, voyage: Voyage, bearing: number): boolean {
  const offWind = angleBetween(bearing, windNow(course, voyage).from);
  return course.rules === 'classic' ? offWind > 90 : offWind >= NO_GO;
}

/** The headings that gain ground along a bearing, best first: one if it can be laid, and else the two tacks or none. */
export function headingsFor(course: Course, voyage: Voyage, bearing: number): number[] {
  const { from } = windNow(course, voyage);
  if (trim(course.rules, angleBetween(bearing, from)) > 0) return [bearing];
  if (canLay(course, voyage, bearing)) return [compass(bearing + 180)];
  if (course.rules === 'classic') return [];
  // One step off the no-go zone, so that the next shift does not stop the boat.
  const angle = NO_GO + SHIFT_STEP;
  return [compass(from - angle), compass(from + angle)].sort(
    (one, other) => angleBetween(one, bearing) - angleBetween(other, bearing),
  );
}
