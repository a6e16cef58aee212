import { boatSpeed, capsizes, FULL_SAIL, KNOT_TICK, SAIL_STEP, TICKS_PER_SECOND } from './boat.js';
import { hazardBetween } from './chart.js';
import { type Course, REACH, waypoint } from './course.js';
import { compass, distance, type Point, travel } from './geometry.js';
import { type Log, metresCovered, openLog, withEntry } from './log.js';
import { forecastAt, type GustForecast, type Wind, windAt } from './wind.js';

export const OUTCOMES = ['sailing', 'arrived', 'capsized', 'sunk', 'abandoned'] as const;
export type VoyageOutcome = (typeof OUTCOMES)[number];

/** One attempt at a course, at one moment. */
export interface Voyage {
  readonly seed: number;
  readonly tick: number;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly sail: number;
  readonly speed: number;
  readonly outcome: VoyageOutcome;
  /** Marks rounded so far, and so the index of the next. */
  readonly mark: number;
  readonly log: Log;
  /** Whether the autopilot has had the helm. */
  readonly assisted: boolean;
}

export type Order =
  | { readonly kind: 'turn' /** Degrees, positive to the right. */; readonly by: number }
  | { readonly kind: 'steer'; readonly bearing: number }
  | { readonly kind: 'tack' | 'sail-up' | 'sail-down' | 'abandon' };

interface LogSummary {
  readonly covered: number;
  readonly straight: number;
  readonly seconds: number;
}

export function setSail(course: Course, seed: number): Voyage {
  const [x, y] = course.start;
  const heading = compass(course.heading);
  const log = openLog(heading);
  return {
    seed,
    tick: 0,
    x,
    y,
    heading,
    sail: 0,
    speed: 0,
    outcome: 'sailing',
    mark: 0,
    log,
    assisted: false,
  };
}

export function position({ x, y }: Voyage): Point {
  return [x, y];
}

export function windNow(course: Course, voyage: Voyage): Wind {
  return windAt(course, voyage.seed, voyage.tick);
}

export function forecast(course: Course, voyage: Voyage): GustForecast | undefined {
  return forecastAt(course, voyage.seed, voyage.tick);
}

/** The voyage a tenth of a second later. One that has ended stays as it is. */
export function tick(course: Course, voyage: Voyage): Voyage {
  if (voyage.outcome !== 'sailing') return voyage;
  const { seed, heading, sail, assisted } = voyage;
  const now = voyage.tick + 1;
  const wind = windAt(course, seed, now);
  const from = position(voyage);
  const to = travel(from, heading, voyage.speed * KNOT_TICK);
  let { mark } = voyage;
  let outcome: VoyageOutcome = 'sailing';
  if (capsizes(sail, wind.knots)) outcome = 'capsized';
  else if (hazardBetween(course, from, to)) outcome = 'sunk';
  else if (distance(to, waypoint(course, mark)) <= REACH) {
    if (mark < course.marks.length) mark += 1;
    else outcome = 'arrived';
  }
  const wrecked = outcome === 'capsized' || outcome === 'sunk';
  const speed = wrecked ? 0 : boatSpeed(course.rules, sail, heading, wind);
  const log = withEntry(voyage.log, now, heading, speed);
  return { seed, tick: now, x: to[0], y: to[1], heading, sail, speed, outcome, mark, log, assisted };
}

/** Carries out an order at once. Too much sail is not refused: it capsizes the boat on the next tick. */
export function applyOrder(course: Course, voyage: Voyage, order: Order): Voyage {
  if (voyage.outcome !== 'sailing') return voyage;
  const wind = windNow(course, voyage);
  const set = (bearing: number, sail: number): Voyage => {
    const heading = compass(bearing);
    const speed = boatSpeed(course.rules, sail, heading, wind);
    return { ...voyage, heading, sail, speed, log: withEntry(voyage.log, voyage.tick, heading, speed) };
  };
  const { heading, sail } = voyage;
  switch (order.kind) {
    case 'turn':
      return set(heading + order.by, sail);
    case 'steer':
      return set(order.bearing, sail);
    case 'tack':
      return set(2 * wind.from - heading, sail);
    case 'sail-up':
      return set(heading, Math.min(FULL_SAIL, sail + SAIL_STEP));
    case 'sail-down':
      return set(heading, Math.max(0, sail - SAIL_STEP));
    case 'abandon':
      return { ...voyage, outcome: 'abandoned' };
  }
}

/** The typed command that gives the same order. */
export function orderText(order: Order): string {
  if (order.kind === 'turn') return `${order.by < 0 ? 'left' : 'right'} ${Math.abs(order.by)}`;
  if (order.kind === 'steer') return `steer ${order.bearing}`;
  return order.kind.replace('-', ' ');
}

/** Metres and seconds, to a tenth. */
export function logSummary(course: Course, voyage: Voyage): LogSummary {
  return {
    covered: tenths(metresCovered(voyage.log, voyage.tick)),
    straight: tenths(distance(course.start, position(voyage))),
    seconds: voyage.tick / TICKS_PER_SECOND,
  };
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** The `voyage` object of `--json`. */
interface VoyageSnapshot extends Pick<Voyage, 'outcome' | 'tick' | 'x' | 'y' | 'heading' | 'sail' | 'speed'> {
  readonly wind: Wind;
  readonly log: LogSummary;
}

export function snapshot(course: Course, voyage: Voyage): VoyageSnapshot {
  const { outcome, tick, x, y, heading, sail, speed } = voyage;
  const wind = windNow(course, voyage);
  return {
    outcome,
    tick,
    x: tenths(x),
    y: tenths(y),
    heading,
    sail,
    speed,
    wind,
    log: logSummary(course, voyage),
  };
}
