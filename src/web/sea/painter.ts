import { KNOT_TICK, TICKS_PER_SECOND } from '../../sailing/boat.js';
import type { Course } from '../../sailing/course.js';
import { type Point, turnBetween } from '../../sailing/geometry.js';
import { fixAt } from '../../sailing/log.js';
import { windShare } from '../../sailing/water.js';
import { windAt } from '../../sailing/wind.js';
import { fixesOf } from '../../view/sea/fleet.js';
import type { Scene } from '../../view/sea/scene.js';
import { gustFront } from '../../view/sea/water.js';
import type { Area } from '../size.js';
import { paintBoat, paintWake, paintWreck, trackUntil } from './boats.js';
import { Brush, polyline } from './brush.js';
import { paintPatches, paintStream } from './currents.js';
import { paintRivals, paintShadow, paintWinningRun, placeAt } from './fleet.js';
import type { Inks } from './inks.js';
import { Land } from './land.js';
import { paintMarks, paintPlaces, paintPointer } from './marks.js';
import { aroundBoat, offset, overview, type Pixel, pixelOf, pointUnder } from './viewport.js';
import { type GustProfile, paintWaves } from './waves.js';

/** The dotted line ahead of the boat shows where it will be in this many ticks, but is never under so many metres. */
const TICKS_AHEAD = 8 * TICKS_PER_SECOND;
const SHORTEST_AHEAD = 16;
/** The boat swings, and the wind shifts, most of the way in this many seconds. */
const EASING = { heading: 0.06, wind: 0.5 };
const GUST_EDGE_TICKS = 5;

/** What a chart shows. Only a live one has more than a course and a voyage. */
export type ChartScene = Pick<Scene, 'course' | 'voyage'> & Partial<Scene>;

interface Frame extends Area {
  /** In ticks, and between them. */
  readonly moment: number;
  /** In seconds, for what moves even while the voyage waits. Without it, nothing does. */
  readonly time?: number;
  readonly isWhole: boolean;
  readonly inks: Inks;
}

const placesOn = ({ start, finish, marks, places = [] }: Course) => [
  start,
  finish,
  ...[...marks, ...places].map(({ at }) => at),
];

/** The gust with soft edges, and as it stood a fraction of a tick before the voyage's own. */
function gustProfile({ course, voyage }: ChartScene, lag: number): GustProfile | undefined {
  const blows = gustFront(course, voyage);
  if (voyage.outcome !== 'sailing' || !blows.includes(true)) return undefined;
  const last = blows.length - 1;
  const soft = blows.map((_, index) => {
    const near = blows.slice(Math.max(0, index - GUST_EDGE_TICKS), index + GUST_EDGE_TICKS + 1);
    return near.filter(Boolean).length / near.length;
  });
  return (upwind) => {
    const at = Math.max(0, Math.min(last, ((upwind + 1) * last) / 2 - lag));
    const [before = 0, after = 0] = [soft[Math.floor(at)], soft[Math.ceil(at)]];
    return before + (after - before) * (at % 1);
  };
}

/** Cuts away all that lies beyond the sea, and frames what is left. */
function trimToSea(brush: Brush, [east, north]: Point): void {
  const { context, viewport, inks } = brush;
  const { width, height } = viewport;
  const within = ([x, y]: Pixel): Pixel => [
    Math.max(0, Math.min(width, x)),
    Math.max(0, Math.min(height, y)),
  ];
  const [left, top] = within(pixelOf(viewport, [0, north]));
  const [right, bottom] = within(pixelOf(viewport, [east, 0]));
  context.clearRect(0, 0, width, top);
  context.clearRect(0, bottom, width, height);
  context.clearRect(0, 0, left, height);
  context.clearRect(right, 0, width, height);
  const frame = new Path2D();
  frame.rect(left + 0.5, top + 0.5, right - left - 1, bottom - top - 1);
  brush.stroke(frame, inks.frame, { width: 1.5 });
}

/** Faint under way. Afterwards it is bold, beside that of the best run before it. */
function paintTracks(brush: Brush, { course, voyage, best }: ChartScene, moment: number): void {
  const { inks } = brush;
  const isSailing = voyage.outcome === 'sailing';
  if (best && !isSailing)
    brush.stroke(trackUntil(brush, best.track, best.ticks), inks.buoy, { dash: [2, 5], width: 1.5 });
  brush.stroke(
    trackUntil(brush, fixesOf(course, voyage), moment),
    inks.foam,
    isSailing ? { alpha: 0.2 } : { width: 2 },
  );
}

/** The player's best run is white, and a friend's is yellow. */
function paintGhosts(brush: Brush, { voyage, best, ghost }: ChartScene, moment: number): void {
  const { viewport, inks } = brush;
  for (const run of voyage.outcome === 'sailing' ? [best, ghost] : []) {
    const fix = run && moment <= run.ticks && fixAt(run.track, moment);
    const ink = run === ghost ? inks.buoy : inks.foam;
    if (fix) paintBoat(brush, { at: pixelOf(viewport, fix.at), heading: fix.heading, ink, alpha: 0.35 });
  }
}

function paintPlayer(
  brush: Brush,
  { course, voyage }: ChartScene,
  { at, heading, from, time }: { at: Pixel; heading: number; from: number; time: number },
): void {
  const { viewport, inks } = brush;
  if (voyage.outcome === 'capsized' || voyage.outcome === 'sunk') {
    paintWreck(brush, at, time);
    paintBoat(brush, { at, heading, ink: inks.boat, alpha: 0.65 });
    return;
  }
  if (voyage.outcome === 'sailing') {
    const run = voyage.speed * KNOT_TICK * TICKS_AHEAD;
    const ahead = offset(
      at,
      heading,
      (run < 0 ? -1 : 1) * Math.max(SHORTEST_AHEAD, Math.abs(run)) * viewport.scale,
    );
    brush.stroke(polyline([at, ahead]), inks.foam, { width: 2, alpha: 0.8, dash: [0.1, 6] });
    if (course.shadows && voyage.rivals) paintShadow(brush, voyage, at, from);
  }
  paintBoat(brush, { at, heading, ink: inks.boat, sail: { area: voyage.sail, from } });
}

/** Paints the sea on a canvas, frame after frame. */
export class SeaPainter {
  private land?: Land;
  private eased?: { time: number; heading: number; from: number; knots: number };

  constructor(private readonly canvas: HTMLCanvasElement) {}

  paint(scene: ChartScene, frame: Frame): void {
    const { course, voyage } = scene;
    const { moment, inks, time = 0 } = frame;
    if (this.land?.course !== course) this.land = new Land(course);
    const { heading, ...wind } = this.ease(scene, frame.time);
    const here = placeAt(course, voyage, moment);
    const viewport = frame.isWhole
      ? overview(course.size, frame, [here, ...placesOn(course)])
      : aroundBoat(course.size, frame, here);
    const brush = new Brush(this.canvas, viewport, inks);
    const boat = pixelOf(viewport, here);
    const shareAt = (pixel: Pixel) => windShare(course, pointUnder(viewport, pixel), moment);

    paintWaves(brush, { wind, gust: gustProfile(scene, voyage.tick - moment), shareAt, boat, time });
    paintPatches(brush, course, moment);
    for (const stream of course.streams) paintStream(brush, stream, time);
    if (voyage.outcome === 'sailing') paintWake(brush, fixesOf(course, voyage), moment);
    this.land.paint(brush);
    trimToSea(brush, course.size);
    paintWinningRun(brush, course, voyage);
    paintTracks(brush, scene, moment);
    paintPlaces(brush, course, voyage.visited);
    paintMarks(brush, course, voyage.mark, time);
    paintRivals(brush, course, voyage, moment, wind.from);
    paintGhosts(brush, scene, moment);
    paintPlayer(brush, scene, { at: boat, heading, from: wind.from, time });
    paintPointer(brush, course, voyage.mark);
  }

  private ease({ course, voyage }: ChartScene, time: number | undefined) {
    const { from, knots } = windAt(course, voyage.seed, voyage.tick);
    const now = { time: time ?? 0, heading: voyage.heading, from, knots };
    const was = (time !== undefined && this.eased) || now;
    const share = (seconds: number) => 1 - Math.exp((was.time - now.time) / seconds);
    this.eased = {
      time: now.time,
      heading: was.heading + turnBetween(was.heading, now.heading) * share(EASING.heading),
      from: was.from + turnBetween(was.from, from) * share(EASING.wind),
      knots: was.knots + (knots - was.knots) * share(EASING.wind),
    };
    return this.eased;
  }
}
