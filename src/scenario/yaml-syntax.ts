import { Composer, type CST, Lexer, LineCounter, type ParsedNode, Parser } from 'yaml';
import type { Checked, Fault } from '../text/fault.js';

export const DEEPEST_NESTING = 100;

export interface Syntax {
  readonly root: ParsedNode | null;
  faultAt(offset: number, message: string): Fault;
}

function parse(text: string): Checked<Syntax> {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const faultAt = (offset: number, message: string): Fault => {
    const { line, col } = lines.linePos(offset);
    return { line, column: col, message };
  };

  // The parser is driven by hand so that runaway nesting is refused before anything recurses over it.
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > DEEPEST_NESTING) {
      return { faults: [faultAt(parser.offset, `nested more than ${DEEPEST_NESTING} levels deep`)] };
    }
    if (tokens.at(-1)?.type === 'error') break;
  }
  tokens.push(...parser.end());

  // The library's own check for repeated keys takes quadratic time.
  const [document, second] = new Composer({ uniqueKeys: false }).compose(tokens, true, text.length);
  const faults = (document?.errors ?? []).map(({ pos, code, message }) =>
    faultAt(
      pos[0],
      code === 'BLOCK_AS_IMPLICIT_KEY' ? `${message}: put text that has ": " in it in quotes` : message,
    ),
  );
  if (second?.contents?.range[0] !== second?.contents?.range[1]) {
    faults.push(
      faultAt(second?.range[0] ?? 0, 'a second YAML document starts here, and a file holds only one'),
    );
  }
  return faults.length > 0 ? { faults } : { value: { root: document?.contents ?? null, faultAt } };
}

/** Parses YAML, forgiving the white space that editors and web pages leave in it. */
export function parseYaml(raw: string): Checked<Syntax> {
  const text = raw
    .split('\n')
    .map((line) => line.trimEnd().replace(/^[ \u00a0]+/, (indent) => ' '.repeat(indent.length)))
    .join('\n');
  const asWritten = parse(text);
  if ('value' in asWritten || !/^ *\t/m.test(text)) return asWritten;
  for (const width of [2, 4, 8]) {
    const expanded = parse(text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', ' '.repeat(width))));
    if ('value' in expanded) return expanded;
  }
  return asWritten;
}
