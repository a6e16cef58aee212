/**
 * Ciardo's saturation: a set is closed under the transitions that touch only its lower levels before any that
 * reaches higher is tried. Diagrams stay near their final size, where breadth-first search makes them vast.
 */

import { groupBy } from '../../collections.js';
import type { Budget } from '../budget.js';
import { type Diagrams, EMPTY, END, type Node, type Operations } from './diagrams.js';
import type { Relation, Relations } from './relations.js';

export class Saturation {
  /** For each depth, the nodes made in firing its transitions, which shows where the work went. */
  readonly work: number[];
  private readonly byDepth: ReadonlyMap<number, readonly Relation[]>;
  private readonly operations: Operations;

  constructor(
    private readonly diagrams: Diagrams,
    private readonly relations: Relations,
    transitions: readonly Relation[],
    private readonly budget: Budget,
  ) {
    this.byDepth = groupBy(new Set(transitions), ({ depth }) => depth);
    this.work = relations.levels.map(() => 0);
    this.operations = diagrams.newOperations();
  }

  /** All the states that can be reached from a set. */
  successors(set: Node): Node {
    return this.saturate(set, EMPTY, 0);
  }

  /** All the states from which a set can be reached, among some that hold it and that nothing leads out of. */
  predecessors(set: Node, within: Node): Node {
    return this.saturate(set, within, 0);
  }

  /** Forwards if `within` is empty. */
  private saturate(set: Node, within: Node, depth: number): Node {
    if (set === EMPTY || set === END || set === within) return set;
    const { diagrams, relations } = this;
    const operation = this.operations[within === EMPTY ? 'forward' : 'backward'];
    const known = diagrams.cached(operation, set, within);
    if (known !== undefined) return known;
    const transitions = this.byDepth.get(depth) ?? [];
    let closed = this.saturateBelow(set, within, depth);
    for (let fired = 0, idle = 0; idle < transitions.length && closed !== within; fired++) {
      const { size } = diagrams;
      this.budget.spend(0.1);
      const transition = transitions[fired % transitions.length];
      const found =
        within === EMPTY
          ? relations.image(transition, closed, depth)
          : relations.preimage(transition, within, closed, depth);
      const isNew = diagrams.union(closed, found) !== closed;
      this.work[depth] = (this.work[depth] ?? 0) + diagrams.size - size;
      idle = isNew ? 0 : idle + 1;
      // The union of two saturated sets is saturated.
      if (isNew) closed = diagrams.union(closed, this.saturateBelow(found, within, depth));
    }
    diagrams.remember(operation, closed, within, closed);
    return diagrams.remember(operation, set, within, closed);
  }

  private saturateBelow(set: Node, within: Node, depth: number): Node {
    const { diagrams } = this;
    const allowedAfter = diagrams.reader(within);
    return diagrams.map(set, (down, value) => this.saturate(down, allowedAfter(value), depth + 1));
  }
}
