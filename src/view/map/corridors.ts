import { OPPOSITE } from '../../world/directions.js';
import type { Canvas } from '../canvas.js';
import type { Tone } from '../row.js';
import { type GridPoint, isDiagonal, ray, STEPS, stepped, xy } from './grid.js';
import { type Corridor, type MapLayout, type PlacedRoom, stubsOf } from './layout.js';
import type { Legend } from './legend.js';
import { isFlanked, type Spacing } from './spacing.js';
import { type Charset, glyphTowards } from './symbols.js';

/** What it takes to draw on one map. */
export interface DrawingContext {
  readonly layout: MapLayout;
  readonly spacing: Spacing;
  readonly canvas: Canvas<Tone>;
  readonly charset: Charset;
  readonly legend: Legend;
}

const FAINT = { tone: 'faint' } as const;

const midway = (a: GridPoint, b: GridPoint): GridPoint => ({ x: (a.x + b.x) >> 1, y: (a.y + b.y) >> 1 });

function drawLine(
  { canvas, charset, spacing }: DrawingContext,
  { way, side, bend }: Corridor,
  start: GridPoint,
  end: GridPoint,
): void {
  const line = glyphTowards(charset.lines, STEPS[way.direction]);
  if (bend) {
    const corner = spacing.portOf(bend);
    for (const point of ray(corner, OPPOSITE[way.direction], start)) canvas.put(...xy(point), line, FAINT);
    for (const point of ray(corner, OPPOSITE[side], end))
      canvas.put(...xy(point), glyphTowards(charset.lines, STEPS[side]), FAINT);
    const arms = stepped(STEPS[OPPOSITE[side]], OPPOSITE[way.direction]);
    canvas.put(...xy(corner), glyphTowards(charset.bends, arms), FAINT);
    return;
  }
  // A diagonal through a gap that is not square has room for its middle only.
  const rest = ray(start, way.direction, end);
  for (const point of rest.length > 0 ? [start, ...rest] : [midway(start, end)]) {
    canvas.put(
      ...xy(point),
      canvas.glyphAt(xy(point)) === ' ' ? line : glyphTowards(charset.lines, { x: 0, y: 0 }),
      FAINT,
    );
  }
}

export function drawCorridor(context: DrawingContext, corridor: Corridor): void {
  const { spacing, canvas, legend } = context;
  const { from, way, to, side, back, bend } = corridor;
  const [start, end] = [spacing.portOf(from, way.direction), spacing.portOf(to, side)];
  drawLine(context, corridor, start, end);
  const [near, far] = [way.doors[0], back?.doors[0]];
  if (near && near === far && !bend && !isDiagonal(side)) {
    const middle = midway(start, end);
    if (canvas.shows(xy(middle)) || !(canvas.shows(xy(start)) || canvas.shows(xy(end)))) {
      canvas.put(...xy(middle), ...legend.mark(near));
      return;
    }
  }
  if (near) canvas.put(...xy(start), ...legend.mark(near));
  if (far) canvas.put(...xy(end), ...legend.mark(far));
  if (!back) canvas.put(...xy(end), ...legend.oneWay(way.direction));
}

export function drawStubs(
  { layout, spacing, canvas, charset, legend }: DrawingContext,
  placed: PlacedRoom,
): void {
  for (const way of stubsOf(placed)) {
    const step = STEPS[way.direction];
    const port = spacing.portOf(placed, way.direction);
    const beyond = { x: port.x + step.x, y: port.y };
    const hasStalk = step.x !== 0 && !isFlanked(layout, placed, way.direction) && canvas.shows(xy(beyond));
    if (hasStalk) canvas.put(...xy(port), glyphTowards(charset.lines, step), FAINT);
    const tip = hasStalk ? beyond : port;
    if (canvas.shows(xy(tip))) canvas.put(...xy(tip), ...legend.stub(placed, way));
  }
}
