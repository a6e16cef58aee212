import type { Course } from '../../sailing/course.js';
import { REACH } from '../../sailing/course.js';
import { distance } from '../../sailing/geometry.js';
import { logEntries, openLog, record } from '../../sailing/log.js';
import { track } from '../../sailing/track.js';
import type { Voyage } from '../../sailing/voyage.js';
import type { BestRun } from '../../view/sea/scene.js';

const FORMAT = 1;

type Entry = readonly [tick: number, heading: number, speed: number];

const isEntry = (value: unknown): value is Entry =>
  Array.isArray(value) && value.length === 3 && value.every(Number.isSafeInteger);

/** A run as its time and its log, from which the ghost's track is rebuilt. */
export function writeBestRun({ tick, log }: Voyage): string {
  const entries = logEntries(log).map((entry): Entry => [entry.tick, entry.heading, entry.speed]);
  return `${JSON.stringify({ format: FORMAT, ticks: tick, log: entries })}\n`;
}

/** Undefined unless the log does lead to the finish in that time. Throws if the text is not JSON. */
export function readBestRun(course: Course, text: string): BestRun | undefined {
  const { format, ticks, log: entries }: Record<string, unknown> = Object(JSON.parse(text));
  if (format !== FORMAT || typeof ticks !== 'number' || !Array.isArray(entries) || !entries.every(isEntry))
    return undefined;
  const log = entries.reduce((written, entry) => record(written, ...entry), openLog(course.heading));
  const fixes = track(course, { log, tick: ticks });
  const isInOrder = fixes.every(({ tick }, index) => tick >= (fixes[index - 1]?.tick ?? 0));
  const arrives = distance(fixes.at(-1)?.at ?? course.start, course.finish) <= REACH + 0.01;
  return isInOrder && arrives ? { ticks, track: fixes } : undefined;
}
