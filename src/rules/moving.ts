/** How things and the player change place, with the load and the followers kept in step. */

import { list } from '../text/english.js';
import { passage } from '../world/passage.js';
import { withProgress, withState } from '../world/state.js';
import type { Id } from '../world/story.js';
import { including } from '../world/table.js';
import { type Item, type Movable, PLAYER, type Place, the } from '../world/things.js';
import { burdenOf } from '../world/weight.js';
import { isCarried, withCompanionsLast, withSide } from '../world/whereabouts.js';
import { carries, isPresent } from './conditions.js';
import { place, ROOM, SPARE, type Variable, waiting } from './variables.js';
import { type Facts, HERE, type Here, type World } from './world.js';

export function moveItem(world: World, item: Item, to: Place | Here): void {
  const burden = burdenOf(world.scenario.capacity, item);
  const isTaken = to === PLAYER;
  if (burden !== 0 && carries(world, item.id) !== isTaken) world.add(SPARE, isTaken ? -burden : burden);
  world.set(place(item.id), to);
}

export function isOverloaded(facts: Facts): boolean {
  return !facts.atLeast(SPARE, 0);
}

/** Lets items fall, droppable and heavy ones first, until the load fits the limit again. */
export function shed(world: World): void {
  if (!isOverloaded(world)) return;
  const firstToFall = world
    .candidates('item', PLAYER)
    .filter((item) => item.weight > 0)
    .sort(
      (a, b) => Number(b.droppable) - Number(a.droppable) || b.weight - a.weight || (a.id < b.id ? -1 : 1),
    );
  const isStillOverloadedWithout = (item: Item) => {
    if (!carries(world, item.id)) return true;
    moveItem(world, item, HERE);
    world.note((state) => withSide(state, item, undefined));
    return isOverloaded(world);
  };
  world.step(() => void world.every(firstToFall, isStillOverloadedWithout));
  world.tell((state) => {
    const fallen = firstToFall.filter((item) => !isCarried(state, item));
    return passage('warning', `You cannot carry so much, and put down ${list(fallen.map(the))}.`);
  });
}

export function isFollowing(facts: Facts, character: Id): boolean {
  return facts.is(place(character), PLAYER) || facts.is(waiting(character), true);
}

export function follow(world: World, character: Id): void {
  const joins = isPresent(world, character);
  if (joins) world.set(place(character), PLAYER);
  world.set(waiting(character), !joins);
}

export function dismiss(world: World, character: Id): void {
  if (world.is(place(character), PLAYER)) world.set(place(character), HERE);
  world.set(waiting(character), false);
}

/** Moves a thing to a room, or out of play. A follower stays one. */
export function put(world: World, thing: Movable, room: Id | null): void {
  if (thing.kind === 'item') moveItem(world, thing, room);
  else if (thing.kind === 'monster' || !isFollowing(world, thing.id)) world.set(place(thing.id), room);
  else {
    const joins = room !== null && world.is(ROOM, room);
    world.set(place(thing.id), joins ? PLAYER : room);
    world.set(waiting(thing.id), !joins);
  }
}

/** Puts the player in a room, or in the one that a variable holds, with no trail to lead back. */
export function movePlayer(world: World, to: Id | Variable<Id | null>): void {
  // A way that leads back to the same room changes no variable, yet companions come in again.
  world.note((state) => withCompanionsLast(world.scenario, state));
  if (typeof to === 'string') world.set(ROOM, to);
  else world.jumpTo(to);
  for (const { id } of world.candidates('character', HERE)) {
    world.step(() => void (world.is(waiting(id), true) && world.is(place(id), HERE) && follow(world, id)));
  }
  world.note((state) =>
    withProgress(
      withState(state, { trail: null, trailLength: 0 }),
      'visited',
      including(state.progress.visited, state.room),
    ),
  );
}
