/**
 * Symbolic execution of the rules. A `Tracer` is a `World` in no particular state: asked about a variable, it
 * answers each way that is possible, running the rule once more for each, and writes down every path as a `Program`.
 */

import { getOrCreate, groupBy } from '../../collections.js';
import { Agenda } from '../../rules/agenda.js';
import { type Counter, STATUS, type Value, type Variable } from '../../rules/variables.js';
import {
  HERE,
  type Here,
  type Kind,
  type OfKind,
  type Reaction,
  type Rounds,
  type World,
} from '../../rules/world.js';
import type { Scenario } from '../../world/scenario.js';
import type { Event, Id } from '../../world/story.js';
import { entries } from '../../world/table.js';
import type { Movable } from '../../world/things.js';
import type { Budget } from '../budget.js';
import {
  type Belief,
  beliefIn,
  believing,
  IGNORANCE,
  joined,
  type Knowledge,
  timeOf,
  writing,
  writtenSince,
} from './beliefs.js';
import type { Domains } from './domains.js';
import { added, type Instruction, type Program, type Slot } from './program.js';

/**
 * Whether a reaction has met anything that differs from when it was last at rest. If it makes a change before it
 * does, it would have made that change already, so the path is `stale`: no real state takes it.
 */
type News = 'none' | 'some' | 'stale';

export interface Path<Result> {
  readonly result: Result;
  readonly program: Program;
  readonly end: Knowledge;
  readonly news: News;
}

/** A point at which a run could go several ways, and the way that it is going this time. */
interface Fork {
  readonly options: readonly unknown[];
  taken: number;
}

interface Run {
  knowledge: Knowledge;
  news: News;
  readonly program: Instruction[];
  readonly forks: Fork[];
  forksPassed: number;
}

const BOTH = [true, false];

/** Reactions that keep waking each other are followed exactly after this, so that it is known whether they stop. */
const MOST_MERGES = 2;

export class Tracer implements World {
  readonly scenario: Scenario;
  /** The events that have happened on any path. */
  readonly happened = new Set<Event>();
  private readonly things: Map<Kind, Movable[]>;
  private readonly watchers = new Map<object, Map<Slot, number[]>>();
  private run: Run = { knowledge: IGNORANCE, news: 'none', program: [], forks: [], forksPassed: 0 };
  /** When the reaction in hand was last at rest. */
  private restedAt = 0;
  /** While this is set, no paths are merged, so nothing that is learnt is lost. */
  private isExact = false;
  /** The slots that have been news to it. */
  private triggers = new Set<Slot>();
  /** While this is set, every value is deemed possible, and the slots that the rule touches are gathered in it. */
  private footprint?: Set<Slot>;

  constructor(
    private readonly domains: Domains,
    public budget: Budget,
  ) {
    this.scenario = domains.scenario;
    this.things = groupBy(this.scenario.things.values(), ({ kind }) => kind);
  }

  /** Every path through a rule, from a state between turns. */
  trace<Result>(rule: () => Result): Path<Result>[] {
    return this.explore(rule, IGNORANCE, 'none');
  }

  get eventCount(): number {
    return this.run.knowledge.events[0];
  }

  get hasChanged(): boolean {
    return this.run.knowledge.log !== undefined;
  }

  is<V extends Value>(variable: Variable<V>, value: V | Here): boolean {
    const slot = this.slotOf(variable);
    return value === HERE ? this.isHere(slot) : this.equals(slot, value);
  }

  atLeast(counter: Counter, value: number): boolean {
    const slot = this.slotOf(counter);
    this.consult(slot);
    const [low, high] = this.boundsOf(slot);
    if (low >= value || high < value) return low >= value;
    const expected = this.fork(() => BOTH);
    this.run.program.push({ kind: 'atLeast', slot, value, expected });
    this.learn(slot, expected ? { low: value, high } : { low, high: value - 1 });
    return expected;
  }

  valueAmong(variable: Variable<Id | null>, ids: ReadonlySet<Id> | ReadonlyMap<Id, unknown>): Id | undefined {
    const slot = this.slotOf(variable);
    const { value } = this.beliefIn(slot);
    if (value !== undefined)
      return typeof value === 'string' && ids.has(value) && this.equals(slot, value) ? value : undefined;
    this.consult(slot);
    const choice = this.fork(() => {
      const among = [...ids.keys()].filter((id) => this.mayBe(slot, id));
      const values = slot === this.domains.room ? this.scenario.rooms.keys() : this.valuesOf(slot);
      const isExhaustive = values && [...values].every((each) => typeof each === 'string' && ids.has(each));
      this.budget.spend(ids.size / 10);
      return isExhaustive ? among : [...among, among];
    });
    if (typeof choice === 'string') return this.assume(slot, choice);
    for (const id of choice) this.run.program.push({ kind: 'is', slot, value: id, expected: false });
    this.learn(slot, { not: [...(this.beliefIn(slot).not ?? []), ...choice] });
    return undefined;
  }

  candidates<K extends Kind>(kind: K): OfKind<K>[] {
    const things = this.things.get(kind) ?? [];
    this.budget.spend(things.length / 50);
    return things.filter((thing): thing is OfKind<K> => thing.kind === kind);
  }

  step<Result extends Value | undefined>(rule: () => Result): Result {
    return this.follow(this.fork(() => this.merged(this.explore(rule))));
  }

  /** By halves, since one by one each way of failing would repeat all the tests before it. */
  every<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
    if (items.length < 2) return items.every((item) => this.step(() => test(item)));
    const half = items.length >> 1;
    return this.step(() => this.every(items.slice(0, half), test) && this.every(items.slice(half), test));
  }

  set<V extends Value>(variable: Variable<V>, to: V | Here): void {
    const slot = this.slotOf(variable);
    const value = to === HERE ? (this.beliefIn(this.domains.room).value ?? HERE) : to;
    const before = this.beliefIn(slot);
    this.consult(slot);
    if (value === HERE ? before.isHere : before.value === value || this.onlyValueOf(slot) === value) return;
    if (value !== HERE && !this.mayBe(slot, value) && this.run.news === 'none') this.run.news = 'stale';
    if (slot === this.domains.room) this.leaveRoom();
    this.write({ kind: 'set', slot, value }, slot, value === HERE ? { isHere: true } : { value });
  }

  add(counter: Counter, value: number): void {
    const slot = this.slotOf(counter);
    const { least, most } = counter.range(this.scenario);
    const [low, high] = this.boundsOf(slot);
    this.consult(slot);
    if (value === 0 || (value < 0 ? high <= least : low >= most)) return;
    this.write({ kind: 'add', slot, value }, slot, {
      low: added(slot, low, value),
      high: added(slot, high, value),
    });
  }

  jumpTo(variable: Variable<Id | null>): void {
    const slot = this.slotOf(variable);
    const { room } = this.domains;
    const { value } = this.beliefIn(slot);
    this.consult(slot);
    this.leaveRoom();
    if (typeof value === 'string') this.write({ kind: 'set', slot: room, value }, room, { value });
    else this.write({ kind: 'jump', slot }, room, {});
  }

  choose(count: number): number {
    return this.fork(() => Array.from({ length: count }, (_, choice) => choice));
  }

  perhaps<Subject>(rule: (world: World, subject: Subject) => void, subject: Subject): void {
    const chance = (): Path<undefined>[] => {
      const { knowledge, news } = this.run;
      const paths = this.explore(() => rule(this, subject)).filter((path) => this.changes(path));
      const branches = [[], ...paths.map(({ program }) => program)];
      const end = joined(knowledge, [knowledge, ...paths.map((path) => path.end)], this.domains.slots);
      return [
        {
          result: undefined,
          program: [{ kind: 'choice', branches, isTotal: true, isChance: true }],
          end,
          news,
        },
      ];
    };
    this.follow(this.fork(chance));
  }

  rounds<Subject>(reaction: Reaction<Subject>, subjects: readonly Subject[]): Rounds {
    const watchers = this.watchersOf(reaction, subjects);
    const agenda = new Agenda(subjects.length);
    const offers = new Map<number, { restedAt: number; merges: number }>();
    let seen = 0;
    const isDue = () => {
      for (const slot of writtenSince(this.run.knowledge, seen)) {
        for (const index of watchers.get(slot) ?? []) agenda.wake(index);
      }
      seen = timeOf(this.run.knowledge);
      return agenda.isDue;
    };
    return {
      get isDue() {
        return isDue();
      },
      next: () => {
        const rooms: Id[] = [];
        if (!isDue()) return rooms;
        for (const index of agenda.round()) {
          const { restedAt = 0, merges = 0 } = offers.get(index) ?? {};
          const before = timeOf(this.run.knowledge);
          const rule = () => reaction(this, subjects[index] as Subject);
          const { path, comesToRest } = this.fork(() =>
            this.exactlyIf(merges >= MOST_MERGES, () => this.react(rule, restedAt)),
          );
          const room = this.follow(path);
          const after = timeOf(this.run.knowledge);
          offers.set(index, {
            restedAt: comesToRest ? after : before,
            merges: merges + Number(after > before),
          });
          if (room !== undefined) rooms.push(room);
          isDue();
        }
        return rooms;
      },
    };
  }

  happen(event: Event, effects: () => void): void {
    if (!this.footprint) this.happened.add(event);
    effects();
    const { knowledge } = this.run;
    this.run.knowledge = { ...knowledge, events: [knowledge.events[0] + 1, knowledge.events[1] + 1] };
  }

  tell(): void {}

  note(): void {}

  /** Runs a rule once for each way that it can go, depth first. */
  private explore<Result>(
    rule: () => Result,
    knowledge = this.run.knowledge,
    news = this.run.news,
  ): Path<Result>[] {
    const outer = this.run;
    const forks: Fork[] = [];
    const paths: Path<Result>[] = [];
    try {
      do {
        const run: Run = { knowledge, news, program: [], forks, forksPassed: 0 };
        this.run = run;
        const result = rule();
        this.budget.spend(2 + run.forksPassed + run.program.length / 2);
        paths.push({ result, program: run.program, end: run.knowledge, news: run.news });
        for (let last = forks.at(-1); last && ++last.taken === last.options.length; last = forks.at(-1))
          forks.pop();
      } while (forks.length > 0);
    } finally {
      this.run = outer;
    }
    return paths;
  }

  /** One of some options. They are worked out once, and remembered for the runs that pass this point again. */
  private fork<Option>(options: () => readonly Option[]): Option {
    const { run } = this;
    const fork = run.forks[run.forksPassed] ?? { options: options(), taken: 0 };
    run.forks[run.forksPassed++] = fork;
    return fork.options[fork.taken] as Option;
  }

  private follow<Result>({ result, program, end, news }: Path<Result>): Result {
    for (const instruction of program) this.run.program.push(instruction);
    this.run.knowledge = end;
    this.run.news = news;
    return result;
  }

  private changes({ end }: Path<unknown>, start = this.run.knowledge): boolean {
    return end.log !== start.log;
  }

  loses({ end }: Path<unknown>): boolean {
    return beliefIn(end, this.domains.slotOf(STATUS)).value === 'lost';
  }

  /** Makes one path of all those with the same result. Paths that lose are kept apart, to be dropped in the end. */
  private merged<Result>(
    paths: readonly Path<Result>[],
    triggers?: ReadonlySet<Slot>,
  ): readonly Path<Result>[] {
    if (paths.length === 1 || this.isExact) return paths;
    const start = this.run.knowledge;
    const groups = [...groupBy(paths, (path) => (this.loses(path) ? STATUS : path.result)).values()];
    return groups.flatMap(([first, ...others]) => {
      if (!first || others.length === 0) return first ?? [];
      const group = [first, ...others];
      const isTotal = groups.length === 1;
      const isIdle = isTotal && !group.some((path) => this.changes(path));
      const news = new Set(group.map((path) => path.news));
      return {
        result: first.result,
        program: isIdle
          ? []
          : [{ kind: 'choice', branches: group.map(({ program }) => program), isTotal, triggers }],
        end: joined(
          start,
          group.map(({ end }) => end),
          this.domains.slots,
        ),
        news: news.has('some') ? 'some' : news.has('none') ? 'none' : 'stale',
      };
    });
  }

  private exactlyIf<Result>(isExact: boolean, work: () => Result): Result {
    this.isExact = isExact;
    try {
      return work();
    } finally {
      this.isExact = false;
    }
  }

  /** The ways that one offer of a reaction can go, and whether a second offer straight after would do nothing. */
  private react(rule: () => Id | undefined, restedAt: number) {
    const { knowledge, news } = this.run;
    const triggers = new Set<Slot>();
    [this.restedAt, this.triggers] = [restedAt, triggers];
    const paths = this.explore(rule, knowledge, 'none');
    this.triggers = new Set();
    const changing = paths.filter((path) => this.changes(path));
    if (!changing.some((path) => path.news === 'some'))
      return [{ path: { result: undefined, program: [], end: knowledge, news }, comesToRest: true }];
    const comesToRest = changing.every(
      ({ end }) => !this.explore(rule, end).some((again) => this.changes(again, end)),
    );
    return this.merged(paths, triggers).map((path) => ({ path, comesToRest }));
  }

  /** For each slot, the subjects whose reaction could touch it. */
  private watchersOf<Subject>(
    reaction: Reaction<Subject>,
    subjects: readonly Subject[],
  ): Map<Slot, number[]> {
    return getOrCreate(this.watchers, reaction, () => {
      const watchers = new Map<Slot, number[]>();
      try {
        for (const [index, subject] of subjects.entries()) {
          this.footprint = new Set();
          this.explore(() => reaction(this, subject), IGNORANCE);
          for (const slot of this.footprint) getOrCreate(watchers, slot, () => []).push(index);
        }
      } finally {
        this.footprint = undefined;
      }
      return watchers;
    });
  }

  private slotOf(variable: Variable | Counter): Slot {
    const slot = this.domains.slotOf(variable);
    this.footprint?.add(slot);
    return slot;
  }

  private beliefIn(slot: Slot): Belief {
    return beliefIn(this.run.knowledge, slot);
  }

  private learn(slot: Slot, belief: Belief): void {
    this.run.knowledge = believing(this.run.knowledge, slot, { ...this.beliefIn(slot), ...belief });
  }

  private write(instruction: Instruction, slot: Slot, belief: Belief): void {
    this.run.program.push(instruction);
    this.run.knowledge = writing(this.run.knowledge, slot, belief);
  }

  /** Notes that a slot has been looked at. It is no news that it has changed from one value to another, if neither `matters`. */
  private consult(slot: Slot, matters?: (value: Value) => boolean): void {
    const { writtenAt = 0, was, value } = this.beliefIn(slot);
    if (this.run.news === 'stale' || writtenAt <= this.restedAt) return;
    const isKnown = this.restedAt === 0 && was !== undefined && value !== undefined;
    if (isKnown && matters && !matters(was) && !matters(value)) return;
    this.run.news = 'some';
    this.triggers.add(slot);
  }

  private mayBe(slot: Slot, candidate: Value): boolean {
    const { value, not, writtenAt } = this.beliefIn(slot);
    if (value !== undefined) return value === candidate;
    if (not?.includes(candidate)) return false;
    return !!this.footprint || writtenAt !== undefined || this.domains.allows(slot, candidate);
  }

  /** The values that a slot may have on this path, unless they are too many to know. */
  private valuesOf(slot: Slot): Value[] | undefined {
    const { value, not = [], writtenAt } = this.beliefIn(slot);
    if (value !== undefined) return [value];
    if (this.footprint || writtenAt !== undefined) return undefined;
    return this.domains.valuesOf(slot)?.filter((each) => !not.includes(each));
  }

  private onlyValueOf(slot: Slot): Value | undefined {
    const values = slot.values.size === 1 ? this.valuesOf(slot) : undefined;
    return values?.[0];
  }

  private boundsOf(slot: Slot): readonly [number, number] {
    const { low, high, writtenAt } = this.beliefIn(slot);
    const { least = 0, most = 0, leastAtRest = least } = slot.range ?? {};
    if (writtenAt !== undefined) return [low ?? least, high ?? most];
    const [lowest, highest] = this.footprint ? [least, most] : this.domains.boundsOf(slot);
    return [low ?? Math.max(lowest, leastAtRest), high ?? highest];
  }

  private equals(slot: Slot, value: Value): boolean {
    this.consult(slot, (each) => each === value);
    const { isHere, not = [] } = this.beliefIn(slot);
    if (isHere) return this.equals(this.domains.room, value);
    if (!this.mayBe(slot, value)) return false;
    const isBoolean = typeof value === 'boolean';
    const values =
      isBoolean || slot.values.size <= not.length + 2 || this.beliefIn(slot).value !== undefined
        ? this.valuesOf(slot)
        : undefined;
    if (values?.length === 1) return true;
    if (this.fork(() => BOTH)) return this.assume(slot, value) === value;
    const other = isBoolean
      ? !value
      : values?.length === 2
        ? values.find((each) => each !== value)
        : undefined;
    if (other !== undefined) return this.assume(slot, other) === value;
    this.run.program.push({ kind: 'is', slot, value, expected: false });
    this.learn(slot, { not: [...not, value] });
    return false;
  }

  private assume<V extends Value>(slot: Slot, value: V): V {
    const { program } = this.run;
    for (
      let last = program.at(-1);
      last?.kind === 'is' && last.slot === slot && last.value !== HERE;
      last = program.at(-1)
    )
      program.pop();
    program.push({ kind: 'is', slot, value, expected: true });
    this.learn(slot, { value });
    return value;
  }

  private isHere(slot: Slot): boolean {
    const { room } = this.domains;
    this.footprint?.add(room);
    this.consult(slot);
    this.consult(room, (each) => this.mayBe(slot, each));
    const { isHere } = this.beliefIn(slot);
    const here = this.beliefIn(room).value;
    if (isHere !== undefined) return isHere;
    if (here !== undefined) return this.equals(slot, here);
    const places = this.fork(() => [this.valuesOf(slot)]);
    if (places) {
      const place =
        places.length === 1
          ? places[0]
          : this.assume(
              slot,
              this.fork(() => places),
            );
      return place !== undefined && this.equals(room, place);
    }
    const expected = this.fork(() => BOTH);
    this.run.program.push({ kind: 'is', slot, value: HERE, expected });
    this.learn(slot, { isHere: expected });
    return expected;
  }

  /** What was known to be in the player's room, or not to be, is so no longer. */
  private leaveRoom(): void {
    const here = this.beliefIn(this.domains.room).value;
    for (const [index, { isHere, value }] of entries(this.run.knowledge.beliefs)) {
      const slot = this.domains.slots[index];
      if (slot && isHere !== undefined) this.learn(slot, { isHere: undefined, value: isHere ? here : value });
    }
  }
}
