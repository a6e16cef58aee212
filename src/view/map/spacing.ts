import type { Direction } from '../../world/directions.js';
import { type GridPoint, isDiagonal, type Rectangle, STEPS } from './grid.js';
import { type MapLayout, type PlacedRoom, stubsOf } from './layout.js';

const WIDE_GAP = 3;

/** The columns or the rows of a grid: where each starts, in characters, counted from the middle of number 0. */
class Axis {
  private readonly starts = new Map<number, number>();

  constructor(
    first: number,
    last: number,
    readonly sizeOf: (index: number) => number,
    gapAfter: (index: number) => number,
  ) {
    this.starts.set(0, -((sizeOf(0) - 1) >> 1));
    for (let index = 1; index <= last; index++)
      this.starts.set(index, this.end(index - 1) + gapAfter(index - 1));
    for (let index = -1; index >= first; index--)
      this.starts.set(index, this.start(index + 1) - gapAfter(index) - sizeOf(index));
  }

  start(index: number): number {
    return this.starts.get(index) ?? 0;
  }

  end(index: number): number {
    return this.start(index) + this.sizeOf(index);
  }

  /** The middle, or the character just outside one end. */
  at(index: number, side = 0): number {
    if (side === 0) return this.start(index) + ((this.sizeOf(index) - 1) >> 1);
    return side < 0 ? this.start(index) - 1 : this.end(index);
  }
}

/**
 * The gaps that must be wide, each by the number of the column or row before it. Two rooms can share a gap
 * of one character only while there is no doubt whose mark is in it, and whether it joins them.
 */
function crowdedGaps(layout: MapLayout): { columns: Set<number>; rows: Set<number> } {
  const gaps = { columns: new Set<number>(), rows: new Set<number>() };
  const widen = (from: GridPoint, { x, y }: GridPoint) => {
    if (x !== 0) gaps.columns.add(Math.min(from.x, from.x + x));
    if (y !== 0) gaps.rows.add(Math.min(from.y, from.y + y));
  };
  for (const placed of layout.rooms.values()) {
    for (const { direction } of stubsOf(placed)) {
      const { x, y } = STEPS[direction];
      if (isFlanked(layout, placed, direction)) widen(placed, { x, y: 0 });
      if (layout.hasRoomAt({ x: placed.x, y: placed.y + y })) widen(placed, { x: 0, y });
    }
  }
  for (const { from, way, back } of layout.corridors) {
    const [near, far] = [way.doors[0], back ? back.doors[0] : 'one-way'];
    const crowded = isDiagonal(way.direction) ? near || far : near && far && near !== far;
    if (crowded) widen(from, STEPS[way.direction]);
  }
  return gaps;
}

/** Whether a room in the next column touches the gap that a way leads into. */
export function isFlanked(layout: MapLayout, from: GridPoint, direction: Direction): boolean {
  const { x, y } = STEPS[direction];
  return x !== 0 && [from.y, from.y + y].some((row) => layout.hasRoomAt({ x: from.x + x, y: row }));
}

export interface Sizes {
  /** The least width and height of a column and a row, which is what an empty one has. */
  readonly least: GridPoint;
  /** Between columns that are not crowded. */
  readonly gap: 1 | 3;
  widthOf(placed: PlacedRoom): number;
  heightOf(placed: PlacedRoom, width: number): number;
}

function largest(layout: MapLayout, axis: 'x' | 'y', least: number, sizeOf: (placed: PlacedRoom) => number) {
  const sizes = new Map<number, number>();
  for (const placed of layout.rooms.values())
    sizes.set(placed[axis], Math.max(sizes.get(placed[axis]) ?? least, sizeOf(placed)));
  return (index: number) => sizes.get(index) ?? least;
}

/** Where a layout falls on the page, with the middle of its origin at (0, 0). */
export class Spacing {
  readonly columns: Axis;
  readonly rows: Axis;

  constructor(layout: MapLayout, { least, gap, widthOf, heightOf }: Sizes) {
    const { west, east, north, south } = layout.extent;
    const crowded = crowdedGaps(layout);
    const widths = largest(layout, 'x', least.x, widthOf);
    const heights = largest(layout, 'y', least.y, (placed) => heightOf(placed, widths(placed.x)));
    this.columns = new Axis(west, east, widths, (x) => (crowded.columns.has(x) ? WIDE_GAP : gap));
    this.rows = new Axis(north, south, heights, (y) => (crowded.rows.has(y) ? WIDE_GAP : 1));
  }

  boxOf({ x, y }: GridPoint): Rectangle {
    const { columns, rows } = this;
    return { x: columns.start(x), y: rows.start(y), width: columns.sizeOf(x), height: rows.sizeOf(y) };
  }

  /** The character just outside a cell in some direction, or without one its middle. */
  portOf({ x, y }: GridPoint, direction?: Direction): GridPoint {
    const step = direction && STEPS[direction];
    return { x: this.columns.at(x, step?.x), y: this.rows.at(y, step?.y) };
  }
}
