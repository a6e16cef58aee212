/**
 * One paragraph of a reply. Its kind says what it is, and each front end decides how that looks.
 * A `drawing` keeps its spacing. A `picture` is a drawing that only decorates, so plain output leaves it out.
 */
export interface Passage {
  readonly kind: 'title' | 'heading' | 'prose' | 'exits' | 'news' | 'warning' | 'drawing' | 'picture';
  readonly text: string;
}

/** No passage at all where there is no text. */
export function passage(kind: Passage['kind'], text: string | undefined): Passage[] {
  return text ? [{ kind, text }] : [];
}

export function plainText(passages: readonly Passage[]): string {
  let joined = '';
  for (const { kind, text } of passages) {
    if (kind !== 'picture') joined = joined ? `${joined}\n${text}` : text;
  }
  return joined;
}

/** The sea's own screen says all that the typed briefing does, which runs from the last heading. */
export function withoutBriefing(passages: readonly Passage[]): readonly Passage[] {
  const start = passages.findLastIndex(({ kind }) => kind === 'heading');
  return start < 0 ? passages : passages.slice(0, start);
}
