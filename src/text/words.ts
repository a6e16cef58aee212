const NOT_ASCII = /[^ -~]/;

/** The form in which words are compared: lower case, without accents. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return NOT_ASCII.test(lower) ? lower.normalize('NFKD').replace(/[\u0300-\u036f]/g, '') : lower;
}

const PLAIN_WORD = /^[a-z]+$/;

/** The folded words of a name, however they were joined: `Pogo_Stick` gives pogo and stick. */
export function wordsOf(text: string): string[] {
  if (PLAIN_WORD.test(text)) return [text];
  return fold(text)
    .replace(/['‘’]/g, '')
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);
}

export const withPlainSpaces = (text: string): string => text.replaceAll('\u00a0', ' ');
