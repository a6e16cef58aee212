import type { Direction } from '../../world/directions.js';
import type { Spot } from '../canvas.js';

/** x runs east and y south, in rooms or in characters. */
export interface GridPoint {
  readonly x: number;
  readonly y: number;
}

export interface Rectangle extends GridPoint {
  readonly width: number;
  readonly height: number;
}

/** Up, down, in and out lead off the page. */
export const STEPS: Readonly<Record<Direction, GridPoint>> = {
  north: { x: 0, y: -1 },
  northeast: { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  southeast: { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  southwest: { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  northwest: { x: -1, y: -1 },
  up: { x: 0, y: 0 },
  down: { x: 0, y: 0 },
  in: { x: 0, y: 0 },
  out: { x: 0, y: 0 },
};

export const isFlat = (direction: Direction) => STEPS[direction].x !== 0 || STEPS[direction].y !== 0;
export const isDiagonal = (direction: Direction) => STEPS[direction].x !== 0 && STEPS[direction].y !== 0;

export const cellKey = ({ x, y }: GridPoint) => x * 0x8000 + y;

export function stepped({ x, y }: GridPoint, direction: Direction, steps = 1): GridPoint {
  return { x: x + STEPS[direction].x * steps, y: y + STEPS[direction].y * steps };
}

/** The points after `from`, up to and with `to`. None unless `to` lies exactly that way. */
export function ray(from: GridPoint, direction: Direction, to: GridPoint): GridPoint[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  if (cellKey(stepped(from, direction, length)) !== cellKey(to)) return [];
  const points: GridPoint[] = [];
  for (let steps = 1; steps <= length; steps++) points.push(stepped(from, direction, steps));
  return points;
}

export const xy = ({ x, y }: GridPoint): Spot => [x, y];
