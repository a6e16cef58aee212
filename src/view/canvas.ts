import { cellsOf, sliceCells } from '../text/width.js';
import { inAscii, withDot } from './glyphs.js';

/** Columns from the left and rows from the top. Fractions address the inside of a cell. */
export type Spot = readonly [column: number, row: number];

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Style<Tone, Background = never> {
  readonly tone?: Tone;
  readonly background?: Background;
}

/** A grid of character cells. Whatever falls outside it is dropped, and a glyph keeps the background under it. */
export class Canvas<Tone, Background = never> {
  private readonly glyphs: string[];
  private readonly tones: (Tone | undefined)[];
  private readonly backgrounds: (Background | undefined)[];

  /** Without `unicode`, everything comes out as the nearest ASCII. `corner` is the spot at the top left. */
  constructor(
    readonly columns: number,
    readonly height: number,
    readonly unicode: boolean,
    private readonly corner: Spot = [0, 0],
  ) {
    this.glyphs = new Array(columns * height).fill(' ');
    this.tones = new Array(columns * height).fill(undefined);
    this.backgrounds = new Array(columns * height).fill(undefined);
  }

  /** Whether any of a box is on the canvas. */
  shows([column, row]: Spot, columns = 1, rows = 1): boolean {
    const [left, top] = this.corner;
    return (
      column + columns > left && column < left + this.columns && row + rows > top && row < top + this.height
    );
  }

  /** Sets one cell. A wide character that it lands on is erased. */
  put(column: number, row: number, glyph: string, { tone, background }: Style<Tone, Background> = {}): void {
    const cell = this.cellAt(column, row);
    if (cell < 0) return;
    const { glyphs } = this;
    let start = cell;
    while (glyph && glyphs[start] === '') start--;
    if (start < cell) glyphs.fill(' ', start, cell);
    for (let next = cell + 1; glyphs[next] === ''; next++) glyphs[next] = ' ';
    glyphs[cell] = glyph;
    this.tones[cell] = tone;
    if (background) this.backgrounds[cell] = background;
  }

  /** Writes text as far as the canvas shows it. */
  writeClipped(column: number, row: number, text: string, style?: Style<Tone, Background>): void {
    this.putAll(column, row, this.cells(text), style);
  }

  /** Writes text that ends in an ellipsis if it is wider than `room`, and gives the column after it. */
  write(
    column: number,
    row: number,
    text: string,
    style?: Style<Tone, Background>,
    room = this.corner[0] + this.columns - Math.floor(column),
  ): number {
    const cells = this.cells(text);
    const shown = cells.length > room ? [...sliceCells(cells, 0, Math.max(0, room - 1)), '…'] : cells;
    this.putAll(column, row, shown, style);
    return column + shown.length;
  }

  /** Writes text that ends just before a column, and gives the column where it begins. */
  writeBefore(column: number, row: number, text: string, style?: Style<Tone, Background>): number {
    const start = Math.max(this.corner[0], column - this.widthOf(text));
    this.write(start, row, text, style, column - start);
    return start;
  }

  writeCentred(row: number, text: string, style?: Style<Tone, Background>): void {
    const indent = Math.max(0, Math.floor((this.columns - this.widthOf(text)) / 2));
    this.write(this.corner[0] + indent, row, text, style);
  }

  widthOf(text: string): number {
    return this.cells(text).length;
  }

  /** Sets one of a cell's two by four dots, which are as far apart across as down. */
  dot([column, row]: Spot, tone: Tone): void {
    const cell = this.cellAt(column, row);
    if (cell < 0) return;
    const under = this.tones[cell] === tone ? (this.glyphs[cell] ?? ' ') : ' ';
    const [across, down] = [
      Math.floor((column - this.corner[0]) * 2),
      Math.floor((row - this.corner[1]) * 4),
    ];
    this.put(column, row, withDot(under, across % 2, down % 4), { tone });
  }

  glyphAt([column, row]: Spot): string | undefined {
    return this.glyphs[this.cellAt(column, row)];
  }

  toneAt([column, row]: Spot): Tone | undefined {
    return this.tones[this.cellAt(column, row)];
  }

  backgroundAt([column, row]: Spot): Background | undefined {
    return this.backgrounds[this.cellAt(column, row)];
  }

  /** Lays another canvas over this one. */
  paste(other: Canvas<Tone, Background>, left: number, top: number): void {
    for (let row = 0; row < other.height; row++) {
      for (let column = 0; column < other.columns; column++) {
        const from = row * other.columns + column;
        const style = { tone: other.tones[from], background: other.backgrounds[from] };
        this.put(left + column, top + row, other.glyphs[from] ?? ' ', style);
      }
    }
  }

  /** Each row as runs of text in one style. A space has no tone of its own. */
  rows() {
    return Array.from({ length: this.height }, (_, row) => {
      const spans: ({ text: string } & Style<Tone, Background>)[] = [];
      for (let cell = row * this.columns; cell < (row + 1) * this.columns; cell++) {
        const glyph = this.glyphs[cell] ?? ' ';
        const text = this.unicode ? glyph : inAscii(glyph).charAt(0);
        const [tone, background, last] = [this.tones[cell], this.backgrounds[cell], spans.at(-1)];
        if (last && last.background === background && (last.tone === tone || text === ' ')) last.text += text;
        else spans.push({ text, tone, background });
      }
      return spans;
    });
  }

  private cells(text: string): string[] {
    const line = text.replace(/\s/g, ' ');
    return cellsOf(this.unicode ? line : inAscii(line));
  }

  private putAll(
    column: number,
    row: number,
    cells: readonly string[],
    style?: Style<Tone, Background>,
  ): void {
    const toLeftEdge = this.corner[0] - Math.floor(column);
    const start = Math.max(0, toLeftEdge);
    for (const [offset, glyph] of sliceCells(cells, start, Math.max(0, toLeftEdge + this.columns)).entries())
      this.put(column + start + offset, row, glyph, style);
  }

  private cellAt(column: number, row: number): number {
    const x = Math.floor(column) - this.corner[0];
    const y = Math.floor(row) - this.corner[1];
    return x >= 0 && x < this.columns && y >= 0 && y < this.height ? y * this.columns + x : -1;
  }
}
