/**
 * Ciardo's saturation: a set is closed under the transitions that touch only its lower levels before any that
 * reaches higher is tried. Diagrams stay near their final size, where breadth-first search makes them vast.
 *
 * A transition that only reads its top level is handed down, as whatever the value there leaves of it: the conditional
 * locality of Molnár and Majzik. So the things that go in a bag are each saturated at their own level, not the bag's.
 */

import { getOrCreate, groupBy } from '../../collections.js';
import type { Budget } from '../budget.js';
import { type Diagrams, EMPTY, END, type Node, type Operations } from './diagrams.js';
import { type Relation, writesAt } from './relations.js';
import type { StateSets } from './state-sets.js';

/** Each lever that is read further down may double the contexts. Past this many at a depth, no more is handed down from it. */
const MOST_CONTEXTS = 64;

/** The transitions that apply at a depth, given the values above it. */
interface Context extends Operations {
  readonly depth: number;
  readonly fired: readonly Relation[];
  readonly handedDown: readonly Relation[];
  /** The context at the next depth, for each value at this one. */
  readonly below: Context[];
}

export class Saturation {
  /** For each depth, the nodes made in firing its transitions, which shows where the work went. */
  readonly work: number[];
  private readonly byDepth: ReadonlyMap<number, readonly Relation[]>;
  private readonly contexts = new Map<number, Map<string, Context>>();

  constructor(
    private readonly diagrams: Diagrams,
    private readonly sets: StateSets,
    transitions: readonly Relation[],
    private readonly budget: Budget,
  ) {
    this.byDepth = groupBy(new Set(transitions), ({ depth }) => depth);
    this.work = sets.relations.levels.map(() => 0);
  }

  /** All the states that can be reached from a set. */
  successors(set: Node): Node {
    return this.saturate(set, EMPTY, this.contextOf(0, []));
  }

  /** All the states from which a set can be reached, among some that hold it and that nothing leads out of. */
  predecessors(set: Node, within: Node): Node {
    return this.saturate(set, within, this.contextOf(0, []));
  }

  /** Forwards if `within` is empty. */
  private saturate(set: Node, within: Node, context: Context): Node {
    if (set === EMPTY || set === END || set === within) return set;
    const { diagrams, sets } = this;
    const operation = context[within === EMPTY ? 'forward' : 'backward'];
    const known = diagrams.cached(operation, set, within);
    if (known !== undefined) return known;
    const { depth, fired: transitions } = context;
    let closed = this.saturateBelow(set, within, context);
    for (let fired = 0, idle = 0; idle < transitions.length && closed !== within; fired++) {
      const { size } = diagrams;
      this.budget.spend(0.1);
      const transition = transitions[fired % transitions.length] as Relation;
      const found =
        within === EMPTY
          ? sets.image(transition, closed, depth)
          : sets.preimage(transition, within, closed, depth);
      const isNew = diagrams.union(closed, found) !== closed;
      this.work[depth] = (this.work[depth] ?? 0) + diagrams.size - size;
      idle = isNew ? 0 : idle + 1;
      // The union of two saturated sets is saturated.
      if (isNew) closed = diagrams.union(closed, this.saturateBelow(found, within, context));
    }
    diagrams.remember(operation, closed, within, closed);
    return diagrams.remember(operation, set, within, closed);
  }

  private saturateBelow(set: Node, within: Node, context: Context): Node {
    const { diagrams } = this;
    const allowedAfter = diagrams.reader(within);
    return diagrams.map(set, (down, value) =>
      this.saturate(down, allowedAfter(value), this.after(context, value)),
    );
  }

  private after({ depth, handedDown, below }: Context, value: number): Context {
    below[value] ??= this.contextOf(
      depth + 1,
      handedDown.flatMap((each) => this.sets.relations.edgesOf(each, depth, value).map(({ rest }) => rest)),
    );
    return below[value];
  }

  private contextOf(depth: number, inherited: readonly Relation[]): Context {
    const known = getOrCreate(this.contexts, depth, () => new Map());
    this.budget.spend(1 + inherited.length / 3);
    const key = [...new Set(inherited.map(({ forward }) => forward))].sort().join();
    return getOrCreate(known, key, () => {
      const all = [...new Set([...(this.byDepth.get(depth) ?? []), ...inherited])];
      const mayHandDown = depth < this.sets.relations.levels.length - 1 && known.size < MOST_CONTEXTS;
      const isFired = (each: Relation) => (mayHandDown ? writesAt(each, depth) : each.depth === depth);
      return {
        depth,
        fired: all.filter(isFired),
        handedDown: all.filter((each) => !isFired(each)),
        below: [],
        ...this.diagrams.newOperations(),
      };
    });
  }
}
