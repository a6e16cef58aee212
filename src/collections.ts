/** The value at a key, which is made and stored if there is none yet. */
export function getOrCreate<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  create: () => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}

/** A function of text that keeps its answers, and starts afresh once it has been given this many characters. */
export function memoized<Result>(capacity: number, work: (text: string) => Result): (text: string) => Result {
  const answers = new Map<string, Result>();
  let size = 0;
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    if (size > capacity) {
      answers.clear();
      size = 0;
    }
    const answer = work(text);
    answers.set(text, answer);
    size += text.length;
    return answer;
  };
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) getOrCreate(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** Like `groupBy`, for items that each have several keys. */
export function indexBy<Key, Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => Iterable<Key>,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) for (const key of keysOf(item)) getOrCreate(groups, key, () => []).push(item);
  return groups;
}

/** The first item with each key. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return [...groupBy(items, keyOf).values()].flatMap((alike) => alike.slice(0, 1));
}

/** Every order of any of some items. The longest come first, and of those the order given. */
export function arrangements<Item>(items: readonly Item[]): Item[][] {
  const longer = items.flatMap((item, at) =>
    arrangements(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
  return [...longer, []].sort((a, b) => b.length - a.length);
}

/** All that can be reached from a start, itself included, in breadth-first order. */
export function closure<Item>(start: Item, next: (item: Item) => Iterable<Item>): Set<Item> {
  const items = new Set([start]);
  for (const item of items) for (const each of next(item)) items.add(each);
  return items;
}

/** The first index at which a test holds, if it holds from there on, or else `end`. */
export function bisect(start: number, end: number, test: (index: number) => boolean): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function isSameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}
