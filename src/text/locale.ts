export type Environment = Readonly<Record<string, string | undefined>>;

/** Each newer terminal for Windows sets one of these. The old console sets none, and its fonts have no braille. */
const WINDOWS_TERMINALS = ['WT_SESSION', 'TERM', 'TERM_PROGRAM', 'TERMINAL_EMULATOR', 'ConEmuPID'];

/** Whether lines, arrows and braille will show. Without a locale, the kind of terminal decides. */
export function showsUnicode(environment: Environment): boolean {
  const { LC_ALL, LC_CTYPE, LANG, OS, TERM = '' } = environment;
  if (/^(?:linux|vt\d+|ansi|dumb)$/.test(TERM)) return false;
  const locale = LC_ALL || LC_CTYPE || LANG;
  if (locale) return /utf-?8/i.test(locale);
  return OS !== 'Windows_NT' || WINDOWS_TERMINALS.some((name) => environment[name]);
}
