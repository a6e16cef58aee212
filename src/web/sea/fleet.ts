import { isBetting } from '../../sailing/commentary.js';
import type { Course } from '../../sailing/course.js';
import { castsShadow, SHADOW } from '../../sailing/fleet.js';
import { fixAt } from '../../sailing/log.js';
import { isOut } from '../../sailing/standings.js';
import { position, type Voyage } from '../../sailing/voyage.js';
import { fixesOf, rivalInitial, winningRun } from '../../view/sea/fleet.js';
import { paintBoat, paintWake, trackUntil } from './boats.js';
import { type Brush, polyline } from './brush.js';
import { RIVAL_INKS } from './inks.js';
import { offset, type Pixel, pixelOf } from './viewport.js';

export const placeAt = (course: Course, boat: Voyage, moment: number) =>
  fixAt(fixesOf(course, boat), moment)?.at ?? position(boat);

/** Where a boat's initial goes. */
const beside = ([x, y]: Pixel): Pixel => [x + 14, y - 13];

/** The wind that a boat takes from those in its lee. */
export function paintShadow(brush: Brush, boat: Voyage, at: Pixel, windFrom: number): void {
  if (!castsShadow(boat)) return;
  const { scale } = brush.viewport;
  const ends = [SHADOW.from + SHADOW.aside, SHADOW.to - SHADOW.aside];
  const shadow = polyline(ends.map((metres) => offset(at, windFrom + 180, metres * scale)));
  brush.stroke(shadow, brush.inks.calm, { width: 2 * SHADOW.aside * scale, alpha: 0.16 });
}

/** A rival that has finished leaves the water. One that is betting on a gust has a mark after its name. */
export function paintRivals(
  brush: Brush,
  course: Course,
  voyage: Voyage,
  moment: number,
  from: number,
): void {
  for (const [index, { voyage: boat }] of (voyage.rivals ?? []).entries()) {
    if (boat.outcome === 'arrived') continue;
    const at = pixelOf(brush.viewport, placeAt(course, boat, moment));
    const ink = RIVAL_INKS[index] ?? brush.inks.foam;
    if (isOut(boat)) {
      paintBoat(brush, { at, heading: boat.heading, ink, size: 0.75, alpha: 0.3 });
      continue;
    }
    if (course.shadows) paintShadow(brush, boat, at, from);
    paintWake(brush, fixesOf(course, boat), moment, 0.5);
    paintBoat(brush, { at, heading: boat.heading, ink, size: 0.75, sail: { area: boat.sail, from } });
    brush.figure(rivalInitial(course, index) + (isBetting(course, boat) ? '!' : ''), beside(at), ink);
  }
}

/** Once a race is lost, the winner's track in its own colour, with its initial halfway. */
export function paintWinningRun(brush: Brush, course: Course, voyage: Voyage): void {
  const run = winningRun(course, voyage);
  if (!run) return;
  const ink = RIVAL_INKS[run.index] ?? brush.inks.foam;
  brush.stroke(trackUntil(brush, run.track, run.ticks), ink, { width: 1.5, alpha: 0.8 });
  const halfway = fixAt(run.track, run.ticks / 2);
  if (halfway)
    brush.figure(rivalInitial(course, run.index), beside(pixelOf(brush.viewport, halfway.at)), ink);
}
