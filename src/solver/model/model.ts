/** The rules of one scenario. Nothing in the solver knows more of the game than this. */

import type { Action } from '../../game/verb.js';
import { put } from '../../game/verbs/put.js';
import { HERE } from '../../rules/world.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Id } from '../../world/story.js';
import { PLAYER } from '../../world/things.js';
import type { Itinerary } from '../voyages.js';
import {
  guardOf,
  isTest,
  type Program,
  roomIn,
  type Slot,
  type SlotValue,
  slotsIn,
  type Test,
  type Write,
  writesOf,
} from './program.js';

/** One way that a command can go. */
export interface Transition extends Itinerary {
  readonly action: Action;
  readonly program: Program;
  /** It is no command, but a part of every turn, which a player has by waiting. */
  readonly phase?: Phase;
  /** A try may come to nothing. */
  readonly isChancy?: boolean;
  /** It is an event's answer, which passes no turn in a state where it changes nothing. */
  readonly mayPassNoTurn?: boolean;
  /** It has the wanderers stand still, where their moving before its tick could make a difference. */
  readonly skipsWanderers?: boolean;
}

export type Phase = 'wanderers' | 'timers';

/** A transition passes no time. In the real game, each is followed by a `tick`. */
export interface Timekeeping {
  /** Each is 0 unless it is running. */
  readonly timers: readonly Slot[];
  readonly tick: Transition;
  /** All that waiting does before its tick, which is usually nothing. */
  readonly wait: Transition;
}

/** Passes while no timer is running. */
export const stillness = (clock?: Timekeeping): Test[] =>
  (clock?.timers ?? []).map((slot) => ({ kind: 'atLeast', slot, value: 1, expected: false }));

export const runningIn = (clock: Timekeeping | undefined, values: Valuation): Slot[] =>
  clock?.timers.filter(({ index }) => values[index] !== 0) ?? [];

export interface Model {
  readonly scenario: Scenario;
  readonly room: Slot;
  /** The slots that can change, and that matter. */
  readonly slots: readonly Slot[];
  readonly transitions: readonly Transition[];
  /** Passes once the game is won. */
  readonly goal: Program;
  /** Passes where the author has said that a dead end is intended. */
  readonly intended: Program;
  /** Only if some timer matters. */
  readonly clock?: Timekeeping;
}

export const timeIn = ({ clock }: Model): Program =>
  clock ? [...clock.wait.program, ...clock.tick.program] : [];

export const isRoom = ({ room }: Model, value: unknown): value is Id =>
  typeof value === 'string' && room.values.has(value);

/** The value of each of a model's slots, by index. */
export type Valuation = readonly SlotValue[];

export function valuationOf({ scenario, slots }: Model, state: State): Valuation {
  const values: SlotValue[] = [];
  for (const { index, variable } of slots) values[index] = variable.family.read(scenario, state, variable.id);
  return values;
}

/** A transition that takes the player from one room to another, and need do nothing else. */
export interface Walk {
  readonly transition: Transition;
  readonly from: Id;
  readonly to: Id;
  /** Its tests of all but the room. */
  readonly guard: readonly Test[];
  /** It never does anything else. */
  readonly isSilent: boolean;
}

export function asWalk(room: Slot, transition: Transition): Walk | undefined {
  const others = transition.program.filter((instruction) => !isTest(instruction));
  const [move, other] = others.filter((instruction) => instruction.kind !== 'choice' || !instruction.isTotal);
  if (other || move?.kind !== 'set' || move.slot !== room || typeof move.value !== 'string') return undefined;
  const tests = transition.program.filter(isTest);
  const from = roomIn(room, tests);
  if (from === undefined || tests.some(({ value }) => value === HERE)) return undefined;
  const guard = tests.filter(({ slot }) => slot !== room);
  return { transition, from, to: move.value, guard, isSilent: others.length === 1 };
}

export const walksIn = ({ room, transitions }: Model) =>
  transitions.flatMap((transition) => asWalk(room, transition) ?? []);

/** All that a transition writes, but for the weights and counts that go with it. */
const movesBy = ({ program }: Transition) => writesOf(program).filter(({ kind }) => kind !== 'add');

/** For a transition that only takes something or only drops it, that move. */
export function choreIn(transition: Transition): Extract<Write, { kind: 'set' }> | undefined {
  const [move, other] = movesBy(transition);
  return !other && move?.kind === 'set' && (move.value === PLAYER || move.value === HERE) ? move : undefined;
}

/** The places of things that no move needs, but to carry them about. These matter only by their weight and bulk. */
export function redHerringsIn({ room, slots, transitions }: Model): Set<Slot> {
  const isCarrying = (each: Transition) =>
    !!choreIn(each) || (each.action.verb === put && movesBy(each).length === 1);
  const needed = slotsIn(
    transitions.flatMap((each) => (isCarrying(each) ? [] : guardOf(room, each.program))),
  );
  return new Set(
    slots.filter((slot) => slot.values.has(PLAYER) && slot.values.has(HERE) && !needed.has(slot)),
  );
}
