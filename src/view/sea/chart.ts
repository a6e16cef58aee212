import { KNOT_TICK, TICKS_PER_SECOND } from '../../sailing/boat.js';
import { type Course, REACH, waypoint } from '../../sailing/course.js';
import { bearingTo, type Point } from '../../sailing/geometry.js';
import { type Fix, fixAt, track } from '../../sailing/log.js';
import { markName } from '../../sailing/lookout.js';
import { position, setSail, type Voyage } from '../../sailing/voyage.js';
import type { Size, Spot } from '../canvas.js';
import { type Camera, following, framing, isInView, spotOf } from './camera.js';
import { drawCard } from './cards.js';
import { drawCoast } from './coast.js';
import { SeaCanvas, type SeaStyle, type SeaTone } from './palette.js';
import type { Scene } from './scene.js';
import { ARROWS, drawArrow, line, pointing, ring, towards } from './strokes.js';
import { drawEdgeLine, drawWater, isOpenWater } from './water.js';

const FOAM_TICKS = 3 * TICKS_PER_SECOND;
const WAKE_TICKS = 12 * TICKS_PER_SECOND;
/** The dotted line ahead of the boat shows where it will be in this many ticks. */
const LOOK_AHEAD = 4 * TICKS_PER_SECOND;
/** A chart this wide has room to name its marks. */
const ROOM_FOR_LABELS = 80;

/** The canvas, and how the sea lies on it. */
interface ChartView {
  readonly canvas: SeaCanvas;
  readonly camera: Camera;
}

function dotWater({ canvas }: ChartView, spots: readonly Spot[], tone: SeaTone): void {
  for (const spot of spots) if (isOpenWater(canvas, spot)) canvas.dot(spot, tone);
}

function drawPath(view: ChartView, fixes: readonly Fix[], from: number, until: number, tone: SeaTone): void {
  const corners = fixes.filter(({ tick }) => tick > from && tick < until);
  const spots = [fixAt(fixes, from), ...corners, fixAt(fixes, until)].flatMap((fix) =>
    fix ? [spotOf(view.camera, fix.at)] : [],
  );
  for (const [index, spot] of spots.entries()) dotWater(view, line(spots[index - 1] ?? spot, spot), tone);
}

/** Under or over a place, but never where it would hide land or a rock. */
function drawLabel({ canvas, camera }: ChartView, at: Point, text: string): void {
  const spot = spotOf(camera, at);
  if (!isInView(camera, spot)) return;
  const width = canvas.widthOf(text);
  const column = Math.max(0, Math.min(camera.columns - width, Math.round(spot[0] - width / 2)));
  const isClear = (row: number) =>
    line([column, row], [column + width - 1, row], 1).every((cell) => isOpenWater(canvas, cell));
  const row = [spot[1] + 1, spot[1] - 1].find(isClear);
  if (row !== undefined) canvas.write(column, row, text, { tone: 'label' });
}

/** A mark's number, or the finish's square. */
export function markSymbol(course: Course, index: number): [text: string, style: SeaStyle] {
  return index < course.marks.length
    ? [String(index + 1), { tone: 'mark', background: 'buoy' }]
    : ['■', { tone: 'finish', background: 'harbour' }];
}

/** Shows at the window's edge which way a mark lies that is out of sight. */
function drawPointer({ canvas, camera }: ChartView, course: Course, voyage: Voyage): void {
  const target = waypoint(course, voyage.mark);
  if (isInView(camera, spotOf(camera, target))) return;
  const bearing = bearingTo(position(voyage), target);
  const boat = spotOf(camera, position(voyage));
  const way = line(boat, towards(boat, bearing, camera.columns + 2 * camera.rows), 1);
  const [column, row] = way.findLast((spot) => isInView(camera, spot)) ?? boat;
  const [text, style] = markSymbol(course, voyage.mark);
  canvas.write(Math.min(column, camera.columns - 3), row, text + pointing(ARROWS, bearing), style, 3);
}

function drawMarks(view: ChartView, course: Course, rounded: number, isLabelled: boolean): void {
  const { canvas, camera } = view;
  const indices = Array.from({ length: course.marks.length + 1 }, (_, index) => index);
  const reach = ring(spotOf(camera, waypoint(course, rounded)), REACH / camera.scale, 1);
  dotWater(view, reach, rounded < course.marks.length ? 'label' : 'finish');
  for (const index of isLabelled ? indices.slice(rounded) : [])
    drawLabel(view, waypoint(course, index), markName(course, index).replace(/^the /, ''));
  canvas.put(...spotOf(camera, course.start), '╳', { tone: 'foam' });
  // The next mark goes on last, as a course may visit one place twice.
  for (const index of [...indices.slice(0, rounded), ...indices.slice(rounded).reverse()]) {
    const [text, style] = markSymbol(course, index);
    canvas.write(
      ...spotOf(camera, waypoint(course, index)),
      text,
      index < rounded ? { tone: 'wake' } : style,
      2,
    );
  }
}

/** Brackets make one arrow easy to find. An ASCII arrow has a tail for that. */
function drawHull({ canvas }: ChartView, [column, row]: Spot): void {
  if (!canvas.unicode) return;
  for (const [side, bracket] of [
    [-1, '('],
    [1, ')'],
  ] as const)
    if (isOpenWater(canvas, [column + side, row])) canvas.put(column + side, row, bracket, { tone: 'hull' });
}

function drawBoat({ canvas, camera }: ChartView, voyage: Voyage): void {
  drawArrow(canvas, spotOf(camera, position(voyage)), voyage.heading, { tone: 'boat', background: 'hull' });
}

function drawSea(course: Course, voyage: Voyage, camera: Camera, unicode: boolean): ChartView {
  const canvas = new SeaCanvas(camera.columns, camera.rows, unicode);
  drawCoast(canvas, course, camera);
  drawWater(canvas, course, voyage, camera);
  drawEdgeLine(canvas, course, camera);
  return { canvas, camera };
}

/** The sea around a boat under way. */
export function liveChart(scene: Scene, window: Size, unicode: boolean): SeaCanvas {
  const { course, voyage, best } = scene;
  const camera = following(course.size, window, position(voyage));
  const view = drawSea(course, voyage, camera, unicode);
  const boat = spotOf(camera, position(voyage));
  const fixes = track(course, voyage);
  drawPath(view, fixes, voyage.tick - WAKE_TICKS, voyage.tick - FOAM_TICKS, 'wake');
  drawPath(view, fixes, voyage.tick - FOAM_TICKS, voyage.tick, 'foam');
  const ahead = Math.max(6, (voyage.speed * KNOT_TICK * LOOK_AHEAD) / camera.scale);
  dotWater(view, line(boat, towards(boat, voyage.heading, ahead), 1.5), 'course');
  drawHull(view, boat);
  const isWaiting = voyage.sail === 0 && voyage.log.run === 0;
  drawMarks(view, course, voyage.mark, isWaiting || scene.isPaused || window.columns >= ROOM_FOR_LABELS);
  if (isWaiting) drawLabel(view, position(voyage), 'you');
  drawPointer(view, course, voyage);
  const ghost = best && fixAt(best.track, voyage.tick);
  if (ghost && voyage.tick <= best.ticks) drawGhost(view, ghost);
  drawBoat(view, voyage);
  const goals = [...course.marks.map(({ at }) => at), course.finish].map((at) => spotOf(camera, at));
  drawCard(view.canvas, scene, boat, goals);
  return view.canvas;
}

/** Its shape differs from the boat's, so that the two can be told apart without colour. */
function drawGhost({ canvas, camera }: ChartView, { at }: Fix): void {
  canvas.put(...spotOf(camera, at), canvas.unicode ? '◊' : 'o', { tone: 'ghost' });
}

/** The whole track of a voyage that is over, beside that of the best run before it. */
export function trackChart({ course, voyage, best }: Scene, window: Size, unicode: boolean): SeaCanvas {
  const fixes = track(course, voyage);
  const points = fixes.map(({ at }) => at);
  const view = drawSea(course, setSail(course, voyage.seed), framing(course.size, window, points), unicode);
  if (best && unicode) drawPath(view, best.track, 0, best.ticks, 'wake');
  drawPath(view, fixes, 0, voyage.tick, 'foam');
  if (voyage.outcome === 'capsized' || voyage.outcome === 'sunk')
    for (const spot of ring(spotOf(view.camera, position(voyage)), 2)) view.canvas.dot(spot, 'course');
  drawMarks(view, course, voyage.mark, false);
  drawBoat(view, voyage);
  return view.canvas;
}

/** A course before anybody has sailed it. */
export function previewChart(course: Course, window: Size, tick: number, unicode: boolean): SeaCanvas {
  const camera = framing(course.size, window, [[0, 0], course.size]);
  const view = drawSea(course, { ...setSail(course, 0), tick }, camera, unicode);
  drawMarks(view, course, 0, false);
  return view.canvas;
}
