const BRAILLE = 0x2800;
/** A braille cell's dots, row by row and left to right. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const UPPER_DOTS = 0x1b;

function dotsIn(glyph: string): number {
  const dots = glyph.charCodeAt(0) - BRAILLE;
  return dots > 0 && dots <= 0xff ? dots : 0;
}

export function withDot(glyph: string, column: number, row: number): string {
  return String.fromCharCode(BRAILLE + (dotsIn(glyph) | (DOT_BITS[row * 2 + column] ?? 0)));
}

const LOOKALIKES = new Map(
  Object.entries({
    '#': '█▀▄▆',
    ':': '░',
    '?': '▒',
    '*': '▲',
    '|': '│┃╎',
    '-': '─╌–—',
    '+': '╭╮╰╯',
    '/': '╱↗↙',
    '\\': '╲↘↖',
    '^': '↑',
    '>': '→►',
    v: '↓',
    '<': '←',
    '=': '≈',
    '.': '·…',
    "'": '‘’',
    '"': '“”',
    X: '╳',
    x: '×',
    '[]': '■',
    '': '°',
  }).flatMap(([plain, fancy]) => [...fancy].map((glyph) => [glyph, plain] as const)),
);

function lookalike(glyph: string): string {
  const dots = dotsIn(glyph);
  if (dots === 0) return LOOKALIKES.get(glyph) ?? (/\p{M}/u.test(glyph) ? '' : '?');
  if (dots <= 0xff && (dots & UPPER_DOTS) === 0) return '.';
  return (dots & ~UPPER_DOTS) === 0 ? "'" : ':';
}

/** The nearest that a terminal without Unicode can show. */
export function inAscii(text: string): string {
  return /[^ -~]/.test(text) ? text.normalize('NFKD').replace(/[^ -~]/gu, lookalike) : text;
}
