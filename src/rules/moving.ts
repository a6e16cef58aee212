/** How things and the player change place, with the load and the followers kept in step. */

import { list } from '../text/english.js';
import { passage } from '../world/passage.js';
import type { Scenario } from '../world/scenario.js';
import { type State, withProgress, withState } from '../world/state.js';
import type { Id } from '../world/story.js';
import { contains, including } from '../world/table.js';
import { type Item, inside, isHolder, type Movable, PLAYER, type Place, the } from '../world/things.js';
import { burdenOf } from '../world/weight.js';
import { isCarried, withCompanionsLast, withSide } from '../world/whereabouts.js';
import { isPresent } from './conditions.js';
import { carries, isPartOf } from './holders.js';
import { withSightings } from './memory.js';
import { filled, place, ROOM, SPARE, type Variable, waiting, worn } from './variables.js';
import { type Facts, HERE, type Here, type World } from './world.js';

/** Adds an item and all that it holds to the load, or with a `sign` of -1 takes them off it. */
function addToLoad(world: World, item: Item, sign: 1 | -1, around: readonly Item[] = []): void {
  const burden = burdenOf(world.scenario.capacity, item);
  if (burden !== 0) world.add(SPARE, -sign * burden);
  if (!isHolder(item)) return;
  const outer = [...around, item];
  for (const held of world.candidates('item', inside(item))) {
    if (isWeighty(world, held) && !outer.includes(held))
      world.step(() => void (world.is(place(held.id), inside(item)) && addToLoad(world, held, sign, outer)));
  }
}

const isWeighty = ({ scenario }: Facts, item: Item) =>
  burdenOf(scenario.capacity, item) !== 0 || isHolder(item);

function recount(world: World, item: Item, to: Place | Here): void {
  const { limitedHolders } = world.scenario;
  const from = world.valueAmong(place(item.id), limitedHolders);
  if (from === to) return;
  if (from !== undefined) world.add(filled(from), -1);
  if (typeof to === 'string' && limitedHolders.has(to)) world.add(filled(to), 1);
}

/** What an item holds goes with it. Nothing can be moved into itself. */
export function moveItem(world: World, item: Item, to: Place | Here): void {
  const { holders, limitedHolders } = world.scenario;
  const holder = typeof to === 'string' ? holders.get(to) : undefined;
  if (holder && isHolder(item) && isPartOf(world, holder, item.id)) return;
  if (isWeighty(world, item)) {
    const isTaken = to === PLAYER || (holder?.kind === 'item' && carries(world, holder.id));
    if (carries(world, item.id) !== isTaken) addToLoad(world, item, isTaken ? 1 : -1);
  }
  if (limitedHolders.size > 0) recount(world, item, to);
  if (item.wearable && to !== PLAYER) world.set(worn(item.id), false);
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
    .filter((item) => item.weight > 0 || isHolder(item))
    .sort(
      (a, b) => Number(b.droppable) - Number(a.droppable) || b.weight - a.weight || (a.id < b.id ? -1 : 1),
    );
  const isStillOverloadedWithout = (item: Item) => {
    if (!world.is(place(item.id), PLAYER)) return true;
    moveItem(world, item, HERE);
    world.note((state) => withSide(state, item, undefined));
    return isOverloaded(world);
  };
  world.step(() => void world.every(firstToFall, isStillOverloadedWithout));
  world.assumeAtLeast?.(SPARE, 0);
  world.tell(({ state }) => {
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

/** Moves a thing anywhere but to the player. A follower stays one. */
export function moveThing(world: World, thing: Movable, to: Place | Here): void {
  if (thing.kind === 'item') moveItem(world, thing, to);
  else if (thing.kind === 'monster' || !isFollowing(world, thing.id)) world.set(place(thing.id), to);
  else {
    const joins = to === HERE || (to !== null && world.is(ROOM, to));
    world.set(place(thing.id), joins ? PLAYER : to);
    world.set(waiting(thing.id), !joins);
  }
}

/** Puts the player in a room, or in the one that a variable holds, with no trail to lead back. */
export function movePlayer(world: World, to: Id | Variable<Id | null>): void {
  // A way that leads back to the same room changes no variable, yet companions come in again.
  world.note((state) => withCompanionsLast(world.scenario, withSightings(world.scenario, state)));
  if (typeof to === 'string') world.set(ROOM, to);
  else world.jumpTo(to);
  for (const { id } of world.candidates('character', HERE)) {
    world.step(() => void (world.is(waiting(id), true) && world.is(place(id), HERE) && follow(world, id)));
  }
  world.note((state) => withVisit(world.scenario, withState(state, { trail: null, trailLength: 0 })));
}

/** A room that may be dark is unseen until it has been described by a light. */
function withVisit({ darkRooms }: Scenario, state: State): State {
  const { room, progress } = state;
  if (contains(progress.visited, room)) return state;
  const next = withProgress(state, 'visited', including(progress.visited, room));
  return darkRooms.has(room) ? withProgress(next, 'unseen', including(progress.unseen, room)) : next;
}
