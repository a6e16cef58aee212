import { carries, recite } from '../rules/conditions.js';
import { factsOf } from '../rules/draft.js';
import { guardAt, isLocked, knownDestination, listedExits } from '../rules/exits.js';
import type { Facts } from '../rules/world.js';
import { capitalise, list } from '../text/english.js';
import { type Side, turnedRight } from '../world/directions.js';
import { type ListedExit, type Passage, passage } from '../world/passage.js';
import { type Exit, roomOf, type Scenario } from '../world/scenario.js';
import type { State } from '../world/state.js';
import { contains } from '../world/table.js';
import { a, type Character, type Item, type Monster, The, the } from '../world/things.js';
import { healthOf, itemsIn, sideOf, thingsIn } from '../world/whereabouts.js';

const QUARTERS = [
  ['ahead', 0],
  ['left', 3],
  ['right', 1],
  ['behind', 2],
] as const;

const sentences = (parts: readonly string[]) => parts.filter(Boolean).join(' ');

const sighting = (items: readonly Item[]) => (items.length > 0 ? `You see ${list(items.map(a))}.` : '');

function describeMonster(state: State, monster: Monster): string {
  const health = healthOf(state, monster);
  if (health === 0) return `${The(monster)} lies here, dead.`;
  return `${The(monster)} is here${health < monster.health ? ` (health ${health} of ${monster.health})` : ''}.`;
}

function describeCharacter(state: State, character: Character, arriving: boolean): string {
  if (!contains(state.progress.companions, character.id)) return `${The(character)} is here.`;
  return `${The(character)} ${arriving ? 'follows you' : 'is with you'}.`;
}

function describeCreatures(scenario: Scenario, state: State, arriving: boolean): string {
  return sentences(
    thingsIn(scenario, state, state.room).map((thing) => {
      if (thing.kind === 'item') return '';
      return thing.kind === 'monster'
        ? describeMonster(state, thing)
        : describeCharacter(state, thing, arriving);
    }),
  );
}

function listedExit(facts: Facts, state: State, exit: Exit): ListedExit {
  const { scenario } = facts;
  const { direction } = exit;
  if (guardAt(facts, state.room, exit)) return { direction, note: 'guarded', isBlocked: true };
  if (isLocked(facts, state.room, exit)) {
    const isBlocked = !carries(facts, exit.key);
    return { direction, note: isBlocked ? 'locked' : 'you have the key', isBlocked };
  }
  if (exit.voyage !== undefined) return { direction, note: 'by boat' };
  const known = knownDestination(state, state.room, exit);
  return { direction, note: known === undefined ? undefined : roomOf(scenario, known).name };
}

export function describeExits(scenario: Scenario, state: State): Passage[] {
  const facts = factsOf(scenario, state);
  const exits = listedExits(facts, state.room).map((exit) => listedExit(facts, state, exit));
  const ways = exits.map(({ direction, note }) => (note ? `${direction} (${note})` : direction));
  const text = ways.length > 0 ? `Exits: ${ways.join(', ')}.` : 'There is no way out that you can see.';
  return [{ kind: 'exits', text, exits }];
}

export function describeWay(scenario: Scenario, state: State, exit: Exit): string {
  const facts = factsOf(scenario, state);
  const guard = guardAt(facts, state.room, exit);
  if (guard) return `A way on, guarded by ${the(guard)}.`;
  if (isLocked(facts, state.room, exit)) return 'A locked door.';
  if (exit.voyage !== undefined) return 'A way on, by boat.';
  const known = knownDestination(state, state.room, exit);
  return known === undefined ? 'An unexplored way.' : `The way to ${roomOf(scenario, known).name}.`;
}

function sideText(scenario: Scenario, state: State, side: Side, exits: Exit[], items: Item[]): string {
  const description = recite(scenario, state, roomOf(scenario, state.room).sides[side]?.description ?? []);
  const exit = exits.find(({ direction }) => direction === side);
  const way = exit && !description ? describeWay(scenario, state, exit) : description;
  const things = sighting(items.filter((item) => sideOf(state, item) === side));
  return way && things ? `${way} ${things}` : way || things;
}

export function describeSide(scenario: Scenario, state: State, side: Side): string {
  const exits = listedExits(factsOf(scenario, state), state.room);
  return sideText(scenario, state, side, exits, itemsIn(scenario, state, state.room)) || 'Nothing of note.';
}

function describeRoom(scenario: Scenario, state: State, details: string[], arriving: boolean): Passage[] {
  const room = roomOf(scenario, state.room);
  const passages = passage('heading', capitalise(room.name));
  for (const text of [
    recite(scenario, state, room.description),
    ...details,
    describeCreatures(scenario, state, arriving),
  ]) {
    if (text) passages.push({ kind: 'prose', text });
  }
  passages.push(...describeExits(scenario, state));
  return passages;
}

/** `arriving` is for a player who has just come in. */
export function describeRoomBriefly(scenario: Scenario, state: State, arriving = false): Passage[] {
  return describeRoom(scenario, state, [sighting(itemsIn(scenario, state, state.room))], arriving);
}

/** The room side by side. */
export function describeRoomFully(scenario: Scenario, state: State): Passage[] {
  const items = itemsIn(scenario, state, state.room);
  const exits = listedExits(factsOf(scenario, state), state.room);
  const sides: string[] = [];
  const bare: string[] = [];
  for (const [label, quarters] of QUARTERS) {
    const side = turnedRight(state.facing, quarters);
    const text = sideText(scenario, state, side, exits, items);
    if (text) sides.push(`${capitalise(label)} (${side}): ${text}`);
    else bare.push(`${label} (${side})`);
  }
  if (bare.length > 0) sides.push(`${capitalise(list(bare))}: nothing of note.`);
  const middle = sighting(items.filter((item) => sideOf(state, item) === undefined));
  return describeRoom(scenario, state, [sides.join('\n'), middle], false);
}
