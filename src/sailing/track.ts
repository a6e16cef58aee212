import { KNOT_TICK } from './boat.js';
import type { Course } from './course.js';
import { type Point, travel } from './geometry.js';
import { type LogEntry, logEntries } from './log.js';
import type { Voyage } from './voyage.js';

/** A log entry, and where the boat was when it was written. */
export interface Fix extends LogEntry {
  readonly at: Point;
}

function reckon({ at, tick, heading, speed }: Fix, until: number): Point {
  return travel(at, heading, speed * KNOT_TICK * (until - tick));
}

/** The corners of the boat's path, from the start to where it is now, rebuilt from the log. */
export function track(course: Course, voyage: Pick<Voyage, 'log' | 'tick'>): Fix[] {
  const fixes: Fix[] = [];
  for (const entry of [...logEntries(voyage.log), { ...voyage.log.latest, tick: voyage.tick }]) {
    const last = fixes.at(-1);
    fixes.push({ ...entry, at: last ? reckon(last, entry.tick) : course.start });
  }
  return fixes;
}

/** Where a track had got to at a tick, for a wake or a ghost. Outside its time, the nearer end. */
export function fixAt(fixes: readonly Fix[], tick: number): Fix | undefined {
  const index = fixes.findLastIndex((fix) => fix.tick <= tick);
  const fix = fixes[Math.max(0, index)];
  if (!fix || index < 0 || index === fixes.length - 1) return fix;
  return { ...fix, tick, at: reckon(fix, tick) };
}
