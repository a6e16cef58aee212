import stringWidth from 'string-width';
import { inAscii, withDot } from './glyphs.js';
import type { Ground, Ink, SeaRow, SeaSpan, Style } from './palette.js';

/** Columns from the left and rows from the top. Fractions address the inside of a cell. */
export type Spot = readonly [column: number, row: number];

/** Latin letters, and the arrows, lines, blocks and dots that the view draws with. */
const ONE_CELL_EACH = /^[ -~¡-¬®-ſ–—‘’“”…←-↙≈─-►⠀-⣿]*$/;
const graphemes = new Intl.Segmenter();

/** Text as cells. The second half of a wide character is empty. */
function cellsOf(text: string): string[] {
  if (ONE_CELL_EACH.test(text)) return text.split('');
  return [...graphemes.segment(text)].flatMap(({ segment }) => [segment, ''].slice(0, stringWidth(segment)));
}

/** A grid to draw one frame on. Whatever falls outside it is dropped, and a glyph keeps the ground under it. */
export class Canvas {
  private readonly glyphs: string[];
  private readonly inks: (Ink | undefined)[];
  private readonly grounds: (Ground | undefined)[];

  constructor(
    readonly columns: number,
    readonly height: number,
    readonly unicode: boolean,
  ) {
    this.glyphs = new Array(columns * height).fill(' ');
    this.inks = new Array(columns * height).fill(undefined);
    this.grounds = new Array(columns * height).fill(undefined);
  }

  /** Sets one cell to one of the view's own glyphs. */
  put(column: number, row: number, glyph: string, { ink, ground }: Style = {}): void {
    const cell = this.cellAt(column, row);
    if (cell < 0) return;
    if (glyph && this.glyphs[cell] === '') this.glyphs[cell - 1] = ' ';
    if (this.glyphs[cell + 1] === '') this.glyphs[cell + 1] = ' ';
    this.glyphs[cell] = glyph;
    this.inks[cell] = ink;
    if (ground) this.grounds[cell] = ground;
  }

  /** Writes any text, cut short if it is wider than `room`, and gives the column after it. */
  write(column: number, row: number, text: string, style?: Style, room = this.columns - column): number {
    const cells = this.cells(text);
    const shown = cells.length > room ? [...cells.slice(0, Math.max(0, room - 1)), '…'] : cells;
    if (cells.length > room && cells[room - 1] === '') shown[room - 2] = ' ';
    for (const [offset, glyph] of shown.entries()) this.put(column + offset, row, glyph, style);
    return column + shown.length;
  }

  /** Writes text that ends just before a column, and gives the column where it begins. */
  writeBefore(column: number, row: number, text: string, style?: Style): number {
    const start = Math.max(0, column - this.widthOf(text));
    this.write(start, row, text, style, column - start);
    return start;
  }

  writeCentred(row: number, text: string, style?: Style): void {
    this.write(Math.max(0, Math.floor((this.columns - this.widthOf(text)) / 2)), row, text, style);
  }

  widthOf(text: string): number {
    return this.cells(text).length;
  }

  /** Sets one of a cell's two by four dots, which are as far apart across as down. */
  dot([column, row]: Spot, ink: Ink): void {
    const cell = this.cellAt(column, row);
    if (cell < 0) return;
    const under = this.inks[cell] === ink ? (this.glyphs[cell] ?? ' ') : ' ';
    this.put(column, row, withDot(under, Math.floor(column * 2) % 2, Math.floor(row * 4) % 4), { ink });
  }

  inkAt([column, row]: Spot): Ink | undefined {
    return this.inks[this.cellAt(column, row)];
  }

  groundAt([column, row]: Spot): Ground | undefined {
    return this.grounds[this.cellAt(column, row)];
  }

  /** Lays another canvas over this one. */
  paste(other: Canvas, left: number, top: number): void {
    for (let row = 0; row < other.height; row++) {
      for (let column = 0; column < other.columns; column++) {
        const from = row * other.columns + column;
        const style = { ink: other.inks[from], ground: other.grounds[from] };
        this.put(left + column, top + row, other.glyphs[from] ?? ' ', style);
      }
    }
  }

  rows(): SeaRow[] {
    return Array.from({ length: this.height }, (_, row) => this.spansOf(row));
  }

  private spansOf(row: number): SeaSpan[] {
    const spans: { text: string; ink?: Ink; ground?: Ground }[] = [];
    for (let cell = row * this.columns; cell < (row + 1) * this.columns; cell++) {
      const glyph = this.glyphs[cell] ?? ' ';
      const text = this.unicode ? glyph : inAscii(glyph).charAt(0);
      const [ink, ground, last] = [this.inks[cell], this.grounds[cell], spans.at(-1)];
      if (last && last.ground === ground && (last.ink === ink || text === ' ')) last.text += text;
      else spans.push({ text, ink, ground });
    }
    return spans;
  }

  private cells(text: string): string[] {
    const line = text.replace(/\s/g, ' ');
    return cellsOf(this.unicode ? line : inAscii(line));
  }

  private cellAt(column: number, row: number): number {
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.height;
    return isInside ? Math.floor(row) * this.columns + Math.floor(column) : -1;
  }
}
