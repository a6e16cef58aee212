import { CST, type Document, type ErrorCode, type LineCounter, type YAMLError } from 'yaml';

/** A fault in the YAML itself, at an offset in the text. */
export interface Slip {
  readonly at: number;
  readonly message: string;
  /** Quoting the text on its line would mend it. */
  readonly wantsQuotes?: boolean;
}

interface Source {
  readonly lines: readonly string[];
  readonly lexemes: readonly string[];
  readonly counter: LineCounter;
}

/** Whatever comes before the text in `key: text` or `- text`. */
const LEAD = /^ *(?:(?:- +)?[\p{L}\p{N}_-]+: +|- +)/u;

const QUOTE_IT = 'put the whole text in quotes, or on a line of its own under ">"';
export const SPECIAL_START = `YAML gives this first character a meaning: ${QUOTE_IT}`;
const MISREAD_TEXT = [
  [/^(?:"[^"]*"|'[^']*') *[^ #:]/, `this text goes on after its closing quote: ${QUOTE_IT}`],
  [/^(?:[@`%!,]|&\S*,|(?:\[[^\]]*\]|\*\S*|[&|>?-]) +[^ #:])/, SPECIAL_START],
  [/^[^"'{[&].*:(?: |$)/, `YAML takes a colon in text for a key: ${QUOTE_IT}`],
] as const;

const NO_COLON = 'expected "key: value" here. Is the colon missing, or the space after it?';
const MISALIGNED = 'this line does not line up with the others at its level';
const PLAIN_WORDS: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'between double quotes, a backslash must be written twice',
  BAD_INDENT: MISALIGNED,
  MULTILINE_IMPLICIT_KEY: NO_COLON,
  TAG_RESOLVE_FAILED: 'a scenario is plain data, with no YAML tags. Put text that starts with "!" in quotes',
};

const MARKERS = new Set<string>([CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]);
const CLOSERS = new Map([
  ['[', ']'],
  ['{', '}'],
]);

/** The line with its text in quotes, as its author should have written it. */
export function quoted(line: string): string {
  const lead = LEAD.exec(line)?.[0] ?? '';
  return lead + JSON.stringify(line.slice(lead.length));
}

/** Each lexeme with its offset in the text, and with its first character unless it is plain text. */
export function* located(lexemes: readonly string[]) {
  let at = 0;
  let previous = '';
  for (const lexeme of lexemes) {
    yield { lexeme, at, symbol: previous === CST.SCALAR ? '' : lexeme.charAt(0) };
    if (!MARKERS.has(lexeme)) at += lexeme.length;
    previous = lexeme;
  }
}

/** The library reports a bracket or quote where it gives up on it. An author needs to see where it opens. */
function firstUnclosed(lexemes: readonly string[]): Slip | undefined {
  const open: { at: number; symbol: string }[] = [];
  const slip = (at: number, symbol: string) => ({ at, message: `this ${symbol} is never closed` });
  for (const { lexeme, at, symbol } of located(lexemes)) {
    if (/["']/.test(symbol) && !lexeme.endsWith(symbol)) return slip(at, symbol);
    if (CLOSERS.has(symbol)) open.push({ at, symbol });
    else if (symbol === CLOSERS.get(open.at(-1)?.symbol ?? '')) open.pop();
    else if (symbol === ']' || symbol === '}' || symbol === CST.FLOW_END) break;
  }
  const last = open.at(-1);
  return last && slip(last.at, last.symbol);
}

function misreadText(row: number, { lines, counter }: Source): Slip | undefined {
  const line = lines[row] ?? '';
  const lead = LEAD.exec(line)?.[0].length;
  if (lead === undefined) return undefined;
  const message = MISREAD_TEXT.find(([pattern]) => pattern.test(line.slice(lead)))?.[1];
  return message && { at: (counter.lineStarts[row] ?? 0) + lead, message, wantsQuotes: true };
}

function brokenStructure({ code, pos: [at], message }: YAMLError, source: Source): Slip {
  const { lines, lexemes, counter } = source;
  const unclosed = /^(?:Flow|Missing closing)/.test(message) || code === 'BLOCK_IN_FLOW';
  const opening = unclosed && firstUnclosed(lexemes);
  if (opening) return opening;
  const startOf = (row: number) =>
    (counter.lineStarts[row] ?? 0) + Math.max(0, lines[row]?.search(/\S/) ?? 0);
  const { line } = counter.linePos(at);
  const runOn = lines.findIndex((text, row) => row >= line && /^[^#]*:(?: |$)/.test(text));
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && runOn >= 0) {
    const message = `this line carries on the text above it. If it is a key, indent it less; if not, ${QUOTE_IT}`;
    return { at: startOf(runOn), message };
  }
  if (code === 'BAD_INDENT') return { at: startOf(line - 1), message: MISALIGNED };
  if (message.startsWith('Implicit map keys')) return { at, message: NO_COLON };
  return { at, message: PLAIN_WORDS[code] ?? `this is not valid YAML (${message.slice(0, 100)})` };
}

/** A document's errors in an author's words. After one that breaks its structure, the rest are only echoes. */
export function explainSyntax({ errors, warnings }: Document, source: Source): Slip[] {
  const tags = warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
  const slips: Slip[] = [];
  let lastRow = -1;
  for (const error of [...errors, ...tags].sort((a, b) => a.pos[0] - b.pos[0])) {
    const row = source.counter.linePos(error.pos[0]).line - 1;
    if (row === lastRow) continue;
    lastRow = row;
    const slip = misreadText(row, source);
    slips.push(slip ?? brokenStructure(error, source));
    if (!slip) break;
  }
  return slips;
}
