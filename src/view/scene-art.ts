import type { Tone } from './row.js';

/** A small drawing that stands on the foot of the wall. In a low view it loses its second line. */
export interface Figure {
  readonly tone: Tone;
  readonly lines: readonly string[];
}

const figure = (tone: Tone, ...lines: string[]): Figure => ({ tone, lines });

// biome-ignore format: these are pictures
export const DOORS = {
  open: figure('exit',
    '.------.',
    '|      |',
    '|      |',
    '|      |'),
  locked: figure('warning',
    '.------.',
    '|[][][]|',
    '|   o-m|',
    '|[][][]|'),
  guarded: figure('danger',
    '.------.',
    '| \\  / |',
    '|(o)(o)|',
    '| VVVV |'),
  hidden: figure('exit',
    '. . . ..',
    ':      :',
    ':      :',
    ':      :'),
  trap: figure('warning',
    '.------.',
    '| v  v |',
    '| v  v |',
    '|\\____/|'),
  transporter: figure('creature',
    '.------.',
    '|* . + |',
    '| .??. |',
    '| + . *|'),
  voyage: figure('water',
    '   |\\   ',
    '   | \\  ',
    ' __|__\\ ',
    '~\\____/~'),
};

// biome-ignore format: these are pictures
export const CREATURES = {
  character: figure('creature',
    ' o ',
    '/|\\',
    '/ \\'),
  monster: figure('danger',
    '/\\_/\\',
    '(o,o)',
    '/vvv\\'),
  corpse: figure('faint',
    '(x,x)'),
};

// biome-ignore format: these are pictures
export const SIDE_DOORS = {
  left: figure('exit',
    '|\\',
    '||',
    '||',
    '|/'),
  right: figure('exit',
    '/|',
    '||',
    '||',
    '\\|'),
};
