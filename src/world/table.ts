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

function branching<Value>({ key, value }: Node<Value>, left: Table<Value>, right: Table<Value>): Node<Value> {
  return { key, value, left, right };
}

/** Returns the very same table when nothing changes, as do `including` and `without`. */
export function assigned<Value>(table: Table<Value>, key: string, value: Value): Node<Value> {
  if (!table) return { key, value, left: null, right: null };
  const { left, right } = table;
  if (key === table.key) return value === table.value ? table : { key, value, left, right };
  const branch = key < table.key ? left : right;
  const child = assigned(branch, key, value);
  if (child === branch) return table;
  const rises = child.key !== branch?.key && outranks(child, table);
  if (key < table.key) {
    return rises
      ? branching(child, child.left, branching(table, child.right, right))
      : branching(table, child, right);
  }
  return rises
    ? branching(child, branching(table, left, child.left), child.right)
    : branching(table, left, child);
}

export function including(set: KeySet, key: string): KeySet {
  return assigned(set, key, true);
}

export function without<Value>(table: Table<Value>, key: string): Table<Value> {
  if (!table || !contains(table, key)) return table;
  if (key === table.key) return joined(table.left, table.right);
  return key < table.key
    ? branching(table, without(table.left, key), table.right)
    : branching(table, table.left, without(table.right, key));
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

/** The entries of `to` that differ from those of `from`, with null for any that it lacks. Shared branches cost nothing. */
export function differences<Value>(from: Table<Value>, to: Table<Value>): [string, Value | null][] {
  if (from === to) return [];
  if (!from || !to || from.key !== to.key) {
    const gone = keys(from).filter((key) => !contains(to, key));
    const fresh = entries(to).filter(([key, value]) => lookUp(from, key) !== value);
    return [...gone.map((key): [string, null] => [key, null]), ...fresh];
  }
  const here: [string, Value][] = from.value === to.value ? [] : [[to.key, to.value]];
  return [...differences(from.left, to.left), ...here, ...differences(from.right, to.right)];
}

function joined<Value>(left: Table<Value>, right: Table<Value>): Table<Value> {
  if (!left || !right) return left ?? right;
  return outranks(left, right)
    ? branching(left, left.left, joined(left.right, right))
    : branching(right, joined(left, right.left), right.right);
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
