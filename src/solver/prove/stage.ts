/**
 * A stage is some zones that lead to one another, such as an act between two one-way doors. Each has diagrams of its
 * own, in the order that suits it, and hands on to later stages the states in which it can be left.
 */

import { closure, getOrCreate, groupBy } from '../../collections.js';
import type { Id } from '../../world/story.js';
import type { Budget } from '../budget.js';
import { eitherOf, type Program, type Slot, signatureOf, testOf } from '../model/program.js';
import type { Relation } from './compiler.js';
import { type Diagrams, EMPTY, type Node } from './diagrams.js';
import type { Folding } from './fold.js';
import type { ZoneTransition } from './liveness.js';
import { orderFor } from './order.js';
import { Relations } from './relations.js';
import { Saturation } from './saturation.js';

/** The strongly connected components that follow from a zone, each before any that it leads to. */
export function stagesFrom(start: Id, transitions: readonly ZoneTransition[], budget: Budget): Set<Id>[] {
  const leaving = groupBy(
    transitions.filter(({ from, to }) => from !== to),
    ({ from }) => from,
  );
  const onward = new Map<Id, Set<Id>>();
  const onwardFrom = (zone: Id) =>
    getOrCreate(onward, zone, () => {
      const zones = closure(zone, (each) => leaving.get(each)?.map(({ to }) => to) ?? []);
      budget.spend(zones.size / 2);
      return zones;
    });
  const zones = [...onwardFrom(start)].sort((a, b) => onwardFrom(b).size - onwardFrom(a).size);
  const firstOfStage = (zone: Id) => zones.find((each) => onwardFrom(zone).has(each));
  return [...groupBy(zones, firstOfStage).values()].map((stage) => new Set(stage));
}

/** Some transitions: those that stay within a stage, and those that leave it. */
interface Moves {
  readonly within: Saturation;
  readonly exits: readonly Relation[];
}

export class Stage {
  readonly relations: Relations;
  /** The stages that it leads straight to. */
  readonly next = new Set<Stage>();
  /** The states in which it begins. */
  entries = EMPTY;
  reachable = EMPTY;
  winnable = EMPTY;
  /** Of the states that may be winnable, those that surely are. */
  sure = EMPTY;
  private readonly possibleMoves: Moves;
  private readonly sureMoves: Moves;

  constructor(
    readonly zones: ReadonlySet<Id>,
    private readonly folding: Folding,
    private readonly diagrams: Diagrams,
    private readonly budget: Budget,
  ) {
    this.relations = new Relations(diagrams, orderFor(folding, zones, budget), budget);
    this.possibleMoves = this.movesAmong(folding.transitions);
    this.sureMoves = folding.isSure ? this.possibleMoves : this.movesAmong(folding.sureTransitions);
  }

  /** Each slot, with the nodes made in firing the transitions that start from it. */
  get work(): [Slot, number][] {
    return this.relations.levels.map((slot, depth) => [slot, this.possibleMoves.within.work[depth] ?? 0]);
  }

  /** Finds the reachable states, once the earlier stages have given it all its entries. */
  explore(): void {
    const { diagrams, relations, possibleMoves } = this;
    this.reachable ||= possibleMoves.within.successors(this.entries);
    // A dash leaves with the timers further on than any one possible move does.
    const exits = [...new Set([...possibleMoves.exits, ...this.sureMoves.exits])];
    const departures = this.unionOf(exits, (exit) => relations.image(exit, this.reachable));
    for (const stage of this.next) {
      const isInside = eitherOf([...stage.zones].map((zone) => [testOf(this.folding.model.room, zone)]));
      const arrivals = stage.relations.adopt(relations, this.where(isInside, departures));
      stage.entries = diagrams.union(stage.entries, arrivals);
    }
  }

  /** Finds the winnable states, once the later stages have found theirs. */
  judge(): void {
    const won = this.where(this.folding.model.goal, this.reachable);
    this.sure ||= this.leadingTo(won, ({ sure }) => sure, this.sureMoves);
    this.winnable = this.folding.isSure
      ? this.sure
      : this.leadingTo(this.sure, ({ winnable }) => winnable, this.possibleMoves);
  }

  /** The states that a move made here may end in, from which there is no win. */
  doomed(): Node {
    const doomedIn = ({ reachable, winnable }: Stage) => this.diagrams.difference(reachable, winnable);
    return this.diagrams.union(doomedIn(this), this.beyond(doomedIn));
  }

  where(question: Program, set: Node): Node {
    return this.relations.image(this.relations.compile(question), set);
  }

  /** The states that can reach some here, or some in the next stages. */
  private leadingTo(here: Node, later: (stage: Stage) => Node, { within, exits }: Moves): Node {
    const { diagrams, relations, reachable } = this;
    const beyond = this.beyond(later);
    const leaving = this.unionOf(exits, (exit) => relations.preimage(exit, reachable, beyond));
    return within.predecessors(diagrams.union(here, leaving), reachable);
  }

  /** Some of the entries of the next stages, in the order of this one. */
  private beyond(some: (stage: Stage) => Node): Node {
    return this.unionOf([...this.next], (stage) =>
      this.relations.adopt(stage.relations, this.diagrams.intersection(stage.entries, some(stage))),
    );
  }

  private unionOf<Item>(items: readonly Item[], setOf: (item: Item) => Node): Node {
    return items.reduce((all, item) => this.diagrams.union(all, setOf(item)), EMPTY);
  }

  private movesAmong(transitions: readonly ZoneTransition[]): Moves {
    const { zones, diagrams, relations, budget } = this;
    const { room } = this.folding.model;
    const bodyOf = ({ program }: ZoneTransition) =>
      program.filter((each) => each.kind !== 'is' || each.slot !== room);
    const compiled = (stays: boolean) => {
      const own = transitions.filter(({ from, to }) => zones.has(from) && zones.has(to) === stays);
      // What is the same in several zones, such as waiting, is one relation.
      return [...groupBy(own, (each) => bodyOf(each).map(signatureOf).join()).values()].map((alike) => {
        const [first, second] = alike as [ZoneTransition, ...ZoneTransition[]];
        const elsewhere = [...zones].filter((zone) => !alike.some(({ from }) => from === zone));
        budget.spend(2 * first.program.length);
        return relations.compile(
          second ? [...elsewhere.map((zone) => testOf(room, zone, false)), ...bodyOf(first)] : first.program,
        );
      });
    };
    return { within: new Saturation(diagrams, relations, compiled(true), budget), exits: compiled(false) };
  }
}
