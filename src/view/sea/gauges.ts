import { sailRisk, strain } from '../../sailing/lookout.js';
import type { SeaCanvas, SeaTone } from './palette.js';
import type { Scene } from './scene.js';

const LABEL = 6;
const FIGURE = 7;
/** The share of the capsize gauge that lies before the limit. */
const SAFE_SHARE = 0.72;

export interface Bar {
  readonly label: string;
  /** From 0 to 1. */
  readonly share: number;
  readonly figure: string;
  readonly tone: SeaTone;
}

export function drawBar(canvas: SeaCanvas, row: number, { label, share, figure, tone }: Bar): void {
  const width = canvas.columns - LABEL - FIGURE;
  const filled = Math.min(width, Math.ceil(share * width - 1e-9));
  canvas.write(0, row, label);
  canvas.write(LABEL, row, '·'.repeat(width), { tone: 'faint' });
  canvas.write(LABEL, row, '▆'.repeat(filled), { tone });
  canvas.writeBefore(canvas.columns, row, figure, { tone: 'strong' });
}

const VERDICTS = {
  safe: ['none', 'news'],
  gamble: ['a gamble', 'caution'],
  doomed: ['REEF!', 'danger'],
  fatal: ['REEF!', 'danger'],
} as const;

/**
 * Two rows: sail times wind against the limit, with the announced gust's range shaded on the same scale.
 * Cells round up, so anything past the limit is drawn past it, and nothing else is.
 */
export function drawCapsizeGauge(canvas: SeaCanvas, row: number, { course, voyage }: Scene): void {
  const { now, gust } = strain(course, voyage);
  const [verdict, tone] = VERDICTS[sailRisk(course, voyage)];
  canvas.write(0, row, 'Capsize risk');
  canvas.writeBefore(canvas.columns, row, verdict, { tone });

  const limit = Math.floor(canvas.columns * SAFE_SHARE);
  const cells = (load: number) => Math.min(canvas.columns - 1, Math.ceil(load * limit - 1e-9));
  for (let cell = 1; cell < canvas.columns; cell++) {
    const isOver = cell > limit;
    const column = isOver ? cell : cell - 1;
    if (cell <= cells(now)) canvas.put(column, row + 1, '█', { tone: isOver ? 'danger' : tone });
    else if (gust && cell >= cells(gust.low) && cell <= cells(gust.high))
      canvas.put(column, row + 1, '▒', { tone: isOver ? 'danger' : 'caution' });
    else canvas.put(column, row + 1, '·', { tone: isOver ? 'needle' : 'faint' });
  }
  canvas.put(limit, row + 1, '┃', { tone: 'danger' });
}
