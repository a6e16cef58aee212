import { columnsOf, widthOf } from './fit.js';

/** An author's picture in a frame: its blank margins go first, and then as much from each edge as must. */
export function cropPicture(picture: string, width: number, height: number): string[] {
  const lines = picture
    .replace(/^(?: *\n)+/, '')
    .trimEnd()
    .split('\n');
  const top = Math.max(0, Math.ceil((lines.length - height) / 2));
  const kept = lines.slice(top, top + height).map((line) => line.trimEnd());
  const inked = kept.filter(Boolean);
  const margin = inked.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  const right = inked.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  const left = inked.length === 0 ? 0 : margin + Math.floor((right - margin - width) / 2);
  return kept.map((line) => (left < 0 ? ' '.repeat(-left) + line : columnsOf(line, left, width)).trimEnd());
}
