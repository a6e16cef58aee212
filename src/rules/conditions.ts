import { thingOf } from '../world/scenario.js';
import { type Condition, type Destination, type Event, type Id, PLAYERS_ROOM } from '../world/story.js';
import { inside, type Monster, PLAYER, type Thing } from '../world/things.js';
import { carries, holdersAround, isClosed } from './holders.js';
import { counter, fired, flag, opened, place, ROOM, worn, wounds } from './variables.js';
import { type Facts, HERE } from './world.js';

/** Directly in the player's room, hands or company. */
export function isPresent(facts: Facts, thing: Id): boolean {
  return facts.is(place(thing), PLAYER) || facts.is(place(thing), HERE);
}

/** In the player's room or with them, and not shut in anything. Given a light, it can be seen. */
export function isExposed(facts: Facts, thing: Thing): boolean {
  if (thing.kind === 'scenery') return facts.is(ROOM, thing.room) && holds(facts, thing.when);
  if (facts.scenario.holders.size === 0) return isPresent(facts, thing.id);
  return facts.step(() => {
    const around = holdersAround(facts, thing.id);
    const outermost = around.at(-1) ?? thing;
    const isHere =
      outermost.kind === 'scenery' ? isExposed(facts, outermost) : isPresent(facts, outermost.id);
    return isHere && !around.some((holder) => isClosed(facts, holder));
  });
}

export function isDark(facts: Facts): boolean {
  const { scenario } = facts;
  if (scenario.darkRooms.size === 0) return false;
  return facts.step(() => {
    const area = scenario.darkAreas.find(({ rooms }) => facts.isWithin(rooms));
    if (!area || !holds(facts, area.when)) return false;
    return facts.every(scenario.lights, (item) => !(holds(facts, item.light) && isExposed(facts, item)));
  });
}

export function isDead(facts: Facts, monster: Monster): boolean {
  return facts.atLeast(wounds(monster), monster.health);
}

/** At any depth. What the player carries is in no room, but whoever follows them is in theirs. */
function isIn(facts: Facts, thing: Id, destination: Destination): boolean {
  const { scenario } = facts;
  const around = holdersAround(facts, thing);
  if (scenario.holders.has(destination)) return around.some((holder) => inside(holder) === destination);
  const outermost = around.at(-1) ?? thingOf(scenario, thing);
  const isPlayersRoom = (room: Id) => facts.is(ROOM, room);
  if (outermost.kind === 'scenery')
    return destination === PLAYERS_ROOM ? isPlayersRoom(outermost.room) : destination === outermost.room;
  if (facts.is(place(outermost.id), destination === PLAYERS_ROOM ? HERE : destination)) return true;
  if (outermost.kind !== 'character') return false;
  return (destination === PLAYERS_ROOM || isPlayersRoom(destination)) && facts.is(place(thing), PLAYER);
}

/** An absent condition holds. */
export function holds(facts: Facts, condition: Condition | undefined): boolean {
  if (condition === undefined) return true;
  switch (condition.kind) {
    case 'at':
      return facts.is(ROOM, condition.room);
    case 'has':
      return carries(facts, condition.item);
    case 'wearing':
      return facts.is(worn(condition.item), true);
    case 'dead': {
      const monster = thingOf(facts.scenario, condition.monster);
      return monster.kind === 'monster' && isDead(facts, monster);
    }
    case 'flag':
      return facts.is(flag(condition.flag), true);
    case 'with':
      return isPresent(facts, condition.creature);
    case 'is':
      return isIn(facts, condition.thing, condition.place);
    case 'open':
      return facts.is(opened(condition.openable), true);
    case 'dark':
      return isDark(facts);
    case 'count': {
      const { atLeast = 0, atMost } = condition;
      const count = counter(condition.counter);
      return facts.atLeast(count, atLeast) && (atMost === undefined || !facts.atLeast(count, atMost + 1));
    }
    case 'all':
      return facts.every(condition.parts, (part) => holds(facts, part));
    case 'any':
      return !facts.every(condition.parts, (part) => !holds(facts, part));
    case 'not':
      return !holds(facts, condition.part);
  }
}

export function isReady(facts: Facts, event: Event): boolean {
  facts.consider?.(event);
  return holds(facts, event.when) && !(event.once && facts.is(fired(event.id), true));
}
