/**
 * Compiles folded programs to relations. A relation is itself a decision diagram, made only as far as it is used: for
 * each value at its first level it has edges, to what it may leave there and what it then has left to do below.
 */

import { getOrCreate, groupBy } from '../../collections.js';
import type { Budget } from '../budget.js';
import {
  type Instruction,
  isTest,
  type Leaf,
  leavesOf,
  outcomeOf,
  type Program,
  type Slot,
  type SlotValue,
  signatureOf,
} from '../model/program.js';
import type { Diagrams, Operations } from './diagrams.js';

interface Edge {
  readonly value: number;
  readonly rest: Relation;
}

type Shape =
  /** A straight run, from the top level down. */
  | { readonly kind: 'block'; readonly leaves: readonly Leaf[] }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly Relation[] };

/** Those that are alike are one, and so share their cached results. */
export type Relation = Shape &
  Operations & {
    /** The first level that it touches. */
    readonly depth: number;
    readonly edges: Map<number, readonly Edge[]>;
  };

/** Whether a relation may change the value at a depth that it does not reach above. */
export function writesAt(relation: Relation, depth: number): boolean {
  if (relation.depth > depth) return false;
  return relation.kind === 'block'
    ? relation.leaves.some((leaf) => !isTest(leaf) && leaf.slot === relation.leaves[0]?.slot)
    : relation.parts.some((part) => writesAt(part, depth));
}

/** A counter stops at its limits, so only what is added in one direction can be summed, or done in any order. */
const addAlike = (a: Leaf, b: Leaf) =>
  a.kind === 'add' && b.kind === 'add' && a.slot === b.slot && a.value > 0 === b.value > 0;

const commute = (some: readonly Leaf[], others: readonly Leaf[]) =>
  some.every((a) => others.every((b) => a.slot !== b.slot || (isTest(a) && isTest(b)) || addAlike(a, b)));

export class Relations {
  /** The values that have been met, by the numbers under which the diagrams hold them. */
  readonly values: SlotValue[] = [];
  private readonly numbers = new Map<SlotValue, number>();
  private readonly depths: ReadonlyMap<Slot, number>;
  private readonly relations = new Map<string, Relation>();

  constructor(
    private readonly diagrams: Diagrams,
    /** From the top of the diagrams down. */
    readonly levels: readonly Slot[],
    private readonly budget: Budget,
  ) {
    this.depths = new Map(levels.map((slot, depth) => [slot, depth]));
  }

  compile(program: Program): Relation {
    return this.sequence(
      this.topDown(program).map((each) =>
        each.kind === 'choice'
          ? this.choice(each.branches.map((branch) => this.compile(branch)))
          : this.block([each]),
      ),
    );
  }

  edgesOf(relation: Relation, depth: number, value: number): readonly Edge[] {
    if (relation.depth > depth) return [{ value, rest: relation }];
    return getOrCreate(relation.edges, value, () => {
      switch (relation.kind) {
        case 'block': {
          const own = relation.leaves.filter(({ slot }) => this.depthOf(slot) === depth);
          const after = outcomeOf(own, this.values[value]);
          if (after === undefined) return [];
          return [{ value: this.numberOf(after), rest: this.block(relation.leaves.slice(own.length)) }];
        }
        case 'choice':
          return this.joined(relation.parts.flatMap((part) => this.edgesOf(part, depth, value)));
        case 'sequence':
          return this.edgesThrough(relation.parts, depth, value);
      }
    });
  }

  numberOf(value: SlotValue): number {
    return getOrCreate(this.numbers, value, () => this.values.push(value) - 1);
  }

  depthOf(slot: Slot): number {
    return this.depths.get(slot) ?? 0;
  }

  private edgesThrough(parts: readonly Relation[], depth: number, start: number): readonly Edge[] {
    const at = parts.findIndex((part) => part.depth === depth);
    const part = parts[at];
    if (!part) return [{ value: start, rest: this.sequence(parts) }];
    const after = this.sequence(parts.slice(at + 1));
    return this.joined(
      this.edgesOf(part, depth, start).flatMap((first) =>
        this.edgesOf(after, depth, first.value).map(({ value, rest }) => ({
          value,
          rest: this.sequence([...parts.slice(0, at), first.rest, rest]),
        })),
      ),
    );
  }

  /** One edge to each value. */
  private joined(edges: readonly Edge[]): Edge[] {
    return [...groupBy(edges, ({ value }) => value)].map(([value, alike]) => ({
      value,
      rest: this.choice(alike.map(({ rest }) => rest)),
    }));
  }

  /** With choices in the order in which they will be settled, where that is all the same. The weights in a bag then come to one sum. */
  private topDown(program: Program): Program {
    const sorted: { instruction: Instruction; leaves: Leaf[]; depth: number }[] = [];
    for (const instruction of program) {
      const leaves = leavesOf([instruction]);
      const depth = leaves.reduce((least, { slot }) => Math.min(least, this.depthOf(slot)), Infinity);
      const last = sorted.findLastIndex(
        (earlier) =>
          [instruction, earlier.instruction].some(({ kind }) => kind !== 'choice') ||
          earlier.depth <= depth ||
          !commute(earlier.leaves, leaves),
      );
      sorted.splice(last + 1, 0, { instruction, leaves, depth });
    }
    return sorted.map(({ instruction }) => instruction);
  }

  private choice(branches: readonly Relation[]): Relation {
    const parts = new Set(branches.flatMap((each) => (each.kind === 'choice' ? each.parts : each)));
    return this.compound(
      'choice',
      [...parts].sort((a, b) => a.forward - b.forward),
    );
  }

  private sequence(steps: readonly Relation[]): Relation {
    const parts: Relation[] = [];
    for (const step of steps.flatMap((each) => (each.kind === 'sequence' ? each.parts : each))) {
      const last = parts.at(-1);
      if (step.kind === 'block' && last?.kind === 'block')
        parts.splice(-1, 1, this.block([...last.leaves, ...step.leaves]));
      else if (step.depth < this.levels.length) parts.push(step);
    }
    return parts.length === 0 ? this.block([]) : this.compound('sequence', parts);
  }

  private compound(kind: 'sequence' | 'choice', parts: readonly Relation[]): Relation {
    const [first, second] = parts;
    if (first && !second) return first;
    const depth = parts.reduce((least, part) => Math.min(least, part.depth), this.levels.length - 1);
    return this.shared(`${kind} ${parts.map(({ forward }) => forward)}`, { kind, parts }, depth);
  }

  private block(run: readonly Leaf[]): Relation {
    const leaves: Leaf[] = [];
    for (const leaf of run.toSorted((a, b) => this.depthOf(a.slot) - this.depthOf(b.slot))) {
      const last = leaves.at(-1);
      if (leaf.kind === 'add' && last?.kind === 'add' && addAlike(last, leaf))
        leaves.splice(-1, 1, { ...leaf, value: last.value + leaf.value });
      else leaves.push(leaf);
    }
    const depth = leaves[0] ? this.depthOf(leaves[0].slot) : this.levels.length;
    return this.shared(`${leaves.map(signatureOf)}`, { kind: 'block', leaves }, depth);
  }

  private shared(key: string, shape: Shape, depth: number): Relation {
    this.budget.spend(1 + key.length / 20);
    const relation = () => ({ ...shape, depth, edges: new Map(), ...this.diagrams.newOperations() });
    return getOrCreate(this.relations, key, relation);
  }
}
