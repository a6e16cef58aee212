import { KNOT_TICK, TICKS_PER_SECOND } from '../../sailing/boat.js';
import { type Course, REACH, waypoint } from '../../sailing/course.js';
import { bearingTo, type Point } from '../../sailing/geometry.js';
import { markName } from '../../sailing/lookout.js';
import { type Fix, fixAt, track } from '../../sailing/track.js';
import { position, setSail, type Voyage } from '../../sailing/voyage.js';
import { type Camera, following, framing, isInView, type Size, spotOf } from './camera.js';
import { Canvas, type Spot } from './canvas.js';
import { drawCard } from './cards.js';
import { drawCoast } from './coast.js';
import { ARROWS, pointing } from './glyphs.js';
import type { Ink, Style } from './palette.js';
import type { Scene } from './scene.js';
import { drawArrow, line, ring, towards } from './strokes.js';
import { drawBrink, drawWater, isOpenWater } from './water.js';

const FOAM_TICKS = 3 * TICKS_PER_SECOND;
const WAKE_TICKS = 12 * TICKS_PER_SECOND;
/** The dotted line ahead of the boat shows where it will be in this many ticks. */
const LOOK_AHEAD = 4 * TICKS_PER_SECOND;
/** A chart this wide has room to name its marks. */
const ROOM_FOR_LABELS = 80;

/** The canvas, and how the sea lies on it. */
interface Sheet {
  readonly canvas: Canvas;
  readonly camera: Camera;
}

function dotWater({ canvas }: Sheet, spots: readonly Spot[], ink: Ink): void {
  for (const spot of spots) if (isOpenWater(canvas, spot)) canvas.dot(spot, ink);
}

function drawPath(sheet: Sheet, fixes: readonly Fix[], from: number, until: number, ink: Ink): void {
  const corners = fixes.filter(({ tick }) => tick > from && tick < until);
  const spots = [fixAt(fixes, from), ...corners, fixAt(fixes, until)].flatMap((fix) =>
    fix ? [spotOf(sheet.camera, fix.at)] : [],
  );
  for (const [index, spot] of spots.entries()) dotWater(sheet, line(spots[index - 1] ?? spot, spot), ink);
}

/** Under or over a place, but never where it would hide land or a rock. */
function drawLabel({ canvas, camera }: Sheet, at: Point, text: string): void {
  const spot = spotOf(camera, at);
  if (!isInView(camera, spot)) return;
  const width = canvas.widthOf(text);
  const column = Math.max(0, Math.min(camera.columns - width, Math.round(spot[0] - width / 2)));
  const isClear = (row: number) =>
    line([column, row], [column + width - 1, row], 1).every((cell) => isOpenWater(canvas, cell));
  const row = [spot[1] + 1, spot[1] - 1].find(isClear);
  if (row !== undefined) canvas.write(column, row, text, { ink: 'label' });
}

/** A mark's number, or the finish's square. */
export function emblem(course: Course, index: number): [text: string, style: Style] {
  return index < course.marks.length
    ? [String(index + 1), { ink: 'mark', ground: 'buoy' }]
    : ['■', { ink: 'finish', ground: 'harbour' }];
}

/** Shows at the window's edge which way a mark lies that is out of sight. */
function drawPointer({ canvas, camera }: Sheet, course: Course, voyage: Voyage): void {
  const target = waypoint(course, voyage.mark);
  if (isInView(camera, spotOf(camera, target))) return;
  const bearing = bearingTo(position(voyage), target);
  const boat = spotOf(camera, position(voyage));
  const way = line(boat, towards(boat, bearing, camera.columns + 2 * camera.rows), 1);
  const [column, row] = way.findLast((spot) => isInView(camera, spot)) ?? boat;
  const [text, style] = emblem(course, voyage.mark);
  canvas.write(Math.min(column, camera.columns - 3), row, text + pointing(ARROWS, bearing), style, 3);
}

function drawMarks(sheet: Sheet, course: Course, rounded: number, isLabelled: boolean): void {
  const { canvas, camera } = sheet;
  const indices = Array.from({ length: course.marks.length + 1 }, (_, index) => index);
  const reach = ring(spotOf(camera, waypoint(course, rounded)), REACH / camera.scale, 1);
  dotWater(sheet, reach, rounded < course.marks.length ? 'label' : 'finish');
  for (const index of isLabelled ? indices.slice(rounded) : [])
    drawLabel(sheet, waypoint(course, index), markName(course, index).replace(/^the /, ''));
  canvas.put(...spotOf(camera, course.start), '╳', { ink: 'foam' });
  // The next mark goes on last, as a course may visit one place twice.
  for (const index of [...indices.slice(0, rounded), ...indices.slice(rounded).reverse()]) {
    const [text, style] = emblem(course, index);
    canvas.write(
      ...spotOf(camera, waypoint(course, index)),
      text,
      index < rounded ? { ink: 'wake' } : style,
      2,
    );
  }
}

/** Brackets make one arrow easy to find. An ASCII arrow has a tail for that. */
function drawHull({ canvas }: Sheet, [column, row]: Spot): void {
  if (!canvas.unicode) return;
  for (const [side, bracket] of [
    [-1, '('],
    [1, ')'],
  ] as const)
    if (isOpenWater(canvas, [column + side, row])) canvas.put(column + side, row, bracket, { ink: 'hull' });
}

function drawBoat({ canvas, camera }: Sheet, voyage: Voyage): void {
  drawArrow(canvas, spotOf(camera, position(voyage)), voyage.heading, { ink: 'boat', ground: 'hull' });
}

function openSheet(course: Course, voyage: Voyage, camera: Camera, unicode: boolean): Sheet {
  const canvas = new Canvas(camera.columns, camera.rows, unicode);
  drawCoast(canvas, course, camera);
  drawWater(canvas, course, voyage, camera);
  drawBrink(canvas, course, camera);
  return { canvas, camera };
}

/** The sea around a boat under way. */
export function liveChart(scene: Scene, window: Size, unicode: boolean): Canvas {
  const { course, voyage, best } = scene;
  const camera = following(course.size, window, position(voyage));
  const sheet = openSheet(course, voyage, camera, unicode);
  const boat = spotOf(camera, position(voyage));
  const fixes = track(course, voyage);
  drawPath(sheet, fixes, voyage.tick - WAKE_TICKS, voyage.tick - FOAM_TICKS, 'wake');
  drawPath(sheet, fixes, voyage.tick - FOAM_TICKS, voyage.tick, 'foam');
  const ahead = Math.max(6, (voyage.speed * KNOT_TICK * LOOK_AHEAD) / camera.scale);
  dotWater(sheet, line(boat, towards(boat, voyage.heading, ahead), 1.5), 'course');
  drawHull(sheet, boat);
  const isWaiting = voyage.sail === 0 && voyage.log.run === 0;
  drawMarks(sheet, course, voyage.mark, isWaiting || scene.isPaused || window.columns >= ROOM_FOR_LABELS);
  if (isWaiting) drawLabel(sheet, position(voyage), 'you');
  drawPointer(sheet, course, voyage);
  const ghost = best && fixAt(best.track, voyage.tick);
  if (ghost && voyage.tick <= best.ticks) drawGhost(sheet, ghost);
  drawBoat(sheet, voyage);
  const goals = [...course.marks.map(({ at }) => at), course.finish].map((at) => spotOf(camera, at));
  drawCard(sheet.canvas, scene, boat, goals);
  return sheet.canvas;
}

/** Its shape differs from the boat's, so that the two can be told apart without colour. */
function drawGhost({ canvas, camera }: Sheet, { at }: Fix): void {
  canvas.put(...spotOf(camera, at), canvas.unicode ? '◊' : 'o', { ink: 'ghost' });
}

/** The whole track of a voyage that is over, beside that of the best run before it. */
export function trackChart({ course, voyage, best }: Scene, window: Size, unicode: boolean): Canvas {
  const fixes = track(course, voyage);
  const points = fixes.map(({ at }) => at);
  const sheet = openSheet(
    course,
    setSail(course, voyage.seed),
    framing(course.size, window, points),
    unicode,
  );
  if (best && unicode) drawPath(sheet, best.track, 0, best.ticks, 'wake');
  drawPath(sheet, fixes, 0, voyage.tick, 'foam');
  if (voyage.outcome === 'capsized' || voyage.outcome === 'sunk')
    for (const spot of ring(spotOf(sheet.camera, position(voyage)), 2)) sheet.canvas.dot(spot, 'course');
  drawMarks(sheet, course, voyage.mark, false);
  drawBoat(sheet, voyage);
  return sheet.canvas;
}

/** A course before anybody has sailed it. */
export function previewChart(course: Course, window: Size, tick: number, unicode: boolean): Canvas {
  const camera = framing(course.size, window, [[0, 0], course.size]);
  const sheet = openSheet(course, { ...setSail(course, 0), tick }, camera, unicode);
  drawMarks(sheet, course, 0, false);
  return sheet.canvas;
}
