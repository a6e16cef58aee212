import { TICKS_PER_SECOND } from '../../sailing/boat.js';
import type { Course } from '../../sailing/course.js';
import { type LogEntry, logEntries } from '../../sailing/log.js';
import { logSummary, type Voyage } from '../../sailing/voyage.js';
import { count } from '../../text/english.js';

const MOST_SHOWN = 500;

export function summaryText(course: Course, voyage: Voyage): string {
  const { covered, straight, seconds } = logSummary(course, voyage);
  return `Covered ${covered} m in ${seconds} s; now ${straight} m from the start in a straight line.`;
}

function entryText({ tick, heading, speed }: LogEntry): string {
  return `${(tick / TICKS_PER_SECOND).toFixed(1)} s: heading ${heading}°, ${count(speed, 'knot')}`;
}

export function logbook(course: Course, voyage: Voyage): string[] {
  const entries = logEntries(voyage.log);
  const omitted = entries.length > MOST_SHOWN ? [`The last ${MOST_SHOWN} of ${entries.length} entries:`] : [];
  return [...omitted, ...entries.slice(-MOST_SHOWN).map(entryText), summaryText(course, voyage)];
}
