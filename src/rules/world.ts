/**
 * The one door through which a rule sees and changes a game. To play, a rule is given a `Draft` of a real state.
 * To prove, the same rule is given a tracer, which answers each question both ways and notes what comes of it.
 */
import type { Passage } from '../world/passage.js';
import type { Scenario } from '../world/scenario.js';
import type { State } from '../world/state.js';
import type { Event, Id } from '../world/story.js';
import type { Movable } from '../world/things.js';
import type { Counter, Value, Variable } from './variables.js';

/** Stands for the player's room, whichever that is. */
export const HERE = Symbol('here');
export type Here = typeof HERE;

export type Kind = Movable['kind'];
export type OfKind<K extends Kind> = Extract<Movable, { kind: K }>;

/** Something to say. */
export type Words = string | readonly Passage[] | ((narrator: Narrator) => string | readonly Passage[]);

export interface Facts {
  readonly scenario: Scenario;
  is<V extends Value>(variable: Variable<V>, value: NoInfer<V> | Here): boolean;
  atLeast(counter: Counter, amount: number): boolean;
  /** The value of a variable, if it is one of these. */
  valueAmong(variable: Variable<Id | null>, ids: ReadonlySet<Id> | ReadonlyMap<Id, unknown>): Id | undefined;
  /** Whether the player is in one of these rooms. A prover need not then tell them apart. */
  isWithin(area: ReadonlySet<Id>): boolean;
  /** The things of a kind that are in a place, in order of arrival, and perhaps others: the rule must test each. */
  candidates<K extends Kind>(kind: K, place: Id | Here): readonly OfKind<K>[];
  /**
   * Runs a part of a rule that affects the rest only through variables and its result. A prover may then
   * follow all the ways through it as one, where they would otherwise multiply.
   */
  step<Result extends Value | undefined>(rule: () => Result): Result;
  /** `Array.every`, where each test is a `step`. */
  every<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean;
  /** Hears that an event is being considered, for the sake of a debugger. */
  consider?(event: Event): void;
}

/** What prose is written from: all of the state as it is now, and as it was before the command. */
export interface Narrator extends Facts, Pick<World, 'note'> {
  readonly state: State;
  readonly before: State;
  /** Rewrites each passage that has been told in this turn. */
  revise(revision: (passage: Passage) => readonly Passage[]): void;
}

/** A rule that is offered to each of a list after every turn, and gives the room that it sent the player to. */
export type Reaction<Subject> = (world: World, subject: Subject) => Id | undefined;

export interface Rounds {
  /** Whether something has changed that a subject has yet to react to. */
  isDue(): boolean;
  /** Offers the reaction to the subjects in order. It may skip those for which nothing has changed. */
  next(): Id[];
}

export interface World extends Facts {
  set<V extends Value>(variable: Variable<V>, value: NoInfer<V> | Here): void;
  add(counter: Counter, amount: number): void;
  /** Hears what a rule has made sure of, for the sake of a prover that could not work it out. */
  assumeAtLeast?(counter: Counter, amount: number): void;
  /** Puts the player in the room that a variable holds. */
  jumpTo(variable: Variable<Id | null>): void;
  /** A number below `count`, by chance, unless `rigged` gives one. */
  choose(count: number, rigged?: (state: State) => number | undefined): number;
  /** True this many times in a hundred. */
  isLucky(chance: number): boolean;
  /** Runs a rule that chance may always make do nothing. */
  perhaps<Subject>(rule: (world: World, subject: Subject) => void, subject: Subject): void;
  rounds<Subject>(reaction: Reaction<Subject>, subjects: readonly Subject[]): Rounds;
  /** Runs the effects of an event. One that has had its say this turn, and changes nothing more, is not told again. */
  happen(event: Event, effects: () => void): void;
  /** How many times events have changed anything in this turn. */
  readonly eventCount: number;
  /** Whether any variable has been changed in this turn, or may have been. */
  readonly hasChanged: boolean;
  tell(words: Words): void;
  /** Changes a part of the state that is not a variable. */
  note(change: (state: State, before: State) => State): void;
}
