/** Every state that can be reached, and every one that can be won from: "no dead end" is the CTL formula AG EF won. */

import { getOrCreate } from '../../collections.js';
import type { State } from '../../world/state.js';
import type { Id } from '../../world/story.js';
import type { Budget } from '../budget.js';
import { type Valuation, valuationOf } from '../model/model.js';
import { type Program, type Slot, type SlotValue, type Test, testOf } from '../model/program.js';
import { Diagrams, EMPTY, END, type Node } from './diagrams.js';
import type { FoldedTransition, Folding } from './fold.js';
import { Stage, stagesFrom } from './stage.js';

/** A transition that can leave no way to win, and the states from which it does. */
export interface FatalTransition extends FoldedTransition {
  readonly isIntended: boolean;
  isFatalIn(state: State): boolean;
  /** What sets the nearest of those states apart from the start. */
  readonly nearest: Program;
}

export class StateSpace {
  private readonly diagrams: Diagrams;
  private readonly stages: readonly Stage[];
  private readonly stageOf: ReadonlyMap<Id, Stage>;
  /** What is left to do, so that work which runs out of budget is taken up where it stopped. */
  private readonly tasks: Set<() => void>;

  constructor(
    readonly folding: Folding,
    private readonly start: Valuation,
    private readonly budget: Budget,
  ) {
    this.diagrams = new Diagrams(budget);
    this.stages = stagesFrom(this.zoneIn(start), folding.transitions, budget).map(
      (zones) => new Stage(zones, folding, this.diagrams, budget),
    );
    this.stageOf = new Map(this.stages.flatMap((stage) => [...stage.zones].map((zone) => [zone, stage])));
    for (const { from, to } of folding.transitions) {
      const [stage, next] = [this.stageOf.get(from), this.stageOf.get(to)];
      if (stage && next && next !== stage) stage.next.add(next);
    }
    const [first] = this.stages;
    if (first) first.entries = first.sets.singleton(start);
    this.tasks = new Set([
      ...this.stages.map((stage) => () => stage.explore()),
      ...this.stages.toReversed().map((stage) => () => stage.judge()),
    ]);
  }

  /** It gives up once it has used all the memory that it may. */
  explore(): this {
    for (const task of this.tasks) {
      if (this.diagrams.isFull) this.budget.giveUp();
      task();
      this.tasks.delete(task);
    }
    return this;
  }

  /** Whether it can say of every state if that can be won. */
  get isDecisive(): boolean {
    return this.stages.every(({ sure, winnable }) => sure === winnable);
  }

  /** The slots on which most work has gone, the worst first. */
  get costliest(): Slot[] {
    const work = this.stages.flatMap((stage) => stage.work).filter(([, nodes]) => nodes > 0);
    return work.sort(([, a], [, b]) => b - a).map(([slot]) => slot);
  }

  canReach(state: State): boolean {
    return this.holdsIn(state, ({ reachable }) => reachable);
  }

  /** Nothing for a state that cannot be reached from the start, or where it is a matter of time. */
  canWin(state: State): boolean | undefined {
    if (!this.holdsIn(state, ({ winnable }) => winnable)) return this.canReach(state) ? false : undefined;
    return this.isDecisive || this.holdsIn(state, ({ sure }) => sure) || undefined;
  }

  /** Those that the author did not intend come first. */
  *fatalTransitions(): Generator<FatalTransition> {
    for (const isIntended of [false, true])
      for (const stage of this.stages) yield* this.fatalIn(stage, isIntended);
  }

  private *fatalIn(stage: Stage, isIntended: boolean): Generator<FatalTransition> {
    const { folding } = this;
    const { sets, zones, winnable } = stage;
    const doomed = stage.doomed();
    const intended = sets.where(folding.intended, doomed);
    const targets = isIntended ? intended : this.diagrams.difference(doomed, intended);
    if (targets === EMPTY) return;
    for (const transition of folding.transitions.filter(({ from }) => zones.has(from))) {
      const sources = sets.preimage(sets.relations.compile(transition.program), winnable, targets);
      if (sources === EMPTY) continue;
      const isLive = ({ slot }: Test) => !folding.liveness.deadIn(transition.from).has(slot);
      const isFatalIn = (state: State) => this.holdsIn(state, (each) => (each === stage ? sources : EMPTY));
      yield { ...transition, isIntended, nearest: this.nearestIn(stage, sources).filter(isLive), isFatalIn };
    }
  }

  private zoneIn(values: Valuation): Id {
    return String(values[this.folding.model.room.index]);
  }

  private holdsIn(state: State, setOf: (stage: Stage) => Node): boolean {
    const values = this.folding.abstract(valuationOf(this.folding.model, state));
    const stage = this.stageOf.get(this.zoneIn(values));
    return !!stage?.sets.contains(setOf(stage), values);
  }

  /** Tests for the state of a set that differs from the start in the fewest slots. */
  private nearestIn({ sets: { relations } }: Stage, set: Node): Test[] {
    const { diagrams } = this;
    const nearest = new Map<Node, Test[]>([[END, []]]);
    const from = (list: Node, depth: number): Test[] =>
      getOrCreate(nearest, list, () => {
        const options: Test[][] = [];
        for (let node = list; node !== EMPTY; node = diagrams.right(node)) {
          const rest = from(diagrams.down(node), depth + 1);
          const departure = this.departure(relations.levels[depth], relations.values[diagrams.value(node)]);
          options.push([...departure, ...rest]);
        }
        return options.reduce((best, option) => (option.length < best.length ? option : best));
      });
    return from(set, 0);
  }

  private departure(slot: Slot | undefined, value: SlotValue): Test[] {
    if (!slot || value === undefined) return [];
    const first = this.start[slot.index];
    if (typeof value === 'number') {
      const expected = value > Number(first);
      return value === first
        ? []
        : [{ kind: 'atLeast', slot, value: expected ? value : value + 1, expected }];
    }
    return value === first && slot !== this.folding.model.room ? [] : [testOf(slot, value)];
  }
}
