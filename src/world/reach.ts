import { holds } from './conditions.js';
import { DIRECTIONS, type Direction } from './directions.js';
import { listedExits } from './exits.js';
import { roomOf, type Scenario } from './scenario.js';
import type { State } from './state.js';
import type { Scenery, Thing } from './things.js';
import { inventory, thingsIn } from './whereabouts.js';

const plainDoor = (exit: Direction): Scenery => ({
  kind: 'scenery',
  id: `${exit} door`,
  name: `${exit} door`,
  aliases: [`${exit} lock`],
  description: [{ text: 'A door with a lock.' }],
  exit,
});

const PLAIN_DOORS = new Map(DIRECTIONS.map((direction) => [direction, plainDoor(direction)]));

/** Everything that the player can refer to. A locked exit that has no scenery of its own gets a plain door. */
export function thingsInReach(scenario: Scenario, state: State): Thing[] {
  const { scenery, exits } = roomOf(scenario, state.room);
  const reach: Thing[] = thingsIn(scenario, state, state.room);
  for (const item of inventory(scenario, state)) reach.push(item);
  for (const each of scenery) if (holds(scenario, state, each.when)) reach.push(each);
  if (!exits.some((exit) => exit.key !== undefined)) return reach;
  for (const { key, direction } of listedExits(scenario, state, state.room)) {
    const door = PLAIN_DOORS.get(direction);
    if (door && key !== undefined && !scenery.some(({ exit }) => exit === direction)) reach.push(door);
  }
  return reach;
}
