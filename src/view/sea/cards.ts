import { logEntries } from '../../sailing/log.js';
import { wrap } from '../../text/fit.js';
import type { Spot } from '../canvas.js';
import { pauseOffers } from './controls.js';
import { SeaCanvas, type SeaStyle, type SeaTone } from './palette.js';
import { degrees, type Scene, seconds } from './scene.js';

/** A border round the edge of a canvas. */
export function drawBorder(canvas: SeaCanvas, style: SeaStyle): void {
  const rule = '─'.repeat(canvas.columns - 2);
  canvas.write(0, 0, `╭${rule}╮`, style);
  canvas.write(0, canvas.height - 1, `╰${rule}╯`, style);
  for (let row = 1; row < canvas.height - 1; row++) {
    for (const column of [0, canvas.columns - 1]) canvas.put(column, row, '│', style);
  }
}

type Line = readonly [text: string, tone: SeaTone];

function card(lines: readonly Line[], columns: number, unicode: boolean): SeaCanvas {
  const canvas = new SeaCanvas(columns + 2, lines.length, unicode);
  for (const [row, [text, tone]] of lines.entries()) {
    canvas.write(0, row, ' '.repeat(canvas.columns), { background: 'card' });
    canvas.write(1, row, text, { tone }, columns);
  }
  return canvas;
}

const LONGEST_DESCRIPTION = 4;

function briefing({ course }: Scene, chart: SeaCanvas): SeaCanvas {
  const columns = Math.min(chart.columns - 2, 76);
  const lines = course.description ? wrap(course.description, columns).slice(0, LONGEST_DESCRIPTION) : [];
  return card(
    lines.map((text) => [text, 'foam']),
    columns,
    chart.unicode,
  );
}

function logbook({ voyage }: Scene, chart: SeaCanvas): SeaCanvas {
  const columns = (time: string, heading: string, speed: string) =>
    time.padStart(8) + heading.padStart(9) + speed.padStart(7);
  const entries = logEntries(voyage.log)
    .filter(({ tick }, index, all) => tick !== all[index + 1]?.tick)
    .slice(-Math.max(1, Math.floor(chart.height / 2) - 2))
    .map(
      ({ tick, heading, speed }): Line => [
        columns(`${seconds(tick)} s`, degrees(heading), `${speed} kn`),
        'foam',
      ],
    );
  return card([[columns('Time', 'Heading', 'Speed'), 'label'], ...entries], 24, chart.unicode);
}

function pause(scene: Scene, chart: SeaCanvas): SeaCanvas {
  const keys = `${pauseOffers(scene)
    .map(([, key, does]) => `${key} ${does}`)
    .join(', ')}.`;
  const columns = Math.min(chart.columns - 2, keys.length);
  return card(
    wrap(keys, columns).map((text) => [text, 'label']),
    columns,
    chart.unicode,
  );
}

/** The top row for a card that leaves the boat clear, hides the fewest goals, and otherwise keeps to an edge. */
function clearestRow(chart: SeaCanvas, height: number, boat: Spot, goals: readonly Spot[]): number {
  const lowest = Math.max(0, chart.height - height);
  const cost = (top: number) => {
    // A row's grace for the label under each.
    const isHidden = ([, row]: Spot) => row >= top - 1 && row < top + height;
    const hidden = goals.filter(isHidden).length + (isHidden(boat) ? goals.length + 1 : 0);
    return hidden * chart.height + Math.min(top, lowest - top);
  };
  return Array.from({ length: lowest + 1 }, (_, top) => top).sort((a, b) => cost(a) - cost(b))[0] ?? 0;
}

/** Lays the scene's card, if it has one, on the chart. The log keeps to the corner farthest from the boat. */
export function drawCard(chart: SeaCanvas, scene: Scene, boat: Spot, goals: readonly Spot[]): void {
  if (scene.card === 'log') {
    const log = logbook(scene, chart);
    const left = boat[0] < chart.columns / 2 ? chart.columns - log.columns : 0;
    chart.paste(log, left, boat[1] < chart.height / 2 ? chart.height - log.height : 0);
  } else if (scene.isPaused || scene.card) {
    const shown = (scene.isPaused ? pause : briefing)(scene, chart);
    const left = Math.floor((chart.columns - shown.columns) / 2);
    chart.paste(shown, left, clearestRow(chart, shown.height, boat, goals));
  }
}
