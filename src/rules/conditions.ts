import { type Scenario, thingOf } from '../world/scenario.js';
import type { State } from '../world/state.js';
import type { Condition, Id, Picture, Prose, Quest } from '../world/story.js';
import { type Monster, PLAYER } from '../world/things.js';
import { factsOf } from './draft.js';
import { done, flag, place, ROOM, wounds } from './variables.js';
import { type Facts, HERE } from './world.js';

export function carries(facts: Facts, item: Id): boolean {
  return facts.is(place(item), PLAYER);
}

/** In the player's room, hands or company. */
export function isPresent(facts: Facts, thing: Id): boolean {
  return facts.is(place(thing), PLAYER) || facts.is(place(thing), HERE);
}

export function isDead(facts: Facts, monster: Monster): boolean {
  return facts.atLeast(wounds(monster), monster.health);
}

function isIn(facts: Facts, thing: Id, room: Id): boolean {
  if (facts.is(place(thing), room)) return true;
  const mayFollow = thingOf(facts.scenario, thing).kind === 'character';
  return mayFollow && facts.is(ROOM, room) && facts.is(place(thing), PLAYER);
}

/** An absent condition holds. */
export function holds(facts: Facts, condition: Condition | undefined): boolean {
  if (condition === undefined) return true;
  switch (condition.kind) {
    case 'at':
      return facts.is(ROOM, condition.room);
    case 'has':
      return carries(facts, condition.item);
    case 'dead': {
      const monster = thingOf(facts.scenario, condition.monster);
      return monster.kind === 'monster' && isDead(facts, monster);
    }
    case 'flag':
      return facts.is(flag(condition.flag), true);
    case 'with':
      return isPresent(facts, condition.creature);
    case 'is':
      return isIn(facts, condition.thing, condition.room);
    case 'all':
      return facts.every(condition.parts, (part) => holds(facts, part));
    case 'any':
      return !facts.every(condition.parts, (part) => !holds(facts, part));
    case 'not':
      return !holds(facts, condition.part);
  }
}

export function isDone(facts: Facts, quest: Quest): boolean {
  return facts.is(done(quest.id), true);
}

/** Unfinished, and no longer waiting on another quest. */
export function isOpen(facts: Facts, quest: Quest): boolean {
  return !isDone(facts, quest) && quest.after.every((id) => facts.is(done(id), true));
}

export function hasWon(facts: Facts): boolean {
  const { quests } = facts.scenario;
  return quests.length > 0 && facts.every(quests, (quest) => isDone(facts, quest));
}

export function recite(scenario: Scenario, state: State, prose: Prose): string {
  let recited = '';
  for (const { text, when } of prose) {
    if (!when || holds(factsOf(scenario, state), when)) recited = recited ? `${recited} ${text}` : text;
  }
  return recited;
}

export function depict(scenario: Scenario, state: State, picture: Picture): string | undefined {
  return picture.find(({ when }) => holds(factsOf(scenario, state), when))?.text;
}
