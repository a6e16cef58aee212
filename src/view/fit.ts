import stringWidth from 'string-width';
import type { Row, Span } from './row.js';

const ONE_COLUMN_EACH = /^[ -~\u00a0-\u00ac\u00ae-\u017f\u2010-\u2027\u2500-\u259f]*$/;

/** How many columns text takes in a terminal. */
export function widthOf(text: string): number {
  return ONE_COLUMN_EACH.test(text) ? text.length : stringWidth(text);
}

/** The columns of a text from `start`, at most `width` of them. Half of a wide character becomes a space. */
export function cut(text: string, start: number, width: number): string {
  const end = start + Math.max(0, width);
  if (ONE_COLUMN_EACH.test(text)) return text.slice(start, end);
  let kept = '';
  let column = 0;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (column >= end) break;
    const next = column + stringWidth(segment);
    if (column >= start && next <= end) kept += segment;
    else if (next > start) kept += ' '.repeat(Math.min(next, end) - Math.max(column, start));
    column = next;
  }
  return kept;
}

/** A text on one line, ending in dots if it had to be cut. */
export function shorten(text: string, width: number): string {
  const line = text.replaceAll('\n', ' ');
  if (widthOf(line) <= width) return line;
  return width < 4 ? cut(line, 0, width) : `${cut(line, 0, width - 2).trimEnd()}..`;
}

export function rowWidth(row: Row): number {
  return row.reduce((sum, { text }) => sum + widthOf(text), 0);
}

/** As much of the start of a row as fits. */
export function clip(row: Row, width: number): Row {
  const kept: Span[] = [];
  for (const span of row) kept.push({ ...span, text: cut(span.text, 0, width - rowWidth(kept)) });
  return kept;
}

/** Fills lines with pieces a `gap` apart. A piece too long for a line of its own is shortened. */
export function flow(pieces: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + gap + piece) <= width)
      lines[lines.length - 1] = last + gap + piece;
    else lines.push(shorten(piece, width));
  }
  return lines;
}
