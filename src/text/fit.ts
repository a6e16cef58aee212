import { cellsOf, columnsOf, widthOf } from './width.js';

/** As much as fits, ending in `ellipsis` if that is not all. */
export function cut(text: string, width: number, ellipsis = ''): string {
  if (widthOf(text) <= width) return text;
  return columnsOf(text, 0, width - ellipsis.length).trimEnd() + ellipsis;
}

/** The same, but whole words that nearly fill the space need no ellipsis. */
export function abridged(text: string, width: number, ellipsis: string): string {
  const words = cut(text, width);
  return width < 2 || (words && text.startsWith(`${words} `)) ? words : cut(text, width, ellipsis);
}

/** Fills lines with whole items. Only an item that is longer than a line is broken, at its spaces if it has any. */
export function flow(items: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + gap + item) <= width)
      lines[lines.length - 1] = last + gap + item;
    else for (const line of broken(item, width)) lines.push(line);
  }
  return lines;
}

/** Prose in lines. */
export function wrap(text: string, width: number): string[] {
  return flow(text.trim().split(/[^\S\u00a0]+/), width);
}

function broken(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  if (text.includes(' ')) return flow(text.split(' '), width);
  const lines: string[] = [];
  let line = '';
  for (const character of cellsOf(text).filter(Boolean)) {
    if (line && widthOf(line + character) > width) {
      lines.push(line);
      line = '';
    }
    line += character;
  }
  return [...lines, line];
}

/** A name on so many lines at most, cut short if it must be. */
export function fitted(name: string, width: number, lines: number, ellipsis: string): string[] {
  if (lines === 1 || widthOf(name) <= width) return [cut(name, width, ellipsis)];
  const words = name.split(/(?<=[ /-])/);
  let first = words.shift() ?? '';
  while (words.length > 0 && widthOf((first + words[0]).trimEnd()) <= width) first += words.shift();
  const rest = words.join('').trimStart();
  return [cut(first.trimEnd(), width, ellipsis), ...(rest ? fitted(rest, width, lines - 1, ellipsis) : [])];
}

/** A text on one line, ending in dots if it had to be cut. */
export function truncate(text: string, width: number): string {
  const line = text.replaceAll('\n', ' ');
  return columnsOf(width < 4 ? line : cut(line, width, '..'), 0, width);
}

/** Names in at most so many lines. Those that do not fit are counted, and only a first name is ever cut. */
export function listWithin(names: readonly string[], width: number, height: number, comma = ','): string[] {
  if (height < 1) return [];
  const linesFor = (shown: number) => {
    const rest = shown < names.length ? [`+${names.length - shown} more`] : [];
    const items = [...names.slice(0, shown), ...rest];
    return flow(
      items.map((item, index) => (index < items.length - 1 ? item + comma : item)),
      width,
    );
  };
  for (let shown = Math.min(names.length, width * height); shown > 0; shown--) {
    const lines = linesFor(shown);
    if (lines.length <= height) return lines;
  }
  const [first, ...others] = names;
  const rest = others.length > 0 ? ` +${others.length} more` : '';
  return first === undefined ? [] : [truncate(first, width - rest.length) + rest];
}
