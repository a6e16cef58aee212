import type { Random } from '../random.js';
import type { Voyage } from '../sailing/voyage.js';
import type { Side } from './directions.js';
import type { Contents, Scenario } from './scenario.js';
import type { Id } from './story.js';
import { including, type KeySet, type Table, values } from './table.js';
import { itemsWithin, PLAYER, type Place } from './things.js';
import { spareWith } from './weight.js';

export type Status = 'playing' | 'won' | 'lost';

export const LONGEST_TRAIL = 100;

export interface TrailStep {
  readonly room: Id;
  readonly earlier: TrailStep | null;
}

interface Placement {
  readonly place: Place;
  readonly side?: Side;
  /** Its key among the contents of that place, which puts it after all that was there before. */
  readonly arrival: number;
}

/** A voyage under way, and the room that it is bound for. */
export interface Crossing {
  readonly course: Id;
  readonly to: Id;
  readonly voyage: Voyage;
}

/** The facts that few turns change, kept together so that most states share one copy. */
export interface Progress {
  readonly visited: KeySet;
  /** By `exitKey`: the hidden, trap and transporter exits that have been used. */
  readonly discovered: KeySet;
  /** By `exitKey`. */
  readonly unlocked: KeySet;
  /** Health that each monster has lost. */
  readonly wounds: Table<number>;
  /** The room that each charged beamer remembers. */
  readonly charges: Table<Id>;
  /** The line that each character says next. */
  readonly lines: Table<number>;
  /** The followers who are with the player. */
  readonly companions: KeySet;
  /** The followers who are elsewhere, and will come along once the player finds them. */
  readonly waiting: KeySet;
  readonly flags: KeySet;
  /** The once-only events that have fired. */
  readonly fired: KeySet;
  readonly questsDone: KeySet;
  /** These four hold only what differs from the start. */
  readonly opened: Table<boolean>;
  readonly locked: Table<boolean>;
  readonly worn: Table<boolean>;
  readonly counters: Table<number>;
  /** The turns that each running timer has left. */
  readonly timers: Table<number>;
  /** The event whose question awaits an answer, and the room that it was asked in if it has no speaker. */
  readonly question: Id | null;
  readonly questionRoom: Id | null;
  /** How far each varying sentence has got, and the suggested topics that have been raised. */
  readonly recited: Table<number>;
  /** The rooms that have been visited only in the dark. */
  readonly unseen: KeySet;
  /** What the player was last told of the light. */
  readonly inDark: boolean;
  /** What eating has added to the weight limit. */
  readonly boost: number;
  /** The room that `alea` has forced. */
  readonly forced: Id | null;
}

/** A whole game at one moment. It is immutable, and holds only what differs from the scenario. */
export interface State {
  readonly status: Status;
  readonly turn: number;
  readonly random: Random;
  readonly room: Id;
  readonly facing: Side;
  /** Only the first `trailLength` steps count, which caps the trail without copying it. */
  readonly trail: TrailStep | null;
  readonly trailLength: number;
  /** Null outside challenge mode. */
  readonly stepsLeft: number | null;
  /** Where each thing that has moved now is. */
  readonly placements: Table<Placement>;
  /** The same facts by place, in order of arrival. */
  readonly contents: Table<Contents>;
  /** The room in which the player last saw each thing, or saw it go. */
  readonly sightings: Table<Id>;
  /** How much more the player can carry, in the units of `weight.ts`. */
  readonly spare: number;
  readonly crossing: Crossing | null;
  readonly progress: Progress;
}

export function initialState(scenario: Scenario, seed: number): State {
  const carried = itemsWithin(PLAYER, (place) => values(scenario.firstContents.get(place) ?? null));
  return {
    status: 'playing',
    turn: 0,
    random: seed,
    room: scenario.start,
    facing: 'north',
    trail: null,
    trailLength: 0,
    stepsLeft: null,
    placements: null,
    contents: null,
    sightings: null,
    spare: spareWith(scenario.capacity, scenario.carry, carried),
    crossing: null,
    progress: {
      visited: including(null, scenario.start),
      discovered: null,
      unlocked: null,
      wounds: null,
      charges: null,
      lines: null,
      companions: null,
      waiting: null,
      flags: null,
      fired: null,
      questsDone: null,
      opened: null,
      locked: null,
      worn: null,
      counters: null,
      timers: null,
      question: null,
      questionRoom: null,
      recited: null,
      unseen: scenario.darkRooms.has(scenario.start) ? including(null, scenario.start) : null,
      inDark: false,
      boost: 0,
      forced: null,
    },
  };
}

/**
 * `{ ...state, ...changes }`, spelt out. Spreading a spread falls off V8's fast path, and a turn
 * does little else.
 */
export function withState(state: State, changes: Partial<State>): State {
  const {
    status,
    turn,
    random,
    room,
    facing,
    trail,
    trailLength,
    stepsLeft,
    placements,
    contents,
    sightings,
    spare,
    crossing,
    progress,
  } = state;
  return Object.assign(
    {
      status,
      turn,
      random,
      room,
      facing,
      trail,
      trailLength,
      stepsLeft,
      placements,
      contents,
      sightings,
      spare,
      crossing,
      progress,
    },
    changes,
  );
}

/** Returns the very same state when the fact already has that value. */
export function withProgress<Fact extends keyof Progress>(
  state: State,
  fact: Fact,
  value: Progress[Fact],
): State {
  if (state.progress[fact] === value) return state;
  const progress = { ...state.progress };
  progress[fact] = value;
  return withState(state, { progress });
}

export function isAtSea(state: State): state is State & { readonly crossing: Crossing } {
  return state.crossing?.voyage.outcome === 'sailing';
}
