import { KNOT_TICK } from './boat.js';

/** From this tick on, the boat held this heading and speed. */
export interface LogEntry {
  readonly tick: number;
  readonly heading: number;
  readonly speed: number;
}

/** Kept in pages, so that writing an entry copies one short page and the JSON stays shallow. */
export interface Log {
  readonly filled: readonly (readonly LogEntry[])[];
  readonly page: readonly LogEntry[];
  readonly latest: LogEntry;
  /** Knots times ticks, summed over the entries before the latest. */
  readonly run: number;
}

const PAGE_LENGTH = 64;

export function openLog(heading: number): Log {
  return { filled: [], page: [], latest: { tick: 0, heading, speed: 0 }, run: 0 };
}

function runUntil({ latest, run }: Log, tick: number): number {
  return run + Math.abs(latest.speed) * (tick - latest.tick);
}

/** The log with an entry added, if heading or speed has changed. */
export function record(log: Log, tick: number, heading: number, speed: number): Log {
  if (heading === log.latest.heading && speed === log.latest.speed) return log;
  const latest = { tick, heading, speed };
  const run = runUntil(log, tick);
  const page = [...log.page, log.latest];
  if (page.length < PAGE_LENGTH) return { filled: log.filled, page, latest, run };
  return { filled: [...log.filled, page], page: [], latest, run };
}

export function logEntries(log: Log): LogEntry[] {
  return [...log.filled.flat(), ...log.page, log.latest];
}

export function metresCovered(log: Log, tick: number): number {
  return runUntil(log, tick) * KNOT_TICK;
}
