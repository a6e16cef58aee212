const NOT_ASCII = /[^ -~]/;

/** The form in which words are compared: lower case, without accents. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return NOT_ASCII.test(lower) ? lower.normalize('NFKD').replace(/[\u0300-\u036f]/g, '') : lower;
}

/** Lower case, with each accented letter written in one way. */
export const spelling = (text: string): string => text.toLowerCase().normalize('NFC');

const split = (text: string) =>
  text
    .replace(/['‘’]/g, '')
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);

/** They can end one command and begin the next. */
export const JOINING_WORDS: readonly string[] = ['and', 'then'];

const PLAIN_WORD = /^[a-z]+$/;

/** The folded words of a name, however they were joined: `Pogo_Stick` gives pogo and stick. */
export function wordsOf(text: string): string[] {
  if (PLAIN_WORD.test(text)) return [text];
  return split(fold(text));
}

/** The same, but with their accents. */
export function spelledWords(text: string): string[] {
  return split(spelling(text));
}

export const withPlainSpaces = (text: string): string => text.replaceAll('\u00a0', ' ');

/** A phrase in the form in which phrases are compared. One that is all punctuation is left as it is. */
export const plainWords = (text: string): string => wordsOf(text).join(' ') || text.trim();
