import { columnsOf, widthOf } from '../text/width.js';

/** What a piece of text means. Each front end decides how that looks. */
export type Tone =
  | 'faint'
  | 'strong'
  | 'title'
  | 'heading'
  | 'thing'
  | 'creature'
  | 'exit'
  | 'news'
  | 'warning'
  | 'danger'
  | 'player'
  | 'water';

export interface Span {
  readonly text: string;
  readonly tone?: Tone;
}

/** One line of styled text, with no line break in it. */
export type Row = readonly Span[];

export const faint = (text: string): Span => ({ text, tone: 'faint' });

export function rowText(row: Row): string {
  return row.map(({ text }) => text).join('');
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

/** Without the spaces at the end of its last span, so that a blank row is empty. */
export function trimEnd(row: Row): Row {
  const last = row.at(-1);
  const text = last?.text.trimEnd();
  return text ? row.with(-1, { ...last, text }) : row.slice(0, -1);
}
