import { DIRECTIONS, type Direction, isSide, OPPOSITE } from '../../world/directions.js';
import type { Id } from '../../world/story.js';
import { cellKey, type GridPoint, isDiagonal, isFlat, ray, STEPS, stepped } from './grid.js';
import type { RoomGraph, Way } from './room-graph.js';

/** A room in its place on the grid. */
export interface PlacedRoom extends GridPoint {
  readonly id: Id;
  readonly name: string;
  readonly ways: readonly Way[];
  /** The sides that a corridor touches. Every other way out is drawn as a stub. */
  readonly joined: Set<Direction>;
}

/** The far end of a corridor: the side that it meets, and the way back unless it is one-way. */
interface CorridorEnd {
  readonly side: Direction;
  readonly back?: Way;
}

export interface Corridor extends CorridorEnd {
  readonly from: PlacedRoom;
  readonly way: Way;
  readonly to: PlacedRoom;
  readonly bend?: GridPoint;
}

/** Whether a room may be drawn at a point, given the piece so far. */
export type Limit = (room: Id, point: GridPoint, piece: MapLayout) => boolean;

/** Terminals disagree about the width of joined and restyled emoji, so in a box the parts are shown one by one. */
const JOINERS = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Me}\p{Emoji_Modifier}]/gu;

const FLAT = DIRECTIONS.filter(isFlat);

/** The ends that a corridor along `way` could truthfully have, best first. */
function corridorEnds(from: Id, { direction }: Way, waysThere: readonly Way[]): CorridorEnd[] {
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
export class MapLayout {
  readonly rooms = new Map<Id, PlacedRoom>();
  readonly corridors: Corridor[] = [];
  readonly origin: PlacedRoom;
  readonly extent = { west: 0, east: 0, north: 0, south: 0 };
  private readonly cells = new Map<number, PlacedRoom | 'corridor'>();
  private readonly queue: PlacedRoom[] = [];
  /** Rooms that no two-way corridor has brought in, and a place for each that is at least in the right direction. */
  private readonly leftOver: [Id, GridPoint][] = [];

  constructor(
    private readonly graph: RoomGraph,
    origin: Id,
    private readonly limit: Limit,
  ) {
    this.origin = this.place(origin, { x: 0, y: 0 }, graph.waysFrom(origin));
    this.spread();
    for (const [room, point] of this.leftOver) {
      if (this.rooms.has(room) || !this.canPlace(room, point)) continue;
      this.place(room, point, graph.waysFrom(room));
      this.spread();
    }
    for (const placed of this.rooms.values()) for (const way of stubsOf(placed)) this.join(placed, way);
  }

  hasRoomAt(point: GridPoint): boolean {
    return typeof this.cells.get(cellKey(point)) === 'object';
  }

  private spread(): void {
    for (const placed of this.queue) {
      for (const way of stubsOf(placed)) {
        if (way.to !== undefined && !this.rooms.has(way.to)) this.reach(placed, way, way.to);
        this.join(placed, way);
      }
      for (const side of FLAT) {
        const room = placed.joined.has(side) ? undefined : this.graph.approachTo(placed.id, side);
        if (room !== undefined) this.leftOver.push([room, stepped(placed, side)]);
      }
    }
    this.queue.length = 0;
  }

  private reach(from: PlacedRoom, way: Way, room: Id): void {
    const ways = this.graph.waysFrom(room);
    const next = stepped(from, way.direction);
    for (const { side } of corridorEnds(from.id, way, ways).filter(({ back }) => back)) {
      const point = side === OPPOSITE[way.direction] ? next : stepped(next, OPPOSITE[side]);
      if (this.cells.has(cellKey(next)) || !this.canPlace(room, point)) continue;
      this.place(room, point, ways);
      return;
    }
    this.leftOver.push([room, next]);
  }

  private canPlace(room: Id, point: GridPoint): boolean {
    return !this.cells.has(cellKey(point)) && this.limit(room, point, this);
  }

  private place(id: Id, { x, y }: GridPoint, ways: readonly Way[]): PlacedRoom {
    const name = this.graph.nameOf(id).replace(JOINERS, '');
    const placed: PlacedRoom = { id, x, y, ways, name, joined: new Set() };
    const { extent } = this;
    extent.west = Math.min(extent.west, x);
    extent.east = Math.max(extent.east, x);
    extent.north = Math.min(extent.north, y);
    extent.south = Math.max(extent.south, y);
    this.rooms.set(id, placed);
    this.cells.set(cellKey(placed), placed);
    this.queue.push(placed);
    return placed;
  }

  /** Lays a corridor if one fits: straight or with one bend, crossing no room and no other corridor. */
  private join(from: PlacedRoom, way: Way): void {
    const to = way.to === undefined ? undefined : this.rooms.get(way.to);
    if (!to || from.joined.has(way.direction)) return;
    for (const { side, back } of corridorEnds(from.id, way, to.ways)) {
      const corner = STEPS[way.direction].x === 0 ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
      const bend = side === OPPOSITE[way.direction] ? undefined : corner;
      const legs = bend
        ? [ray(from, way.direction, bend), ray(to, side, bend)]
        : [ray(from, way.direction, to)];
      if (to.joined.has(side) || legs.some((leg) => leg.length === 0)) continue;
      const passed = legs.flat().slice(0, -1).map(cellKey);
      if (passed.some((cell) => isDiagonal(side) || this.cells.has(cell))) continue;
      for (const cell of passed) this.cells.set(cell, 'corridor');
      from.joined.add(way.direction);
      to.joined.add(side);
      this.corridors.push({ from, way, to, side, back, bend });
      return;
    }
  }
}

export function stubsOf({ ways, joined }: PlacedRoom): Way[] {
  return ways.filter(({ direction }) => isFlat(direction) && !joined.has(direction));
}
