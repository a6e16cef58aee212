import { flow } from '../../text/fit.js';
import { columnsOf, widthOf } from '../../text/width.js';
import { clip, type Row, rowWidth, type Span } from '../../view/row.js';

export const PROMPT: Span = { text: '> ', tone: 'exit' };
const WIDEST_CHARACTER = 2;
const MORE: Span = { text: '-- more -- ', tone: 'title' };
const HOW_TO_GO_ON: Span = { text: 'Space goes on, Esc skips', tone: 'faint' };

interface PromptLine {
  readonly row: Row;
  readonly cursor: number;
}

/** The line being typed, which slides sideways by half its width whenever the cursor would leave it. */
export function promptLine(
  [before, after]: readonly [string, string],
  width: number,
  isPaused: boolean,
): PromptLine {
  const line = before + after;
  if (isPaused && !line)
    return { row: clip([MORE, HOW_TO_GO_ON], width), cursor: Math.min(width, MORE.text.length - 1) };
  const lead = clip(isPaused ? [MORE, PROMPT] : [PROMPT], width - 2);
  const room = Math.max(1, width - rowWidth(lead) - 1);
  const column = widthOf(before);
  const stride = Math.ceil(room / 2);
  const strides = Math.ceil((column + WIDEST_CHARACTER - room) / stride);
  const start = Math.max(0, Math.min(column, strides * stride));
  const row = [
    ...(start > 0
      ? [...lead.slice(0, -1), { ...lead.at(-1), text: columnsOf('<<', 0, lead.at(-1)?.text.length ?? 0) }]
      : lead),
    { text: columnsOf(line, start, room) },
    { ...PROMPT, text: widthOf(line) > start + room ? '>' : '' },
  ];
  return { row, cursor: rowWidth(lead) + column - start };
}

/** The completions to choose between, in at most `height` rows. */
export function choiceRows(choices: readonly string[], width: number, height: number): Row[] {
  const lines = flow(choices.toSorted(), width - 2, '  ');
  const surplus = lines.length > height && height > 1;
  const rows = lines
    .slice(0, surplus ? height - 1 : height)
    .map((line): Row => [{ text: `  ${line}`, tone: 'exit' }]);
  return surplus
    ? [...rows, clip([{ text: '  and more: type another letter', tone: 'faint' }], width)]
    : rows;
}
