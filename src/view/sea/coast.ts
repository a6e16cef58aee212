import { chartOf, type Terrain } from '../../sailing/chart.js';
import type { Course } from '../../sailing/course.js';
import { type Camera, pointAt } from './camera.js';
import { Canvas } from './canvas.js';
import type { Ground } from './palette.js';
import { ASPECT } from './strokes.js';

// The coast is drawn in pixels, two to a cell, which are square.
type Pixel = Terrain | 'beyond';

/** The chart's cells that a pixel stands for along one axis: all whose middles it covers, or the one it lies in. */
function cellsUnder(middle: number, pixel: number, cell: number, cells: number): [number, number] {
  const reach = Math.max(0, pixel - cell) / 2;
  return [
    Math.max(0, Math.floor((middle - reach) / cell)),
    Math.min(cells - 1, Math.floor((middle + reach) / cell)),
  ];
}

/** A hazard smaller than a pixel fills it, so that nothing that can sink the boat goes unseen. */
function pixelAt(course: Course, camera: Camera, column: number, row: number): Pixel {
  const [x, y] = pointAt(camera, [column + 0.5, (row + 0.5) / ASPECT]);
  if (x < 0 || y < 0 || x > course.size[0] || y > course.size[1]) return 'beyond';
  const chart = chartOf(course);
  const [west, east] = cellsUnder(x, camera.scale, chart.cellWidth, chart.columns);
  const [south, north] = cellsUnder(y, camera.scale, chart.cellHeight, chart.rows);
  for (let line = south; line <= north; line++) {
    for (let cell = west; cell <= east; cell++) {
      const terrain = chart.cells[line * chart.columns + cell] ?? 'water';
      if (terrain !== 'water') return terrain;
    }
  }
  return 'water';
}

const NEIGHBOURS = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => [across, down] as const));

function survey(course: Course, camera: Camera, unicode: boolean): Canvas {
  const canvas = new Canvas(camera.columns, camera.rows, unicode);
  const pixels = Array.from({ length: camera.rows * ASPECT }, (_, row) =>
    Array.from({ length: camera.columns }, (_, column) => pixelAt(course, camera, column, row)),
  );
  const touches = (column: number, row: number, ...kinds: (Pixel | undefined)[]) =>
    NEIGHBOURS.some(([across, down]) => kinds.includes(pixels[row + down]?.[column + across]));
  const groundOf = (column: number, row: number): Ground => {
    if (pixels[row]?.[column] === 'land') return touches(column, row, 'water', 'rock') ? 'sand' : 'grass';
    return touches(column, row, 'land', 'rock') ? 'shallows' : 'deep';
  };

  for (let row = 0; row < camera.rows; row++) {
    for (let column = 0; column < camera.columns; column++) {
      const halves = [pixels[row * 2]?.[column], pixels[row * 2 + 1]?.[column]];
      const [upper, lower] = [groundOf(column, row * 2), groundOf(column, row * 2 + 1)];
      if (halves.includes('rock')) canvas.put(column, row, '▲', { ink: 'rock', ground: 'shallows' });
      else if (upper === 'sand') canvas.put(column, row, lower === upper ? '█' : '▀', sandOn(lower));
      else if (lower === 'sand') canvas.put(column, row, '▄', sandOn(upper));
      else if (halves.includes('land')) canvas.put(column, row, unicode ? '░' : '#', GRASS);
      else if (!halves.includes('water')) canvas.put(column, row, '░', { ink: 'faint' });
      else canvas.put(column, row, ' ', { ground: upper === 'deep' ? lower : upper });
    }
  }
  return canvas;
}

const GRASS = { ink: 'grass', ground: 'grass' } as const;
const sandOn = (ground: Ground) => ({ ink: 'sand', ground }) as const;

const surveys = new WeakMap<Course, { readonly view: string; readonly coast: Canvas }>();

/** Land, rocks and still water. They change only when the camera does, so the last survey is kept. */
export function drawCoast(canvas: Canvas, course: Course, camera: Camera): void {
  const view = JSON.stringify([camera, canvas.unicode]);
  const kept = surveys.get(course);
  const coast = kept?.view === view ? kept.coast : survey(course, camera, canvas.unicode);
  surveys.set(course, { view, coast });
  canvas.paste(coast, 0, 0);
}
