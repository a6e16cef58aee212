import { groupBy, indexBy } from '../collections.js';
import { plainWords } from '../text/words.js';
import { type ExitName, isDirection, type Side } from './directions.js';
import {
  ARRIVE,
  type Condition,
  type Cue,
  type Event,
  type Id,
  type IntendedDeadEnd,
  isTimer,
  type Music,
  type Picture,
  type Prose,
  type Quest,
  type Timer,
  withChoices,
} from './story.js';
import { type Table, tableOf } from './table.js';
import {
  type Character,
  type Door,
  type Holder,
  type Item,
  inside,
  isHolder,
  type Movable,
  PLAYER,
  type Scenery,
  type Thing,
} from './things.js';
import type { StoryCourse } from './voyage-story.js';
import { type Capacity, capacityOf } from './weight.js';

export interface Exit {
  readonly direction: ExitName;
  /** One room, or for a transporter every room that it may choose. */
  readonly to: readonly [Id, ...Id[]];
  readonly transporter: boolean;
  readonly key?: Id;
  readonly staysOpen: boolean;
  /** With a door, the lock and its key are the door's. */
  readonly door?: Id;
  readonly hidden: boolean;
  readonly trap: boolean;
  readonly voyage?: Id;
  readonly when?: Condition;
  /** The refusal while `when` fails. Without one, the exit is not there at all until then. */
  readonly blocked?: Prose;
  readonly say: Prose;
}

interface Wall {
  readonly description: Prose;
  readonly picture: Picture;
}

export interface Room {
  readonly id: Id;
  readonly name: string;
  readonly description: Prose;
  readonly picture: Picture;
  readonly sides: Readonly<Partial<Record<Side, Wall>>>;
  readonly exits: readonly Exit[];
  /** Ways that lead nowhere, and what is said of each. */
  readonly refusals: readonly { readonly direction: ExitName; readonly blocked: Prose }[];
  readonly scenery: readonly Scenery[];
  /** While this holds, it is dark but for a light. */
  readonly dark?: Condition;
  readonly music?: Music;
}

export interface OwnVerb {
  readonly id: Id;
  readonly aliases: readonly string[];
  readonly reply: Prose;
  /** A verb without help is a secret: it is never listed, suggested or completed. */
  readonly help?: string;
}

export interface CounterSetting {
  readonly id: Id;
  readonly max: number;
  readonly start: number;
}

/** An author's other words for one that the game knows. */
export interface Synonyms {
  readonly word: string;
  readonly others: readonly string[];
}

/** A game's tunes, and all its music but that of rooms and quests. */
export interface Soundtrack {
  readonly tunes: readonly { readonly id: Id; readonly abc: string }[];
  /** Kept apart from the courses, since it has no bearing on how they are sailed. */
  readonly voyages: readonly { readonly id: Id; readonly music: Music }[];
  readonly ending?: Music;
  /** For when nothing else has a tune. */
  readonly background?: Music;
}

/** A checked scenario as plain JSON, which is how the bundled ones ship. */
export interface ScenarioData {
  /** What its saves belong to. */
  readonly id: string;
  readonly title?: string;
  readonly author?: string;
  readonly ifid?: string;
  readonly about: Prose;
  readonly intro: Prose;
  readonly ending: Prose;
  readonly amusing: Prose;
  readonly pictures: { readonly title?: string; readonly ending?: string };
  readonly start: Id;
  readonly carry: number;
  /** False where the prose is to do without figures for health, weight and crossings. */
  readonly figures?: boolean;
  readonly challenge?: number;
  readonly rooms: readonly Room[];
  readonly things: readonly Movable[];
  readonly doors: readonly Door[];
  readonly counters: readonly CounterSetting[];
  readonly events: readonly Event[];
  readonly quests: readonly Quest[];
  readonly deadEnds: readonly IntendedDeadEnd[];
  readonly verbs: readonly OwnVerb[];
  readonly synonyms: readonly Synonyms[];
  readonly voyages: readonly (readonly [Id, StoryCourse])[];
  /** Absent from a game that has no tunes. */
  readonly soundtrack?: Soundtrack;
  /** Set when the whole game is this one voyage, with the seed that it is sailed on by default. */
  readonly race?: { readonly voyage: Id; readonly seed: number };
}

export interface Listener {
  readonly cue: Cue;
  readonly event: Event;
  /** Its place in the file. */
  readonly order: number;
}

/** An event that has choices, and the character who asks it, if it is one of their topics. */
export interface Question {
  readonly event: Event;
  readonly speaker?: Character;
}

/** The things in one place, by order of arrival. Those that start there have negative keys. */
export type Contents = Table<Movable, number>;

/** A scenario indexed so that no turn has to search it. */
export interface Scenario extends Omit<ScenarioData, 'rooms' | 'things' | 'doors' | 'counters' | 'voyages'> {
  readonly rooms: ReadonlyMap<Id, Room>;
  readonly things: ReadonlyMap<Id, Movable>;
  readonly doors: ReadonlyMap<Id, Door>;
  readonly counters: ReadonlyMap<Id, CounterSetting>;
  readonly voyages: ReadonlyMap<Id, StoryCourse>;
  /** By the place inside each. */
  readonly holders: ReadonlyMap<Id, Holder>;
  /** The same, for those that have a capacity. */
  readonly limitedHolders: ReadonlySet<Id>;
  readonly darkRooms: ReadonlySet<Id>;
  /** The same rooms, by the condition on which they need a light. */
  readonly darkAreas: readonly { readonly rooms: ReadonlySet<Id>; readonly when?: Condition }[];
  readonly lights: readonly Item[];
  readonly clothes: readonly Item[];
  readonly firstContents: ReadonlyMap<Id, Contents>;
  readonly firstArrivals: ReadonlyMap<Id, number>;
  readonly capacity: Capacity;
  readonly wanderers: readonly Character[];
  /** Read through `listenersTo`. */
  readonly listeners: ReadonlyMap<Id, readonly Listener[]>;
  readonly listenersByVerb: ReadonlyMap<string, readonly Listener[]>;
  readonly uncuedEvents: readonly Event[];
  readonly timers: readonly Timer[];
  readonly questions: ReadonlyMap<Id, Question>;
  readonly requiredQuests: readonly Quest[];
  /** The directions that some monster guards. */
  readonly guardedWays: ReadonlySet<ExitName>;
  /** The names that exits, refusals and events have in place of a direction, by their `plainWords`. */
  readonly namedWays: ReadonlyMap<string, readonly ExitName[]>;
  /** The rooms that some event waits for the player to enter. */
  readonly watchedRooms: ReadonlySet<Id>;
}

/** Every event, with the topics of characters and the answers to questions. */
export function everyEvent(events: readonly Event[], things: Iterable<Movable>): Event[] {
  const topics = [...things].flatMap((thing) => (thing.kind === 'character' ? thing.topics : []));
  return [...events, ...topics].flatMap(withChoices);
}

export function everyThing({ things, rooms }: Scenario): Thing[] {
  return [...things.values(), ...[...rooms.values()].flatMap(({ scenery }) => scenery)];
}

/** A room in which each exit through a door has that door's key, and a side of it as scenery. */
function withDoors(room: Room, doors: ReadonlyMap<Id, Door>): Room {
  const sides: Scenery[] = [];
  const exits = room.exits.map((exit): Exit => {
    const door = exit.door === undefined ? undefined : doors.get(exit.door);
    if (!door) return exit;
    const { id, name, aliases, description, key } = door;
    const when = exit.blocked ? undefined : exit.when;
    if (!sides.some((side) => side.id === id))
      sides.push({
        kind: 'scenery',
        room: room.id,
        id,
        name,
        aliases,
        description,
        when,
        exit: exit.direction,
        door,
      });
    return { ...exit, key };
  });
  return sides.length === 0 ? room : { ...room, exits, scenery: [...room.scenery, ...sides] };
}

function questionsIn(events: readonly Event[], speaker?: Character): [Id, Question][] {
  return events
    .flatMap(withChoices)
    .flatMap((event) => (event.choices ? [[event.id, { event, speaker }]] : []));
}

const byId = <Entry extends { readonly id: Id }>(entries: readonly Entry[]) =>
  new Map(entries.map((entry) => [entry.id, entry]));

const idsOf = (rooms: readonly Room[]) => new Set(rooms.map(({ id }) => id));

export function indexScenario(data: ScenarioData): Scenario {
  const homes = [...groupBy(data.things, ({ home }) => home)].flatMap(([home, things]) =>
    home === null ? [] : [[home, things.map((thing, at) => [at - things.length, thing] as const)] as const],
  );
  const listeners = data.events.flatMap((event, order) => event.on.map((cue) => ({ cue, event, order })));
  const doors = byId(data.doors);
  const holders = [...data.things, ...data.rooms.flatMap(({ scenery }) => scenery)].filter(isHolder);
  const darkRooms = data.rooms.filter(({ dark }) => dark);
  const items = data.things.filter((thing) => thing.kind === 'item');
  const characters = data.things.filter((thing) => thing.kind === 'character');
  const ways = [
    ...data.rooms.flatMap(({ exits, refusals }) => [...exits, ...refusals]),
    ...listeners.map(({ cue }) => cue),
  ];
  return {
    ...data,
    rooms: byId(doors.size === 0 ? data.rooms : data.rooms.map((room) => withDoors(room, doors))),
    things: byId(data.things),
    doors,
    counters: byId(data.counters),
    voyages: new Map(data.voyages),
    holders: new Map(holders.map((holder) => [inside(holder), holder])),
    limitedHolders: new Set(holders.filter(({ holds }) => holds.capacity !== undefined).map(inside)),
    darkRooms: idsOf(darkRooms),
    darkAreas: [...groupBy(darkRooms, ({ dark }) => JSON.stringify(dark)).values()].map((alike) => ({
      rooms: idsOf(alike),
      when: alike[0]?.dark,
    })),
    lights: items.filter(({ light }) => light),
    clothes: items.filter(({ wearable }) => wearable),
    firstContents: new Map(homes.map(([home, arrivals]) => [home, tableOf(arrivals)])),
    firstArrivals: new Map(homes.flatMap(([, arrivals]) => arrivals.map(([at, { id }]) => [id, at]))),
    capacity: capacityOf(data.carry, data.things, everyEvent(data.events, data.things)),
    guardedWays: new Set(data.things.flatMap((thing) => (thing.kind === 'monster' ? thing.guards : []))),
    namedWays: groupBy(
      new Set(
        ways.flatMap(({ direction }) => (direction === undefined || isDirection(direction) ? [] : direction)),
      ),
      plainWords,
    ),
    wanderers: characters.filter(({ moves }) => moves === 'wander'),
    listeners: indexBy(listeners, ({ cue }) => (cue.thing === undefined ? [] : [cue.thing])),
    listenersByVerb: groupBy(listeners, ({ cue }) => cue.verb),
    watchedRooms: new Set(listeners.flatMap(({ cue }) => (cue.verb === ARRIVE ? (cue.thing ?? []) : []))),
    uncuedEvents: data.events.filter((event) => event.on.length === 0),
    timers: data.events.filter(isTimer),
    questions: new Map([
      ...questionsIn(data.events),
      ...characters.flatMap((speaker) => questionsIn(speaker.topics, speaker)),
    ]),
    requiredQuests: data.quests.filter(({ optional }) => !optional),
  };
}

// Every id in a scenario or save is checked on the way in, so a miss here is a bug.
function required<Value>(map: ReadonlyMap<Id, Value>, id: Id): Value {
  const value = map.get(id);
  if (value === undefined) throw new Error(`unchecked id "${id}"`);
  return value;
}

export const roomOf = (scenario: Scenario, id: Id): Room => required(scenario.rooms, id);
export const thingOf = (scenario: Scenario, id: Id): Movable => required(scenario.things, id);
export const courseOf = (scenario: Scenario, id: Id): StoryCourse => required(scenario.voyages, id);
export const counterOf = (scenario: Scenario, id: Id): CounterSetting => required(scenario.counters, id);

/** Where what the player carries may be: in hand, or in any holder that is an item, since an effect can give even a fixed one. */
export const placesCarried = ({ holders }: Scenario): Id[] => [
  PLAYER,
  ...[...holders].flatMap(([place, { kind }]) => (kind === 'item' ? place : [])),
];

/** The events whose cues name this thing or room, in the author's order. */
export function listenersTo(scenario: Scenario, id: Id): readonly Listener[] {
  return scenario.listeners.get(id) ?? [];
}

/** Scenery in several rooms can share an id. */
export function thingsWithId({ things, rooms }: Scenario, id: Id): Thing[] {
  const thing = things.get(id);
  return thing
    ? [thing]
    : [...rooms.values()].flatMap(({ scenery }) => scenery.filter((each) => each.id === id));
}
