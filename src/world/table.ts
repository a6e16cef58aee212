/**
 * An immutable map that is plain data and cheap to update, so that every past state can be kept.
 * It is a treap ranked by a hash of the key, so equal contents always have an equal shape.
 */
export type Table<Value> = Node<Value> | null;

interface Node<Value> {
  readonly key: string;
  readonly value: Value;
  readonly left: Table<Value>;
  readonly right: Table<Value>;
}

export type KeySet = Table<true>;

export function lookUp<Value>(table: Table<Value>, key: string): Value | undefined {
  let node = table;
  while (node && node.key !== key) node = key < node.key ? node.left : node.right;
  return node?.value;
}

export function contains(table: Table<unknown>, key: string): boolean {
  return lookUp(table, key) !== undefined;
}

/** Returns the very same table when nothing changes, as do `including` and `without`. */
export function assigned<Value>(table: Table<Value>, key: string, value: Value): Node<Value> {
  if (!table) return { key, value, left: null, right: null };
  if (key === table.key) return value === table.value ? table : { ...table, value };
  if (key < table.key) {
    const left = assigned(table.left, key, value);
    if (left === table.left) return table;
    const rises = left.key !== table.left?.key && outranks(left, table);
    return rises ? { ...left, right: { ...table, left: left.right } } : { ...table, left };
  }
  const right = assigned(table.right, key, value);
  if (right === table.right) return table;
  const rises = right.key !== table.right?.key && outranks(right, table);
  return rises ? { ...right, left: { ...table, right: right.left } } : { ...table, right };
}

export function including(set: KeySet, key: string): KeySet {
  return assigned(set, key, true);
}

export function without<Value>(table: Table<Value>, key: string): Table<Value> {
  if (!table || !contains(table, key)) return table;
  if (key === table.key) return joined(table.left, table.right);
  return key < table.key
    ? { ...table, left: without(table.left, key) }
    : { ...table, right: without(table.right, key) };
}

/** In key order. */
export function entries<Value>(table: Table<Value>, into: [string, Value][] = []): [string, Value][] {
  if (!table) return into;
  entries(table.left, into).push([table.key, table.value]);
  return entries(table.right, into);
}

export function keys(table: Table<unknown>): string[] {
  return entries(table).map(([key]) => key);
}

function joined<Value>(left: Table<Value>, right: Table<Value>): Table<Value> {
  if (!left || !right) return left ?? right;
  return outranks(left, right)
    ? { ...left, right: joined(left.right, right) }
    : { ...right, left: joined(left, right.left) };
}

function outranks(node: Node<unknown>, other: Node<unknown>): boolean {
  const difference = rank(node.key) - rank(other.key);
  return difference === 0 ? node.key < other.key : difference > 0;
}

function rank(key: string): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++) {
    hash = Math.imul(hash ^ key.charCodeAt(at), 0x9e37_79b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
