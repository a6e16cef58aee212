import type { Random } from '../random.js';
import type { Voyage } from '../sailing/voyage.js';
import type { Side } from './directions.js';
import type { Id } from './rules.js';
import type { Scenario } from './scenario.js';
import { including, type KeySet, type Table } from './table.js';
import type { Place } from './things.js';

export type Status = 'playing' | 'won' | 'lost';

export const LONGEST_TRAIL = 100;

export interface Footprint {
  readonly room: Id;
  readonly earlier: Footprint | null;
}

interface Placement {
  readonly place: Place;
  readonly side?: Side;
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
  readonly followers: KeySet;
  readonly flags: KeySet;
  /** The once-only events that have fired. */
  readonly fired: KeySet;
  readonly questsDone: KeySet;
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
  /** Only the first `trailLength` footprints count, which caps the trail without copying it. */
  readonly trail: Footprint | null;
  readonly trailLength: number;
  /** Null outside challenge mode. */
  readonly stepsLeft: number | null;
  /** Where each thing that has moved now is. */
  readonly placements: Table<Placement>;
  /** The same facts by place, in order of arrival. */
  readonly contents: Table<readonly Id[]>;
  readonly crossing: Crossing | null;
  readonly progress: Progress;
}

export function initialState(scenario: Scenario, seed: number): State {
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
    crossing: null,
    progress: {
      visited: including(null, scenario.start),
      discovered: null,
      unlocked: null,
      wounds: null,
      charges: null,
      lines: null,
      followers: null,
      flags: null,
      fired: null,
      questsDone: null,
      boost: 0,
      forced: null,
    },
  };
}

/**
 * `{ ...state, ...changes }`, spelt out. Spreading a spread falls off V8's fast path, and a turn
 * does little else.
 */
export function changed(state: State, changes: Partial<State>): State {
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
      crossing,
      progress,
    },
    changes,
  );
}

/** Returns the very same state when the fact already has that value. */
export function noting<Fact extends keyof Progress>(state: State, fact: Fact, value: Progress[Fact]): State {
  return state.progress[fact] === value
    ? state
    : changed(state, { progress: { ...state.progress, [fact]: value } });
}

export function isAtSea(state: State): state is State & { readonly crossing: Crossing } {
  return state.crossing?.voyage.outcome === 'sailing';
}
