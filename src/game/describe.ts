import { isDark } from '../rules/conditions.js';
import { guardAt, hasKeyTo, isLocked, knownDestination, listedExits } from '../rules/exits.js';
import { isClosed } from '../rules/holders.js';
import { withSightings } from '../rules/memory.js';
import { recite } from '../rules/prose.js';
import { furnitureHere } from '../rules/reach.js';
import type { Facts, Narrator } from '../rules/world.js';
import { capitalise, list } from '../text/english.js';
import { type Side, turnedRight } from '../world/directions.js';
import { type ListedExit, type Passage, passage } from '../world/passage.js';
import { type Exit, roomOf, type Scenario } from '../world/scenario.js';
import { type State, withProgress } from '../world/state.js';
import type { Id } from '../world/story.js';
import { contains, without } from '../world/table.js';
import {
  a,
  type Character,
  type Holder,
  type Item,
  inside,
  isHolder,
  type Monster,
  The,
  the,
} from '../world/things.js';
import { DARKNESS, healthOf, itemsIn, knownName, sideOf, thingsIn } from '../world/whereabouts.js';
import { describeChoices } from './questions.js';

const QUARTERS = [
  { label: 'Ahead', turns: 0 },
  { label: 'Left', turns: 3 },
  { label: 'Right', turns: 1 },
  { label: 'Behind', turns: 2 },
];

export const TOO_DARK = 'It is too dark to see.';

export const sentences = (parts: readonly string[]) =>
  parts.reduce((said, part) => (said && part ? `${said} ${part}` : said || part), '');

/** A figure for health or weight, unless the author wants the prose without them. */
export const figure = ({ figures = true }: Scenario, text: string) => (figures ? text : '');

const listed = (facts: Facts, item: Item) =>
  isHolder(item) && isClosed(facts, item) ? `${a(item)} (closed)` : a(item);

/** A sentence for what a holder shows, and one for each holder among that. */
export function describeContents(
  narrator: Narrator,
  holder: Holder,
  verb = 'see',
  naming = (item: Item) => listed(narrator, item),
): string {
  const items = isClosed(narrator, holder) ? [] : itemsIn(narrator.scenario, narrator.state, inside(holder));
  if (items.length === 0) return '';
  return sentences([
    `${capitalise(holder.holds.how)} ${the(holder)} you ${verb} ${list(items.map(naming))}.`,
    ...items.filter(isHolder).map((inner) => describeContents(narrator, inner, verb, naming)),
  ]);
}

function describeItems(
  narrator: Narrator,
  items: readonly Item[],
  furniture: readonly Holder[] = [],
): string {
  const loose = items.length > 0 ? `You see ${list(items.map((item) => listed(narrator, item)))}.` : '';
  if (narrator.scenario.holders.size === 0) return loose;
  const holders = [...items.filter(isHolder), ...furniture];
  return sentences([loose, ...holders.map((holder) => describeContents(narrator, holder))]);
}

function describeMonster(scenario: Scenario, state: State, monster: Monster): string {
  const health = healthOf(state, monster);
  if (health === 0) return `${The(monster)} lies here, dead.`;
  const wounds = health < monster.health ? figure(scenario, ` (health ${health} of ${monster.health})`) : '';
  return `${The(monster)} is here${wounds}.`;
}

function describeCharacter(state: State, character: Character, arriving: boolean): string {
  if (!contains(state.progress.companions, character.id)) return `${The(character)} is here.`;
  return `${The(character)} ${arriving ? 'follows you' : 'is with you'}.`;
}

export function describeCompany(company: NonNullable<Passage['company']>): Passage[] {
  return company.length > 0
    ? [{ kind: 'prose', text: sentences(company.map(({ text }) => text)), company }]
    : [];
}

function describeCreatures({ scenario, state }: Narrator, arriving: boolean): Passage[] {
  const company: { id: Id; text: string }[] = [];
  for (const thing of thingsIn(scenario, state, state.room)) {
    const { id, kind } = thing;
    if (kind === 'monster') company.push({ id, text: describeMonster(scenario, state, thing) });
    if (kind === 'character') company.push({ id, text: describeCharacter(state, thing, arriving) });
  }
  return describeCompany(company);
}

function listedExit(narrator: Narrator, exit: Exit): ListedExit {
  const { scenario, state } = narrator;
  const { direction } = exit;
  if (guardAt(narrator, state.room, exit)) return { direction, note: 'guarded', isBlocked: true };
  if (isLocked(narrator, state.room, exit)) {
    const isBlocked = !hasKeyTo(narrator, exit);
    return { direction, note: isBlocked ? 'locked' : 'you have the key', isBlocked };
  }
  if (exit.voyage !== undefined) return { direction, note: 'by boat' };
  const known = knownDestination(state, state.room, exit);
  return { direction, note: known === undefined ? undefined : knownName(scenario, state, known) };
}

/** With loops, since most turns come here, and V8 compiles a chain of `map`s twice. */
export function describeExits(narrator: Narrator): Passage[] {
  const exits: ListedExit[] = [];
  for (const exit of listedExits(narrator, narrator.state.room)) exits.push(listedExit(narrator, exit));
  let ways = '';
  for (const { direction, note } of exits)
    ways += `${ways ? ', ' : ''}${direction}${note ? ` (${note})` : ''}`;
  const text = ways ? `Exits: ${ways}.` : 'There is no way out that you can see.';
  return [{ kind: 'exits', text, exits }];
}

export function describeWay(narrator: Narrator, exit: Exit): string {
  const { scenario, state } = narrator;
  const guard = guardAt(narrator, state.room, exit);
  if (guard) return `A way on, guarded by ${the(guard)}.`;
  if (isLocked(narrator, state.room, exit)) return 'A locked door.';
  if (exit.voyage !== undefined) return 'A way on, by boat.';
  const known = knownDestination(state, state.room, exit);
  return known === undefined ? 'An unexplored way.' : `The way to ${knownName(scenario, state, known)}.`;
}

function sideText(narrator: Narrator, side: Side, exits: Exit[], items: Item[]): string {
  const { scenario, state } = narrator;
  const description = recite(narrator, roomOf(scenario, state.room).sides[side]?.description ?? []);
  const exit = exits.find(({ direction }) => direction === side);
  const way = exit && !description ? describeWay(narrator, exit) : description;
  return sentences([
    way,
    describeItems(
      narrator,
      items.filter((item) => sideOf(state, item) === side),
    ),
  ]);
}

export function describeSide(narrator: Narrator, side: Side): string {
  const { scenario, state } = narrator;
  if (isDark(narrator)) return TOO_DARK;
  const exits = listedExits(narrator, state.room);
  return sideText(narrator, side, exits, itemsIn(scenario, state, state.room)) || 'Nothing of note.';
}

function noteLight(narrator: Narrator, inDark: boolean): void {
  if (narrator.scenario.darkRooms.size === 0) return;
  narrator.note((state) => {
    const { unseen } = state.progress;
    return withProgress(
      withProgress(state, 'inDark', inDark),
      'unseen',
      inDark ? unseen : without(unseen, state.room),
    );
  });
}

function describeRoom(narrator: Narrator, details: () => string[], arriving: boolean): Passage[] {
  const room = roomOf(narrator.scenario, narrator.state.room);
  const inDark = isDark(narrator);
  noteLight(narrator, inDark);
  // Things are noted as the player leaves, but by then the light may have gone.
  if (room.dark) narrator.note((state) => withSightings(narrator.scenario, state));
  const passages = passage('heading', capitalise(inDark ? DARKNESS : room.name));
  const paragraphs = inDark
    ? ['It is pitch dark, and you can see nothing.']
    : [recite(narrator, room.description), ...details()];
  for (const text of paragraphs) if (text) passages.push({ kind: 'prose', text });
  if (!inDark) passages.push(...describeCreatures(narrator, arriving));
  passages.push(...describeExits(narrator));
  return passages;
}

/** `arriving` is for a player who has just come in. */
export function describeRoomBriefly(narrator: Narrator, arriving = false): Passage[] {
  const { scenario, state } = narrator;
  const details = () => [
    describeItems(narrator, itemsIn(scenario, state, state.room), furnitureHere(scenario, state)),
  ];
  return describeRoom(narrator, details, arriving);
}

/** The room side by side, and any question that is waiting there. */
export function describeRoomFully(narrator: Narrator): Passage[] {
  const { scenario, state } = narrator;
  const details = () => {
    const items = itemsIn(scenario, state, state.room);
    const exits = listedExits(narrator, state.room);
    const sides: string[] = [];
    for (const { label, turns } of QUARTERS) {
      const side = turnedRight(state.facing, turns);
      const text = sideText(narrator, side, exits, items);
      if (text) sides.push(`${label} (${side}): ${text}`);
    }
    const middle = items.filter((item) => sideOf(state, item) === undefined);
    return [sides.join('\n'), describeItems(narrator, middle, furnitureHere(scenario, state))];
  };
  return [...describeRoom(narrator, details, false), ...describeChoices(narrator)];
}

/** News of a light that has come or gone since the room was last described. */
export function describeChangeOfLight(narrator: Narrator): Passage[] {
  const inDark = isDark(narrator);
  if (inDark === narrator.state.progress.inDark || narrator.state.status !== 'playing') return [];
  if (!inDark) return describeRoomBriefly(narrator);
  noteLight(narrator, inDark);
  return passage('prose', 'It is now pitch dark.');
}
