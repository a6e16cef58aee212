import type { Tone } from '../row.js';

/** What a glyph at sea means. The chart has grounds of its own, so it cannot rely on the player's theme. */
export type Ink =
  | Extract<Tone, 'faint' | 'strong' | 'title' | 'news' | 'danger'>
  | 'caution'
  | 'wind'
  | 'windward'
  | 'needle'
  | 'ripple'
  | 'whitecap'
  | 'sand'
  | 'grass'
  | 'rock'
  | 'foam'
  | 'wake'
  | 'brink'
  | 'boat'
  | 'hull'
  | 'course'
  | 'ghost'
  | 'mark'
  | 'finish'
  | 'label'
  | 'key'
  | 'bevel';

export type Ground =
  'deep' | 'shallows' | 'gust' | 'sand' | 'grass' | 'hull' | 'buoy' | 'harbour' | 'card' | 'button';

export interface Style {
  readonly ink?: Ink;
  readonly ground?: Ground;
}

export interface SeaSpan extends Style {
  readonly text: string;
}

export type SeaRow = readonly SeaSpan[];
