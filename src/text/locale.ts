export type Environment = Readonly<Record<string, string | undefined>>;

/** Whether box-drawing characters and arrows will show. With no locale at all, a modern terminal is assumed. */
export function showsUnicode({ LC_ALL, LC_CTYPE, LANG, TERM = '' }: Environment): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return !/^(?:linux|vt\d+|ansi|dumb)$/.test(TERM) && (!locale || /utf-?8/i.test(locale));
}
