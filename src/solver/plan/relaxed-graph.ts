import { getOrCreate } from '../../collections.js';
import type { Value } from '../../rules/variables.js';
import { HERE } from '../../rules/world.js';
import type { Id } from '../../world/story.js';
import type { Budget } from '../budget.js';
import { asWalk, isRoom, type Model, type Transition } from '../model/model.js';
import {
  guardOf,
  isTest,
  outcomeOf,
  type Program,
  passes,
  type Slot,
  signatureOf,
  type Test,
  testOf,
  type Write,
  writesOf,
} from '../model/program.js';

/** Waiting for luck is slower than walking. */
const COST_OF_CHANCE = 4;

/** A test of a slot, or a point that a program may get to. The cost and supporter are of the latest evaluation. */
export interface Fact {
  readonly test?: Test;
  readonly consumers: Operator[];
  cost: number;
  supporter?: Operator;
}

/** A transition, and where to use it if that is a matter of choice. */
export interface Step {
  readonly transition: Transition;
  readonly room?: Id;
}

export interface Operator {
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

/** What a program has added to each counter so far, if it has made just one write to it, and that for certain. */
type Changes = ReadonlyMap<Slot, number | 'unknown'>;

export const writesTo = (slot: Slot, { writes }: Operator) => writes.filter((write) => write.slot === slot);

/** If any value that fails a test passes after some adds, the nearest does. To empty a counter and add 1 never brings it to 2. */
function canMakePass(adds: readonly Write[], test: Test): boolean {
  const nearest = Number(test.value) - (test.expected ? 1 : 0);
  return passes(test, outcomeOf(adds, nearest));
}

export class RelaxedGraph {
  readonly facts: Fact[] = [];
  readonly operators: Operator[] = [];
  private readonly bySignature = new Map<string, Fact>();
  private readonly bySlot = new Map<Slot, Fact[]>();
  private readonly byValue = new Map<Slot, Map<Value | typeof HERE, Fact>>();
  readonly goals: Map<Program, Fact>;
  /** For each test of a counter, the operators that can make it pass. */
  readonly adders = new Map<Test, Operator[]>();

  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
    goals: readonly Program[],
  ) {
    for (const transition of model.transitions) {
      const isWalk = !!asWalk(model.room, transition);
      this.compile([...this.impliedBy(transition.program), ...transition.program], {
        step: { transition },
        cost: 1,
        isWalk,
      });
    }
    this.goals = new Map(goals.map((goal) => [goal, this.compile(goal, { cost: 0 })]));
    for (const operator of [...this.operators])
      for (const write of operator.writes) this.link(operator, write);
    for (const fact of this.bySlot.get(model.room) ?? [])
      for (const room of fact.test?.kind === 'within' ? fact.test.value : [])
        this.operator([this.holding(model.room, room)], { cost: 0 }).gives.push(fact);
    for (const [slot, facts] of this.byValue) {
      const here = facts.get(HERE);
      for (const [room, there] of here ? facts : []) {
        if (here && isRoom(this.model, room) && slot.values.has(room))
          this.operator([there, this.holding(model.room, room)], { cost: 0 }).gives.push(here);
      }
    }
  }

  private readonly isAboutRoom = ({ slot, value }: Test) => value === HERE || slot === this.model.room;

  /** A thing that is with the player is not in a room that they are not in, such as a dark one. */
  private impliedBy(program: Program): Test[] {
    const guard = guardOf(this.model.room, program);
    const elsewhere = guard
      .filter(({ slot, expected }) => slot === this.model.room && !expected)
      .flatMap((test) => (test.kind === 'within' ? [...test.value] : test.kind === 'is' ? test.value : []));
    return guard.flatMap(({ slot, value, expected }) =>
      expected && value === HERE ? elsewhere.map((room) => testOf(slot, room, false)) : [],
    );
  }

  private fact(test?: Test): Fact {
    const fact: Fact = { test, consumers: [], cost: Infinity, supporter: undefined };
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

  holding(slot: Slot, value: Value | typeof HERE): Fact {
    const facts = getOrCreate(this.byValue, slot, () => new Map());
    return getOrCreate(facts, value, () => this.fact(testOf(slot, value)));
  }

  private operator(facts: readonly Fact[], { cost, step, isWalk }: Label, writes: Write[] = []): Operator {
    const [needs, rank] = [[...new Set(facts)], this.operators.length];
    const operator = { needs, gives: [], writes, cost, step, isWalk, rank, unmet: 0, total: 0 };
    for (const fact of needs) fact.consumers.push(operator);
    this.operators.push(operator);
    this.budget.spend(2 + needs.length / 2);
    return operator;
  }

  /** Makes operators of a program, a new one wherever a test looks at what it has written. Gives the fact of getting through. */
  private compile(program: Program, first: Label, entry: Fact[] = [], outside: Changes = new Map()): Fact {
    let needs = [...entry];
    let pending: Write[] = [];
    let label = first;
    const changes = new Map(outside);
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
        const ends = branches.map((branch) => this.compile(branch, extra, inside, changes));
        const any = this.fact();
        for (const end of instruction.isTotal ? [] : ends) this.operator([end], { cost: 0 }).gives.push(any);
        if (!instruction.isTotal) needs.push(any);
        for (const { slot } of writes) if (slot.range) changes.set(slot, 'unknown');
      } else if (!isTest(instruction)) {
        pending.push(instruction);
        const { slot } = instruction;
        if (instruction.kind === 'add') changes.set(slot, changes.has(slot) ? 'unknown' : instruction.value);
      } else {
        const test = this.asPrecondition(instruction, changes);
        if (
          test &&
          test.kind !== 'atLeast' &&
          pending.some(({ slot }) => this.isAboutRoom(test) || slot === test.slot)
        )
          flush();
        if (test) needs.push(this.factFor(test));
      }
    }
    return flush();
  }

  /** What a test asks of the relaxed game. It may ask less than it did, which only relaxes the game further. */
  private asPrecondition(test: Test, changes: Changes): Test | undefined {
    // That the player is not in some room, or not with something, goes without saying.
    if (test.kind !== 'atLeast') return test.expected || !this.isAboutRoom(test) ? test : undefined;
    const change = changes.get(test.slot) ?? 0;
    return change === 'unknown' ? undefined : { ...test, value: test.value - change };
  }

  private link(operator: Operator, write: Write): void {
    const { slot } = write;
    const { room } = this.model;
    const [end] = operator.gives;
    const given = (condition: Fact, fact: Fact, step?: Step) =>
      end && this.operator([end, condition], { cost: 0, step }).gives.push(fact);
    if (write.kind === 'add') {
      const adds = writesTo(slot, operator);
      for (const fact of write === adds[0] ? (this.bySlot.get(slot) ?? []) : []) {
        if (!fact.test || !canMakePass(adds, fact.test)) continue;
        operator.gives.push(fact);
        getOrCreate(this.adders, fact.test, () => []).push(operator);
      }
    } else if (write.kind === 'jump') {
      // Where the slot has since been set to the player's room, the player has been there already.
      for (const to of room.values)
        if (isRoom(this.model, to)) given(this.holding(slot, to), this.holding(room, to));
    } else {
      for (const fact of this.bySlot.get(slot) ?? [])
        if (fact.test?.kind === 'is' && fact.test.value !== write.value) operator.gives.push(fact);
      operator.gives.push(this.holding(slot, write.value));
      for (const [there, fact] of write.value === HERE ? (this.byValue.get(slot) ?? []) : []) {
        if (isRoom(this.model, there) && fact.consumers.length > 0)
          given(this.holding(room, there), fact, operator.step && { ...operator.step, room: there });
      }
    }
  }
}
