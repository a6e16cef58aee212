/** Works backwards from the quests and exits to all that can bear on winning. The rest is decoration. */
import { weightOf } from '../world/load.js';
import type { Condition, Cue, Event, Id } from '../world/rules.js';
import { listenersTo, type Scenario, thingOf } from '../world/scenario.js';
import { type Item, type Movable, PLAYER } from '../world/things.js';
import { conjunctsOf, objectOf, readBy, type Variable, writtenBy } from './variables.js';
import { weaponsAgainst } from './weapons.js';

export interface Relevance {
  readonly variables: ReadonlySet<Variable>;
  readonly events: ReadonlySet<Event>;
  /** The weight limit can get in the way. */
  readonly tight: boolean;
}

/** Whether an event can add to the load, and so make the player let something fall. */
export function burdens(scenario: Scenario, { effects }: Event): boolean {
  return effects.some((effect) => {
    const id = objectOf(effect);
    const item = id === undefined ? undefined : thingOf(scenario, id);
    const isGift = 'give' in effect || ('put' in effect && effect.in === PLAYER);
    return item?.kind === 'item' && (isGift ? item.weight > 0 : item.weight < 0);
  });
}

/** Only a repeating event that needs no command can keep a turn going for ever. */
export function mayRecur({ once, on, effects }: Event): boolean {
  return !once && effects.length > 0 && (on.length === 0 || on.some(({ verb }) => verb === 'arrive'));
}

/** Whether the engine itself does something with this command, which an event would then prevent. */
function overrides({ verb }: Cue, thing: Movable): boolean {
  if (thing.kind === 'monster') return verb === 'attack';
  if (thing.kind === 'character') return verb === 'talk' && thing.moves === 'follow';
  return thing.beamer && (verb === 'charge' || verb === 'fire');
}

/** Whether events may follow this cue, all of them, rather than one answering in its place. */
export const isConsequence = ({ verb }: Cue) =>
  ['arrive', 'kill', 'take', 'drop', 'eat', 'heal'].includes(verb);

/** Whether an event can fire with no command of its own. */
export const isSpontaneous = ({ on }: Event) => on.length === 0 || on.some(isConsequence);

/** Whether an event only ever says something. */
export const isIdle = ({ once, effects }: Event) => !once && effects.length === 0;

/** The events that get the first chance to answer a command, ahead of one event or of the engine. */
export function rivalsOf(scenario: Scenario, { verb, thing, tool }: Cue, event?: Event): Event[] {
  if (isConsequence({ verb })) return [];
  const events = listenersTo(scenario, thing).flatMap((each) =>
    each.cue.verb === verb && each.cue.tool === tool ? each.event : [],
  );
  return event ? events.slice(0, events.indexOf(event)) : events;
}

/** Only one event answers a command, so one that does nothing may still stand in the way of what matters. */
export function preempts(scenario: Scenario, relevance: Omit<Relevance, 'tight'>, event: Event): boolean {
  return event.on.some((cue) => {
    if (cue.verb === 'arrive' || cue.verb === 'kill') return false;
    const thing = cue.thing === undefined ? undefined : scenario.things.get(cue.thing);
    if (thing && relevance.variables.has(`thing ${thing.id}`) && overrides(cue, thing)) return true;
    const rivals = listenersTo(scenario, cue.thing).filter(
      (rival) => rival.cue.verb === cue.verb && rival.cue.tool === cue.tool,
    );
    return rivals
      .slice(rivals.findIndex((rival) => rival.event === event) + 1)
      .some((rival) => rival.event !== event && relevance.events.has(rival.event));
  });
}

function mattersByWeight(item: Item, mayBeShed: boolean): boolean {
  return (
    item.weight < 0 || item.boost > 0 || (item.weight > 0 && (mayBeShed || !item.droppable || !!item.fixed))
  );
}

/** Whether an event waits for a flag that only a certain once-only event sets. */
function comesAfter(scenario: Scenario, event: Event, earlier: Event): boolean {
  const isSetBy = (flag: Id, { effects }: Event) =>
    effects.some((effect) => 'set' in effect && effect.set === flag);
  return (
    earlier.once &&
    conjunctsOf(event.when).some(
      (part) =>
        'flag' in part && scenario.events.every((each) => each === earlier || !isSetBy(part.flag, each)),
    )
  );
}

/**
 * `exact` keeps every relevant variable true to the real game. Otherwise one may go stale once nothing will read
 * it again, and junk is left out even though its weight could make a gift fall to the floor.
 */
export function relevanceIn(scenario: Scenario, exact: boolean): Relevance {
  const variables = new Set<Variable>();
  const readers = new Map<Variable, (Event | undefined)[]>();
  const events = new Set<Event>();
  const need = (variable: Variable, reader?: Event) => {
    variables.add(variable);
    readers.set(variable, [...(readers.get(variable) ?? []), reader]);
  };
  const read = (condition: Condition | undefined, reader?: Event) => {
    for (const variable of readBy(condition)) need(variable, reader);
  };
  const keep = (id: Id | undefined, reader?: Event) => id !== undefined && need(`thing ${id}`, reader);
  need('room');
  need('status');
  const rooms = [...scenario.rooms.values()];
  const things = [...scenario.things.values()];
  const items = things.filter((thing) => thing.kind === 'item');
  const given = new Set(scenario.events.flatMap(({ effects }) => effects.map(objectOf)));
  const bearable = items.filter((item) => !item.fixed || item.home === PLAYER || given.has(item.id));
  const tight = weightOf(bearable.filter(({ weight }) => weight > 0)) > scenario.carry;
  const burdensome = tight ? scenario.events.filter((event) => burdens(scenario, event)) : [];

  const admit = (event: Event) => {
    events.add(event);
    read(event.when, event);
    for (const { verb, thing, tool } of event.on) {
      if (verb === 'arrive') continue;
      keep(thing, event);
      keep(tool, event);
      for (const { scenery } of rooms) read(scenery.find(({ id }) => id === thing)?.when);
      // Whether a monster can be healed depends on just how hard it was hit.
      if (verb === 'heal') for (const item of items) if (item.damage > 0) keep(item.id);
    }
    if (mayRecur(event)) for (const effect of event.effects) need(writtenBy(effect));
  };

  for (const { done, lost } of scenario.quests) for (const each of [done, lost]) read(each);
  for (const { key, when } of rooms.flatMap(({ exits }) => exits)) {
    keep(key);
    read(when);
  }
  for (const thing of things) {
    if (thing.kind === 'monster' ? thing.guards.length > 0 : thing.kind === 'item' && thing.beamer)
      keep(thing.id);
  }
  if (tight)
    for (const item of bearable) if (mattersByWeight(item, exact && burdensome.length > 0)) keep(item.id);
  [...burdensome, ...scenario.events.filter(mayRecur)].forEach(admit);

  for (let known = -1; known !== events.size; ) {
    known = events.size;
    for (const thing of things) {
      if (thing.kind !== 'monster' || !variables.has(`thing ${thing.id}`)) continue;
      for (const { id } of weaponsAgainst(thing, things)) keep(id);
    }
    for (const event of scenario.events) {
      if (events.has(event)) continue;
      const writes = event.effects.some((effect) =>
        readers
          .get(writtenBy(effect))
          ?.some((reader) => exact || !reader || !comesAfter(scenario, event, reader)),
      );
      if (writes || preempts(scenario, { variables, events }, event)) admit(event);
    }
  }
  return { variables, events, tight };
}
