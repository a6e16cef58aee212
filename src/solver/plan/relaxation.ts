/**
 * The delete relaxation: the game as it would be if whatever once held went on holding. What is out of reach even
 * then is out of reach, and otherwise a relaxed plan says what to try next (the FF heuristic, over additive costs).
 */

import FlatQueue from 'flatqueue';
import { getOrCreate } from '../../collections.js';
import type { Value } from '../../rules/variables.js';
import { HERE } from '../../rules/world.js';
import type { Id } from '../../world/story.js';
import type { Budget } from '../budget.js';
import {
  asWalk,
  isTest,
  type Model,
  type Program,
  passes,
  type Slot,
  signatureOf,
  type Test,
  type Transition,
  type Valuation,
  type Write,
  writesOf,
} from '../model/program.js';

/** Waiting for luck is slower than walking. */
const COST_OF_CHANCE = 4;

/** That a thing with more places than this is not in one of them goes without saying. */
const FEW_PLACES = 8;

/** A test of a slot, or a point that a program may get to. The numbers are those of the latest evaluation. */
export class Fact {
  readonly consumers: Operator[] = [];
  cost = Infinity;
  supporter?: Operator;
  /** The evaluation that last put it in a relaxed plan. */
  plannedIn = 0;

  constructor(readonly test?: Test) {}
}

/** A transition, and where to use it if that is a matter of choice. */
export interface Step {
  readonly transition: Transition;
  readonly room?: Id;
}

interface Operator {
  readonly needs: readonly Fact[];
  readonly gives: Fact[];
  readonly writes: readonly Write[];
  readonly cost: number;
  readonly step?: Step;
  readonly isWalk?: boolean;
  /** Ties go to the first, which is the author's first wording. */
  readonly rank: number;
  unmet: number;
  total: number;
}

type Label = Pick<Operator, 'cost' | 'step' | 'isWalk'>;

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
  private readonly facts: Fact[] = [];
  private readonly operators: Operator[] = [];
  private readonly bySignature = new Map<string, Fact>();
  private readonly bySlot = new Map<Slot, Fact[]>();
  private readonly byValue = new Map<Slot, Map<Value | typeof HERE, Fact>>();
  private readonly goals: Map<Program, Fact>;
  private readonly adders = new Map<Slot, [Operator, number][]>();
  private readonly entries = new Map<Transition, Operator>();
  private readonly queue = new FlatQueue<Fact>();
  private initial: Fact[] = [];
  private evaluations = 0;

  /** Only the `goals` can be asked for later. */
  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
    goals: readonly Program[],
  ) {
    for (const slot of model.slots) {
      for (const value of slot.values)
        if (typeof value !== 'number' && value !== HERE) this.holding(slot, value);
    }
    for (const transition of model.transitions) {
      this.compile(transition.program, {
        step: { transition },
        cost: 1,
        isWalk: !!asWalk(model.room, transition),
      });
    }
    this.goals = new Map(goals.map((goal) => [goal, this.compile(goal, { cost: 0 })]));
    for (const operator of [...this.operators])
      for (const write of operator.writes) this.link(operator, write);
    for (const [slot, facts] of this.byValue) {
      const here = facts.get(HERE);
      for (const [room, there] of here ? facts : []) {
        if (here && this.isRoom(room) && slot.values.has(room))
          this.operator([there, this.holding(model.room, room)], { cost: 0 }).gives.push(here);
      }
    }
  }

  /** Nothing if the goal is out of reach. */
  estimate(values: Valuation, goal: Program, shunned = NONE): Estimate | undefined {
    const target = this.goals.get(goal);
    this.propagate(values, shunned, target);
    return target && target.cost < Infinity ? this.extract(target, values, shunned) : undefined;
  }

  /** Answers, until the next evaluation, whether a slot could come to hold a value. */
  reachFrom(values: Valuation): (slot: Slot, value: Value) => boolean {
    this.propagate(values, NONE);
    return (slot, value) => (this.byValue.get(slot)?.get(value)?.cost ?? Infinity) < Infinity;
  }

  /** Notes the facts of the last evaluation's state, and says whether any was not yet among those seen. */
  addsNovelty(seen: Set<Fact>): boolean {
    const before = seen.size;
    for (const fact of this.initial) if (fact.test?.slot !== this.model.room) seen.add(fact);
    this.budget.spend(this.initial.length / 30);
    return seen.size > before;
  }

  private isRoom(value: unknown): value is Id {
    return typeof value === 'string' && this.model.room.values.has(value);
  }

  private fact(test?: Test): Fact {
    const fact = new Fact(test);
    this.facts.push(fact);
    return fact;
  }

  private factFor(test: Test): Fact {
    if (test.kind === 'is' && test.expected) return this.holding(test.slot, test.value);
    return getOrCreate(this.bySignature, signatureOf(test), () => {
      const fact = this.fact(test);
      getOrCreate(this.bySlot, test.slot, () => []).push(fact);
      return fact;
    });
  }

  private holding(slot: Slot, value: Value | typeof HERE): Fact {
    const facts = getOrCreate(this.byValue, slot, () => new Map());
    return getOrCreate(facts, value, () => this.fact({ kind: 'is', slot, value, expected: true }));
  }

  private operator(
    needs: readonly Fact[],
    { cost, step, isWalk }: Label,
    writes: readonly Write[] = [],
  ): Operator {
    const rank = this.operators.length;
    const operator = {
      needs: [...new Set(needs)],
      gives: [],
      writes,
      cost,
      step,
      isWalk,
      rank,
      unmet: 0,
      total: 0,
    };
    for (const fact of operator.needs) fact.consumers.push(operator);
    this.operators.push(operator);
    if (step && !this.entries.has(step.transition)) this.entries.set(step.transition, operator);
    this.budget.spend(2 + needs.length / 2);
    return operator;
  }

  /** Makes operators of a program, a new one wherever a test looks at what it has written. Gives the fact of getting through. */
  private compile(program: Program, first: Label, entry: Fact[] = [], outside: readonly Write[] = []): Fact {
    let needs = [...entry];
    let pending: Write[] = [];
    let label = first;
    const earlier = [...outside];
    const flush = () => {
      const operator = this.operator(needs, label, pending);
      const end = this.fact();
      operator.gives.push(end);
      [needs, pending, label] = [[end], [], { cost: 0 }];
      return end;
    };
    for (const instruction of program) {
      if (instruction.kind === 'choice') {
        const writes = writesOf([instruction]);
        const inside = writes.length > 0 || pending.length > 0 ? [flush()] : [];
        // What a walk may do besides is a deed.
        const extra = first.isWalk
          ? { cost: 1, step: first.step }
          : { cost: instruction.isChance ? COST_OF_CHANCE : 0 };
        const branches = instruction.branches.filter(
          (branch) => !instruction.isTotal || writesOf(branch).length > 0,
        );
        const ends = branches.map((branch) => this.compile(branch, extra, inside, earlier));
        const any = this.fact();
        for (const end of instruction.isTotal ? [] : ends) this.operator([end], { cost: 0 }).gives.push(any);
        if (!instruction.isTotal) needs.push(any);
        // A write in a branch may not happen, so what a counter was cannot be worked out from what it is.
        for (const write of writes) earlier.push(write, write);
      } else if (!isTest(instruction)) {
        pending.push(instruction);
        earlier.push(instruction);
      } else {
        const test = this.asPrecondition(instruction, earlier);
        if (
          test?.kind === 'is' &&
          pending.some(
            ({ slot }) => slot === test.slot || test.value === HERE || test.slot === this.model.room,
          )
        )
          flush();
        if (test) needs.push(this.factFor(test));
      }
    }
    return flush();
  }

  /** What a test asks of the relaxed game. It may ask less than it did, which only relaxes the game further. */
  private asPrecondition(test: Test, earlier: readonly Write[]): Test | undefined {
    if (test.kind === 'is') {
      const isVague =
        test.value === HERE ||
        (this.isRoom(test.value) && (test.slot === this.model.room || test.slot.values.size > FEW_PLACES));
      return test.expected || !isVague ? test : undefined;
    }
    const [write, another] = earlier.filter(({ slot }) => slot === test.slot);
    if (another) return undefined;
    return write?.kind === 'add' ? { ...test, value: test.value - write.value } : test;
  }

  private link(operator: Operator, write: Write): void {
    const { slot } = write;
    const { room } = this.model;
    const [end] = operator.gives;
    const given = (condition: Fact, fact: Fact, step?: Step) =>
      end && this.operator([end, condition], { cost: 0, step }).gives.push(fact);
    if (write.kind === 'add') {
      for (const fact of this.bySlot.get(slot) ?? [])
        if (fact.test?.expected === write.value > 0) operator.gives.push(fact);
      getOrCreate(this.adders, slot, () => []).push([operator, write.value]);
    } else if (write.kind === 'jump') {
      // Where the slot has since been set to the player's room, the player has been there already.
      for (const to of room.values)
        if (this.isRoom(to)) given(this.holding(slot, to), this.holding(room, to));
    } else {
      for (const fact of this.bySlot.get(slot) ?? [])
        if (fact.test?.value !== write.value) operator.gives.push(fact);
      operator.gives.push(this.holding(slot, write.value));
      for (const [there, fact] of write.value === HERE ? (this.byValue.get(slot) ?? []) : []) {
        if (this.isRoom(there) && fact.consumers.length > 0)
          given(this.holding(room, there), fact, operator.step && { ...operator.step, room: there });
      }
    }
  }

  private reach(fact: Fact, cost: number, supporter?: Operator): void {
    if (cost < fact.cost) this.queue.push(fact, cost);
    else if (
      cost > fact.cost ||
      !supporter ||
      supporter.rank > (fact.supporter?.rank ?? 0) ||
      supporter.cost === 0
    )
      return;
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
    this.budget.spend(5 + (this.facts.length + this.operators.length) / 12);
    queue.clear();
    this.initial = [];
    const lying = new Map<Fact, Fact[]>();
    for (const fact of this.facts) {
      const { test } = fact;
      fact.cost = Infinity;
      fact.supporter = undefined;
      if (!test) continue;
      const value = values[test.slot.index];
      if (passes(test, value, room)) this.initial.push(fact);
      else if (test.value === HERE && this.isRoom(value))
        getOrCreate(lying, this.holding(this.model.room, value), () => []).push(fact);
    }
    for (const fact of this.initial) this.reach(fact, 0);
    for (const operator of this.operators) {
      operator.unmet = operator.needs.length;
      operator.total = operator.cost;
    }
    for (const transition of shunned) {
      const operator = this.entries.get(transition);
      if (operator) operator.total += SHUNNED.cost;
    }
    for (const operator of this.operators) if (operator.unmet === 0) this.apply(operator, values);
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

  /** What an operator adds to a counter, less what getting ready for it takes away. */
  private gainOf(operator: Operator, slot: Slot): number {
    const chain = new Set([operator]);
    let gain = 0;
    for (const { needs, writes } of chain) {
      for (const write of writes) if (write.kind === 'add' && write.slot === slot) gain += write.value;
      for (const { supporter, test } of needs)
        if (supporter && test?.kind !== 'atLeast') chain.add(supporter);
    }
    this.budget.spend(chain.size / 10);
    return gain;
  }

  /** The operators that would bring a counter to pass a test, the best value first, and how often each is needed. */
  private suppliersOf(test: Test, values: Valuation): [Operator, times: number][] {
    const { slot } = test;
    const sign = test.expected ? 1 : -1;
    let gap = gapTo(test, values);
    const offers = (this.adders.get(slot) ?? []).flatMap(([operator, amount]) => {
      if (operator.unmet > 0 || sign * amount <= 0) return [];
      const times = timesToPass(test, operator, values);
      return { operator, times, worth: Math.min(gap, sign * amount * times) / (operator.total + times) };
    });
    this.budget.spend(offers.length / 5);
    const suppliers: [Operator, number][] = [];
    for (const { operator, times } of offers.sort((a, b) => b.worth - a.worth)) {
      // Any that could be used at once is worth a try in place of those chosen.
      if (gap <= 0 && operator.total === operator.cost) suppliers.push([operator, 0]);
      const gain = gap > 0 ? sign * this.gainOf(operator, slot) : 0;
      if (gain > 0) suppliers.push([operator, times]);
      gap -= Math.max(0, gain) * times;
    }
    return suppliers;
  }

  private extract(target: Fact, values: Valuation, shunned: ReadonlySet<Transition>): Estimate {
    const used = new Map<Operator, number>();
    const spares: Step[] = [];
    const open = [target];
    const evaluation = ++this.evaluations;
    const use = (operator: Operator, times: number) => {
      if (times > 0 && !used.has(operator)) open.push(...operator.needs);
      if (times > 0) used.set(operator, Math.max(times, used.get(operator) ?? 0));
      else if (operator.step) spares.push(operator.step);
    };
    for (let fact = open.pop(); fact; fact = open.pop()) {
      const { supporter, test } = fact;
      if (!supporter || fact.plannedIn === evaluation) continue;
      fact.plannedIn = evaluation;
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
