import stringWidth from 'string-width';
import { cut, flow } from './map/lettering.js';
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

/** Names in at most so many lines. Those that do not fit are counted, and only a first name is ever cut. */
export function listWithin(names: readonly string[], width: number, height: number, comma = ','): string[] {
  if (height < 1) return [];
  const linesFor = (shown: number) => {
    const rest = shown < names.length ? [`+${names.length - shown} more`] : [];
    const items = [...names.slice(0, shown), ...rest];
    return flow(
      items.map((item, index) => (index < items.length - 1 ? item + comma : item)),
      width,
    );
  };
  for (let shown = Math.min(names.length, width * height); shown > 0; shown--) {
    const lines = linesFor(shown);
    if (lines.length <= height) return lines;
  }
  const [first, ...others] = names;
  const rest = others.length > 0 ? ` +${others.length} more` : '';
  return first === undefined ? [] : [shorten(first, width - rest.length) + rest];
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
