import { type Exit, roomOf, type Scenario } from '../world/scenario.js';
import type { State } from '../world/state.js';
import type { Id } from '../world/story.js';
import { PLAYER, type Scenery, type Thing } from '../world/things.js';
import { thingsIn } from '../world/whereabouts.js';
import { holds, isPresent } from './conditions.js';
import { factsOf } from './draft.js';
import { isListed } from './exits.js';
import { ROOM } from './variables.js';
import type { Facts } from './world.js';

/** Whether the player can refer to a thing, and so act on it. */
export function isInReach(facts: Facts, thing: Thing): boolean {
  if (thing.kind !== 'scenery') return isPresent(facts, thing.id);
  return facts.is(ROOM, thing.room) && holds(facts, thing.when);
}

// A pronoun knows its thing by identity, so each door is made once.
const plainDoors = new WeakMap<Exit, Scenery>();

function plainDoor(room: Id, exit: Exit): Scenery {
  const name = `${exit.direction} door`;
  const door = plainDoors.get(exit) ?? {
    kind: 'scenery',
    room,
    id: name,
    name,
    aliases: [`${exit.direction} lock`],
    description: [{ text: 'A door with a lock.' }],
    exit: exit.direction,
  };
  plainDoors.set(exit, door);
  return door;
}

/** Everything in reach. A locked exit that has no scenery of its own gets a plain door. */
export function thingsInReach(scenario: Scenario, state: State): Thing[] {
  const facts = factsOf(scenario, state);
  const { id: room, scenery, exits } = roomOf(scenario, state.room);
  const nearby: Thing[] = [
    ...thingsIn(scenario, state, room),
    ...thingsIn(scenario, state, PLAYER),
    ...scenery,
  ];
  for (const exit of exits) {
    if (exit.key === undefined || scenery.some((each) => each.exit === exit.direction)) continue;
    if (isListed(facts, room, exit)) nearby.push(plainDoor(room, exit));
  }
  return nearby.filter((thing) => isInReach(facts, thing));
}
