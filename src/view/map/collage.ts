import type { Id } from '../../world/rules.js';
import { keyOf, type Point } from './grid.js';
import type { Piece } from './pieces.js';

const FURTHEST = 6;
const SHELF_WIDTH = 10;

const span = Array.from({ length: 2 * FURTHEST + 1 }, (_, index) => index - FURTHEST);

/** Nearest first, and never straight along a row or column, where a line would run through other rooms. */
const OFFSETS = span
  .flatMap((x) => span.map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 && y !== 0)
  .sort((a, b) => a.x ** 2 + a.y ** 2 - (b.x ** 2 + b.y ** 2));

const sum = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

/** Puts all the pieces on one grid: each beside the room that leads to it if it fits, or else below the rest. */
export function collage(pieces: readonly Piece[]): Map<Id, Point> {
  const places = new Map<Id, Point>();
  const taken = new Set<number>();
  let shelf = { x: SHELF_WIDTH, y: 0 };
  let bottom = 0;
  for (const { from, layout } of pieces) {
    const plots = [...layout.plots.values()];
    const fitsAt = (origin: Point) => plots.every((plot) => !taken.has(keyOf(sum(origin, plot))));
    const anchor = from === undefined ? undefined : places.get(from);
    let origin = anchor && OFFSETS.map((offset) => sum(anchor, offset)).find(fitsAt);
    if (!origin) {
      const { west, east, north } = layout.extent;
      const corner = { x: -west, y: -north };
      if (shelf.x >= SHELF_WIDTH || !fitsAt(sum(shelf, corner))) shelf = { x: 0, y: bottom + 1 };
      origin = sum(shelf, corner);
      shelf = { x: origin.x + east + 1, y: shelf.y };
    }
    for (const plot of plots) {
      const place = sum(origin, plot);
      places.set(plot.id, place);
      taken.add(keyOf(place));
      bottom = Math.max(bottom, place.y);
    }
  }
  return places;
}
