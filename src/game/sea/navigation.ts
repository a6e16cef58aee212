import { isSameList } from '../../collections.js';
import { HAZARD_NAMES } from '../../sailing/advice.js';
import type { Course } from '../../sailing/course.js';
import { bearingTo, distance } from '../../sailing/geometry.js';
import { aimPoint, headingsFor, landBetween, secondsToTack } from '../../sailing/heading.js';
import { hazardAhead, nextTarget, placesLeft, sight, type Target } from '../../sailing/lookout.js';
import { position, type Voyage } from '../../sailing/voyage.js';
import { capitalise, list } from '../../text/english.js';
import { JOINING_WORDS, wordsOf } from '../../text/words.js';
import { DIRECTIONS } from '../../world/directions.js';

/** Clockwise from north, 45° apart. */
export const COMPASS_POINTS = DIRECTIONS.slice(0, 8);

export const metres = (length: number) => `${Math.round(length)} m`;

function steeringAdvice(course: Course, voyage: Voyage, bearing: number): string {
  const [best, other] = headingsFor(course, voyage, bearing);
  if (best === undefined) return ' That is upwind, where this boat cannot go.';
  if (other !== undefined) return ` That is upwind: steer ${best}°, or ${other}° on the other tack.`;
  return best === bearing ? '' : ` Steer ${best}° to go there backwards.`;
}

/** Where the next mark lies and how to get there: all that a sighted player reads off the chart. */
export function directions(course: Course, voyage: Voyage): string {
  const target = nextTarget(course, voyage);
  const where = `${capitalise(target.name)} bears ${target.bearing}°, ${metres(target.metres)} off`;
  if (!landBetween(course, voyage)) return `${where}.${steeringAdvice(course, voyage, target.bearing)}`;
  const here = position(voyage);
  const round = aimPoint(course, voyage);
  if (!round) return `${where}, behind land.`;
  const bearing = bearingTo(here, round);
  const way = `The way round is ${bearing}° for ${metres(distance(here, round))}.`;
  return `${where}, behind land. ${way}${steeringAdvice(course, voyage, bearing)}`;
}

/** A place's name, without the words that could end a command. */
const wordsFor = ({ places }: Course, index: number) =>
  wordsOf(places?.[index]?.name ?? '')
    .filter((word) => !JOINING_WORDS.includes(word))
    .join(' ');

export const orderToCallAt = (course: Course, index: number) => `autopilot to ${wordsFor(course, index)}`;

/** The place that that order makes for, which may be another of the same name. */
export const placeMeant = (course: Course, voyage: Voyage, index: number) =>
  namedAmong(placesLeft(course, voyage), wordsFor(course, index))?.index ?? index;

/** The one whose name has just these words, or else all of them and the fewest others. */
export function namedAmong<Each extends Pick<Target, 'name'>>(
  targets: readonly Each[],
  text: string,
): Each | undefined {
  const telling = (name: string) => wordsOf(name).filter((word) => word !== 'the');
  const words = telling(text);
  const misfit = ({ name }: Each) => (isSameList(telling(name), words) ? 0 : telling(name).length);
  return targets
    .filter(({ name }) => words.length > 0 && words.every((word) => wordsOf(name).includes(word)))
    .sort((a, b) => misfit(a) - misfit(b) || a.name.length - b.name.length)[0];
}

export function placesAround(course: Course, voyage: Voyage): string {
  return placesLeft(course, voyage)
    .map(({ name, bearing, metres: away }) => `${capitalise(name)} bears ${bearing}°, ${metres(away)} off.`)
    .join(' ');
}

/** Says nothing once it is time, since the advice then does. */
export function whenToTack(course: Course, voyage: Voyage): string | undefined {
  const seconds = secondsToTack(course, voyage);
  return seconds ? `Tack in about ${Math.ceil(seconds)} s.` : undefined;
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
