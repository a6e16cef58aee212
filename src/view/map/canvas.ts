import type { Row, Tone } from '../row.js';
import type { Point } from './grid.js';
import { cellsOf } from './lettering.js';

export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

/** A window of character cells. Whatever is written outside it is lost. */
export class Canvas {
  private readonly cells: string[];
  private readonly tones: (Tone | undefined)[];

  constructor(private readonly window: Rectangle) {
    this.cells = new Array(window.width * window.height).fill(' ');
    this.tones = new Array(this.cells.length);
  }

  shows({ x, y }: Point, width = 1, height = 1): boolean {
    const { window } = this;
    return (
      x + width > window.x &&
      x < window.x + window.width &&
      y + height > window.y &&
      y < window.y + window.height
    );
  }

  at(point: Point): string | undefined {
    return this.shows(point) ? this.cells[this.indexOf(point)] : undefined;
  }

  put(point: Point, cell: string, tone?: Tone): void {
    if (!this.shows(point)) return;
    this.cells[this.indexOf(point)] = cell;
    this.tones[this.indexOf(point)] = tone;
  }

  write({ x, y }: Point, text: string, tone?: Tone): void {
    const cells = cellsOf(text);
    cells.forEach((cell, offset) => {
      const otherHalf = cell === '' ? -1 : cells[offset + 1] === '' ? 1 : 0;
      this.put({ x: x + offset, y }, this.shows({ x: x + offset + otherHalf, y }) ? cell : ' ', tone);
    });
  }

  /** Without trailing spaces, so a blank row is empty. */
  rows(): Row[] {
    const { width, height } = this.window;
    return Array.from({ length: height }, (_, y) => {
      const spans: { text: string; tone?: Tone }[] = [];
      let end = (y + 1) * width;
      while (end > y * width && this.cells[end - 1] === ' ') end--;
      for (let index = y * width; index < end; index++) {
        const text = this.cells[index] ?? '';
        const tone = this.tones[index];
        const last = spans.at(-1);
        if (last && (last.tone === tone || text === ' ')) last.text += text;
        else spans.push({ text, tone });
      }
      return spans;
    });
  }

  private indexOf({ x, y }: Point): number {
    return (y - this.window.y) * this.window.width + x - this.window.x;
  }
}
