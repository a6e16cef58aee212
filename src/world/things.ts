import { capitalise } from '../text/english.js';
import type { Direction, Side } from './directions.js';
import type { Condition, Id, Prose } from './story.js';

export const PLAYER = 'player';

/** A room, `PLAYER`, or null for out of play. */
export type Place = Id | null;

interface Named {
  readonly id: Id;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly description: Prose;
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
  readonly topics: readonly { readonly about: readonly string[]; readonly say: Prose }[];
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
  readonly exit?: Direction;
}

export type Movable = Item | Monster | Character;
export type Thing = Movable | Scenery;

export function isPortable(thing: Thing): thing is Item {
  return thing.kind === 'item' && !thing.fixed;
}

export function isCreature(thing: Thing): thing is Monster | Character {
  return thing.kind === 'monster' || thing.kind === 'character';
}

const INDEFINITE = /^(?:an?|some) /;
const NEEDS_NO_ARTICLE = /^(?:\p{Lu}|(?:the|your) )/u;

/** "the plant", "the matches" for `some matches`, and "Tom" for a name with a capital. */
export function the({ name }: Thing): string {
  return NEEDS_NO_ARTICLE.test(name) ? name : `the ${name.replace(INDEFINITE, '')}`;
}

export function The(thing: Thing): string {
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
