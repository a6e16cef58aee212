import { helmFor, type Setting } from './autopilot/helm.js';
import { aimFrom, isCrawl, type Waypoint } from './autopilot/route.js';
import { KNOT_TICK, SAIL_STEP, safeSail, TICKS_PER_SECOND } from './boat.js';
import { hazardBetween } from './chart.js';
import type { Course } from './course.js';
import { travel } from './geometry.js';
import { applyOrder, forecast, type Order, position, setSail, tick, type Voyage, windNow } from './voyage.js';
import type { Wind } from './wind.js';

/** What the autopilot keeps in mind between ticks. It is no part of the voyage, and is never saved. */
export interface Pilot {
  readonly aim: Waypoint;
  /** The fewest ticks to the finish that it has reckoned so far, and when. */
  readonly nearest: { readonly ticks: number; readonly tick: number };
  /** The setting in force, and what it was chosen for. */
  readonly holding?: {
    readonly until: number;
    readonly wind: Wind;
    readonly mostSail: number;
    readonly mark: number;
  };
}

export interface PilotStep {
  readonly orders: readonly Order[];
  /** After those orders and, unless the helm is handed back, one tick. */
  readonly voyage: Voyage;
  /** Undefined when it finds no way and hands back the helm, with the sail down. */
  readonly pilot: Pilot | undefined;
}

const REEF_AHEAD = TICKS_PER_SECOND;
/** Ticks to go on trying without getting any nearer; more on a long way, which is reckoned less finely. */
const PATIENCE = 300 * TICKS_PER_SECOND;
/** Ticks that one run may last: 83 hours at sea, and a few seconds of work. */
const BUDGET = 3_000_000;

/** Takes the helm, unless there is no way from here to the finish. */
export function engage(course: Course, voyage: Voyage): Pilot | undefined {
  const aim = aimFrom(course, voyage.mark, position(voyage));
  if (!aim || isCrawl(course, voyage.mark, position(voyage), aim)) return undefined;
  return { aim: aim.waypoint, nearest: { ticks: aim.ticks, tick: voyage.tick } };
}

/** One tick under the autopilot, which knows the chart, the present wind and the forecast, and never gambles. */
export function pilotTick(course: Course, voyage: Voyage, pilot: Pilot): PilotStep {
  const wind = windNow(course, voyage);
  const gust = forecast(course, voyage);
  const mostSail = safeSail(gust && gust.startsIn <= REEF_AHEAD ? gust.high : wind.knots);
  const { holding } = pilot;
  const shifted = holding?.wind.from !== wind.from;
  const unchanged =
    !shifted &&
    holding?.wind.knots === wind.knots &&
    holding.mostSail === mostSail &&
    holding.mark === voyage.mark;
  if (unchanged && voyage.tick < holding.until && nextTickClear(course, voyage)) {
    return { orders: [], voyage: tick(course, voyage), pilot };
  }

  const aim = aimFrom(course, voyage.mark, position(voyage), pilot.aim);
  const nearest =
    aim && aim.ticks < pilot.nearest.ticks - 1 ? { ticks: aim.ticks, tick: voyage.tick } : pilot.nearest;
  const heaveTo = { heading: voyage.heading, sail: 0, ticks: 1 };
  if (!aim || voyage.tick - nearest.tick > PATIENCE + nearest.ticks / 10)
    return { ...obey(course, voyage, heaveTo), pilot: undefined };

  const setting = helmFor(course, voyage, aim.waypoint.at, mostSail, shifted);
  const chosen = obey(course, voyage, setting);
  const { orders, voyage: set } = nextTickClear(course, chosen.voyage)
    ? chosen
    : obey(course, voyage, heaveTo);
  const until = voyage.tick + setting.ticks;
  return {
    orders,
    voyage: tick(course, set),
    pilot: { aim: aim.waypoint, nearest, holding: { until, wind, mostSail, mark: voyage.mark } },
  };
}

/** Makes the very sum that `tick` will, so that no rounding in the plan can put the boat ashore. */
function nextTickClear(course: Course, voyage: Voyage): boolean {
  const here = position(voyage);
  return !hazardBetween(course, here, travel(here, voyage.heading, voyage.speed * KNOT_TICK));
}

function obey(course: Course, voyage: Voyage, { heading, sail }: Setting): Omit<PilotStep, 'pilot'> {
  const change: Order = { kind: sail > voyage.sail ? 'sail-up' : 'sail-down' };
  const orders = new Array<Order>(Math.abs(sail - voyage.sail) / SAIL_STEP).fill(change);
  if (heading !== voyage.heading) orders.unshift({ kind: 'steer', bearing: heading });
  const assisted: Voyage = { ...voyage, assisted: true };
  return { orders, voyage: orders.reduce((ordered, order) => applyOrder(course, ordered, order), assisted) };
}

/**
 * Sails to the finish at once. A voyage that comes back still `sailing` found no way: it is the very same
 * voyage if that was plain from the outset, and otherwise lies where the autopilot gave up, with the sail down.
 */
export function autopilot(course: Course, start: Voyage): Voyage {
  let voyage = start;
  let pilot = engage(course, voyage);
  while (pilot && voyage.outcome === 'sailing') {
    if (voyage.tick - start.tick >= BUDGET)
      return obey(course, voyage, { ...voyage, sail: 0, ticks: 0 }).voyage;
    ({ voyage, pilot } = pilotTick(course, voyage, pilot));
  }
  return voyage;
}

/** The ticks that the autopilot takes, or undefined if it finds no way. */
export function par(course: Course, seed: number): number | undefined {
  const voyage = autopilot(course, setSail(course, seed));
  return voyage.outcome === 'arrived' ? voyage.tick : undefined;
}
