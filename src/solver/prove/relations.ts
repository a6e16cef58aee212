/** Folded programs as operations on decision diagrams. */

import { getOrCreate, groupBy } from '../../collections.js';
import { added } from '../../rules/variables.js';
import { HERE } from '../../rules/world.js';
import type { Valuation } from '../model/model.js';
import {
  isTest,
  type Program,
  passes,
  type Slot,
  type SlotValue,
  signatureOf,
  type Test,
  type Write,
} from '../model/program.js';
import { type Diagrams, EMPTY, END, type Node, type Operations } from './diagrams.js';

const BLOCKED = -1;

/** What a run of tests and writes of one slot leaves of a value. Nothing, if a test fails. */
export function outcomeOf(instructions: readonly (Test | Write)[], start: SlotValue): SlotValue {
  let value = start;
  for (const each of instructions) {
    if (isTest(each) && !passes(each, value)) return undefined;
    if (each.kind === 'add' && each.slot.range) value = added(each.slot.range, Number(value), each.value);
    if (each.kind === 'set' && each.value !== HERE) value = each.value;
  }
  return value;
}

/** A straight run of instructions, from its first level down. Runs that end alike share their ends, and their cached results. */
interface Block extends Operations {
  readonly kind: 'block';
  readonly depth: number;
  readonly instructions: readonly (Test | Write)[];
  readonly outcomes: Map<number, number>;
  readonly rest?: Block;
}

interface Compound extends Operations {
  readonly kind: 'sequence' | 'choice';
  /** The first level that it touches. */
  readonly depth: number;
  readonly parts: readonly Relation[];
}

export type Relation = Block | Compound;

/** Whether a relation may change the value at a depth that it does not reach above. */
export function writesAt(relation: Relation, depth: number): boolean {
  if (relation.depth > depth) return false;
  return relation.kind === 'block'
    ? !relation.instructions.every(isTest)
    : relation.parts.some((part) => writesAt(part, depth));
}

export class Relations {
  /** The values that have been met, by the numbers under which the diagrams hold them. */
  readonly values: SlotValue[] = [];
  private readonly numbers = new Map<SlotValue, number>();
  private readonly depths: ReadonlyMap<Slot, number>;
  private readonly blocks = new Map<string, Block>();
  private readonly compounds = new Map<string, Compound>();

  constructor(
    private readonly diagrams: Diagrams,
    /** From the top of the diagrams down. */
    readonly levels: readonly Slot[],
  ) {
    this.depths = new Map(levels.map((slot, depth) => [slot, depth]));
  }

  singleton(values: Valuation): Node {
    const prepend = (rest: Node, { index }: Slot) => this.diagrams.node(this.numberOf(values[index]), rest);
    return this.levels.reduceRight(prepend, END);
  }

  contains(set: Node, values: Valuation): boolean {
    const descend = (node: Node, { index }: Slot) => this.diagrams.reader(node)(this.numberOf(values[index]));
    return this.levels.reduce(descend, set) === END;
  }

  /** A set of states whose levels are in another's order, in this order. */
  adopt(other: Relations, set: Node): Node {
    const { diagrams } = this;
    const depths = other.levels.map((slot) => this.depths.get(slot) ?? 0);
    const adopted = new Map([[END, END]]);
    const from = (list: Node, depth: number): Node =>
      getOrCreate(adopted, list, () => {
        const place = depths.slice(depth).filter((each) => each < (depths[depth] ?? 0)).length;
        let result = EMPTY;
        for (let node = list; node !== EMPTY; node = diagrams.right(node)) {
          const value = this.numberOf(other.values[diagrams.value(node)]);
          result = diagrams.union(
            result,
            diagrams.insert(from(diagrams.down(node), depth + 1), place, value),
          );
        }
        return result;
      });
    return from(set, 0);
  }

  compile(program: Program): Relation {
    const parts: Relation[] = [];
    let run: (Test | Write)[] = [];
    const endRun = () => {
      const block = this.block(run);
      if (block) parts.push(block);
      run = [];
    };
    for (const instruction of program) {
      if (instruction.kind !== 'choice') run.push(instruction);
      else {
        endRun();
        const branches = instruction.branches.map((branch) => this.compile(branch));
        parts.push(
          this.compound(
            'choice',
            branches.sort((a, b) => a.depth - b.depth),
          ),
        );
      }
    }
    endRun();
    return this.compound('sequence', parts);
  }

  /** Where a relation leads from a set, whose nodes are at `depth`. */
  image(relation: Relation | undefined, set: Node, depth = 0): Node {
    if (!relation || set === EMPTY) return set;
    const { diagrams } = this;
    const known = diagrams.cached(relation.forward, set, EMPTY);
    if (known !== undefined) return known;
    let result = EMPTY;
    if (depth < relation.depth) {
      result = diagrams.map(set, (down) => this.image(relation, down, depth + 1));
    } else if (relation.kind === 'block') {
      const edges: [value: number, down: Node][] = [];
      for (let node = set; node !== EMPTY; node = diagrams.right(node)) {
        const value = this.outcome(relation, diagrams.value(node));
        if (value !== BLOCKED) edges.push([value, this.image(relation.rest, diagrams.down(node), depth + 1)]);
      }
      // From the largest value down, each goes on the front of the list.
      for (const [value, down] of edges.sort(([a], [b]) => b - a))
        result = diagrams.union(result, diagrams.node(value, down));
    } else if (relation.kind === 'choice') {
      for (const part of relation.parts) result = diagrams.union(result, this.image(part, set, depth));
    } else {
      result = relation.parts.reduce((states, part) => this.image(part, states, depth), set);
    }
    return diagrams.remember(relation.forward, set, EMPTY, result);
  }

  /** The states among `sources` from which a relation leads into `targets`. */
  preimage(relation: Relation | undefined, sources: Node, targets: Node, depth = 0): Node {
    const { diagrams } = this;
    if (!relation || sources === EMPTY || targets === EMPTY) return diagrams.intersection(sources, targets);
    const known = diagrams.cached(relation.backward, sources, targets);
    if (known !== undefined) return known;
    let result = EMPTY;
    if (depth < relation.depth || relation.kind === 'block') {
      const block = depth === relation.depth && relation.kind === 'block' ? relation : undefined;
      const targetsAfter = diagrams.reader(targets);
      result = diagrams.map(sources, (down, value) => {
        const after = targetsAfter(block ? this.outcome(block, value) : value);
        return this.preimage(block ? block.rest : relation, down, after, depth + 1);
      });
    } else if (relation.kind === 'choice') {
      for (const part of relation.parts)
        result = diagrams.union(result, this.preimage(part, sources, targets, depth));
    } else {
      const stages = [sources];
      for (const part of relation.parts.slice(0, -1))
        stages.push(this.image(part, stages.at(-1) ?? EMPTY, depth));
      const stepBack = (after: Node, part: Relation, at: number) =>
        this.preimage(part, stages[at] ?? EMPTY, after, depth);
      result = diagrams.intersection(sources, relation.parts.reduceRight(stepBack, targets));
    }
    return diagrams.remember(relation.backward, sources, targets, result);
  }

  /** What a relation does below a depth that it only reads, given the value there. Nothing, if that value blocks it. */
  given(relation: Relation, depth: number, value: number): Relation | undefined {
    if (relation.depth > depth) return relation;
    if (relation.kind === 'block')
      return this.outcome(relation, value) === BLOCKED ? undefined : (relation.rest ?? this.compile([]));
    const parts = relation.parts.flatMap((part) => this.given(part, depth, value) ?? []);
    const needed = relation.kind === 'sequence' ? relation.parts.length : 1;
    return parts.length < needed ? undefined : this.compound(relation.kind, parts);
  }

  private numberOf(value: SlotValue): number {
    return getOrCreate(this.numbers, value, () => this.values.push(value) - 1);
  }

  private outcome({ instructions, outcomes }: Block, value: number): number {
    return getOrCreate(outcomes, value, () => {
      const after = outcomeOf(instructions, this.values[value]);
      return after === undefined ? BLOCKED : this.numberOf(after);
    });
  }

  /** Neighbouring parts that lie deeper than the rest are made one, so that the levels above them are passed only once. */
  private compound(kind: Compound['kind'], all: readonly Relation[]): Relation {
    const [first, second] = all;
    if (first && !second) return first;
    const depth = all.reduce((least, part) => Math.min(least, part.depth), this.levels.length - 1);
    const runs: Relation[][] = [];
    for (const [index, part] of all.entries()) {
      if (part.depth > depth && (all[index - 1]?.depth ?? 0) > depth) runs.at(-1)?.push(part);
      else runs.push([part]);
    }
    const parts = runs.map((run) => this.compound(kind, run));
    const key = `${kind} ${parts.map(({ forward }) => forward)}`;
    return getOrCreate(this.compounds, key, () => ({ kind, depth, parts, ...this.diagrams.newOperations() }));
  }

  private block(run: readonly (Test | Write)[]): Block | undefined {
    const { diagrams } = this;
    const byDepth = [...groupBy(run, ({ slot }) => this.depths.get(slot) ?? 0)].sort(([a], [b]) => b - a);
    return byDepth.reduce<Block | undefined>((rest, [depth, instructions]) => {
      const key = `${instructions.map(signatureOf)} ${rest?.forward}`;
      const block = { kind: 'block', depth, instructions, rest } as const;
      return getOrCreate(this.blocks, key, () => ({
        ...block,
        outcomes: new Map(),
        ...diagrams.newOperations(),
      }));
    }, undefined);
  }
}
