import type { Checked, Fault } from '../text/fault.js';
import { printable, quote } from '../text/printable.js';
import { plainText } from '../world/passage.js';
import { LONGEST_LINE, parseSeed, SEED_RULE } from './script.js';
import type { Reply } from './session.js';

const SIGNATURE = '# zuul transcript';
const FIELD = /^#\s*(scenario|seed):\s*(.*)/i;

export interface Header {
  /** A bundled name, or a path from the transcript's own folder. */
  readonly scenario: string;
  readonly seed: number;
  /** The author's own comments. */
  readonly notes: readonly string[];
}

/** A command and its reply, or the opening, as they stand in the file. */
interface Exchange {
  readonly line: number;
  readonly lines: readonly string[];
}

export interface Transcript extends Header {
  readonly commands: readonly string[];
  /** The opening, then one for each command. */
  readonly exchanges: readonly Exchange[];
}

export const isTranscript = (text: string) => text.trimStart().toLowerCase().startsWith(SIGNATURE);

/** Replies as `--file` prints them, but with a backslash before any prose that would pass for a command. */
export function transcribe(replies: readonly Reply[]): string {
  const shown = ({ input, passages }: Reply) =>
    `${input === null ? '' : `> ${input}\n`}${plainText(passages).replace(/(?<=^|\n)(?=\\*>)/g, '\\')}\n`;
  return replies.map(shown).join('\n');
}

export function writeTranscript({ scenario, seed, notes }: Header, replies: readonly Reply[]): string {
  return [SIGNATURE, `# scenario: ${scenario}`, `# seed: ${seed}`, ...notes, '', transcribe(replies)].join(
    '\n',
  );
}

function readHeader(lines: readonly string[]): Checked<Header> {
  const faults: Fault[] = [];
  const valueFor = (name: string) => {
    const row = lines.findIndex((line) => FIELD.exec(line)?.[1]?.toLowerCase() === name);
    const [line = '', , text = ''] = FIELD.exec(lines[row] ?? '') ?? [];
    if (!text) faults.push({ line: 1, column: 1, message: `the header needs a line "# ${name}: ..."` });
    return { text, line: row + 1, column: line.length - text.length + 1 };
  };
  const scenario = valueFor('scenario').text;
  const { text, ...place } = valueFor('seed');
  const seed = parseSeed(text);
  if (text && seed === undefined) faults.push({ ...place, message: `${SEED_RULE}, not ${quote(text)}` });
  const notes = lines.filter((line) => line && !isTranscript(line) && !FIELD.test(line));
  return seed === undefined || faults.length > 0 ? { faults } : { value: { scenario, seed, notes } };
}

export function readTranscript(text: string): Checked<Transcript> {
  if (!isTranscript(text)) {
    return { faults: [{ line: 1, column: 1, message: `a transcript begins with the line "${SIGNATURE}"` }] };
  }
  const lines = [...text.split('\n').map((line) => printable(line.trimEnd())), ''];
  const top = lines.findIndex(Boolean);
  const bottom = lines.findIndex((line, row) => row > top && !line.startsWith('#'));
  const header = readHeader(lines.slice(0, bottom));
  if ('faults' in header) return header;

  const prompts = lines.flatMap((line, row) => (line.startsWith('>') ? [row] : []));
  const commands = prompts.map((row) => lines[row]?.slice(1).trim() ?? '');
  const tooLong = prompts[commands.findIndex(({ length }) => length > LONGEST_LINE)];
  if (tooLong !== undefined) {
    return {
      faults: [
        { line: tooLong + 1, column: 1, message: `this line is longer than ${LONGEST_LINE} characters` },
      ],
    };
  }
  const starts = [lines[bottom] ? bottom : bottom + 1, ...prompts];
  const exchanges = starts.map((row, index) => ({
    line: row + 1,
    lines: lines.slice(row, starts[index + 1]),
  }));
  return { value: { ...header.value, commands, exchanges } };
}
