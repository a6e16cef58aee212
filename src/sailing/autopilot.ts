import { getOrCreate } from '../collections.js';
import { helmFor, isNextTickSafe, obey, safely, shareNear } from './autopilot/helm.js';
import { aimFrom, isCrawl, type Waypoint } from './autopilot/route.js';
import { safeSail, TICKS_PER_SECOND } from './boat.js';
import type { Course } from './course.js';
import { startRace, tickRace } from './fleet.js';
import { drivingWind, handlingOf, type Order, position, setSail, type Voyage } from './voyage.js';
import type { Flow } from './water.js';
import { knotsWith, type Wind, worstWind } from './wind.js';

/** How the autopilot is to sail, where that is not as usual. */
export interface Policy {
  /** Plans by this chart rather than that of the course being sailed. */
  readonly chart?: Course;
  /** The knots in the open to set sail for. */
  readonly windFor?: (course: Course, voyage: Voyage) => number;
}

/** What the autopilot keeps in mind between ticks. It is no part of the voyage, and is never saved. */
export interface Pilot {
  readonly policy: Policy;
  readonly aim: Waypoint;
  /** The fewest ticks to the finish that it has reckoned so far, and when. */
  readonly nearest: { readonly ticks: number; readonly tick: number };
  /** The setting in force, and what it was chosen for. */
  readonly holding?: {
    readonly until: number;
    readonly wind: Wind;
    readonly flow?: Flow;
    readonly mostSail: number;
    readonly mark: number;
  };
}

export interface PilotStep {
  readonly orders: readonly Order[];
  /** After those orders, and before the tick. */
  readonly voyage: Voyage;
  /** Undefined when it finds no way and hands back the helm, with the sail down. */
  readonly pilot: Pilot | undefined;
}

const REEF_AHEAD = TICKS_PER_SECOND;
/** A wind shift is worth a tack when it leaves less than this share of the way on the present board. */
const HEADED = 0.3;
/** Ticks to go on trying without getting any nearer; more on a long way, which is reckoned less finely. */
const PATIENCE = 300 * TICKS_PER_SECOND;
/** Ticks that one run may last: 83 hours at sea, and a few seconds of work. */
const BUDGET = 3_000_000;

const cautious = (course: Course, voyage: Voyage) => worstWind(course, voyage, REEF_AHEAD);

/** Takes the helm, unless there is no way from here to the finish. */
export function engage(course: Course, voyage: Voyage, policy: Policy = {}): Pilot | undefined {
  const { chart = course } = policy;
  const aim = aimFrom(chart, voyage.mark, position(voyage));
  if (!aim || isCrawl(chart, voyage.mark, position(voyage), aim)) return undefined;
  return { policy, aim: aim.waypoint, nearest: { ticks: aim.ticks, tick: voyage.tick } };
}

/** The orders for one tick. The autopilot knows the chart, the present wind and the forecast, and never gambles. */
export function pilotOrders(course: Course, voyage: Voyage, pilot: Pilot): PilotStep {
  const { holding, policy } = pilot;
  const { chart = course, windFor = cautious } = policy;
  const wind = drivingWind(course, voyage);
  const open = windFor(course, voyage);
  const mostSail = safeSail(knotsWith(shareNear(course, voyage), open), handlingOf(course, voyage));
  const shifted = holding?.wind.from !== wind.from;
  const unchanged =
    !shifted &&
    holding?.wind.knots === wind.knots &&
    holding.flow === voyage.log.latest.flow &&
    holding.mostSail === mostSail &&
    holding.mark === voyage.mark;
  const isSafe = (boat: Voyage) => isNextTickSafe(course, boat, open);
  if (unchanged && voyage.tick < holding.until && isSafe(voyage)) return { orders: [], voyage, pilot };

  const assisted = voyage.assisted ? voyage : { ...voyage, assisted: true };
  const aim = aimFrom(chart, voyage.mark, position(voyage), pilot.aim);
  const nearest =
    aim && aim.ticks < pilot.nearest.ticks - 1 ? { ticks: aim.ticks, tick: voyage.tick } : pilot.nearest;
  if (!aim || voyage.tick - nearest.tick > PATIENCE + nearest.ticks / 10)
    return { ...obey(course, assisted, { heading: voyage.heading, sail: 0 }), pilot: undefined };

  const setting = helmFor(course, voyage, aim.waypoint.at, mostSail, shifted ? HEADED : 0);
  const step = obey(course, assisted, safely(course, voyage, setting, isSafe));
  const until = voyage.tick + setting.ticks;
  const { flow } = step.voyage.log.latest;
  return {
    ...step,
    pilot: {
      policy,
      aim: aim.waypoint,
      nearest,
      holding: { until, wind, flow, mostSail, mark: voyage.mark },
    },
  };
}

/**
 * The voyage tick by tick, to the finish or until `isDone`. One that stops short of that found no way: there is no tick
 * if that was plain from the outset, and otherwise it lies where the autopilot gave up, with the sail down.
 */
export function* piloting(
  course: Course,
  start: Voyage,
  policy?: Policy,
  isDone?: (voyage: Voyage) => boolean,
): Generator<Voyage> {
  let voyage = start;
  let pilot = engage(course, voyage, policy);
  while (pilot && voyage.outcome === 'sailing' && !isDone?.(voyage)) {
    if (voyage.tick - start.tick >= BUDGET) return yield obey(course, voyage, { ...voyage, sail: 0 }).voyage;
    ({ voyage, pilot } = pilotOrders(course, voyage, pilot));
    if (pilot) voyage = tickRace(course, voyage);
    yield voyage;
  }
}

const detours = new WeakMap<object, Course>();

/** What the autopilot plans by, to call at one of a course's places. */
export function chartTo(course: Course, index: number): Course | undefined {
  const place = course.places?.[index];
  return place && getOrCreate(detours, place, () => ({ ...course, marks: [], finish: place.at }));
}

/** The voyage tick by tick, as far as one of the course's places, unless that has been reached. */
export function* pilotingTo(course: Course, start: Voyage, index: number): Generator<Voyage> {
  const chart = chartTo(course, index);
  if (chart) yield* piloting(course, start, { chart }, ({ visited }) => visited?.includes(index) ?? false);
}

function endOf(start: Voyage, ticks: Iterable<Voyage>): Voyage {
  let end = start;
  for (const voyage of ticks) end = voyage;
  return end;
}

/** Sails to the finish at once. It gives back the very same voyage if there is plainly no way. */
export const autopilot = (course: Course, start: Voyage, policy?: Policy) =>
  endOf(start, piloting(course, start, policy));

export const autopilotTo = (course: Course, start: Voyage, index: number) =>
  endOf(start, pilotingTo(course, start, index));

/** The start of a race for a boat whose time is all that is wanted, without any rivals that cannot change it. */
export function timeTrial(course: Course, seed: number): Voyage {
  return course.shadows ? startRace(course, seed) : setSail(course, seed);
}

/** The ticks that the autopilot takes, or undefined if it finds no way. */
export function par(
  course: Course,
  seed: number,
  policy?: Policy,
  laden?: Voyage['laden'],
): number | undefined {
  const voyage = autopilot(course, { ...timeTrial(course, seed), laden }, policy);
  return voyage.outcome === 'arrived' ? voyage.tick : undefined;
}
