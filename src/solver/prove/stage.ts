/**
 * A stage is some zones that lead to one another, such as an act between two one-way doors. Each has diagrams of its
 * own, in the order that suits it, and hands on to later stages the states in which it can be left.
 */

import { closure, getOrCreate, groupBy } from '../../collections.js';
import type { Id } from '../../world/story.js';
import type { Budget } from '../budget.js';
import { eitherOf, type Slot, signatureOf, testOf } from '../model/program.js';
import { type Diagrams, EMPTY, type Node } from './diagrams.js';
import type { Folding } from './fold.js';
import type { ZoneTransition } from './liveness.js';
import { orderFor } from './order.js';
import { type Relation, Relations } from './relations.js';
import { Saturation } from './saturation.js';
import { StateSets } from './state-sets.js';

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
  readonly sets: StateSets;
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
    this.sets = new StateSets(diagrams, new Relations(diagrams, orderFor(folding, zones, budget), budget));
    this.possibleMoves = this.movesAmong(folding.transitions);
    this.sureMoves = folding.isSure ? this.possibleMoves : this.movesAmong(folding.sureTransitions);
  }

  /** Each slot, with the nodes made in firing the transitions that start from it. */
  get work(): [Slot, number][] {
    return this.sets.relations.levels.map((slot, depth) => [
      slot,
      this.possibleMoves.within.work[depth] ?? 0,
    ]);
  }

  /** Finds the reachable states, once the earlier stages have given it all its entries. */
  explore(): void {
    const { diagrams, sets, possibleMoves } = this;
    this.reachable ||= possibleMoves.within.successors(this.entries);
    // A dash leaves with the timers further on than any one possible move does.
    const exits = [...new Set([...possibleMoves.exits, ...this.sureMoves.exits])];
    const departures = this.unionOf(exits, (exit) => sets.image(exit, this.reachable));
    for (const stage of this.next) {
      const isInside = eitherOf([...stage.zones].map((zone) => [testOf(this.folding.model.room, zone)]));
      const arrivals = stage.sets.adopt(sets, sets.where(isInside, departures));
      stage.entries = diagrams.union(stage.entries, arrivals);
    }
  }

  /** Finds the winnable states, once the later stages have found theirs. */
  judge(): void {
    const won = this.sets.where(this.folding.model.goal, this.reachable);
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

  /** The states that can reach some here, or some in the next stages. */
  private leadingTo(here: Node, later: (stage: Stage) => Node, { within, exits }: Moves): Node {
    const { diagrams, sets, reachable } = this;
    const beyond = this.beyond(later);
    const leaving = this.unionOf(exits, (exit) => sets.preimage(exit, reachable, beyond));
    return within.predecessors(diagrams.union(here, leaving), reachable);
  }

  /** Some of the entries of the next stages, in the order of this one. */
  private beyond(some: (stage: Stage) => Node): Node {
    return this.unionOf([...this.next], (stage) =>
      this.sets.adopt(stage.sets, this.diagrams.intersection(stage.entries, some(stage))),
    );
  }

  private unionOf<Item>(items: readonly Item[], setOf: (item: Item) => Node): Node {
    return items.reduce((all, item) => this.diagrams.union(all, setOf(item)), EMPTY);
  }

  private movesAmong(transitions: readonly ZoneTransition[]): Moves {
    const { zones, diagrams, sets, budget } = this;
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
        return sets.relations.compile(
          second ? [...elsewhere.map((zone) => testOf(room, zone, false)), ...bodyOf(first)] : first.program,
        );
      });
    };
    return { within: new Saturation(diagrams, sets, compiled(true), budget), exits: compiled(false) };
  }
}
