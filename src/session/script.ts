import { QUOTED_WORDS } from '../game/parser/chain.js';
import { MAX_SEED } from '../random.js';
import { printable } from '../text/printable.js';

export const LONGEST_LINE = 10_000;

/** The Ctrl-Z that DOS tools leave at the end of a file. */
const END_OF_FILE = '\x1a';
const COMMENT = new RegExp(`(${QUOTED_WORDS})|(?:^| )#.*`, 'g');
const ALREADY_CLEAN = /^[a-z]+(?: [a-z]+)*$/;

/** A line without its comment, pasted prompt, stray white space or control characters. */
export function commandIn(line: string): string {
  if (ALREADY_CLEAN.test(line)) return line;
  const spaced = line
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .replace(END_OF_FILE, '')
    .replace(/\s+/g, ' ');
  return printable(spaced.replace(/^[> ]+/, '').replace(COMMENT, '$1'))
    .trim()
    .normalize('NFC');
}

export const SEED_RULE = `a seed is a whole number from 0 to ${MAX_SEED}`;

export function parseSeed(text: string): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}
