import stringWidth from 'string-width';
import { cut } from './map/lettering.js';
import type { Row, Span } from './row.js';

const PLAIN = /^[ -~─]*$/;

/** How many columns text takes in a terminal. */
export const widthOf = (text: string): number => stringWidth(text);

/** The columns of a text from `start`, at most `width` of them. Half of a wide character becomes a space. */
export function columnsOf(text: string, start: number, width: number): string {
  const end = start + Math.max(0, width);
  if (PLAIN.test(text)) return text.slice(start, end);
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
  return columnsOf(width < 4 ? line : cut(line, width, '..'), 0, width);
}

export function rowWidth(row: Row): number {
  return row.reduce((sum, { text }) => sum + widthOf(text), 0);
}

/** As much of the start of a row as fits. */
export function clip(row: Row, width: number): Row {
  const kept: Span[] = [];
  for (const span of row) kept.push({ ...span, text: columnsOf(span.text, 0, width - rowWidth(kept)) });
  return kept;
}
