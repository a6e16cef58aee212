import chalk, { Chalk, type ChalkInstance } from 'chalk';
import type { Background, SeaRow, SeaTone } from '../../view/sea/palette.js';
import { showsColour } from '../terminal/abilities.js';

const hasShades = chalk.level > 1 || /256color/.test(process.env.TERM ?? '');
const pen = new Chalk({ level: showsColour(process.env, chalk.level > 0) ? (hasShades ? 2 : 1) : 0 });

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
  needle: pen.red,
  wind: pen.bold.blueBright,
  boat: pen.bold.red,
  finish: pen.bold.greenBright,
  windward: shade(231, pen.blueBright).bold,
  ripple: shade(38, pen.blue),
  whitecap: shade(153, pen.cyan),
  sand: shade(186, pen.yellow),
  grass: shade(28, pen.green),
  rock: shade(253, pen.bold),
  foam: shade(231, pen.bold),
  wake: shade(110, pen.cyan),
  brink: shade(174, pen.red),
  hull: shade(231, pen.red).bold,
  course: shade(217, pen.red),
  ghost: shade(225, pen.magenta).bold,
  mark: shade(16, pen.yellow.inverse).bold,
  label: shade(229, pen.yellow),
  key: shade(221, pen.yellow).bold,
  bevel: shade(238, pen.dim),
};

const BACKGROUNDS: Readonly<Record<Background, number>> = {
  deep: 24,
  shallows: 31,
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
