import { Canvas, type Style } from '../canvas.js';
import type { Tone } from '../row.js';

/** What a glyph at sea means. The chart has backgrounds of its own, so it cannot rely on the player's theme. */
export type SeaTone =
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

export type Background =
  'deep' | 'shallows' | 'gust' | 'sand' | 'grass' | 'hull' | 'buoy' | 'harbour' | 'card' | 'button';

export type SeaStyle = Style<SeaTone, Background>;
export type SeaRow = readonly (SeaStyle & { readonly text: string })[];

export type SeaCanvas = Canvas<SeaTone, Background>;
export const SeaCanvas = Canvas<SeaTone, Background>;
