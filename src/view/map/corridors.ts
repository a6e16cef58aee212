import { OPPOSITE } from '../../world/directions.js';
import type { Canvas } from './canvas.js';
import { isDiagonal, type Point, ray, STEPS, stepped } from './grid.js';
import type { Key } from './key.js';
import { type Corridor, type Layout, type Plot, stubsOf } from './layout.js';
import { isFlanked, type Spacing } from './spacing.js';
import { type Pen, towards } from './symbols.js';

/** What it takes to draw on one map. */
export interface Easel {
  readonly layout: Layout;
  readonly spacing: Spacing;
  readonly canvas: Canvas;
  readonly pen: Pen;
  readonly key: Key;
}

const midway = (a: Point, b: Point): Point => ({ x: (a.x + b.x) >> 1, y: (a.y + b.y) >> 1 });

function drawLine(
  { canvas, pen, spacing }: Easel,
  { way, side, bend }: Corridor,
  start: Point,
  end: Point,
): void {
  const line = towards(pen.lines, STEPS[way.direction]);
  if (bend) {
    const corner = spacing.portOf(bend);
    for (const point of ray(corner, OPPOSITE[way.direction], start)) canvas.put(point, line, 'faint');
    for (const point of ray(corner, OPPOSITE[side], end))
      canvas.put(point, towards(pen.lines, STEPS[side]), 'faint');
    const arms = stepped(STEPS[OPPOSITE[side]], OPPOSITE[way.direction]);
    canvas.put(corner, towards(pen.bends, arms), 'faint');
    return;
  }
  // A diagonal through a gap that is not square has room for its middle only.
  const rest = ray(start, way.direction, end);
  for (const point of rest.length > 0 ? [start, ...rest] : [midway(start, end)]) {
    canvas.put(point, canvas.at(point) === ' ' ? line : towards(pen.lines, { x: 0, y: 0 }), 'faint');
  }
}

export function drawCorridor(easel: Easel, corridor: Corridor): void {
  const { spacing, canvas, key } = easel;
  const { from, way, to, side, back, bend } = corridor;
  const [start, end] = [spacing.portOf(from, way.direction), spacing.portOf(to, side)];
  drawLine(easel, corridor, start, end);
  const [near, far] = [way.doors[0], back?.doors[0]];
  if (near && near === far && !bend && !isDiagonal(side)) {
    const middle = midway(start, end);
    if (canvas.shows(middle) || !(canvas.shows(start) || canvas.shows(end))) {
      canvas.put(middle, ...key.mark(near));
      return;
    }
  }
  if (near) canvas.put(start, ...key.mark(near));
  if (far) canvas.put(end, ...key.mark(far));
  if (!back) canvas.put(end, ...key.oneWay(way.direction));
}

export function drawStubs({ layout, spacing, canvas, pen, key }: Easel, plot: Plot): void {
  for (const way of stubsOf(plot)) {
    const step = STEPS[way.direction];
    const port = spacing.portOf(plot, way.direction);
    const beyond = { x: port.x + step.x, y: port.y };
    const hasStalk = step.x !== 0 && !isFlanked(layout, plot, way.direction) && canvas.shows(beyond);
    if (hasStalk) canvas.put(port, towards(pen.lines, step), 'faint');
    const tip = hasStalk ? beyond : port;
    if (canvas.shows(tip)) canvas.put(tip, ...key.stub(plot, way));
  }
}
