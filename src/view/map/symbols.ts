import type { Direction, Side } from '../../world/directions.js';
import type { Tone } from '../row.js';
import { type Point, STEPS } from './grid.js';
import type { Door } from './survey.js';

export type Meaning = Door | 'unexplored' | 'up' | 'down' | 'in' | 'out';

interface Mark {
  readonly ascii: string;
  readonly unicode?: string;
  readonly tone: Tone;
  readonly legend: string;
}

export const MARKS: Readonly<Record<Meaning, Mark>> = {
  unexplored: { ascii: '?', tone: 'exit', legend: 'unexplored' },
  locked: { ascii: '#', tone: 'warning', legend: 'locked' },
  guarded: { ascii: '!', tone: 'danger', legend: 'guarded' },
  blocked: { ascii: 'x', unicode: '×', tone: 'warning', legend: 'blocked' },
  hidden: { ascii: ':', unicode: '░', tone: 'news', legend: 'hidden' },
  trap: { ascii: '%', tone: 'danger', legend: 'trap door' },
  transporter: { ascii: '*', tone: 'news', legend: 'transporter' },
  voyage: { ascii: '~', unicode: '≈', tone: 'water', legend: 'by boat' },
  up: { ascii: 'U', unicode: '▲', tone: 'exit', legend: 'up' },
  down: { ascii: 'D', unicode: '▼', tone: 'exit', legend: 'down' },
  in: { ascii: 'I', unicode: '»', tone: 'exit', legend: 'in' },
  out: { ascii: 'O', unicode: '«', tone: 'exit', legend: 'out' },
};

/** Each of these is three rows of three. A step from the middle finds the character for its direction. */
export interface Pen {
  readonly unicode: boolean;
  readonly lines: string;
  readonly arrows: string;
  readonly bends: string;
  readonly walls: string;
  readonly doorways: string;
  readonly playersWalls: string;
  readonly playersDoorways: string;
  readonly ellipsis: string;
}

const UNICODE: Pen = {
  unicode: true,
  lines: '╲│╱─╳─╱│╲',
  arrows: '↖↑↗← →↙↓↘',
  bends: '╯ ╰   ╮ ╭',
  walls: '┌─┐│ │└─┘',
  doorways: '┌┴┐┤ ├└┬┘',
  playersWalls: '╔═╗║ ║╚═╝',
  playersDoorways: '╔╧╗╢ ╟╚╤╝',
  ellipsis: '…',
};

const ASCII: Pen = {
  unicode: false,
  lines: '\\|/-X-/|\\',
  arrows: '<^>< ><v>',
  bends: "' '   . .",
  walls: '+-+| |+-+',
  doorways: '+-+| |+-+',
  playersWalls: '+=+| |+=+',
  playersDoorways: '+=+| |+=+',
  ellipsis: '.',
};

export const penFor = (unicode: boolean): Pen => (unicode ? UNICODE : ASCII);

export function towards(square: string, { x, y }: Point): string {
  return square.charAt(4 + 3 * y + x);
}

export function glyphOf(pen: Pen, meaning: Meaning): string {
  return (pen.unicode && MARKS[meaning].unicode) || MARKS[meaning].ascii;
}

export function arrowOf(pen: Pen, direction: Direction): string {
  return towards(pen.arrows, STEPS[direction]);
}

/** "@" and the way that the player faces. */
export function playerMark(pen: Pen, facing?: Side): string {
  return `@${facing ? arrowOf(pen, facing) : ''}`;
}

/** "Cellar (locked)". */
export function withDoors(text: string, doors: readonly Door[]): string {
  return doors.length > 0 ? `${text} (${doors.map((door) => MARKS[door].legend).join(', ')})` : text;
}
