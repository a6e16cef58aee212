/**
 * An immutable map that is plain data and cheap to update, so that every past state can be kept.
 * It is a treap ranked by a hash of the key, so equal contents always have an equal shape.
 */
export type Table<Value, K extends Key = string> = Node<Value, K> | null;

type Key = string | number;

interface Node<Value, K extends Key> {
  readonly key: K;
  readonly value: Value;
  readonly left: Table<Value, K>;
  readonly right: Table<Value, K>;
}

export type KeySet = Table<true>;

export function lookUp<Value, K extends Key>(table: Table<Value, K>, key: K): Value | undefined {
  let node = table;
  while (node && node.key !== key) node = key < node.key ? node.left : node.right;
  return node?.value;
}

export function contains<K extends Key>(table: Table<unknown, K>, key: K): boolean {
  return lookUp(table, key) !== undefined;
}

function branching<Value, K extends Key>(
  { key, value }: Node<Value, K>,
  left: Table<Value, K>,
  right: Table<Value, K>,
): Node<Value, K> {
  return { key, value, left, right };
}

/** Returns the very same table when nothing changes, as do `including` and `without`. */
export function assigned<Value, K extends Key>(table: Table<Value, K>, key: K, value: Value): Node<Value, K> {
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

export function without<Value, K extends Key>(table: Table<Value, K>, key: K): Table<Value, K> {
  if (!table || !contains(table, key)) return table;
  if (key === table.key) return joined(table.left, table.right);
  return key < table.key
    ? branching(table, without(table.left, key), table.right)
    : branching(table, table.left, without(table.right, key));
}

/** In key order. */
export function entries<Value, K extends Key>(table: Table<Value, K>, into: [K, Value][] = []): [K, Value][] {
  if (!table) return into;
  entries(table.left, into).push([table.key, table.value]);
  return entries(table.right, into);
}

export function keys<K extends Key>(table: Table<unknown, K>, into: K[] = []): K[] {
  if (!table) return into;
  keys(table.left, into).push(table.key);
  return keys(table.right, into);
}

export function values<Value, K extends Key>(table: Table<Value, K>, into: Value[] = []): Value[] {
  if (!table) return into;
  values(table.left, into).push(table.value);
  return values(table.right, into);
}

export function lastKey<K extends Key>(table: Table<unknown, K>): K | undefined {
  return table?.right ? lastKey(table.right) : table?.key;
}

export function tableOf<Value, K extends Key>(pairs: readonly (readonly [K, Value])[]): Table<Value, K> {
  return pairs.reduce<Table<Value, K>>((table, [key, value]) => assigned(table, key, value), null);
}

/** The entries of `to` that differ from those of `from`, with null for any that it lacks. Shared branches cost nothing. */
export function differences<Value, K extends Key>(
  from: Table<Value, K>,
  to: Table<Value, K>,
): [K, Value | null][] {
  if (from === to) return [];
  if (!from || !to || from.key !== to.key) {
    const gone = keys(from).filter((key) => !contains(to, key));
    const fresh = entries(to).filter(([key, value]) => lookUp(from, key) !== value);
    return [...gone.map((key): [K, null] => [key, null]), ...fresh];
  }
  const here: [K, Value][] = from.value === to.value ? [] : [[to.key, to.value]];
  return [...differences(from.left, to.left), ...here, ...differences(from.right, to.right)];
}

function joined<Value, K extends Key>(left: Table<Value, K>, right: Table<Value, K>): Table<Value, K> {
  if (!left || !right) return left ?? right;
  return outranks(left, right)
    ? branching(left, left.left, joined(left.right, right))
    : branching(right, joined(left, right.left), right.right);
}

function outranks(node: Node<unknown, Key>, other: Node<unknown, Key>): boolean {
  const difference = rank(node.key) - rank(other.key);
  return difference === 0 ? node.key < other.key : difference > 0;
}

function mix(bits: number): number {
  const product = Math.imul(bits, 0x9e37_79b1);
  return product ^ (product >>> 15);
}

function rank(key: Key): number {
  if (typeof key === 'number') return mix(mix(key));
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = mix(hash ^ key.charCodeAt(at));
  return hash;
}
