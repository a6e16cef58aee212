import chalk, { Chalk, type ChalkInstance } from 'chalk';
import type { Background, SeaRow, SeaTone } from '../../view/sea/palette.js';
import { showsColour } from '../terminal/abilities.js';

const hasShades = chalk.level > 1 || /256color/.test(process.env.TERM ?? '');
export const IS_COLOURED = showsColour(process.env, chalk.level > 0);
const pen = new Chalk({ level: IS_COLOURED ? (hasShades ? 2 : 1) : 0 });

/** One of 256 colours, or the nearest of sixteen. */
const shade = (number: number, named: ChalkInstance) => (hasShades ? pen.ansi256(number) : named);

// The panel lies on the player's own background, so its tones are named colours that their theme keeps legible.
const TONES: Readonly<Record<SeaTone, ChalkInstance>> = {
  faint: pen.dim,
  strong: pen.bold,
  title: pen.bold,
  news: pen.green,
  caution: pen.yellow,
  danger: pen.bold.red,
  gold: shade(178, pen.yellow).bold,
  silver: shade(246, pen.white).bold,
  bronze: shade(166, pen.red).bold,
  needle: pen.red,
  wind: pen.bold.blueBright,
  boat: pen.bold.red,
  finish: pen.bold.greenBright,
  windward: shade(231, pen.blueBright).bold,
  ripple: shade(31, pen.blue),
  whitecap: shade(68, pen.cyan),
  current: shade(80, pen.cyan),
  shadow: shade(245, pen.dim),
  sand: shade(186, pen.yellow),
  grass: shade(28, pen.green),
  crag: shade(187, pen.white),
  rock: shade(209, pen.redBright).bold,
  rival: shade(16, pen.magenta.inverse).bold,
  friend: shade(123, pen.cyan).bold,
  foam: shade(231, pen.bold),
  wake: shade(110, pen.cyan),
  brink: shade(174, pen.red),
  hull: shade(231, pen.red).bold,
  course: shade(217, pen.red),
  ghost: shade(225, pen.magenta).bold,
  winner: shade(207, pen.magentaBright),
  mark: shade(16, pen.yellow.inverse).bold,
  label: shade(229, pen.yellow),
  key: shade(221, pen.yellow).bold,
  bevel: shade(238, pen.dim),
};

const BACKGROUNDS: Readonly<Record<Background, number>> = {
  deep: 24,
  stream: 30,
  fresh: 19,
  calm: 67,
  crag: 95,
  windsock: 27,
  alarm: 160,
  lilac: 183,
  mint: 158,
  peach: 216,
  pink: 211,
  sky: 117,
  gust: 17,
  sand: 186,
  grass: 71,
  hull: 231,
  buoy: 220,
  harbour: 22,
  card: 235,
  button: 238,
};

/** A row as the terminal wants it. With only sixteen colours the sea keeps the terminal's own background. */
export function paintSea(row: SeaRow): string {
  let painted = '';
  for (const { text, tone, background } of row) {
    const styled = tone ? TONES[tone](text) : text;
    painted += background && hasShades ? pen.bgAnsi256(BACKGROUNDS[background])(styled) : styled;
  }
  return painted;
}
