import { travel } from '../../sailing/geometry.js';
import type { Spot } from '../canvas.js';
import { SeaCanvas } from './palette.js';
import { ASPECT, drawArrow, line, pointing, STROKES, towards } from './strokes.js';

/** Whether a point lies in an arrow that runs from -1 to 1 along its own axis. */
function isInArrow(along: number, aside: number): boolean {
  return along > 0.15 ? Math.abs(aside) <= (1 - along) * 0.7 : along >= -0.95 && Math.abs(aside) <= 0.17;
}

function drawSolid(canvas: SeaCanvas, centre: Spot, bearing: number): void {
  const [east, north] = travel([0, 0], bearing, 1 / canvas.height);
  for (let row = 1 / 8; row < canvas.height; row += 1 / 4) {
    for (let column = 1 / 4; column < canvas.columns; column += 1 / 2) {
      const [x, y] = [column - centre[0], (centre[1] - row) * ASPECT];
      if (isInArrow(x * east + y * north, x * north - y * east)) canvas.dot([column, row], 'wind');
    }
  }
}

function drawOutline(canvas: SeaCanvas, centre: Spot, bearing: number): void {
  const eighth = Math.round(bearing / 45) * 45;
  const reach = canvas.height - 1;
  const middle: Spot = [Math.floor(centre[0]) + 0.5, Math.floor(centre[1]) + 0.5];
  const tip = towards(middle, eighth, reach);
  const strokes = [
    [eighth + 135, reach * 0.7],
    [eighth + 225, reach * 0.7],
    [eighth + 180, reach * 2],
  ] as const;
  for (const [way, columns] of strokes) {
    for (const spot of line(tip, towards(tip, way, columns), way % 90 === 0 ? 1 : 2.8))
      canvas.put(...spot, pointing(STROKES, way), { tone: 'wind' });
  }
  drawArrow(canvas, tip, eighth, { tone: 'wind' });
}

/** A large arrow that flies with the wind. */
export function windArrow(from: number, rows: number, unicode: boolean): SeaCanvas {
  const canvas = new SeaCanvas(rows * ASPECT, rows, unicode);
  (unicode ? drawSolid : drawOutline)(canvas, [canvas.columns / 2, rows / 2], from + 180);
  return canvas;
}
