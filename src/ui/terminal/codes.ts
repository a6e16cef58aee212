const CSI = '\x1b[';

const mode = (...numbers: number[]) => ({
  on: numbers.map((number) => `${CSI}?${number}h`).join(''),
  off: numbers.map((number) => `${CSI}?${number}l`).join(''),
});

export const WRAPPING = mode(7);
export const CURSOR = mode(25);
export const ALTERNATE_SCREEN = mode(1049);
export const MOUSE = mode(1000, 1006);
export const BRACKETED_PASTE = mode(2004);
/** Holds the picture still until a whole frame has arrived. */
export const SYNCHRONISED = mode(2026);

export const HOME = `${CSI}H`;
export const ERASE_WINDOW = `${CSI}2J`;
export const ERASE_LINE = `\r${CSI}K`;
/** It steps off the first column because tmux files the screen in its scrollback when erased from the corner. */
export const ERASE_FROM_LINE = `${ERASE_LINE}${CSI}C${CSI}J\r`;

export const down = (rows: number): string =>
  rows === 0 ? '' : `${CSI}${Math.abs(rows)}${rows > 0 ? 'B' : 'A'}`;
export const toColumn = (column: number): string => `${CSI}${column + 1}G`;
