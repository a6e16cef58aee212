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

export function textOf(row: Row): string {
  return row.map(({ text }) => text).join('');
}
