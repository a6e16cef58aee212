import chalk, { Chalk } from 'chalk';
import type { Row, Tone } from '../view/row.js';
import { showsColour } from './terminal/abilities.js';

// Only the sixteen named colours, which the player's own theme keeps legible on its background.
const pen = new Chalk({ level: showsColour(process.env, chalk.level > 0) ? 1 : 0 });

const STYLES: Readonly<Record<Tone, (text: string) => string>> = {
  faint: pen.dim,
  strong: pen.bold,
  title: pen.bold.yellow,
  heading: pen.bold,
  thing: pen.yellow,
  creature: pen.magenta,
  exit: pen.cyan,
  news: pen.green,
  warning: pen.red,
  danger: pen.bold.red,
  player: pen.bold.yellow,
  water: pen.blue,
};

/** A row as the terminal wants it. */
export function paint(row: Row): string {
  return row.map(({ text, tone }) => (tone ? STYLES[tone](text) : text)).join('');
}
