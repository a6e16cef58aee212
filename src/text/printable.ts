// Control characters, and the bidirectional overrides that would let text pose as other text.
const UNPRINTABLE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Makes text from a file safe for a terminal: only line feeds survive of the control characters. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (character === '\t' ? ' ' : '\ufffd'));
}

const LONGEST_QUOTE = 60;

/** Quotes what somebody wrote, for a message about it. */
export function quote(text: string): string {
  const line = printable(text.slice(0, LONGEST_QUOTE)).replaceAll('\n', ' ');
  return `"${line}${text.length > LONGEST_QUOTE ? '...' : ''}"`;
}
