import type { Point } from '../../sailing/geometry.js';
import type { Size, Spot } from '../canvas.js';
import { ASPECT } from './strokes.js';

/** A window on the sea. */
export interface Camera extends Size {
  /** Metres across one column. */
  readonly scale: number;
  /** The sea at the window's top left corner. */
  readonly corner: Point;
}

/** Metres across one column when the camera follows the boat. */
const FOLLOWING = 5;

/** On a coarser scale a boat hardly seems to move, and a mark is smaller than a cell. */
export const isReadable = (scale: number): boolean => scale <= 8;

export function scaleToFit([width, height]: Point, { columns, rows }: Size): number {
  return Math.max(width / columns, height / (rows * ASPECT));
}

/** Where a window begins along one axis, in whole cells so that coasts hold their shape as it moves. */
function edge(sea: number, window: number, focus: number): number {
  if (sea <= window) return -Math.floor((window - sea) / 2);
  return Math.max(0, Math.min(Math.ceil(sea - window), Math.floor(focus - window / 2)));
}

function cameraAt(sea: Point, window: Size, scale: number, [x, y]: Point): Camera {
  const rowHeight = scale * ASPECT;
  const left = edge(sea[0] / scale, window.columns, x / scale);
  const top = edge(sea[1] / rowHeight, window.rows, (sea[1] - y) / rowHeight);
  return { ...window, scale, corner: [left * scale, sea[1] - top * rowHeight] };
}

/** The whole sea if it can be read at that size, and otherwise the part around the boat. */
export function following(sea: Point, window: Size, boat: Point): Camera {
  const whole = scaleToFit(sea, window);
  return cameraAt(sea, window, isReadable(whole) ? whole : FOLLOWING, boat);
}

/** The whole sea if it can be read at that size, and otherwise enough of it to hold these points. */
export function framing(sea: Point, window: Size, points: readonly Point[]): Camera {
  const span = (axis: 0 | 1) => {
    const values = points.map((point) => point[axis]).sort((a, b) => a - b);
    const [least = 0, most = 0] = [values[0], values.at(-1)];
    return { middle: (least + most) / 2, length: most - least };
  };
  const [across, down] = [span(0), span(1)];
  const inner = { columns: window.columns - 4, rows: window.rows - 3 };
  const enough = Math.max(FOLLOWING, scaleToFit([across.length, down.length], inner));
  const whole = scaleToFit(sea, window);
  return cameraAt(sea, window, isReadable(whole) || whole <= enough ? whole : enough, [
    across.middle,
    down.middle,
  ]);
}

export function spotOf({ scale, corner }: Camera, [x, y]: Point): Spot {
  return [(x - corner[0]) / scale, (corner[1] - y) / (scale * ASPECT)];
}

export function pointAt({ scale, corner }: Camera, [column, row]: Spot): Point {
  return [corner[0] + column * scale, corner[1] - row * scale * ASPECT];
}

export function isInView({ columns, rows }: Size, [column, row]: Spot): boolean {
  return column >= 0 && column < columns && row >= 0 && row < rows;
}
