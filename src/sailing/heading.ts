import { engage } from './autopilot.js';
import { boatSpeed, KNOT_TICK, NO_GO, TICKS_PER_SECOND, trim } from './boat.js';
import { chartOf, hazardBetween, shoreBetween } from './chart.js';
import { type Course, REACH } from './course.js';
import {
  angleBetween,
  bearingTo,
  compass,
  distance,
  type Point,
  partWay,
  travel,
  turnBetween,
} from './geometry.js';
import { ALARM, hazardAhead, nextTarget, sight, threat } from './lookout.js';
import { drivingWind, position, type Voyage, windNow } from './voyage.js';
import { type Flow, flowAt, madeGood } from './water.js';
import { SHIFT_STEP, windAt } from './wind.js';

export function landBetween(course: Course, voyage: Voyage): boolean {
  return shoreBetween(chartOf(course), position(voyage), nextTarget(course, voyage).at) !== undefined;
}

/** Degrees from a boat's way beyond which a stream is against it. */
const FOUL = 110;
/** Places along the straight way at which the stream is tried. */
const SOUNDINGS = 16;

export function isFoul(flow: Flow | undefined, bearing: number): flow is Flow {
  return flow !== undefined && angleBetween(flow.to, bearing) > FOUL;
}

function foulStreamBetween(course: Course, voyage: Voyage): boolean {
  const { at, bearing } = nextTarget(course, voyage);
  return Array.from({ length: SOUNDINGS }, (_, step) => partWay(position(voyage), at, step / SOUNDINGS)).some(
    (place) => isFoul(flowAt(course, place), bearing),
  );
}

/** Whether the straight way to the next mark is free of land and of foul streams. */
function isWayClear(course: Course, voyage: Voyage): boolean {
  return !landBetween(course, voyage) && !foulStreamBetween(course, voyage);
}

/** Where to make for: the next mark, or the first corner on the way round what bars it. Undefined if there is no way. */
export function aimPoint(course: Course, voyage: Voyage): Point | undefined {
  return isWayClear(course, voyage) ? nextTarget(course, voyage).at : engage(course, voyage)?.aim.at;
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

/** Degrees off the wind up to which a boat counts as beating. */
const BEATING = 65;
/** Metres of open water that make the other tack worth taking. */
const SEA_ROOM = 15;

/** Whether it was a shift, and not the helm, that put the boat in the no-go zone. */
export function isHeaded(course: Course, voyage: Voyage): boolean {
  const { seed, tick, heading, sail, log } = voyage;
  const drawsAt = (moment: number) =>
    trim(course.rules, angleBetween(heading, windAt(course, seed, moment).from)) !== 0;
  const before = log.page.at(-1) ?? log.filled.at(-1)?.at(-1);
  return (
    sail > 0 && !drawsAt(tick) && before?.heading === heading && drawsAt(Math.max(0, log.latest.tick - 1))
  );
}

/** The shortest turn, positive to the right, that fills the sail of a boat that is in the no-go zone. */
export function turnToFill(course: Course, voyage: Voyage): number {
  const { from } = windNow(course, voyage);
  const leaning = turnBetween(from, voyage.heading) || turnBetween(from, nextTarget(course, voyage).bearing);
  const offWind = course.rules === 'classic' ? 135 : NO_GO;
  return turnBetween(voyage.heading, from + (leaning < 0 ? -offWind : offWind));
}

/** Turns to try, least first. */
const SWERVES = [15, 30, 45, 60, 90, 120];

/** The least turn, positive to the right, that leads into open water. Of two alike, it is the one towards the goal. */
export function turnToClear(course: Course, voyage: Voyage): number | undefined {
  if (voyage.speed <= 0) return undefined;
  const here = position(voyage);
  const wind = drivingWind(course, voyage);
  const isOpen = (turn: number) => {
    const heading = compass(voyage.heading + turn);
    const speed = boatSpeed(course.rules, voyage.sail, heading, wind);
    const way = bearingTo(here, madeGood(here, { ...voyage.log.latest, heading, speed }));
    return speed > 0 && !hazardBetween(course, here, travel(here, way, 2 * SEA_ROOM));
  };
  const aim = aimPoint(course, voyage);
  const side = aim && turnBetween(voyage.heading, bearingTo(here, aim)) < 0 ? -1 : 1;
  return SWERVES.flatMap((turn) => [side * turn, -side * turn]).find(isOpen);
}

/**
 * Seconds until a beating boat should tack: 0 if the other tack leads to its goal already, or is the way out of
 * danger. Undefined if it is not beating, or this tack will do.
 */
export function secondsToTack(course: Course, voyage: Voyage): number | undefined {
  const { from } = windNow(course, voyage);
  const offWind = turnBetween(from, voyage.heading);
  if (course.rules !== 'standard' || voyage.speed <= 0 || Math.abs(offWind) > BEATING) return undefined;
  const here = position(voyage);
  const other = compass(from - offWind);
  const room = sight(course, here, other)?.metres ?? Infinity;
  if (threat(course, voyage)) return room > SEA_ROOM ? 0 : undefined;
  const aim = aimPoint(course, voyage);
  if (!aim) return undefined;
  const slack = isWayClear(course, voyage) ? REACH / 2 : 0;
  // The way to the aim as so many metres on this tack, and so many on the other.
  const across = (bearing: number) => travel([0, 0], bearingTo(here, aim) - bearing, distance(here, aim))[0];
  const spread = travel([0, 0], voyage.heading - other, 1)[0];
  const [onThis, onOther] = [across(other) / spread, -across(voyage.heading) / spread];
  if (onOther <= slack) return undefined;
  if (onThis <= slack) return room > Math.min(onOther, SEA_ROOM) ? 0 : undefined;
  const toDanger = (hazardAhead(course, voyage)?.seconds ?? Infinity) - ALARM;
  return Math.min((onThis - slack) / (voyage.speed * KNOT_TICK * TICKS_PER_SECOND), toDanger);
}
