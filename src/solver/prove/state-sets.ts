/** Sets of states in one order of levels, and where relations lead from them. */

import { getOrCreate } from '../../collections.js';
import type { Valuation } from '../model/model.js';
import type { Program, Slot } from '../model/program.js';
import { type Diagrams, EMPTY, END, type Node } from './diagrams.js';
import type { Relation, Relations } from './relations.js';

export class StateSets {
  constructor(
    private readonly diagrams: Diagrams,
    readonly relations: Relations,
  ) {}

  singleton(values: Valuation): Node {
    const { diagrams, relations } = this;
    const prepend = (rest: Node, { index }: Slot) => diagrams.node(relations.numberOf(values[index]), rest);
    return relations.levels.reduceRight(prepend, END);
  }

  contains(set: Node, values: Valuation): boolean {
    const { diagrams, relations } = this;
    const descend = (node: Node, { index }: Slot) => diagrams.reader(node)(relations.numberOf(values[index]));
    return relations.levels.reduce(descend, set) === END;
  }

  /** A set of states whose levels are in another's order, in this order. */
  adopt({ relations: other }: StateSets, set: Node): Node {
    const { diagrams, relations } = this;
    const depths = other.levels.map((slot) => relations.depthOf(slot));
    const adopted = new Map([[END, END]]);
    const from = (list: Node, depth: number): Node =>
      getOrCreate(adopted, list, () => {
        const place = depths.slice(depth).filter((each) => each < (depths[depth] ?? 0)).length;
        let result = EMPTY;
        for (let node = list; node !== EMPTY; node = diagrams.right(node)) {
          const value = relations.numberOf(other.values[diagrams.value(node)]);
          result = diagrams.union(
            result,
            diagrams.insert(from(diagrams.down(node), depth + 1), place, value),
          );
        }
        return result;
      });
    return from(set, 0);
  }

  /** The states of a set in which a question passes. */
  where(question: Program, set: Node): Node {
    return this.image(this.relations.compile(question), set);
  }

  /** Where a relation leads from a set, whose nodes are at `depth`. */
  image(relation: Relation, set: Node, depth = 0): Node {
    const { diagrams, relations } = this;
    if (relation.depth === relations.levels.length || set === EMPTY) return set;
    const known = diagrams.cached(relation.forward, set, EMPTY);
    if (known !== undefined) return known;
    let result = EMPTY;
    if (depth < relation.depth) {
      result = diagrams.map(set, (down) => this.image(relation, down, depth + 1));
    } else {
      const edges: [value: number, down: Node][] = [];
      for (let node = set; node !== EMPTY; node = diagrams.right(node))
        for (const { value, rest } of relations.edgesOf(relation, depth, diagrams.value(node)))
          edges.push([value, this.image(rest, diagrams.down(node), depth + 1)]);
      // From the largest value down, each goes on the front of the list.
      for (const [value, down] of edges.sort(([a], [b]) => b - a))
        result = diagrams.union(result, diagrams.node(value, down));
    }
    return diagrams.remember(relation.forward, set, EMPTY, result);
  }

  /** The states among `sources` from which a relation leads into `targets`. */
  preimage(relation: Relation, sources: Node, targets: Node, depth = 0): Node {
    const { diagrams, relations } = this;
    if (relation.depth === relations.levels.length || sources === EMPTY || targets === EMPTY)
      return diagrams.intersection(sources, targets);
    const known = diagrams.cached(relation.backward, sources, targets);
    if (known !== undefined) return known;
    const targetsAfter = diagrams.reader(targets);
    const result = diagrams.map(sources, (down, value) => {
      if (depth < relation.depth) return this.preimage(relation, down, targetsAfter(value), depth + 1);
      let found = EMPTY;
      for (const edge of relations.edgesOf(relation, depth, value))
        found = diagrams.union(found, this.preimage(edge.rest, down, targetsAfter(edge.value), depth + 1));
      return found;
    });
    return diagrams.remember(relation.backward, sources, targets, result);
  }
}
