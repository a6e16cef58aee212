import { FULL_SAIL, TICKS_PER_SECOND } from '../../sailing/boat.js';
import { nextTarget } from '../../sailing/lookout.js';
import { forecast, windNow } from '../../sailing/voyage.js';
import { strongestGust } from '../../sailing/wind.js';
import type { Size } from '../canvas.js';
import { dial } from './dial.js';
import { drawBar, drawCapsizeGauge } from './gauges.js';
import { SeaCanvas } from './palette.js';
import { degrees, length, type Scene, seconds } from './scene.js';
import { windArrow } from './wind-arrow.js';

/** Rows that the clock, the readings, the bars and the gauge take. */
const FIXED_ROWS = 8;
const SMALLEST_DIAL = 5;
const SMALLEST_ARROW = 3;
export const SHORTEST_PANEL = FIXED_ROWS + SMALLEST_DIAL + SMALLEST_ARROW;
/** Knots at the capsize limit, which no boat exceeds and stays afloat. */
const TOP_SPEED = 10;

function drawClock(canvas: SeaCanvas, { voyage, par, best }: Scene): void {
  canvas.write(0, 0, 'Time');
  canvas.writeBefore(canvas.columns, 0, `${seconds(voyage.tick)} s`, { tone: 'title' });
  if (par !== undefined) canvas.write(0, 1, `Par ${seconds(par)}`, { tone: 'faint' });
  if (best) canvas.writeBefore(canvas.columns, 1, ` Best ${seconds(best.ticks)}`, { tone: 'faint' });
}

function drawCompass(canvas: SeaCanvas, top: number, rows: number, scene: Scene): void {
  const face = dial(scene, rows, canvas.unicode);
  const { bearing, metres } = nextTarget(scene.course, scene.voyage);
  canvas.paste(face, Math.max(0, Math.floor((canvas.columns - 6 - face.columns) / 2)), top);
  canvas.writeBefore(canvas.columns, top, 'Heading');
  canvas.writeBefore(canvas.columns, top + 1, degrees(scene.voyage.heading), { tone: 'danger' });
  canvas.write(0, top + rows, scene.voyage.mark < scene.course.marks.length ? 'Mark' : 'Finish');
  canvas.writeBefore(canvas.columns, top + rows, `${degrees(bearing)} ${length(metres)}`, { tone: 'strong' });
}

function drawBars(canvas: SeaCanvas, top: number, { course, voyage }: Scene): void {
  const { sail, speed } = voyage;
  const { knots } = windNow(course, voyage);
  const mostWind = Math.max(20, strongestGust(course.wind));
  drawBar(canvas, top, { label: 'Sail', share: sail / FULL_SAIL, figure: `${sail} m²`, tone: 'strong' });
  const tone = speed < 0 ? 'caution' : 'news';
  drawBar(canvas, top + 1, {
    label: 'Speed',
    share: Math.abs(speed) / TOP_SPEED,
    figure: `${speed} kn`,
    tone,
  });
  drawBar(canvas, top + 2, { label: 'Wind', share: knots / mostWind, figure: `${knots} kn`, tone: 'wind' });
}

function drawWind(canvas: SeaCanvas, rows: number, { course, voyage }: Scene): void {
  const { from } = windNow(course, voyage);
  const arrow = windArrow(from, rows, canvas.unicode);
  canvas.paste(arrow, canvas.columns - arrow.columns, canvas.height - rows);
  const top = canvas.height - Math.ceil((rows + 3) / 2);
  canvas.write(canvas.write(0, top, 'From '), top, degrees(from), { tone: 'wind' });
  const gust = forecast(course, voyage);
  if (!gust) return;
  const wait = Math.ceil((gust.startsIn || gust.endsIn) / TICKS_PER_SECOND);
  canvas.write(0, top + 1, `Gust ${gust.low}–${gust.high}`, { tone: 'caution' });
  canvas.write(0, top + 2, `${gust.startsIn > 0 ? 'in' : 'for'} ${wait} s`, { tone: 'caution' });
}

/** The instruments. The dial and the wind arrow grow into whatever room there is. */
export function panel(scene: Scene, { columns, rows }: Size, unicode: boolean): SeaCanvas {
  const canvas = new SeaCanvas(columns, rows, unicode);
  const spare = rows - FIXED_ROWS;
  const widest = Math.floor((columns - 7) / 2);
  const roughly = Math.min(widest, Math.max(SMALLEST_DIAL, Math.min(spare - 4, Math.round(spare * 0.55))));
  // An odd number of rows gives the dial a middle one.
  const dialRows = roughly - 1 + (roughly % 2);
  const arrowRows = Math.min(spare - dialRows, Math.floor((columns - 11) / 2));
  const gap = Math.min(2, Math.floor((spare - dialRows - arrowRows) / 3));

  drawClock(canvas, scene);
  drawCompass(canvas, 2 + gap, dialRows, scene);
  drawBars(canvas, 3 + dialRows + 2 * gap, scene);
  drawCapsizeGauge(canvas, 6 + dialRows + 3 * gap, scene);
  drawWind(canvas, arrowRows, scene);
  return canvas;
}
