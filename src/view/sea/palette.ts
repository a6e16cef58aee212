import type { Medal } from '../../sailing/medals.js';
import { Canvas, type Style } from '../canvas.js';
import type { Tone } from '../row.js';

/** What a glyph at sea means. The chart has backgrounds of its own, so it cannot rely on the player's theme. */
export type SeaTone =
  | Extract<Tone, 'faint' | 'strong' | 'title' | 'news' | 'danger'>
  | Medal
  | 'caution'
  | 'crag'
  | 'current'
  | 'rival'
  | 'shadow'
  | 'friend'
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
  | 'winner'
  | 'mark'
  | 'finish'
  | 'label'
  | 'key'
  | 'bevel';

/** The rivals' colours, in the order of a course's list. */
export const LIVERIES = ['lilac', 'mint', 'peach', 'pink', 'sky'] as const;

export type Background =
  | 'deep'
  | 'gust'
  | 'stream'
  | 'fresh'
  | 'calm'
  | 'crag'
  | 'windsock'
  | 'alarm'
  | (typeof LIVERIES)[number]
  | 'sand'
  | 'grass'
  | 'hull'
  | 'buoy'
  | 'harbour'
  | 'card'
  | 'button';

export type SeaStyle = Style<SeaTone, Background>;
export type SeaRow = readonly (SeaStyle & { readonly text: string })[];

export type SeaCanvas = Canvas<SeaTone, Background>;
export const SeaCanvas = Canvas<SeaTone, Background>;
