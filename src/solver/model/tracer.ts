/**
 * Symbolic execution of the rules. A `Tracer` is a `World` in no particular state: asked about a variable, it
 * answers each way that is possible, running the rule once more for each, and writes down every path as a `Program`.
 */

import { groupBy } from '../../collections.js';
import { added, type Counter, ROOM, type Value, type Variable } from '../../rules/variables.js';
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
import { type Belief, beliefIn, believing, joined, timeOf, writing } from './beliefs.js';
import type { Domains } from './domains.js';
import { Explorer, type Path } from './explorer.js';
import { type Instruction, type Program, type RoomSet, type Slot, testOf } from './program.js';
import { Reactions } from './reactions.js';

const BOTH = [true, false];

export class Tracer implements World {
  readonly scenario: Scenario;
  /** The events that have happened on any path. */
  readonly happened = new Set<Event>();
  /** Whether any path has tried its luck since this was last cleared. */
  hasRolled = false;
  /** Likewise, whether any has been told that something has changed when it may not have. */
  hasDoubted = false;
  private readonly things: Map<Kind, Movable[]>;
  readonly explorer: Explorer;
  readonly reactions: Reactions;

  constructor(
    readonly domains: Domains,
    private readonly budget: Budget,
  ) {
    this.scenario = domains.scenario;
    this.things = groupBy(this.scenario.things.values(), ({ kind }) => kind);
    this.explorer = new Explorer(domains, budget);
    this.reactions = new Reactions(this.explorer);
  }

  get eventCount(): number {
    return this.run.knowledge.events[0];
  }

  get hasChanged(): boolean {
    const { log } = this.run.knowledge;
    this.hasDoubted ||= log?.changedAt === 0;
    return log !== undefined;
  }

  is<V extends Value>(variable: Variable<V>, value: V | Here): boolean {
    const slot = this.slotOf(variable);
    return value === HERE ? this.isHere(slot) : this.equals(slot, value);
  }

  atLeast(counter: Counter, value: number): boolean {
    const slot = this.slotOf(counter);
    const [low, high] = this.boundsOf(slot);
    // What holds between all turns is no news.
    if (value > Math.min(low, slot.range?.leastAtRest ?? 0)) this.reactions.consult(slot);
    if (low >= value || high < value) return low >= value;
    const expected = this.explorer.fork(() => BOTH);
    this.run.program.push({ kind: 'atLeast', slot, value, expected });
    this.learn(slot, expected ? { low: value, high } : { low, high: value - 1 });
    return expected;
  }

  valueAmong(variable: Variable<Id | null>, ids: ReadonlySet<Id> | ReadonlyMap<Id, unknown>): Id | undefined {
    const slot = this.slotOf(variable);
    const { value } = this.beliefIn(slot);
    const isListed = (each: Value): each is Id => typeof each === 'string' && ids.has(each);
    this.reactions.consult(slot, isListed);
    if (value !== undefined) return isListed(value) ? value : undefined;
    const choice = this.explorer.fork(() => {
      const among = [...ids.keys()].filter((id) => this.mayBe(slot, id));
      const values = slot === this.domains.room ? this.scenario.rooms.keys() : this.valuesOf(slot);
      const isExhaustive = values && [...values].every(isListed);
      this.budget.spend(ids.size / 10);
      // With none left, the path is one that no known state takes, but it must still be run to its end.
      return isExhaustive && among.length > 0 ? among : [...among, among];
    });
    return typeof choice === 'string' ? this.assume(slot, choice) : this.ruleOut(slot, choice);
  }

  isWithin(area: RoomSet): boolean {
    const slot = this.slotOf(ROOM);
    const { value, not = [] } = this.beliefIn(slot);
    if (value !== undefined || area.size === 1) return this.valueAmong(ROOM, area) !== undefined;
    this.reactions.consult(slot);
    const { expected, others } = this.explorer.fork(() => {
      const rooms = [...this.scenario.rooms.keys()].filter((room) => !not.includes(room));
      const answers = new Set(rooms.filter((room) => this.mayBe(slot, room)).map((room) => area.has(room)));
      this.budget.spend(this.scenario.rooms.size / 10);
      // With no room left, no known state takes this path, but it must still be run to its end.
      return (answers.size > 0 ? [...answers] : [false]).map((expected) => ({
        expected,
        others: rooms.filter((room) => area.has(room) !== expected),
      }));
    });
    if (others.length === 0) return expected;
    this.run.program.push({ kind: 'within', slot, value: area, expected });
    this.learn(slot, { not: [...not, ...others] });
    return expected;
  }

  candidates<K extends Kind>(kind: K): OfKind<K>[] {
    const things = this.things.get(kind) ?? [];
    this.budget.spend(things.length / 50);
    return things.filter((thing): thing is OfKind<K> => thing.kind === kind);
  }

  step<Result extends Value | undefined>(rule: () => Result): Result {
    const { explorer } = this;
    return explorer.follow(explorer.fork(() => explorer.merged(explorer.explore(rule))));
  }

  /** By halves, since one by one each way of failing would repeat all the tests before it. */
  every<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
    if (items.length < 2) return items.every((item) => this.step(() => test(item)));
    const half = items.length >> 1;
    return this.step(() => this.every(items.slice(0, half), test) && this.every(items.slice(half), test));
  }

  set<V extends Value>(variable: Variable<V>, to: V | Here): void {
    if (this.explorer.isExact && this.is(variable, to)) return;
    const slot = this.slotOf(variable);
    if (to === HERE) this.reactions.consult(this.slotOf(ROOM));
    const value = to === HERE ? (this.beliefIn(this.domains.room).value ?? HERE) : to;
    const before = this.beliefIn(slot);
    this.reactions.consult(slot);
    const values = slot.values.size === 1 ? this.valuesOf(slot) : [before.value];
    if (value === HERE ? before.isHere : values?.length === 1 && values[0] === value) return;
    this.write({ kind: 'set', slot, value }, slot, {
      ...(value === HERE ? { isHere: true } : { value }),
      given: [value],
    });
  }

  add(counter: Counter, value: number): void {
    const slot = this.slotOf(counter);
    const range = counter.range(this.scenario);
    const isAtEnd = () =>
      value < 0 ? !this.atLeast(counter, range.least + 1) : this.atLeast(counter, range.most);
    if (this.explorer.isExact && isAtEnd()) return;
    const [low, high] = this.boundsOf(slot);
    this.reactions.consult(slot);
    if (value === 0 || (value < 0 ? high <= range.least : low >= range.most)) return;
    const bounds = { low: added(range, low, value), high: added(range, high, value) };
    this.write({ kind: 'add', slot, value }, slot, bounds);
  }

  assumeAtLeast(counter: Counter, value: number): void {
    const slot = this.slotOf(counter);
    const [low, high] = this.boundsOf(slot);
    this.learn(slot, { low: Math.max(low, value), high: Math.max(high, value) });
  }

  jumpTo(variable: Variable<Id | null>): void {
    const slot = this.slotOf(variable);
    this.reactions.consult(slot);
    this.write({ kind: 'jump', slot }, this.domains.room, { given: [HERE] });
  }

  choose(count: number): number {
    return this.explorer.fork(() => Array.from({ length: count }, (_, choice) => choice));
  }

  isLucky(chance: number): boolean {
    this.hasRolled = true;
    return chance >= 100 || this.choose(2) === 0;
  }

  perhaps<Subject>(rule: (world: World, subject: Subject) => void, subject: Subject): void {
    const { explorer } = this;
    const chance = (): Path<undefined>[] => {
      const { knowledge } = this.run;
      const paths = explorer.explore(() => rule(this, subject)).filter((path) => explorer.changes(path));
      const branches = [[], ...paths.map(({ program }) => program)];
      const program: Program = [{ kind: 'choice', branches, isTotal: true, isChance: true }];
      const end = joined(knowledge, [knowledge, ...paths.map((path) => path.end)], this.domains.slots);
      return [{ result: undefined, program, end }];
    };
    explorer.follow(explorer.fork(chance));
  }

  rounds<Subject>(reaction: Reaction<Subject>, subjects: readonly Subject[]): Rounds {
    return this.reactions.rounds(reaction, subjects.length, (index) =>
      reaction(this, subjects[index] as Subject),
    );
  }

  happen(event: Event, effects: () => void): void {
    if (!this.reactions.footprint) this.happened.add(event);
    const before = timeOf(this.run.knowledge);
    effects();
    const { knowledge } = this.run;
    const { time = 0, changedAt = 0 } = knowledge.log ?? {};
    const hasChanged = (this.explorer.isExact ? time : changedAt) > before;
    const [fewest, most] = knowledge.events;
    this.run.knowledge = {
      ...knowledge,
      events: [fewest + Number(hasChanged), most + Number(time > before)],
    };
  }

  tell(): void {}

  note(): void {}

  private get run() {
    return this.explorer.run;
  }

  private slotOf(variable: Variable | Counter): Slot {
    const slot = this.domains.slotOf(variable);
    this.reactions.footprint?.add(slot);
    return slot;
  }

  private beliefIn(slot: Slot): Belief {
    return beliefIn(this.run.knowledge, slot);
  }

  private learn(slot: Slot, belief: Belief): void {
    this.run.knowledge = believing(this.run.knowledge, slot, { ...this.beliefIn(slot), ...belief });
  }

  private write(instruction: Instruction, slot: Slot, belief: Belief): void {
    if (slot === this.domains.room) this.leaveRoom();
    this.run.program.push(instruction);
    this.run.knowledge = writing(this.run.knowledge, slot, belief);
  }

  private mayBe(slot: Slot, candidate: Value): boolean {
    const { value, not, isHere, given = [] } = this.beliefIn(slot);
    if (value !== undefined) return value === candidate;
    const isRoom = typeof candidate === 'string' && this.scenario.rooms.has(candidate);
    if ((isHere && !isRoom) || not?.includes(candidate)) return false;
    const isGiven = given.includes(candidate) || (isRoom && given.includes(HERE));
    return !!this.reactions.footprint || isGiven || this.domains.allows(slot, candidate);
  }

  /** The values that a slot may have on this path, unless they are too many to know. */
  private valuesOf(slot: Slot): Value[] | undefined {
    const { value, not = [], given = [] } = this.beliefIn(slot);
    if (value !== undefined) return [value];
    const atRest = this.reactions.footprint || given.includes(HERE) ? undefined : this.domains.valuesOf(slot);
    const written = given.filter((each) => each !== HERE);
    return atRest && [...new Set([...atRest, ...written])].filter((each) => !not.includes(each));
  }

  private boundsOf(slot: Slot): readonly [number, number] {
    const { low, high, writtenAt } = this.beliefIn(slot);
    const { least = 0, most = 0, leastAtRest = least } = slot.range ?? {};
    if (writtenAt !== undefined) return [low ?? least, high ?? most];
    const [lowest, highest] = this.reactions.footprint ? [least, most] : this.domains.boundsOf(slot);
    return [low ?? Math.max(lowest, leastAtRest), high ?? highest];
  }

  private equals(slot: Slot, value: Value): boolean {
    this.reactions.consult(slot, (each) => each === value);
    const { isHere, not = [], value: known } = this.beliefIn(slot);
    if (isHere) return this.equals(this.domains.room, value);
    if (!this.mayBe(slot, value)) return false;
    const isNarrow = slot.values.size <= not.length + 2 || known !== undefined;
    const others = isNarrow ? this.valuesOf(slot)?.filter((each) => each !== value) : undefined;
    if (others?.length === 0) return true;
    if (this.explorer.fork(() => BOTH)) return this.assume(slot, value) === value;
    const [other, another] = typeof value === 'boolean' ? [!value] : (others ?? []);
    if (other !== undefined && another === undefined) this.assume(slot, other);
    else this.ruleOut(slot, [value]);
    return false;
  }

  private ruleOut(slot: Slot, values: readonly Value[]): undefined {
    for (const value of values) this.run.program.push(testOf(slot, value, false));
    this.learn(slot, { not: [...(this.beliefIn(slot).not ?? []), ...values] });
  }

  private assume<V extends Value>(slot: Slot, value: V): V {
    this.run.program.push(testOf(slot, value));
    this.learn(slot, { value });
    return value;
  }

  private isHere(slot: Slot): boolean {
    const { room } = this.domains;
    this.reactions.footprint?.add(room);
    this.reactions.consult(slot);
    this.reactions.consult(room, (each) => this.mayBe(slot, each));
    const { isHere } = this.beliefIn(slot);
    const here = this.beliefIn(room).value;
    if (isHere !== undefined) return isHere;
    if (here !== undefined) return this.equals(slot, here);
    const places = this.explorer.fork(() => [this.valuesOf(slot)]);
    const place = places && this.explorer.fork(() => places);
    if (place !== undefined)
      return this.equals(room, places?.length === 1 ? place : this.assume(slot, place));
    const expected = this.explorer.fork(() => BOTH);
    this.run.program.push(testOf(slot, HERE, expected));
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
