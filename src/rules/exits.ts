import { type ExitName, isDirection } from '../world/directions.js';
import { type Exit, type Room, roomOf } from '../world/scenario.js';
import type { State } from '../world/state.js';
import type { Id } from '../world/story.js';
import { contains } from '../world/table.js';
import type { Monster } from '../world/things.js';
import { holds, isDead } from './conditions.js';
import { hasToHand } from './holders.js';
import { discovered, exitKey, locked, place, ROOM, unlocked } from './variables.js';
import type { Facts } from './world.js';

export function currentRoom(facts: Facts): Room {
  const { scenario } = facts;
  return roomOf(scenario, facts.valueAmong(ROOM, scenario.rooms) ?? scenario.start);
}

function exists(facts: Facts, exit: Exit): boolean {
  return exit.blocked !== undefined || holds(facts, exit.when);
}

/** The exit that way from the player's room, listed or not. */
export function exitTowards(facts: Facts, direction: ExitName): Exit | undefined {
  const exit = currentRoom(facts).exits.find((each) => each.direction === direction);
  return exit && exists(facts, exit) ? exit : undefined;
}

export function isDiscovered(facts: Facts, room: Id, exit: Exit): boolean {
  return facts.is(discovered(exitKey(room, exit.direction)), true);
}

/** Whether the player can see an exit, or has found it. */
export function isListed(facts: Facts, room: Id, exit: Exit): boolean {
  return exists(facts, exit) && (!exit.hidden || isDiscovered(facts, room, exit));
}

export function listedExits(facts: Facts, room: Id): Exit[] {
  return roomOf(facts.scenario, room).exits.filter((exit) => isListed(facts, room, exit));
}

/** Where the player knows an exit to lead: a room that they have been in. */
export function knownDestination({ progress }: State, room: Id, exit: Exit): Id | undefined {
  if (exit.transporter || (exit.trap && !contains(progress.discovered, exitKey(room, exit.direction))))
    return undefined;
  return contains(progress.visited, exit.to[0]) ? exit.to[0] : undefined;
}

export function isLocked(facts: Facts, room: Id, exit: Exit): boolean {
  if (exit.door !== undefined) return facts.is(locked(exit.door), true);
  return exit.key !== undefined && facts.is(unlocked(exitKey(room, exit.direction)), false);
}

export function hasKeyTo(facts: Facts, { key }: { readonly key?: Id }): boolean {
  return key !== undefined && hasToHand(facts, key);
}

export const isGuarding = ({ guards }: Monster, { direction }: Exit) =>
  isDirection(direction) && guards.includes(direction);

export function guardAt(facts: Facts, room: Id, exit: Exit): Monster | undefined {
  if (!facts.scenario.guardedWays.has(exit.direction)) return undefined;
  const blocks = (monster: Monster) => facts.is(place(monster.id), room) && !isDead(facts, monster);
  return facts
    .candidates('monster', room)
    .find((monster) => isGuarding(monster, exit) && facts.step(() => blocks(monster)));
}

export type Obstacle =
  { readonly kind: 'guard'; readonly guard: Monster } | { readonly kind: 'condition' | 'lock' };

/** What stops the player from taking an exit of the room that they are in. */
export function obstacleAt(facts: Facts, exit: Exit): Obstacle | undefined {
  const room = currentRoom(facts).id;
  const guard = guardAt(facts, room, exit);
  if (guard) return { kind: 'guard', guard };
  if (!holds(facts, exit.when)) return { kind: 'condition' };
  return isLocked(facts, room, exit) && !hasKeyTo(facts, exit) ? { kind: 'lock' } : undefined;
}

/** Walked on foot, to one room, leaving a trail. */
export function isFootpath(exit: Exit): boolean {
  return !exit.trap && !exit.transporter && exit.voyage === undefined;
}

/** The only kind of exit that a wandering character takes. */
export function isPlain(exit: Exit): boolean {
  const { hidden, key, door, when, direction } = exit;
  return isFootpath(exit) && isDirection(direction) && !hidden && (key ?? door ?? when) === undefined;
}
