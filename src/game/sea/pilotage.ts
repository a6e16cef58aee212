import { HAZARD_NAMES } from '../../sailing/advice.js';
import { engage } from '../../sailing/autopilot.js';
import { NO_GO, trim } from '../../sailing/boat.js';
import { chartOf, shoreBetween } from '../../sailing/chart.js';
import type { Course } from '../../sailing/course.js';
import { angleBetween, bearingTo, compass, distance } from '../../sailing/geometry.js';
import { hazardAhead, nextTarget, sight } from '../../sailing/lookout.js';
import { position, type Voyage, windNow } from '../../sailing/voyage.js';
import { capitalise, list } from '../../text/english.js';
import { DIRECTIONS } from '../../world/directions.js';

/** Clockwise from north, 45° apart. */
export const COMPASS_POINTS = DIRECTIONS.slice(0, 8);

const metres = (length: number) => `${Math.round(length)} m`;

export function landBetween(course: Course, voyage: Voyage): boolean {
  return shoreBetween(chartOf(course), position(voyage), nextTarget(course, voyage).at) !== undefined;
}

/** Whether the boat can move straight along a bearing in this wind, bow or stern first. */
export function canLay(course: Course, voyage: Voyage, bearing: number): boolean {
  const offWind = angleBetween(bearing, windNow(course, voyage).from);
  return course.rules === 'classic' ? offWind > 90 : offWind >= NO_GO;
}

function howToLay(course: Course, voyage: Voyage, bearing: number): string {
  const { from } = windNow(course, voyage);
  if (trim(course.rules, angleBetween(bearing, from)) > 0) return '';
  if (canLay(course, voyage, bearing)) return ` Steer ${compass(bearing + 180)}° to go there backwards.`;
  if (course.rules === 'classic') return ' That is upwind, where this boat cannot go.';
  const [nearer, farther] = [compass(from - NO_GO), compass(from + NO_GO)].sort(
    (one, other) => angleBetween(one, bearing) - angleBetween(other, bearing),
  );
  return ` That is upwind: steer ${nearer}°, or ${farther}° on the other tack.`;
}

/** Where the next mark lies and how to get there: all that a sighted player reads off the chart. */
export function directions(course: Course, voyage: Voyage): string {
  const target = nextTarget(course, voyage);
  const where = `${capitalise(target.name)} bears ${target.bearing}°, ${metres(target.metres)} off`;
  if (!landBetween(course, voyage)) return `${where}.${howToLay(course, voyage, target.bearing)}`;
  const here = position(voyage);
  const round = engage(course, voyage)?.aim.at;
  if (!round) return `${where}, behind land.`;
  const bearing = bearingTo(here, round);
  const way = `The way round is ${bearing}° for ${metres(distance(here, round))}.`;
  return `${where}, behind land. ${way}${howToLay(course, voyage, bearing)}`;
}

export function lookAhead(course: Course, voyage: Voyage): string | undefined {
  const seen = hazardAhead(course, voyage);
  return (
    seen && `${HAZARD_NAMES[seen.hazard]} ${metres(seen.metres)} ${voyage.speed < 0 ? 'astern' : 'ahead'}.`
  );
}

export function lookAround(course: Course, voyage: Voyage): string {
  const sightings = COMPASS_POINTS.flatMap((name, index) => {
    const seen = sight(course, position(voyage), index * 45);
    return seen ? [{ kind: HAZARD_NAMES[seen.hazard], where: `${metres(seen.metres)} ${name}` }] : [];
  });
  const kinds = [...new Set(sightings.map(({ kind }) => kind))];
  const sentences = kinds.map(
    (kind) => `${kind}: ${list(sightings.filter((seen) => seen.kind === kind).map(({ where }) => where))}.`,
  );
  return sentences.join(' ') || 'Open water all round.';
}
