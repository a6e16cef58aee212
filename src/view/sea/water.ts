import { noise } from '../../random.js';
import { type Course, EDGE } from '../../sailing/course.js';
import { type Point, travel } from '../../sailing/geometry.js';
import { forecast, position, type Voyage, windNow } from '../../sailing/voyage.js';
import { forecastAt, WARNING, windAt } from '../../sailing/wind.js';
import type { Spot } from '../canvas.js';
import { type Camera, pointAt, spotOf } from './camera.js';
import type { SeaCanvas } from './palette.js';
import { ASPECT, pointing, towards } from './strokes.js';

/** The water is cut into patches of this many columns a side, each with one ripple and one whitecap. */
const PATCH = 6;
/** Ticks from a ripple's rising to its fading. */
const LIFE = 24;
/** Columns that a ripple drifts in a tick for each knot of wind. */
const DRIFT = 0.03;
/** Columns of still water on each side of the boat, so that it stands out even without colour. */
const CLEARING = 5;
const STREAKS = '╎/╌\\╎/╌\\';

export function isOpenWater(canvas: SeaCanvas, spot: Spot): boolean {
  const [background, tone] = [canvas.backgroundAt(spot), canvas.toneAt(spot)];
  return background !== undefined && tone !== 'sand' && tone !== 'grass' && tone !== 'rock';
}

/**
 * Darkens the water under a gust. It enters from windward as it is announced, reaches the boat as it
 * strikes, and clears in the same way, so it shows no more than the forecast tells.
 */
function drawGust(canvas: SeaCanvas, course: Course, voyage: Voyage, camera: Camera): void {
  const coming = forecast(course, voyage);
  const blowsIn = Array.from({ length: 2 * WARNING + 1 }, (_, index) => {
    const ticks = index - WARNING;
    if (ticks >= 0) return coming !== undefined && coming.startsIn <= ticks && ticks < coming.endsIn;
    return voyage.tick + ticks >= 0 && forecastAt(course, voyage.seed, voyage.tick + ticks)?.startsIn === 0;
  });
  if (!blowsIn.includes(true)) return;

  const [east, north] = travel([0, 0], windNow(course, voyage).from, 1);
  const boat = spotOf(camera, position(voyage));
  const upwind = (column: number, row: number) =>
    (column - boat[0]) * east - (row - boat[1]) * ASPECT * north;
  const corners = [0, camera.columns].flatMap((column) => [upwind(column, 0), upwind(column, camera.rows)]);
  const [windward, leeward] = [Math.max(1, ...corners), -Math.min(-1, ...corners)];
  for (let row = 0; row < camera.rows; row++) {
    for (let column = 0; column < camera.columns; column++) {
      if (canvas.backgroundAt([column, row]) !== 'deep') continue;
      const away = upwind(column + 0.5, row + 0.5) + 2 * noise(0, row, column) - 1;
      const share = Math.max(-1, Math.min(1, away / (away > 0 ? windward : leeward)));
      if (blowsIn[Math.round((share + 1) * WARNING)]) canvas.put(column, row, ' ', { background: 'gust' });
    }
  }
}

/** Where a patch's ripple is now. Each rises at a new place, and drifts on the wind that raised it. */
function rippleIn(course: Course, voyage: Voyage, camera: Camera, [across, up]: Point, layer: number) {
  const patch = across * 2 + layer + up * 65_537;
  const age = (voyage.tick + Math.floor(noise(patch, 0, 0) * LIFE)) % LIFE;
  const risen = voyage.tick - age;
  const { from, knots } = windAt(course, voyage.seed, Math.max(0, risen));
  const side = PATCH * camera.scale;
  const origin = spotOf(camera, [
    (across + noise(patch, 1, risen)) * side,
    (up + noise(patch, 2, risen)) * side,
  ]);
  return { spot: towards(origin, from + 180, (age - LIFE / 2) * knots * DRIFT), age, from, knots };
}

/** Dots the line past which a boat goes over the sea's edge. */
export function drawEdgeLine(canvas: SeaCanvas, { size: [width, height] }: Course, camera: Camera): void {
  const [left, top] = spotOf(camera, [EDGE, height - EDGE]);
  const [right, bottom] = spotOf(camera, [width - EDGE, EDGE]);
  const dot = (spot: Spot) => isOpenWater(canvas, spot) && canvas.dot(spot, 'brink');
  for (let column = Math.max(0, left); column < Math.min(camera.columns, right); column++)
    for (const row of [top, bottom]) dot([column, row]);
  for (let row = Math.max(0, top); row < Math.min(camera.rows, bottom); row += 1 / ASPECT)
    for (const column of [left, right]) dot([column, row]);
}

export function drawWater(canvas: SeaCanvas, course: Course, voyage: Voyage, camera: Camera): void {
  drawGust(canvas, course, voyage, camera);
  const boat = spotOf(camera, position(voyage));
  const isClearOfBoat = ([column, row]: Spot) =>
    Math.hypot(column - boat[0], (row - boat[1]) * ASPECT) > CLEARING;
  const patchOf = (metres: number) => Math.floor(metres / (PATCH * camera.scale));
  const [west, north] = camera.corner;
  const [east, south] = pointAt(camera, [camera.columns, camera.rows]);
  for (let up = patchOf(south) - 1; up <= patchOf(north) + 1; up++) {
    for (let across = patchOf(west) - 1; across <= patchOf(east) + 1; across++) {
      const ripple = rippleIn(course, voyage, camera, [across, up], 0);
      if (isOpenWater(canvas, ripple.spot) && isClearOfBoat(ripple.spot)) {
        const isSlight = ripple.knots === 0 || ripple.age < LIFE / 6 || ripple.age >= LIFE - LIFE / 6;
        canvas.put(...ripple.spot, isSlight ? '~' : pointing(STREAKS, ripple.from), { tone: 'ripple' });
      }
      const { spot } = rippleIn(course, voyage, camera, [across, up], 1);
      if (canvas.backgroundAt(spot) === 'gust' && isClearOfBoat(spot))
        canvas.put(...spot, '≈', { tone: 'whitecap' });
    }
  }
}
