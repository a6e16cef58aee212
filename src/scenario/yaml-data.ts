import { isAlias, isMap, isScalar, isSeq, type ParsedNode } from 'yaml';
import type { Fault } from '../text/fault.js';
import { printable, quote } from '../text/printable.js';
import { DEEPEST_NESTING, type Syntax } from './yaml-syntax.js';

/** How much aliases may add to a file, counting 1 for each value and 1 for each 100 characters. */
const MOST_ALIASED = 100_000;

export type Path = readonly PropertyKey[];

// An object would move a key such as 101 to its front, and lose __proto__, so those get a mark.
const MARK = '\0';
const marked = (key: string) => (/^(?:\d+|__proto__)$/.test(key) ? MARK + key : key);
export const unmarked = (key: string) => key.replace(MARK, '');

/** The entries of a mapping, under their real keys and in the author's order. */
export function entriesOf<Value>(mapping: Readonly<Record<string, Value>>): [string, Value][] {
  return Object.entries(mapping).map(([key, value]) => [unmarked(key), value]);
}

interface Origin {
  readonly key?: ParsedNode;
  readonly value: ParsedNode | null;
}

const clean = (text: string) => printable(text).normalize('NFC').replace(/\n$/, '');

class Excess {
  constructor(readonly fault: Fault) {}
}

/** A YAML document as plain data that remembers where each value came from. */
export class YamlData {
  readonly faults: Fault[] = [];
  readonly value: unknown;
  private readonly origins = new Map<unknown, Map<PropertyKey, Origin>>();
  private readonly anchors = new Map<string, ParsedNode>();
  private aliased = 0;

  constructor(private readonly syntax: Syntax) {
    try {
      this.value = this.convert(syntax.root, 0);
    } catch (error) {
      if (!(error instanceof Excess)) throw error;
      this.faults.push(error.fault);
    }
  }

  /** Points at a path's value, or at its key if asked or if the value is a block or missing. */
  faultAt(path: Path, message: string, atKey = false): Fault {
    const { origin, exact } = this.trace(path);
    const node = exact && !atKey && isScalar(origin.value) ? origin.value : (origin.key ?? origin.value);
    return this.syntax.faultAt(node?.range[0] ?? 0, message);
  }

  /** Rereads a value such as 101 or true as the text that was written. Says whether there was one. */
  rereadAsText(path: Path): boolean {
    const { origin, exact, parent } = this.trace(path);
    const key = path.at(-1);
    if (!exact || key === undefined || !isScalar(origin.value) || !origin.value.source) return false;
    return Reflect.set(Object(parent), key, clean(origin.value.source));
  }

  private trace(path: Path): { origin: Origin; exact: boolean; parent?: unknown } {
    let origin: Origin = { value: this.syntax.root };
    let parent: unknown;
    let value = this.value;
    for (const key of path) {
      const next = this.origins.get(value)?.get(key);
      if (!next) return { origin, exact: false };
      [origin, parent, value] = [next, value, Reflect.get(Object(value), key)];
    }
    return { origin, exact: true, parent };
  }

  private convert(node: ParsedNode | null, depth: number, alias?: ParsedNode): unknown {
    if (!node) return undefined;
    if (alias) this.charge(alias, node, depth);
    else if (node.anchor) this.anchors.set(node.anchor, node);
    if (isAlias(node)) {
      const target = this.anchors.get(node.source);
      if (!target) this.complain(node, `no anchor is called ${quote(node.source)}`);
      return this.convert(target ?? null, depth + 1, alias ?? node);
    }
    if (isScalar(node)) {
      if (typeof node.value === 'number' || typeof node.value === 'boolean') return node.value;
      return node.value === null ? undefined : clean(node.source);
    }
    if (isSeq<ParsedNode>(node)) {
      const items = node.items.map((item) => this.convert(item, depth + 1, alias));
      this.origins.set(items, new Map(node.items.map((value, index) => [index, { value }])));
      return items;
    }
    return isMap<ParsedNode, ParsedNode | null>(node) ? this.mapping(node.items, depth, alias) : undefined;
  }

  private mapping(pairs: readonly Required<Origin>[], depth: number, alias?: ParsedNode): object {
    const mapping: Record<string, unknown> = Object.create(null);
    const origins = new Map<PropertyKey, Origin>();
    const inherited: unknown[] = [];
    for (const pair of pairs) {
      const name = isScalar(pair.key) ? clean(pair.key.source).trim() : '';
      const value = this.convert(pair.value, depth + 1, alias);
      if (name === '<<') inherited.push(...[value].flat());
      else if (!name) this.complain(pair.key, 'a key must be a word');
      else if (origins.has(marked(name))) this.complain(pair.key, `${quote(name)} appears twice`);
      else {
        mapping[marked(name)] = value;
        origins.set(marked(name), pair);
      }
    }
    for (const [key, value] of inherited.flatMap((base) => Object.entries(Object(base))))
      mapping[key] ??= value;
    this.origins.set(mapping, origins);
    return mapping;
  }

  private charge(alias: ParsedNode, node: ParsedNode, depth: number): void {
    this.aliased += 1 + (isScalar(node) ? node.source.length / 100 : 0);
    if (this.aliased <= MOST_ALIASED && depth <= DEEPEST_NESTING) return;
    const excess =
      depth > DEEPEST_NESTING ? `${DEEPEST_NESTING} levels of nesting` : `${MOST_ALIASED} values`;
    throw new Excess(this.syntax.faultAt(alias.range[0], `aliases expand to more than ${excess}`));
  }

  private complain(node: ParsedNode | null, message: string): void {
    this.faults.push(this.syntax.faultAt(node?.range[0] ?? 0, message));
  }
}
