import { KNOT_TICK, TICKS_PER_SECOND } from '../../sailing/boat.js';
import { isBetting } from '../../sailing/commentary.js';
import { type Course, REACH, waypoint } from '../../sailing/course.js';
import { castsShadow, SHADOW } from '../../sailing/fleet.js';
import { bearingTo, distance, type Point, travel } from '../../sailing/geometry.js';
import { type Fix, fixAt, track } from '../../sailing/log.js';
import { markName, placesLeft, threat, wayMade } from '../../sailing/lookout.js';
import { isOut } from '../../sailing/standings.js';
import { position, setSail, type Voyage, windNow } from '../../sailing/voyage.js';
import type { Size, Spot } from '../canvas.js';
import { type Camera, following, framing, isInView, scaleToFit, spotOf } from './camera.js';
import { drawCoast } from './coast.js';
import { rivalInitial, winningRun } from './fleet.js';
import { LIVERIES, SeaCanvas, type SeaStyle, type SeaTone } from './palette.js';
import type { BestRun, Scene } from './scene.js';
import { ARROWS, ASPECT, arrowFor, drawArrow, line, pointing, ring, towards } from './strokes.js';
import { drawEdgeLine, drawWater, isOpenWater } from './water.js';

const WAKE_TICKS = 5 * TICKS_PER_SECOND;
/** The dotted line ahead of the boat shows where it will be in this many ticks. */
const LOOK_AHEAD = 4 * TICKS_PER_SECOND;
/** Metres within which a rival's wind shadow is drawn. */
const SHADOW_IN_SIGHT = 35;
/** A chart this wide has room to name its marks. */
const ROOM_FOR_LABELS = 80;

const ALARM = { tone: 'foam', background: 'alarm' } as const;

/** The canvas, and how the sea lies on it. */
interface ChartView {
  readonly canvas: SeaCanvas;
  readonly camera: Camera;
}

/** A chart, and the spots on it that a card should try not to hide. */
interface DrawnChart {
  readonly canvas: SeaCanvas;
  readonly boat: Spot;
  readonly goals: readonly Spot[];
}

function drawn({ canvas, camera }: ChartView, { course, voyage }: Scene): DrawnChart {
  const goals = [...course.marks.map(({ at }) => at), course.finish].map((at) => spotOf(camera, at));
  return { canvas, boat: spotOf(camera, position(voyage)), goals };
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

/** Under or over a place, but never where it would hide land, a rock or a rival. */
function drawLabel({ canvas, camera }: ChartView, at: Point, text: string): void {
  const spot = spotOf(camera, at);
  if (!isInView(camera, spot)) return;
  const width = canvas.widthOf(text);
  const column = Math.max(0, Math.min(camera.columns - width, Math.round(spot[0] - width / 2)));
  const cells = (row: number, margin = 0) =>
    line([column - margin, row], [column + width - 1 + margin, row], 1);
  const isClear = (row: number) =>
    cells(row).every((cell) => isOpenWater(canvas, cell)) &&
    cells(row, 1).every((cell) => canvas.toneAt(cell) !== 'rival');
  const row = [1, -1, 2, -2].map((down) => spot[1] + down).find(isClear);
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
  canvas.put(...spotOf(camera, course.start), '╳', { tone: 'wake' });
  // Only the next mark is lit. It goes on last, as a course may visit one place twice.
  for (const index of [...indices.slice(0, rounded), ...indices.slice(rounded).reverse()]) {
    const [text, style] = markSymbol(course, index);
    canvas.write(
      ...spotOf(camera, waypoint(course, index)),
      text,
      index === rounded || index === course.marks.length
        ? style
        : { tone: index < rounded ? 'wake' : 'label' },
      2,
    );
  }
}

/** A place keeps its name on the chart until it is reached, since nothing else tells the player of it. */
function drawPlaces(view: ChartView, { course, voyage }: Scene): void {
  for (const { name, at } of placesLeft(course, voyage)) {
    drawLabel(view, at, name.replace(/^the /, ''));
    view.canvas.put(...spotOf(view.camera, at), '?', { tone: 'mark', background: 'lilac' });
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
  return { canvas, camera };
}

/** A label on the windward side of the chart, as near its edge as hides no coast, rock or boat. */
function drawWindSock({ canvas, camera }: ChartView, { course, voyage }: Scene, boat: Spot): void {
  const { from } = windNow(course, voyage);
  const text = `wind${canvas.unicode ? '' : ' '}${arrowFor(canvas, from + 180)}`;
  const middle: Spot = [camera.columns / 2, camera.rows / 2];
  const cellsAt = ([column, row]: Spot) => [...text].map((_, index): Spot => [column + index - 2, row]);
  const isInland = (cell: Spot) => ['grass', 'crag'].includes(canvas.toneAt(cell) ?? '');
  const isClear = (spot: Spot) =>
    Math.hypot(spot[0] - boat[0], (spot[1] - boat[1]) * ASPECT) > text.length + 2 &&
    cellsAt(spot).every((cell) => isOpenWater(canvas, cell) || isInland(cell));
  const spot = line(middle, towards(middle, from, camera.columns), 1).findLast(isClear);
  if (spot) canvas.write(spot[0] - 2, spot[1], text, { tone: 'windward', background: 'windsock' });
}

function drawShadows(view: ChartView, { course, voyage }: Scene): void {
  if (!course.shadows) return;
  const downwind = windNow(course, voyage).from + 180;
  for (const { voyage: boat } of voyage.rivals ?? []) {
    if (!castsShadow(boat) || distance(position(boat), position(voyage)) > SHADOW_IN_SIGHT) continue;
    const at = (metres: number) => spotOf(view.camera, travel(position(boat), downwind, metres));
    dotWater(view, line(at(SHADOW.from), at(SHADOW.to)), 'shadow');
  }
}

/** A rival's initial, in its own colour. */
export function rivalSymbol(course: Course, index: number): [text: string, style: SeaStyle] {
  return [rivalInitial(course, index), { tone: 'rival', background: LIVERIES[index] }];
}

/** A rival that is chancing a gust is flagged, and a wreck stays where it went down. */
function drawRivals({ canvas, camera }: ChartView, { course, voyage }: Scene): void {
  const boats = (voyage.rivals ?? []).map(({ voyage: boat }, index) => {
    const [initial, style] = rivalSymbol(course, index);
    return { boat, initial, style, spot: spotOf(camera, position(boat)) };
  });
  for (const {
    boat,
    initial,
    spot: [column, row],
  } of boats) {
    if (isOut(boat)) canvas.write(column, row, initial.toLowerCase(), { tone: 'shadow' }, 2);
    if (isBetting(course, boat) && isOpenWater(canvas, [column, row - 1]))
      canvas.put(column, row - 1, '!', { tone: 'key' });
  }
  for (const { boat, initial, style, spot } of boats)
    if (boat.outcome === 'sailing') canvas.write(...spot, initial, style, 2);
}

/** Marks where the boat is about to strike. */
function drawThreat({ canvas, camera }: ChartView, { course, voyage }: Scene): void {
  const seen = threat(course, voyage);
  if (seen)
    canvas.put(...spotOf(camera, travel(position(voyage), wayMade(voyage), seen.metres + 0.2)), '!', ALARM);
}

/** The sea around a boat under way. */
export function liveChart(scene: Scene, window: Size, unicode: boolean): DrawnChart {
  const { course, voyage, best, ghost } = scene;
  const camera = following(course.size, window, position(voyage));
  const view = drawSea(course, voyage, camera, unicode);
  const boat = spotOf(camera, position(voyage));
  const fixes = track(course, voyage);
  drawEdgeLine(view.canvas, course, camera, position(voyage));
  drawWindSock(view, scene, boat);
  drawShadows(view, scene);
  drawPath(view, fixes, voyage.tick - WAKE_TICKS, voyage.tick, 'wake');
  const ahead = Math.max(6, (voyage.speed * KNOT_TICK * LOOK_AHEAD) / camera.scale);
  dotWater(
    view,
    line(boat, towards(boat, voyage.log.latest.flow ? wayMade(voyage) : voyage.heading, ahead), 1.5),
    'course',
  );
  drawHull(view, boat);
  const isWaiting = voyage.sail === 0 && voyage.log.run === 0;
  drawMarks(view, course, voyage.mark, isWaiting || scene.isPaused || window.columns >= ROOM_FOR_LABELS);
  drawPlaces(view, scene);
  drawPointer(view, course, voyage);
  drawGhost(view, best, voyage.tick, unicode ? '◊' : 'o', 'ghost');
  drawGhost(view, ghost, voyage.tick, unicode ? '♦' : '@', 'friend');
  drawRivals(view, scene);
  if (isWaiting) drawLabel(view, position(voyage), 'you');
  drawThreat(view, scene);
  drawBoat(view, voyage);
  return drawn(view, scene);
}

/** Its shape differs from any boat's, so that they can be told apart without colour. */
function drawGhost(
  { canvas, camera }: ChartView,
  run: BestRun | undefined,
  tick: number,
  glyph: string,
  tone: SeaTone,
): void {
  const fix = run && tick <= run.ticks && fixAt(run.track, tick);
  if (fix) canvas.put(...spotOf(camera, fix.at), glyph, { tone });
}

/** The whole track of a voyage that is over, beside those of the best run before it and of a rival that won. */
export function trackChart(scene: Scene, window: Size, unicode: boolean): DrawnChart {
  const { course, voyage, best = scene.ghost } = scene;
  const fixes = track(course, voyage);
  const points = fixes.map(({ at }) => at);
  const view = drawSea(course, setSail(course, voyage.seed), framing(course.size, window, points), unicode);
  if (best && unicode) drawPath(view, best.track, 0, best.ticks, 'wake');
  const winner = unicode ? winningRun(course, voyage) : undefined;
  if (winner) drawPath(view, winner.track, 0, winner.ticks, 'winner');
  drawPath(view, fixes, 0, voyage.tick, 'foam');
  const halfway = winner && fixAt(winner.track, winner.ticks / 2);
  if (halfway) view.canvas.write(...spotOf(view.camera, halfway.at), ...rivalSymbol(course, winner.index), 2);
  if (voyage.outcome === 'capsized' || voyage.outcome === 'sunk')
    for (const spot of ring(spotOf(view.camera, position(voyage)), 2)) view.canvas.dot(spot, 'course');
  drawMarks(view, course, voyage.mark, false);
  drawBoat(view, voyage);
  return drawn(view, scene);
}

/** A course before anybody has sailed it, in as much of a room as has its shape. */
export function previewChart(course: Course, room: Size, tick: number, unicode: boolean): SeaCanvas {
  const scale = scaleToFit(course.size, room);
  const window = {
    columns: Math.round(course.size[0] / scale),
    rows: Math.round(course.size[1] / scale / ASPECT),
  };
  const camera = framing(course.size, window, [[0, 0], course.size]);
  const view = drawSea(course, { ...setSail(course, 0), tick }, camera, unicode);
  drawMarks(view, course, 0, false);
  return view.canvas;
}
