import { capitalise } from '../text/english.js';
import type { Direction, ExitName, Side } from './directions.js';
import type { Condition, Id, Prose, Topic } from './story.js';

export const PLAYER = 'player';

/** A room, the place inside a holder, `PLAYER`, or null for out of play. */
export type Place = Id | null;

interface Named {
  readonly id: Id;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly description: Prose;
}

/** What makes a thing a container or a supporter. */
export interface Holding {
  readonly how: 'in' | 'on';
  readonly capacity?: number;
  /** How it starts, if it opens and closes. */
  readonly open?: boolean;
  readonly key?: Id;
}

export interface Item extends Named {
  readonly kind: 'item';
  readonly home: Place;
  readonly side?: Side;
  readonly weight: number;
  readonly droppable: boolean;
  /** Present when the item cannot be taken: what to say about that, if anything. */
  readonly fixed?: Prose;
  readonly beamer: boolean;
  readonly edible: boolean;
  readonly boost: number;
  readonly damage: number;
  readonly holds?: Holding;
  readonly wearable: boolean;
  /** At the start. */
  readonly worn: boolean;
  /** While this holds, it gives light. */
  readonly light?: Condition;
}

export interface Monster extends Named {
  readonly kind: 'monster';
  readonly home: Place;
  readonly health: number;
  readonly guards: readonly Direction[];
}

export interface Character extends Named {
  readonly kind: 'character';
  readonly home: Place;
  readonly says: readonly Prose[];
  readonly topics: readonly Topic[];
  /** The reply to a subject that no topic answers. */
  readonly deflects: Prose;
  readonly declines: Prose;
  readonly moves?: 'wander' | 'follow';
  readonly roams?: readonly Id[];
}

/** Part of a room. Its id need only be unique there. */
export interface Scenery extends Named {
  readonly kind: 'scenery';
  readonly room: Id;
  readonly when?: Condition;
  /** The exit that this is the door, stair or boat of. */
  readonly exit?: ExitName;
  readonly holds?: Holding;
  /** The author did not write it: it stands for an exit that has no scenery of its own. */
  readonly isImplied?: true;
  /** The door that this is one side of. */
  readonly door?: Door;
}

/** One thing in every room that has an exit through it. */
export interface Door extends Named {
  readonly key?: Id;
  /** Both at the start. */
  readonly open: boolean;
  readonly locked: boolean;
}

export type Movable = Item | Monster | Character;
export type Thing = Movable | Scenery;

export type Holder = (Item | Scenery) & { readonly holds: Holding };

export function isHolder<Kind extends Thing>(thing: Kind): thing is Kind & Holder {
  return (thing.kind === 'item' || thing.kind === 'scenery') && thing.holds !== undefined;
}

/** The place of what a holder holds, given its id, and its room if it is scenery. It is no thing's id. */
export const placeInside = (id: Id, room = ''): Id => `${id};${room}`;

export const inside = (holder: Holder): Id =>
  placeInside(holder.id, holder.kind === 'scenery' ? holder.room : undefined);

/** The items in a place at any depth, each before what it holds. `contents` gives those directly in a place. */
export function itemsWithin(place: Id, contents: (place: Id) => readonly Movable[]): Item[] {
  const items: Item[] = [];
  const gather = (from: Id) => {
    for (const thing of contents(from)) {
      if (thing.kind !== 'item') continue;
      items.push(thing);
      if (isHolder(thing)) gather(inside(thing));
    }
  };
  gather(place);
  return items;
}

/** What a door, or a container that closes, is known by in `{ open }`. */
export function openableId(thing: Thing): Id | undefined {
  if (isHolder(thing)) return thing.holds.open === undefined ? undefined : inside(thing);
  return thing.kind === 'scenery' ? thing.door?.id : undefined;
}

export function isPortable(thing: Thing): thing is Item {
  return thing.kind === 'item' && !thing.fixed;
}

/** A holder that can be carried. */
export const isBag = (thing: Thing) => isHolder(thing) && isPortable(thing);

export function isImplied(thing: Thing): boolean {
  return thing.kind === 'scenery' && !!thing.isImplied;
}

export function isCreature(thing: Thing): thing is Monster | Character {
  return thing.kind === 'monster' || thing.kind === 'character';
}

const INDEFINITE = /^(?:an?|some) /;
const NEEDS_NO_ARTICLE = /^(?:\p{Lu}|(?:the|your) )/u;

/** "the plant", "the matches" for `some matches`, and "Tom" for a name with a capital. */
export function the({ name }: Pick<Thing, 'name'>): string {
  return NEEDS_NO_ARTICLE.test(name) ? name : `the ${name.replace(INDEFINITE, '')}`;
}

export function The(thing: Pick<Thing, 'name'>): string {
  return capitalise(the(thing));
}

export function a({ name }: Thing): string {
  if (NEEDS_NO_ARTICLE.test(name) || INDEFINITE.test(name)) return name;
  return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
}

/** The name as a player would type it. */
export function bareName({ name }: Pick<Thing, 'name'>): string {
  return name.replace(/^(?:an?|some|the|your) |[#;]/g, '');
}
