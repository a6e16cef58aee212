import { eastAsianWidth } from 'get-east-asian-width';

const PLAIN = /^[ -~]*$/;
// Terminals disagree about the width of joined and restyled emoji, so the parts are shown one by one.
const UNMEASURABLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Me}\p{Emoji_Modifier}]/gu;
const LETTER = /\P{Mn}\p{Mn}*/gu;

/** Text as terminal cells. The second cell of a wide character is empty. */
export function cellsOf(text: string): string[] {
  if (PLAIN.test(text)) return text.split('');
  const letters = text.replace(UNMEASURABLE, '').match(LETTER) ?? [];
  return letters.flatMap((letter) =>
    eastAsianWidth(letter.codePointAt(0) ?? 0) === 2 ? [letter, ''] : letter,
  );
}

export function widthOf(text: string): number {
  return PLAIN.test(text) ? text.length : cellsOf(text).length;
}

/** As much as fits, ending in `ellipsis` if that is not all. */
export function cut(text: string, width: number, ellipsis = ''): string {
  if (widthOf(text) <= width) return text;
  const cells = cellsOf(text);
  const end = Math.max(0, width - ellipsis.length);
  return (
    cells
      .slice(0, cells[end] === '' ? end - 1 : end)
      .join('')
      .trimEnd() + ellipsis
  );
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
    else lines.push(...broken(item, width));
  }
  return lines;
}

function broken(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  if (text.includes(' ')) return flow(text.split(' '), width);
  const whole = cellsOf(text).join('');
  const head = cut(whole, Math.max(2, width));
  return head === whole ? [whole] : [head, ...broken(whole.slice(head.length), width)];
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
