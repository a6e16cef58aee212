/**
 * Multi-valued decision diagrams, in their list form: a node is a value, the set `down` of what may follow it, and
 * the node `right` for larger values. Nodes are shared, so equal sets are equal numbers.
 */
import { getOrCreate } from '../../collections.js';
import type { Budget } from '../budget.js';

export type Node = number;

/** The numbers under which the results of an operation are cached, each way. */
export type Operations = Readonly<Record<'forward' | 'backward', number>>;

export const EMPTY: Node = 0;
/** The set that holds only the empty list. */
export const END: Node = 1;

/** At 20 bytes to a node and 16 to an entry, a diagram's tables come to 300 MB at most. */
const MOST_NODES = 2 ** 23;
const MOST_CACHED = 2 ** 23;
const FIRST_CAPACITY = 2 ** 10;

const [UNION, INTERSECTION, DIFFERENCE] = [1, 2, 3];

function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e37_79b1) + Math.imul(b, 0x85eb_ca6b) + Math.imul(c, 0xc2b2_ae35);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b_3c6d) >>> 7;
}

export class Diagrams {
  size = 2;
  /** Three numbers to a node. */
  private nodes = new Int32Array(3 * FIRST_CAPACITY);
  /** Open addressing, at most half full. */
  private unique = new Int32Array(2 * FIRST_CAPACITY);
  /** Four numbers to an entry: an operation, two operands and the result. A new entry replaces an old one. */
  private cache = new Int32Array(4 * FIRST_CAPACITY);
  /** Pairs of a value and a node, in rising order of value, for the lists being built. */
  private readonly edges: number[] = [];
  private results = 0;
  private operations = DIFFERENCE;

  constructor(private readonly budget: Budget) {}

  get isFull(): boolean {
    return this.size >= MOST_NODES;
  }

  value(node: Node): number {
    return this.nodes[3 * node] ?? 0;
  }

  down(node: Node): Node {
    return this.nodes[3 * node + 1] ?? EMPTY;
  }

  right(node: Node): Node {
    return this.nodes[3 * node + 2] ?? EMPTY;
  }

  /** Gives what may follow each value that it is asked for, which is quick while they come in rising order. */
  reader(list: Node): (value: number) => Node {
    let [node, last] = [list, 0];
    return (value) => {
      if (value < last) node = list;
      last = value;
      while (node !== EMPTY && this.value(node) < value) node = this.right(node);
      return node !== EMPTY && this.value(node) === value ? this.down(node) : EMPTY;
    };
  }

  node(value: number, down: Node, right: Node = EMPTY): Node {
    if (down === EMPTY) return right;
    const { nodes, unique } = this;
    const mask = unique.length - 1;
    let at = hash(value, down, right) & mask;
    for (let node = unique[at]; node; node = unique[at]) {
      if (nodes[3 * node + 1] === down && nodes[3 * node + 2] === right && nodes[3 * node] === value)
        return node;
      at = (at + 1) & mask;
    }
    const node = this.size++;
    unique[at] = node;
    nodes[3 * node] = value;
    nodes[3 * node + 1] = down;
    nodes[3 * node + 2] = right;
    if (3 * this.size === nodes.length) this.grow();
    return node;
  }

  /** The list with something else below each value. */
  map(list: Node, below: (down: Node, value: number) => Node): Node {
    const start = this.edges.length;
    for (let node = list; node !== EMPTY; node = this.right(node))
      this.edges.push(this.value(node), below(this.down(node), this.value(node)));
    return this.finish(start);
  }

  /** A set with a new level, in which each of its states has the one value. */
  insert(set: Node, depth: number, value: number, done = new Map<Node, Node>()): Node {
    if (depth === 0) return this.node(value, set);
    this.budget.spend(0.3);
    return getOrCreate(done, set, () => this.map(set, (down) => this.insert(down, depth - 1, value, done)));
  }

  /** Makes a list of the edges from `start` on. Lists may be built inside one another. */
  private finish(start: number, tail: Node = EMPTY): Node {
    const { edges } = this;
    let list = tail;
    this.budget.spend((edges.length - start) / 20);
    while (edges.length > start) {
      const down = edges.pop() ?? EMPTY;
      list = this.node(edges.pop() ?? 0, down, list);
    }
    return list;
  }

  newOperations(): Operations {
    return { forward: ++this.operations, backward: ++this.operations };
  }

  cached(operation: number, a: Node, b: Node): Node | undefined {
    const { cache } = this;
    const at = (hash(operation, a, b) << 2) & (cache.length - 1);
    return cache[at] === operation && cache[at + 1] === a && cache[at + 2] === b ? cache[at + 3] : undefined;
  }

  remember(operation: number, a: Node, b: Node, result: Node): Node {
    this.budget.spend(0.3);
    const entries = this.cache.length / 4;
    if (++this.results > entries && entries < MOST_CACHED) this.growCache();
    return this.store(operation, a, b, result);
  }

  private store(operation: number, a: Node, b: Node, result: Node): Node {
    const { cache } = this;
    const at = (hash(operation, a, b) << 2) & (cache.length - 1);
    cache[at] = operation;
    cache[at + 1] = a;
    cache[at + 2] = b;
    cache[at + 3] = result;
    return result;
  }

  union(a: Node, b: Node): Node {
    if (a === b || b === EMPTY) return a;
    if (a === EMPTY) return b;
    return a < b ? this.combine(UNION, a, b) : this.combine(UNION, b, a);
  }

  intersection(a: Node, b: Node): Node {
    if (a === b || a === EMPTY) return a;
    return b === EMPTY ? b : this.combine(INTERSECTION, a, b);
  }

  difference(a: Node, b: Node): Node {
    if (a === b || a === EMPTY) return EMPTY;
    return b === EMPTY ? a : this.combine(DIFFERENCE, a, b);
  }

  private combine(operation: number, first: Node, second: Node): Node {
    const known = this.cached(operation, first, second);
    if (known !== undefined) return known;
    const start = this.edges.length;
    let [a, b] = [first, second];
    while (a !== EMPTY && b !== EMPTY && a !== b) {
      const [left, right] = [this.value(a), this.value(b)];
      const value = Math.min(left, right);
      const [ours, theirs] = [left === value ? this.down(a) : EMPTY, right === value ? this.down(b) : EMPTY];
      this.edges.push(value, this.apply(operation, ours, theirs));
      if (left === value) a = this.right(a);
      if (right === value) b = this.right(b);
    }
    return this.remember(operation, first, second, this.finish(start, this.apply(operation, a, b)));
  }

  private apply(operation: number, a: Node, b: Node): Node {
    if (operation === UNION) return this.union(a, b);
    return operation === INTERSECTION ? this.intersection(a, b) : this.difference(a, b);
  }

  private growCache(): void {
    const old = this.cache;
    this.cache = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += 4)
      this.store(old[at] ?? 0, old[at + 1] ?? 0, old[at + 2] ?? 0, old[at + 3] ?? 0);
  }

  private grow(): void {
    if (this.isFull) this.budget.giveUp();
    const nodes = new Int32Array(2 * this.nodes.length);
    nodes.set(this.nodes);
    this.nodes = nodes;
    this.unique = new Int32Array(2 * this.unique.length);
    const mask = this.unique.length - 1;
    for (let node = END + 1; node < this.size; node++) {
      let at = hash(this.value(node), this.down(node), this.right(node)) & mask;
      while (this.unique[at]) at = (at + 1) & mask;
      this.unique[at] = node;
    }
  }
}
