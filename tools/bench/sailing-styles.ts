import { engage, pilotTick } from '../../src/sailing/autopilot.js';
import { safeSail } from '../../src/sailing/boat.js';
import type { Course } from '../../src/sailing/course.js';
import { applyOrder, forecast, setSail, tick, type Voyage, windNow } from '../../src/sailing/voyage.js';
import { strongestGust } from '../../src/sailing/wind.js';

/** The wind that a sailor sets sail for. */
type Style = (course: Course, voyage: Voyage) => number;

/** Reefs a second ahead of a gust, betting that it stays this many knots under the top of its forecast. */
function betting(knots: number): Style {
  return (course, voyage) => {
    const gust = forecast(course, voyage);
    const now = windNow(course, voyage).knots;
    return gust && gust.startsIn <= 10 ? Math.max(now, gust.high - knots) : now;
  };
}

export const STYLES = {
  timid: (course) => strongestGust(course.wind),
  careful: betting(0),
  bold: betting(1),
  reckless: betting(4),
} satisfies Record<string, Style>;

/** The autopilot steers, and the style sets the sail. */
export function sailInStyle(course: Course, seed: number, style: Style): Voyage {
  let voyage = setSail(course, seed);
  let pilot = engage(course, voyage);
  while (pilot && voyage.outcome === 'sailing') {
    const step = pilotTick(course, voyage, pilot);
    const sail = step.voyage.sail === 0 ? 0 : safeSail(style(course, voyage));
    voyage = applyOrder(course, voyage, { kind: 'steer', bearing: step.voyage.heading });
    while (voyage.sail !== sail)
      voyage = applyOrder(course, voyage, { kind: voyage.sail < sail ? 'sail-up' : 'sail-down' });
    voyage = tick(course, voyage);
    pilot = step.pilot;
  }
  return voyage;
}
