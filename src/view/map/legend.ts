import type { Key } from './key.js';
import { flow } from './lettering.js';
import { glyphOf, MARKS, type Meaning, type Pen } from './symbols.js';

const GAP = '   ';

/** "# locked", for each of these marks. */
export function explained(used: ReadonlySet<Meaning>, pen: Pen): string[] {
  return (Object.keys(MARKS) as Meaning[])
    .filter((meaning) => used.has(meaning))
    .map((meaning) => `${glyphOf(pen, meaning)} ${MARKS[meaning].legend}`);
}

/** What the symbols in these drawings mean, and no others. */
export function legend(keys: readonly Key[], pen: Pen, player: string, width: number): string[] {
  const marks = explained(new Set(keys.flatMap((key) => [...key.used])), pen);
  const arrows = new Set(keys.flatMap((key) => [...key.arrows]));
  return flow(
    [player, ...marks, ...(arrows.size > 0 ? [`${[...arrows].join(' ')} one way`] : [])],
    width,
    GAP,
  );
}

/** "Title: a, b, c.", or nothing where there is nothing to list. */
export function roll(title: string, names: readonly string[], width: number): string[] {
  const items = names.map((name, index) => name + (index < names.length - 1 ? ',' : '.'));
  return items.length > 0 ? flow([`${title}:`, ...items], width) : [];
}

/** What one drawing had no room to say. */
export function footnotes(key: Key, width: number): string[] {
  return [...flow(key.notes(), width, GAP), ...roll('In full', [...key.shortened], width)];
}
