/** JSON Merge Patch (RFC 7386), safe for any key. A patch holds what differs, with null for what is gone. */

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const own = (object: object, key: string): unknown =>
  Object.hasOwn(object, key) ? Reflect.get(object, key) : undefined;

export function difference(from: object, to: object): object {
  const changes: [string, unknown][] = [];
  for (const key of Object.keys(from)) {
    if (own(from, key) !== undefined && own(to, key) === undefined) changes.push([key, null]);
  }
  for (const [key, after] of Object.entries(to)) {
    const before = own(from, key);
    if (before === after || after === undefined) continue;
    if (isObject(before) && isObject(after)) {
      const inner = difference(before, after);
      if (Object.keys(inner).length > 0) changes.push([key, inner]);
    } else if (JSON.stringify(before) !== JSON.stringify(after)) changes.push([key, after]);
  }
  return Object.fromEntries(changes);
}

export function patched(target: unknown, patch: unknown): unknown {
  if (!isObject(patch) || !isObject(target)) return patch;
  const merged = new Map<string, unknown>(Object.entries(target));
  for (const [key, change] of Object.entries(patch)) {
    if (change === null) merged.delete(key);
    else merged.set(key, patched(merged.get(key), change));
  }
  return Object.fromEntries(merged);
}
