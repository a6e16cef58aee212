import { capitalise } from '../../text/english.js';
import { wrap } from '../../text/fit.js';
import type { Size } from '../canvas.js';
import { scaleToFit } from './camera.js';
import { drawBorder } from './cards.js';
import { previewChart } from './chart.js';
import { type Block, blockOf } from './frame.js';
import { courseFacts, type Listing } from './listing.js';
import { SeaCanvas } from './palette.js';
import { seconds } from './scene.js';
import { ASPECT } from './strokes.js';

export const MENU_WIDTH = 21;
const MENU_TOP = 2;
const FOOTER_ROWS = 4;
const LARGEST = { columns: 140, rows: 42 };

/** The course whose line in the menu is on a row. */
export const choiceAt = (row: number): number => row - MENU_TOP;

function preview({ course }: Listing, room: Size, tick: number, unicode: boolean): SeaCanvas {
  const scale = scaleToFit(course.size, { columns: room.columns - 2, rows: room.rows - 2 });
  const sea = {
    columns: Math.round(course.size[0] / scale),
    rows: Math.round(course.size[1] / scale / ASPECT),
  };
  const box = new SeaCanvas(sea.columns + 2, sea.rows + 2, unicode);
  drawBorder(box, { tone: 'faint' });
  box.paste(previewChart(course, sea, tick, unicode), 1, 1);
  box.write(2, 0, ` ${course.title} `, { tone: 'title' }, sea.columns - 2);
  return box;
}

/** The menu of courses, beside the chart of the one chosen. `tick` moves its water. */
export function chooser(
  listings: readonly Listing[],
  chosen: number,
  tick: number,
  window: Size,
  unicode: boolean,
): Block {
  const canvas = new SeaCanvas(
    Math.min(window.columns, LARGEST.columns),
    Math.min(window.rows, LARGEST.rows),
    unicode,
  );
  canvas.write(1, 0, 'Choose a course', { tone: 'title' });
  for (const [index, { name, best }] of listings.entries()) {
    const style = index === chosen ? ({ tone: 'mark', background: 'buoy' } as const) : {};
    const time = best === undefined ? '' : `${seconds(best)} s`;
    const entry = `${index === chosen ? '►' : ' '}${index + 1} ${name}`;
    canvas.write(0, MENU_TOP + index, entry.padEnd(MENU_WIDTH - 1 - time.length) + time, style);
  }
  const listing = listings[chosen];
  if (!listing) return blockOf(canvas);

  const room = { columns: canvas.columns - MENU_WIDTH - 1, rows: canvas.height - FOOTER_ROWS };
  const chart = room.columns >= 24 && room.rows >= 8 ? preview(listing, room, tick, unicode) : undefined;
  if (chart) canvas.paste(chart, MENU_WIDTH + 1, 0);
  const top = Math.max(chart?.height ?? 0, MENU_TOP + listings.length);
  for (const [row, text] of wrap(listing.course.description ?? '', Math.max(1, canvas.columns - 1))
    .slice(0, 2)
    .entries())
    canvas.write(1, top + row, text);
  canvas.write(1, top + 2, `${capitalise(courseFacts(listing).join(', '))}.`, { tone: 'wind' });
  canvas.write(1, top + 3, '↑ ↓ choose   Enter or a number sets sail   Esc leaves', { tone: 'faint' });
  return blockOf(canvas);
}
