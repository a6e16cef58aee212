import { eastAsianWidth } from 'get-east-asian-width';
import { splitGraphemes } from 'unicode-segmenter/grapheme';

// This agrees with string-width, by which ink lays out the screen, and a test holds it to that. The library itself
// takes most of Node's own start-up time to load, and a script would pay that for nothing but `map`.

/** Latin letters, and the arrows, lines, blocks and dots that the views draw with. */
const ONE_CELL_EACH = /^[ -~¡-¬®-ſ–—‘’“”…←-↙≈─-◊⠀-⣿]*$/;
const EMOJI = /^\p{RI}{2}|^\p{ExtPict}(?:\ufe0f|\p{EMod}|\u200d\p{ExtPict})|^[\d#*]\ufe0f?\u20e3/u;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\p{Mn}\p{Me}]/gu;
const SPACING_MARK = /[\p{Mc}\uff9e\uff9f]/u;

function graphemeWidth(grapheme: string): number {
  if (EMOJI.test(grapheme)) return 2;
  return (grapheme.match(VISIBLE) ?? [])
    .filter((character, index) => index === 0 || SPACING_MARK.test(character))
    .reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

/** Text as terminal cells. A wide character is in the first of its cells, and the others are empty. */
export function cellsOf(text: string): string[] {
  if (ONE_CELL_EACH.test(text)) return text.split('');
  return [...splitGraphemes(text)].flatMap((grapheme) =>
    Array.from({ length: graphemeWidth(grapheme) }, (_, index) => (index === 0 ? grapheme : '')),
  );
}

/** How many columns text takes in a terminal. */
export function widthOf(text: string): number {
  return ONE_CELL_EACH.test(text) ? text.length : cellsOf(text).length;
}

/** Some of the cells of a text. What is left of a wide character at either end becomes spaces. */
export function sliceCells(cells: readonly string[], start: number, end: number): string[] {
  const kept = cells.slice(start, end);
  for (let at = 0; kept[at] === ''; at++) kept[at] = ' ';
  if (cells[end] === '') kept.fill(' ', kept.findLastIndex(Boolean));
  return kept;
}

/** The columns of a text from `start`, at most `width` of them. */
export function columnsOf(text: string, start: number, width: number): string {
  return sliceCells(cellsOf(text), start, start + Math.max(0, width)).join('');
}
