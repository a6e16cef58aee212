/** "a", "a and b", "a, b and c". */
export function list(items: readonly string[], conjunction = 'and'): string {
  const last = items.length - 1;
  return items.reduce(
    (said, item, at) => (at === 0 ? item : `${said}${at < last ? ',' : ` ${conjunction}`} ${item}`),
    '',
  );
}

export function capitalise(text: string): string {
  const first = text.charAt(0);
  return first >= 'A' && first <= 'Z' ? text : first.toUpperCase() + text.slice(1);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
