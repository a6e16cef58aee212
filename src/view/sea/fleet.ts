// The fleet as both charts show it.

import type { Course } from '../../sailing/course.js';
import { sailedOut } from '../../sailing/fleet.js';
import { type Fix, track } from '../../sailing/log.js';
import { standings } from '../../sailing/standings.js';
import type { Voyage } from '../../sailing/voyage.js';
import { cellsOf } from '../../text/width.js';

export function rivalInitial({ rivals }: Course, index: number): string {
  const [initial = '?'] = cellsOf(rivals[index]?.name.replace(/^the /i, '').toUpperCase() ?? '');
  return initial;
}

const tracks = new WeakMap<Voyage, readonly Fix[]>();

/** A boat's track. A rival starts from a berth of its own, so each is moved to end where its boat is. */
export function fixesOf(course: Course, boat: Voyage): readonly Fix[] {
  let fixes = tracks.get(boat);
  if (!fixes) {
    const fromStart = track(course, boat);
    const [x, y] = fromStart.at(-1)?.at ?? course.start;
    fixes = fromStart.map((fix) => ({ ...fix, at: [fix.at[0] + boat.x - x, fix.at[1] + boat.y - y] }));
    tracks.set(boat, fixes);
  }
  return fixes;
}

/** The way that a rival took to beat a player who has arrived, which is the lesson of the race. */
export function winningRun(course: Course, voyage: Voyage) {
  if (voyage.outcome !== 'arrived') return undefined;
  const { rivals } = standings(course, sailedOut(course, voyage));
  const index = rivals.findIndex(({ place }) => place === 1);
  const boat = rivals[index]?.boat;
  return boat && { index, ticks: boat.tick, track: fixesOf(course, boat) };
}
