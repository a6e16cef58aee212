import { safeSail, safeWind, TICKS_PER_SECOND, trim } from './boat.js';
import { atEdge, type Hazard, terrainAt } from './chart.js';
import type { Course, Situation } from './course.js';
import { shadowOver } from './fleet.js';
import { angleBetween, bearingTo, compass, type Point, turnBetween } from './geometry.js';
import {
  aimPoint,
  canLay,
  headingsFor,
  isFoul,
  isHeaded,
  secondsToTack,
  turnToClear,
  turnToFill,
} from './heading.js';
import { hoistRisk, nextTarget, placesLeft, sailRisk, threat, wayMade, windAhead } from './lookout.js';
import { forecast, handlingOf, position, type Voyage, windNow } from './voyage.js';
import { flowAt, leeAt } from './water.js';
import type { GustForecast } from './wind.js';

export interface SailingAdvice {
  readonly tone: 'danger' | 'warning' | 'calm';
  /** One line of at most 78 characters, which suits keys and typed orders alike. */
  readonly text: string;
  /** The text includes the forecast of a gust. */
  readonly tellsOfGust?: true;
}

export const HAZARD_NAMES: Record<Hazard, string> = {
  land: 'Land',
  rock: 'Rocks',
  edge: 'The edge of the sea',
};

/** A mark's name that is any longer would not leave room for the advice. */
const LONGEST_NAME = 26;
/** The share of the wind below which a lee is worth a word. */
const DEEP_LEE = 0.75;
/** Degrees of a turn that is not worth asking for. */
const SLIGHT_TURN = 10;

type Adviser = (course: Course, voyage: Voyage) => SailingAdvice | undefined;

const danger = (text: string): SailingAdvice => ({ tone: 'danger', text });
const warning = (text: string): SailingAdvice => ({ tone: 'warning', text });
const calm = (text: string): SailingAdvice => ({ tone: 'calm', text });

export function gustText({ low, high, startsIn, endsIn }: GustForecast): string {
  const seconds = (ticks: number) => Math.ceil(ticks / TICKS_PER_SECOND);
  const knots = `${low === high ? low : `${low} to ${high}`} knots`;
  return startsIn > 0
    ? `Gust of ${knots} in ${seconds(startsIn)} s`
    : `Gusting ${knots} for ${seconds(endsIn)} s`;
}

function gustAdvice(tone: SailingAdvice['tone'], gust: GustForecast, rest: string): SailingAdvice {
  return { tone, text: gustText(gust) + rest, tellsOfGust: true };
}

function trimNow(course: Course, voyage: Voyage): number {
  return trim(course.rules, angleBetween(voyage.heading, windNow(course, voyage).from));
}

/** Whether the next mark lies where no straight course leads. */
function targetUpwind(course: Course, voyage: Voyage): boolean {
  return !canLay(course, voyage, nextTarget(course, voyage).bearing);
}

const turnText = ({ heading }: Voyage, turn: number) =>
  `Turn ${turn < 0 ? 'left' : 'right'} to ${compass(heading + turn)}°`;

const certainCapsize: Adviser = (course, voyage) => {
  const risk = sailRisk(course, voyage);
  const reef = (knots: number) => `Reef to ${safeSail(knots, handlingOf(course, voyage))} m²`;
  const { knots } = windNow(course, voyage);
  if (risk === 'fatal') return danger(`Too much sail for ${knots} knots! ${reef(knots)} at once.`);
  if (risk !== 'doomed') return undefined;
  const ahead = windAhead(course, voyage);
  return ahead.gust
    ? gustAdvice('danger', ahead.gust, ` will capsize you! ${reef(ahead.gust.high)}.`)
    : danger(`The wind just ahead is ${ahead.knots} knots, and will capsize you! ${reef(ahead.knots)}.`);
};

const collision: Adviser = (course, voyage) => {
  const seen = threat(course, voyage);
  if (!seen) return undefined;
  const where = `${Math.round(seen.metres)} m ${voyage.speed < 0 ? 'astern' : 'ahead'}`;
  const turn = turnToClear(course, voyage);
  const away = turn === undefined ? 'Turn away' : turnText(voyage, turn);
  const cure = secondsToTack(course, voyage) === 0 ? 'Tack' : away;
  return danger(`${HAZARD_NAMES[seen.hazard]} ${where}! ${cure}, or lower the sail.`);
};

const wayOut = (course: Course, voyage: Voyage) => turnText(voyage, turnToFill(course, voyage));

export const headed: Adviser = (course, voyage) => {
  if (!isHeaded(course, voyage)) return undefined;
  const other = course.rules === 'standard' ? ', or beat to follow the wind' : '';
  return warning(`Headed: a shift has stopped you. ${wayOut(course, voyage)}${other}.`);
};

const gamble: Adviser = (course, voyage) => {
  const { gust } = windAhead(course, voyage);
  if (!gust || sailRisk(course, voyage) !== 'gamble') return undefined;
  const limit = safeWind(voyage.sail, handlingOf(course, voyage));
  return gustAdvice('warning', gust, `, and ${voyage.sail} m² holds to ${limit}. Reef, or chance it.`);
};

const stopped: Adviser = (course, voyage) => {
  if (voyage.speed !== 0) return undefined;
  if (voyage.sail === 0) return warning('Stopped: the sail is down. Hoist some sail.');
  if (windNow(course, voyage).knots === 0)
    return warning(`Becalmed. ${course.wind.steady ? 'No wind will come.' : 'Wait for the next gust.'}`);
  if (trimNow(course, voyage) !== 0)
    return warning('Stopped: too little sail for so light a wind. Hoist more.');
  const cause =
    course.rules === 'classic' ? 'the wind is on the beam' : 'in the no-go zone, too near the wind';
  return warning(`Stopped: ${cause}. ${wayOut(course, voyage)}.`);
};

const isOnDetour = (course: Course, voyage: Voyage) =>
  placesLeft(course, voyage).some(({ bearing }) => angleBetween(wayMade(voyage), bearing) <= 50);

const timeToTack: Adviser = (course, voyage) =>
  secondsToTack(course, voyage) === 0 && !isOnDetour(course, voyage)
    ? warning('Tack now: the other tack leads where you are going.')
    : undefined;

const shadowed: Adviser = (course, voyage) => {
  const boats = voyage.shadowed ? (voyage.rivals ?? []).map((rival) => rival.voyage) : [];
  const thief = course.rivals[shadowOver(course, voyage, boats)];
  return thief && warning(`${thief.name} is taking your wind: you are slower while downwind of her.`);
};

/** The turn towards a place, unless the boat is all but on that heading or cannot gain on it. */
function turnFor(course: Course, voyage: Voyage, place: Point): string | undefined {
  const [heading = voyage.heading] = headingsFor(course, voyage, bearingTo(position(voyage), place));
  const turn = turnBetween(voyage.heading, heading);
  return Math.abs(turn) > SLIGHT_TURN ? turnText(voyage, turn) : undefined;
}

const inFoulStream: Adviser = (course, voyage) => {
  const { flow } = voyage.log.latest;
  if (!isFoul(flow, voyage.heading) || voyage.speed <= 0) return undefined;
  const against = `A ${flow.knots}-knot stream is against you.`;
  const aim = aimPoint(course, voyage);
  const turn = aim && flowAt(course, aim) !== flow && turnFor(course, voyage, aim);
  return turn ? warning(`${against} ${turn} to get out of it.`) : calm(against);
};

const inLee: Adviser = (course, voyage) =>
  leeAt(course, position(voyage)) < DEEP_LEE
    ? calm('The high land is taking your wind. There is more of it further out.')
    : undefined;

/** Says nothing where the way round land does lead away from the mark. */
const astray: Adviser = (course, voyage) => {
  if (isOnDetour(course, voyage)) return undefined;
  const isBehind = (bearing: number) => angleBetween(wayMade(voyage), bearing) > 90;
  const target = nextTarget(course, voyage);
  const aim = isBehind(target.bearing) && aimPoint(course, voyage);
  if (!aim) return undefined;
  const bearing = bearingTo(position(voyage), aim);
  if (!isBehind(bearing)) return undefined;
  const name = target.name.length > LONGEST_NAME ? 'the next mark' : target.name;
  const away = `Sailing ${voyage.speed < 0 ? 'backwards, ' : ''}away from ${name}`;
  if (headingsFor(course, voyage, bearing).length === 0) return warning(`${away}, which lies upwind.`);
  const turn = turnFor(course, voyage, aim);
  return turn ? warning(`${away}. ${turn}.`) : undefined;
};

const underCanvassed: Adviser = (course, voyage) => {
  if (hoistRisk(course, voyage) !== 'safe') return undefined;
  const { knots, gust } = windAhead(course, voyage);
  const sail = safeSail(gust?.high ?? knots, handlingOf(course, voyage));
  return calm(`Slow: this wind will carry ${sail} m². Hoist more sail.`);
};

function pointOfSail(course: Course, voyage: Voyage): SailingAdvice {
  const { from, knots } = windNow(course, voyage);
  const offWind = angleBetween(voyage.heading, from);
  if (voyage.speed < 0) {
    return calm(
      `Sailing backwards, towards ${wayMade(voyage)}°. Turn to ${compass(from + 180)}° to go forwards.`,
    );
  }
  if (course.rules === 'standard' && offWind < 90 && targetUpwind(course, voyage))
    return calm('Beating upwind: zigzag, keeping just outside the no-go zone.');
  const gust = forecast(course, voyage);
  if (gust) return gustAdvice('calm', gust, `. ${voyage.sail} m² will hold.`);
  if (trimNow(course, voyage) >= 0.9)
    return calm(`Sailing well: ${voyage.sail} m² is all she carries in ${knots} knots.`);
  return offWind < 90
    ? calm('Close to the wind, which costs speed. She is fastest with it on her side.')
    : calm('The wind is behind, which costs speed. She is fastest with it on her side.');
}

const ADVISERS = [
  certainCapsize,
  collision,
  headed,
  gamble,
  stopped,
  timeToTack,
  astray,
  underCanvassed,
  shadowed,
  inFoulStream,
  inLee,
];

/** The most pressing thing to know: what threatens the boat, or why it is slow or stopped, and what to do. */
export function advice(course: Course, voyage: Voyage): SailingAdvice {
  for (const adviser of ADVISERS) {
    const given = adviser(course, voyage);
    if (given) return given;
  }
  return pointOfSail(course, voyage);
}

const HOLDS: Record<Situation, (course: Course, voyage: Voyage) => boolean> = {
  'no-sail': (_, voyage) => voyage.sail === 0,
  'no-go': (course, voyage) => trimNow(course, voyage) === 0,
  upwind: targetUpwind,
  gust: (course, voyage) => forecast(course, voyage) !== undefined,
  reef: (course, voyage) => sailRisk(course, voyage) !== 'safe',
  hoist: (course, voyage) => hoistRisk(course, voyage) === 'safe',
  land: (course, voyage) => threat(course, voyage) !== undefined,
};

/** The first line of the course's own coaching that fits this moment. */
export function coaching(course: Course, voyage: Voyage): string | undefined {
  return course.coaching.find(
    ({ leg, when }) => (!leg || leg === voyage.mark + 1) && (!when || HOLDS[when](course, voyage)),
  )?.say;
}

/** How a voyage ended and why, in a sentence; undefined while it goes on. */
export function endingText(course: Course, voyage: Voyage): string | undefined {
  const { knots } = windNow(course, voyage);
  switch (voyage.outcome) {
    case 'sailing':
      return undefined;
    case 'arrived':
      return `You arrive in ${voyage.tick / TICKS_PER_SECOND} s.`;
    case 'abandoned':
      return 'You abandon the voyage.';
    case 'capsized': {
      const limit = safeWind(voyage.sail, handlingOf(course, voyage));
      return `Capsized! The wind blew ${knots} knots, and ${voyage.sail} m² of sail holds only to ${limit}.`;
    }
    case 'sunk':
      if (terrainAt(course, position(voyage)) === 'rock') return 'Sunk! You struck a rock.';
      return atEdge(course, position(voyage))
        ? "Sunk! You sailed over the sea's edge."
        : 'Sunk! You ran aground.';
  }
}
