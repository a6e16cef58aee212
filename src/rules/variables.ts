/**
 * Everything about a game that can decide what happens next. The rest of a `State`, such as the side faced or
 * the rooms visited, only changes what is said.
 */
import type { ExitName } from '../world/directions.js';
import { counterOf, type Scenario, thingOf } from '../world/scenario.js';
import { type Progress, type State, type Status, withProgress, withState } from '../world/state.js';
import type { Id, Timer } from '../world/story.js';
import { assigned, contains, including, type KeySet, lookUp, type Table, without } from '../world/table.js';
import { type Monster, PLAYER, type Place } from '../world/things.js';
import { placeOf, thingsIn, withCompanionsLast, withPlace } from '../world/whereabouts.js';

export type Value = string | boolean | null;

/** How the variables of one kind are kept in a `State`. Writing one changes no other. */
interface Family<V> {
  readonly name: string;
  read(scenario: Scenario, state: State, id: Id): V;
  write(scenario: Scenario, state: State, id: Id, value: V): State;
}

export interface Variable<V = Value> {
  readonly family: Family<V>;
  /** The author's id for what it is about, or empty if it is about the game as a whole. */
  readonly id: Id;
  range?(scenario: Scenario): Range;
}

/** A whole number, which adding never takes out of its range. */
export interface Counter extends Variable<number> {
  range(scenario: Scenario): Range;
}

export interface Range {
  readonly least: number;
  readonly most: number;
  /** A higher `least` that holds between turns. */
  readonly leastAtRest?: number;
}

export const added = ({ least, most }: Range, value: number, amount: number) =>
  Math.max(least, Math.min(most, value + amount));

export const keyOf = ({ family, id }: Variable<unknown>) => `${family.name} ${id}`;

/** Whether a variable is one of those that a function such as `flag` gives. */
export const isOf = (kind: (id: Id) => Variable<unknown>, { family }: Variable<unknown>) =>
  family === kind('').family;

function variables<V>(family: Family<V>): (id: Id) => Variable<V> {
  return (id) => ({ family, id });
}

type NameOf<Fact> = { [Name in keyof Progress]: Progress[Name] extends Fact ? Name : never }[keyof Progress];

function membersOf(name: NameOf<KeySet>): (id: Id) => Variable<boolean> {
  return variables({
    name,
    read: (_, { progress }, id) => contains(progress[name], id),
    write: (_, state, id, value) =>
      withProgress(state, name, (value ? including : without)(state.progress[name], id)),
  });
}

/** Variables whose values are kept only while they differ from those at the start. */
function changesIn<V>(name: NameOf<Table<V>>, start: (scenario: Scenario, id: Id) => V): Family<V> {
  const tableIn = ({ progress }: State) => progress[name] as Table<V>;
  return {
    name,
    read: (scenario, state, id) => lookUp(tableIn(state), id) ?? start(scenario, id),
    write(scenario, state, id, value) {
      const table =
        value === start(scenario, id) ? without(tableIn(state), id) : assigned(tableIn(state), id, value);
      return withProgress(state, name, table as Progress[typeof name]);
    },
  };
}

export const flag = membersOf('flags');
export const fired = membersOf('fired');
export const done = membersOf('questsDone');
export const waiting = membersOf('waiting');

export const exitKey = (room: Id, direction: ExitName): Id => `${direction} ${room}`;

/** By `exitKey`. */
export const unlocked = membersOf('unlocked');
export const discovered = membersOf('discovered');

/** By `openableId`. */
export const opened = variables(
  changesIn<boolean>(
    'opened',
    ({ doors, holders }, id) => (doors.get(id) ?? holders.get(id)?.holds)?.open ?? true,
  ),
);

export const locked = variables(
  changesIn<boolean>('locked', ({ doors }, id) => doors.get(id)?.locked ?? false),
);

export const worn = variables(
  changesIn<boolean>('worn', (scenario, id) => {
    const thing = thingOf(scenario, id);
    return thing.kind === 'item' && thing.worn;
  }),
);

const lone = (name: 'question' | 'questionRoom') =>
  variables<Id | null>({
    name,
    read: (_, { progress }) => progress[name],
    write: (_, state, _id, value) => withProgress(state, name, value),
  })('');

export const QUESTION = lone('question');
export const QUESTION_ROOM = lone('questionRoom');

export const STATUS = variables<Status>({
  name: 'status',
  read: (_, { status }) => status,
  write: (_, state, _id, status) => withState(state, { status }),
})('');

export const ROOM = variables<Id>({
  name: 'room',
  read: (_, { room }) => room,
  write: (scenario, state, _, room) => withCompanionsLast(scenario, withState(state, { room })),
})('');

/** `PLAYER` is the place of what is carried, and of a follower who is with the player. */
export const place = variables<Place>({
  name: 'place',
  read: (scenario, state, id) =>
    contains(state.progress.companions, id) ? PLAYER : placeOf(state, thingOf(scenario, id)),
  write(scenario, state, id, to) {
    const thing = thingOf(scenario, id);
    if (thing.kind === 'item')
      return withPlace(scenario, state, thing, to, to === PLAYER ? undefined : thing.side);
    const companions = (to === PLAYER ? including : without)(state.progress.companions, id);
    const next = withProgress(state, 'companions', companions);
    const room = to === PLAYER ? state.room : to;
    return placeOf(next, thing) === room ? next : withPlace(scenario, next, thing, room);
  },
});

/** The room that a beamer remembers. */
export const remembered = variables<Id | null>({
  name: 'charge',
  read: (_, { progress }, id) => lookUp(progress.charges, id) ?? null,
  write(_, state, id, room) {
    const { charges } = state.progress;
    return withProgress(state, 'charges', room === null ? without(charges, id) : assigned(charges, id, room));
  },
});

const WOUNDS = changesIn<number>('wounds', () => 0);

export function wounds({ id, health }: Monster): Counter {
  return { family: WOUNDS, id, range: () => ({ least: 0, most: health }) };
}

const COUNTERS = changesIn<number>('counters', (scenario, id) => counterOf(scenario, id).start);

export function counter(id: Id): Counter {
  return { family: COUNTERS, id, range: (scenario) => ({ least: 0, most: counterOf(scenario, id).max }) };
}

const TIMERS = changesIn<number>('timers', () => 0);

/** 0 while the timer is not running. It is one more than the delay only within the turn that starts it. */
export function turnsLeft({ id, delay }: Timer): Counter {
  return { family: TIMERS, id, range: () => ({ least: 0, most: delay + 1 }) };
}

// A state has this already in where things are. Rules count it too, so that none need look at every item.
const FILLED: Family<number> = {
  name: 'filled',
  read: (scenario, state, id) => thingsIn(scenario, state, id).length,
  write: (_, state) => state,
};

/** How many things are directly inside a holder, by that place. */
export function filled(id: Id): Counter {
  return { family: FILLED, id, range: ({ things }) => ({ least: 0, most: things.size }) };
}

/** The weight limit less the load. */
export const SPARE: Counter = {
  family: {
    name: 'spare',
    read: (_, { spare }) => spare,
    write: (_, state, _id, spare) => withState(state, { spare }),
  },
  id: '',
  range: ({ capacity: { least, most } }) => ({ least, most, leastAtRest: 0 }),
};

export const IN_CHALLENGE = variables<boolean>({
  name: 'challenge',
  read: (_, { stepsLeft }) => stepsLeft !== null,
  write: ({ challenge = 0 }, state, _, isOn) => withState(state, { stepsLeft: isOn ? challenge : null }),
})('');

export const STEPS_LEFT: Counter = {
  family: {
    name: 'steps',
    read: (_, { stepsLeft }) => stepsLeft ?? 0,
    write: (_, state, _id, stepsLeft) => withState(state, { stepsLeft }),
  },
  id: '',
  range: () => ({ least: 0, most: Number.MAX_SAFE_INTEGER }),
};
