import type { Course } from './course.js';
import { type LogSummary, logSummary, tenths, type Voyage, windNow } from './voyage.js';
import type { Wind } from './wind.js';

/** The `voyage` object of `--json`. */
export interface VoyageSnapshot
  extends Pick<Voyage, 'outcome' | 'tick' | 'x' | 'y' | 'heading' | 'sail' | 'speed'> {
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
