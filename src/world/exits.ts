import { holds } from './conditions.js';
import type { Direction } from './directions.js';
import type { Id } from './rules.js';
import { type Exit, roomOf, type Scenario, thingOf } from './scenario.js';
import { changed, type State } from './state.js';
import { contains } from './table.js';
import type { Monster } from './things.js';
import { healthOf, isCarried, thingsIn } from './whereabouts.js';

export function exitKey(room: Id, direction: Direction): string {
  return `${direction} ${room}`;
}

function exists(scenario: Scenario, state: State, exit: Exit): boolean {
  return exit.blocked !== undefined || holds(scenario, state, exit.when);
}

/** The exit that way from the player's room, listed or not. */
export function exitTowards(scenario: Scenario, state: State, direction: Direction): Exit | undefined {
  const exit = roomOf(scenario, state.room).exits.find((each) => each.direction === direction);
  return exit && exists(scenario, state, exit) ? exit : undefined;
}

export function isDiscovered(state: State, room: Id, exit: Exit): boolean {
  return contains(state.progress.discovered, exitKey(room, exit.direction));
}

/** The exits of a room that the player can see or has found. */
export function listedExits(scenario: Scenario, state: State, room: Id): Exit[] {
  return roomOf(scenario, room).exits.filter(
    (exit) => exists(scenario, state, exit) && (!exit.hidden || isDiscovered(state, room, exit)),
  );
}

/** Where the player knows an exit to lead: a room that they have been in. */
export function knownDestination(state: State, room: Id, exit: Exit): Id | undefined {
  if (exit.transporter || (exit.trap && !isDiscovered(state, room, exit))) return undefined;
  return contains(state.progress.visited, exit.to[0]) ? exit.to[0] : undefined;
}

export function isLocked(state: State, room: Id, exit: Exit): exit is Exit & { readonly key: Id } {
  return exit.key !== undefined && !contains(state.progress.unlocked, exitKey(room, exit.direction));
}

export function guardOf(scenario: Scenario, state: State, room: Id, exit: Exit): Monster | undefined {
  return thingsIn(scenario, state, room).find(
    (thing): thing is Monster =>
      thing.kind === 'monster' && thing.guards.includes(exit.direction) && healthOf(state, thing) > 0,
  );
}

export type Obstacle = Monster | 'condition' | 'lock';

/** What would stop the player, were they standing in `room`. */
export function obstacleAt(scenario: Scenario, state: State, room: Id, exit: Exit): Obstacle | undefined {
  const guard = guardOf(scenario, state, room, exit);
  if (guard) return guard;
  if (exit.when && !holds(scenario, changed(state, { room }), exit.when)) return 'condition';
  return isLocked(state, room, exit) && !isCarried(state, thingOf(scenario, exit.key)) ? 'lock' : undefined;
}

/** Walked on foot, to one room, leaving a trail. */
export function isFootpath(exit: Exit): boolean {
  return !exit.trap && !exit.transporter && exit.voyage === undefined;
}

/** The only kind of exit that a wandering character takes. */
export function isPlain(exit: Exit): boolean {
  return isFootpath(exit) && !exit.hidden && exit.key === undefined && exit.when === undefined;
}
