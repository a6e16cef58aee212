/** Every state that can be reached, and every one that can be won from: "no dead end" is the CTL formula AG EF won. */
import { getOrCreate } from '../../collections.js';
import type { State } from '../../world/state.js';
import type { Budget } from '../budget.js';
import { type Program, type Slot, type Test, type Valuation, valuationOf } from '../model/program.js';
import { Diagrams, EMPTY, END, type Node } from './diagrams.js';
import type { FoldedTransition, Folding } from './fold.js';
import { type Relation, Relations } from './relations.js';
import { Saturation } from './saturation.js';

/** A transition that can leave no way to win, and the states from which it does. */
export interface FatalTransition extends FoldedTransition {
  readonly isIntended: boolean;
  isFatalIn(state: State): boolean;
  /** What sets the nearest of those states apart from the start. */
  readonly nearest: Program;
}

export class StateSpace {
  private readonly diagrams: Diagrams;
  private readonly relations: Relations;
  private readonly compiled: ReadonlyMap<FoldedTransition, Relation>;
  private readonly saturation: Saturation;
  private reachable = EMPTY;
  private winnable = EMPTY;

  constructor(
    private readonly folding: Folding,
    private readonly start: Valuation,
    private readonly order: readonly Slot[],
    budget: Budget,
  ) {
    this.diagrams = new Diagrams(budget);
    this.relations = new Relations(this.diagrams, order);
    this.compiled = new Map(
      folding.transitions.map((each) => {
        budget.spend(2 * each.program.length);
        return [each, this.relations.compile(each.program)];
      }),
    );
    this.saturation = new Saturation(this.diagrams, this.relations, [...this.compiled.values()], budget);
  }

  /** If the budget runs out, another call makes use of the work done. */
  explore(): this {
    const { relations, saturation } = this;
    this.reachable ||= saturation.successors(relations.singleton(this.start));
    this.winnable = saturation.predecessors(
      this.where(this.folding.model.goal, this.reachable),
      this.reachable,
    );
    return this;
  }

  /** It has used all the memory that it may. */
  get isFull(): boolean {
    return this.diagrams.isFull;
  }

  /** The slots on which most work has gone, the worst first. */
  get costliest(): Slot[] {
    const work = (slot: Slot) => this.saturation.work[this.order.indexOf(slot)] ?? 0;
    return this.order.filter((slot) => work(slot) > 0).sort((a, b) => work(b) - work(a));
  }

  /** Nothing for a state that cannot be reached from the start. */
  canWin(state: State): boolean | undefined {
    return this.holdsIn(this.winnable, state) || (this.holdsIn(this.reachable, state) ? false : undefined);
  }

  /** Those that the author did not intend come first. */
  *fatalTransitions(): Generator<FatalTransition> {
    const { diagrams, relations, winnable } = this;
    const doomed = diagrams.difference(this.reachable, winnable);
    const intended = this.where(this.folding.intended, doomed);
    for (const [targets, isIntended] of [
      [diagrams.difference(doomed, intended), false],
      [intended, true],
    ] as const) {
      for (const [transition, relation] of targets === EMPTY ? [] : this.compiled) {
        const sources = relations.preimage(relation, winnable, targets);
        if (sources === EMPTY) continue;
        yield {
          ...transition,
          isIntended,
          isFatalIn: (state) => this.holdsIn(sources, state),
          nearest: this.nearestIn(sources).filter(
            ({ slot }) => !this.folding.liveness.isDead(slot, transition.from),
          ),
        };
      }
    }
  }

  private holdsIn(set: Node, state: State): boolean {
    return this.relations.contains(set, this.folding.abstract(valuationOf(this.folding.model, state)));
  }

  private where(question: Program, set: Node): Node {
    return this.relations.image(this.relations.compile(question), set);
  }

  /** Tests for the state of a set that differs from the start in the fewest slots. */
  private nearestIn(set: Node): Test[] {
    const { diagrams } = this;
    const nearest = new Map<Node, Test[]>([[END, []]]);
    const from = (list: Node, depth: number): Test[] =>
      getOrCreate(nearest, list, () => {
        const options: Test[][] = [];
        for (let node = list; node !== EMPTY; node = diagrams.right(node)) {
          const rest = from(diagrams.down(node), depth + 1);
          options.push([...this.departure(depth, diagrams.value(node)), ...rest]);
        }
        return options.reduce((best, option) => (option.length < best.length ? option : best));
      });
    return from(set, 0);
  }

  private departure(depth: number, number: number): Test[] {
    const level = this.relations.levels[depth];
    const value = level?.values[number];
    if (!level || value === undefined) return [];
    const { slot } = level;
    const first = this.start[slot.index];
    if (typeof value !== 'number')
      return value === first && slot !== this.folding.model.room
        ? []
        : [{ kind: 'is', slot, value, expected: true }];
    return value > Number(first) ? [{ kind: 'atLeast', slot, value, expected: true }] : [];
  }
}
