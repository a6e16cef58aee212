/**
 * The delete relaxation: the game as it would be if whatever once held went on holding. What is out of reach even
 * then is out of reach, and otherwise a relaxed plan says what to try next (the FF heuristic, over additive costs).
 */

import FlatQueue from 'flatqueue';
import { closure, getOrCreate } from '../../collections.js';
import { HERE } from '../../rules/world.js';
import type { Budget } from '../budget.js';
import { isRoom, type Model, type Transition, type Valuation } from '../model/model.js';
import { outcomeOf, type Program, passes, type Slot, type Test } from '../model/program.js';
import { type Fact, type Operator, RelaxedGraph, type Step, writesTo } from './relaxed-graph.js';

/** A shunned transition is used only where nothing else will do, and counts as this many deeds. */
export const SHUNNED = { cost: 10_000, deeds: 10 };

const NONE: ReadonlySet<Transition> = new Set();

export interface Estimate {
  /** How many there are to do. */
  readonly deeds: number;
  readonly walks: number;
  /** The deeds of the relaxed plan, and any others that would make room for them. */
  readonly steps: readonly Step[];
}

/** How far a counter must move to pass a test. */
function gapTo({ slot, value, expected }: Test, values: Valuation): number {
  const gap = Number(value) - Number(values[slot.index]);
  return expected ? gap : 1 - gap;
}

/** An operator that only adds, such as a blow in a fight, can be repeated until a test passes. */
function timesToPass(test: Test, { writes: [write, other] }: Operator, values: Valuation): number {
  return !other && write?.kind === 'add'
    ? Math.max(1, Math.ceil(gapTo(test, values) / Math.abs(write.value)))
    : 1;
}

export class Relaxation {
  readonly graph: RelaxedGraph;
  private readonly queue = new FlatQueue<Fact>();
  private initial: Fact[] = [];

  /** Only the `goals` can be asked for later. */
  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
    goals: readonly Program[],
  ) {
    this.graph = new RelaxedGraph(model, budget, goals);
  }

  /** Nothing if the goal is out of reach. */
  estimate(values: Valuation, goal: Program, shunned = NONE): Estimate | undefined {
    const target = this.graph.goals.get(goal);
    this.propagate(values, shunned, target);
    return target && target.cost < Infinity ? this.extract(target, values, shunned) : undefined;
  }

  /** The facts that could come to hold. */
  reachFrom(values: Valuation): Set<Fact> {
    this.propagate(values, NONE);
    return new Set(this.graph.facts.filter(({ cost }) => cost < Infinity));
  }

  /** The facts of the last evaluation's state, but for where the player is. */
  get given(): Fact[] {
    this.budget.spend(this.initial.length / 30);
    return this.initial.filter(({ test }) => test?.slot !== this.model.room);
  }

  private reach(fact: Fact, cost: number, supporter?: Operator): void {
    const winsTie = !!supporter?.cost && cost === fact.cost && supporter.rank <= (fact.supporter?.rank ?? 0);
    if (cost < fact.cost) this.queue.push(fact, cost);
    else if (!winsTie) return;
    fact.cost = cost;
    fact.supporter = supporter;
  }

  private apply(operator: Operator, values: Valuation): void {
    for (const fact of operator.gives) {
      const times = fact.test?.kind === 'atLeast' ? timesToPass(fact.test, operator, values) : 1;
      this.reach(fact, operator.total + times - 1, operator);
    }
  }

  /** Dijkstra's algorithm over facts, as far as the target. */
  private propagate(values: Valuation, shunned: ReadonlySet<Transition>, target?: Fact): void {
    const { queue } = this;
    const room = values[this.model.room.index];
    this.budget.spend(5 + (this.graph.facts.length + this.graph.operators.length) / 12);
    queue.clear();
    this.initial = [];
    const lying = new Map<Fact, Fact[]>();
    for (const fact of this.graph.facts) {
      const { test } = fact;
      fact.cost = Infinity;
      fact.supporter = undefined;
      if (!test) continue;
      const value = values[test.slot.index];
      if (passes(test, value, room)) this.initial.push(fact);
      else if (test.value === HERE && isRoom(this.model, value))
        getOrCreate(lying, this.graph.holding(this.model.room, value), () => []).push(fact);
    }
    for (const fact of this.initial) this.reach(fact, 0);
    for (const operator of this.graph.operators) {
      operator.unmet = operator.needs.length;
      const isShunned = shunned.size > 0 && operator.step && shunned.has(operator.step.transition);
      operator.total = operator.cost + (isShunned ? SHUNNED.cost : 0);
    }
    for (const operator of this.graph.operators) if (operator.unmet === 0) this.apply(operator, values);
    for (let cost = queue.peekValue(); cost !== undefined; cost = queue.peekValue()) {
      const fact = queue.pop();
      if (!fact || cost > fact.cost) continue;
      if (fact === target) return;
      for (const here of lying.get(fact) ?? []) this.reach(here, cost, fact.supporter);
      for (const operator of fact.consumers) {
        operator.total += cost;
        if (--operator.unmet === 0) this.apply(operator, values);
      }
    }
  }

  /** What getting ready for an operator adds to a counter. */
  private outlayFor(operator: Operator, slot: Slot): number {
    const chain = closure(operator, ({ needs }) =>
      needs.flatMap(({ supporter, test }) => (supporter && test?.kind !== 'atLeast' ? supporter : [])),
    );
    this.budget.spend(chain.size / 2);
    const writes = [...chain].slice(1).flatMap((each) => writesTo(slot, each));
    return writes.reduce((sum, write) => sum + (write.kind === 'add' ? write.value : 0), 0);
  }

  /** The operators that would bring a counter to pass a test, the best value first, and how often each is needed. */
  private suppliersOf(test: Test, values: Valuation): [Operator, times: number][] {
    const { slot } = test;
    const sign = test.expected ? 1 : -1;
    let gap = gapTo(test, values);
    const value = Number(values[slot.index]);
    const offers = (this.graph.adders.get(test) ?? []).flatMap((operator) => {
      const amount = sign * (Number(outcomeOf(writesTo(slot, operator), value)) - value);
      if (operator.unmet > 0 || amount <= 0) return [];
      const times = timesToPass(test, operator, values);
      return { operator, amount, times, worth: Math.min(gap, amount * times) / (operator.total + times) };
    });
    this.budget.spend(offers.length / 5);
    const suppliers: [Operator, number][] = [];
    for (const { operator, amount, times } of offers.sort((a, b) => b.worth - a.worth)) {
      // Any that could be used at once is worth a try in place of those chosen.
      if (gap <= 0 && operator.total === operator.cost) suppliers.push([operator, 0]);
      const gain = gap > 0 ? amount + sign * this.outlayFor(operator, slot) : 0;
      if (gain > 0) suppliers.push([operator, times]);
      gap -= Math.max(0, gain) * times;
    }
    return suppliers;
  }

  private extract(target: Fact, values: Valuation, shunned: ReadonlySet<Transition>): Estimate {
    const used = new Map<Operator, number>();
    const spares: Step[] = [];
    const needed = new Set([target]);
    const use = (operator: Operator, times: number) => {
      for (const fact of times > 0 ? operator.needs : []) needed.add(fact);
      if (times > 0) used.set(operator, Math.max(times, used.get(operator) ?? 0));
      else if (operator.step) spares.push(operator.step);
    };
    for (const { supporter, test } of needed) {
      if (!supporter) continue;
      if (test?.kind !== 'atLeast') use(supporter, 1);
      else for (const [operator, times] of this.suppliersOf(test, values)) use(operator, times);
    }
    const placed = new Set(
      [...used.keys()].flatMap(({ step }) => (step?.room === undefined ? [] : [step.transition])),
    );
    const steps = new Set<Step>();
    let [deeds, walks] = [0, 0];
    for (const [{ step, isWalk }, times] of used) {
      if (!step || (step.room === undefined && placed.has(step.transition))) continue;
      if (!isWalk && steps.has(step)) continue;
      if (isWalk) walks++;
      else deeds += times + (shunned.has(step.transition) ? SHUNNED.deeds : 0);
      if (!isWalk) steps.add(step);
    }
    return { deeds, walks, steps: [...steps, ...spares] };
  }
}
