import { DIRECTIONS, type Direction, isSide, OPPOSITE } from '../../world/directions.js';
import type { Id } from '../../world/rules.js';
import { isDiagonal, isFlat, keyOf, type Point, ray, STEPS, stepped } from './grid.js';
import type { Survey, Way } from './survey.js';

/** A room in its place on the grid. */
export interface Plot extends Point {
  readonly id: Id;
  readonly name: string;
  readonly ways: readonly Way[];
  /** The sides that a corridor touches. Every other way out is drawn as a stub. */
  readonly joined: Set<Direction>;
}

/** The far end of a corridor: the side that it meets, and the way back unless it is one-way. */
interface Landing {
  readonly side: Direction;
  readonly back?: Way;
}

export interface Corridor extends Landing {
  readonly from: Plot;
  readonly way: Way;
  readonly to: Plot;
  readonly bend?: Point;
}

/** Whether a room may be drawn at a point, given the piece so far. */
export type Limit = (room: Id, point: Point, piece: Layout) => boolean;

const FLAT = DIRECTIONS.filter(isFlat);

/** The ends that a corridor along `way` could truthfully have, best first. */
function landings(from: Id, { direction }: Way, waysThere: readonly Way[]): Landing[] {
  const side = OPPOSITE[direction];
  const facing = waysThere.find((way) => way.direction === side);
  if (facing?.to === from) return [{ side, back: facing }];
  const bent = waysThere
    .filter(
      (way) => way.to === from && isSide(direction) && isSide(way.direction) && way.direction !== direction,
    )
    .map((back) => ({ side: back.direction, back }));
  return facing ? bent : [...bent, { side }];
}

/** One piece of a map: the rooms that spread out from `origin`, which is at (0, 0). Nearer rooms choose first. */
export class Layout {
  readonly plots = new Map<Id, Plot>();
  readonly corridors: Corridor[] = [];
  readonly origin: Plot;
  readonly extent = { west: 0, east: 0, north: 0, south: 0 };
  private readonly cells = new Map<number, Plot | 'corridor'>();
  private readonly queue: Plot[] = [];
  /** Rooms that no two-way corridor has brought in, and a place for each that is at least in the right direction. */
  private readonly leftOver: [Id, Point][] = [];

  constructor(
    private readonly survey: Survey,
    origin: Id,
    private readonly limit: Limit,
  ) {
    this.origin = this.place(origin, { x: 0, y: 0 }, survey.waysFrom(origin));
    this.spread();
    for (const [room, point] of this.leftOver) {
      if (this.plots.has(room) || !this.canPlace(room, point)) continue;
      this.place(room, point, survey.waysFrom(room));
      this.spread();
    }
    for (const plot of this.plots.values()) for (const way of stubsOf(plot)) this.join(plot, way);
  }

  hasRoomAt(point: Point): boolean {
    return typeof this.cells.get(keyOf(point)) === 'object';
  }

  private spread(): void {
    for (const plot of this.queue) {
      for (const way of stubsOf(plot)) {
        if (way.to !== undefined && !this.plots.has(way.to)) this.reach(plot, way, way.to);
        this.join(plot, way);
      }
      for (const side of FLAT) {
        const room = plot.joined.has(side) ? undefined : this.survey.approachTo(plot.id, side);
        if (room !== undefined) this.leftOver.push([room, stepped(plot, side)]);
      }
    }
    this.queue.length = 0;
  }

  private reach(from: Plot, way: Way, room: Id): void {
    const ways = this.survey.waysFrom(room);
    const next = stepped(from, way.direction);
    for (const { side } of landings(from.id, way, ways).filter(({ back }) => back)) {
      const point = side === OPPOSITE[way.direction] ? next : stepped(next, OPPOSITE[side]);
      if (this.cells.has(keyOf(next)) || !this.canPlace(room, point)) continue;
      this.place(room, point, ways);
      return;
    }
    this.leftOver.push([room, next]);
  }

  private canPlace(room: Id, point: Point): boolean {
    return !this.cells.has(keyOf(point)) && this.limit(room, point, this);
  }

  private place(id: Id, { x, y }: Point, ways: readonly Way[]): Plot {
    const plot: Plot = { id, x, y, ways, name: this.survey.nameOf(id), joined: new Set() };
    const { extent } = this;
    extent.west = Math.min(extent.west, x);
    extent.east = Math.max(extent.east, x);
    extent.north = Math.min(extent.north, y);
    extent.south = Math.max(extent.south, y);
    this.plots.set(id, plot);
    this.cells.set(keyOf(plot), plot);
    this.queue.push(plot);
    return plot;
  }

  /** Lays a corridor if one fits: straight or with one bend, crossing no room and no other corridor. */
  private join(from: Plot, way: Way): void {
    const to = way.to === undefined ? undefined : this.plots.get(way.to);
    if (!to || from.joined.has(way.direction)) return;
    for (const { side, back } of landings(from.id, way, to.ways)) {
      const corner = STEPS[way.direction].x === 0 ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
      const bend = side === OPPOSITE[way.direction] ? undefined : corner;
      const legs = bend
        ? [ray(from, way.direction, bend), ray(to, side, bend)]
        : [ray(from, way.direction, to)];
      if (to.joined.has(side) || legs.some((leg) => leg.length === 0)) continue;
      const passed = legs.flat().slice(0, -1).map(keyOf);
      if (passed.some((cell) => isDiagonal(side) || this.cells.has(cell))) continue;
      for (const cell of passed) this.cells.set(cell, 'corridor');
      from.joined.add(way.direction);
      to.joined.add(side);
      this.corridors.push({ from, way, to, side, back, bend });
      return;
    }
  }
}

export function stubsOf({ ways, joined }: Plot): Way[] {
  return ways.filter(({ direction }) => isFlat(direction) && !joined.has(direction));
}
