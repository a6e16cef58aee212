import type { Condition, Picture, Prose, Quest } from './rules.js';
import { type Scenario, thingOf } from './scenario.js';
import type { State } from './state.js';
import { contains } from './table.js';
import { healthOf, isCarried, placeOf } from './whereabouts.js';

/** An absent condition holds. */
export function holds(scenario: Scenario, state: State, condition: Condition | undefined): boolean {
  if (condition === undefined) return true;
  if ('at' in condition) return state.room === condition.at;
  if ('flag' in condition) return contains(state.progress.flags, condition.flag);
  if ('has' in condition) return isCarried(state, thingOf(scenario, condition.has));
  if ('with' in condition) return placeOf(state, thingOf(scenario, condition.with)) === state.room;
  if ('is' in condition) return placeOf(state, thingOf(scenario, condition.is)) === condition.in;
  if ('all' in condition) return condition.all.every((part) => holds(scenario, state, part));
  if ('any' in condition) return condition.any.some((part) => holds(scenario, state, part));
  if ('not' in condition) return !holds(scenario, state, condition.not);
  const monster = thingOf(scenario, condition.dead);
  return monster.kind === 'monster' && healthOf(state, monster) === 0;
}

export function recite(scenario: Scenario, state: State, prose: Prose): string {
  let recited = '';
  for (const { text, when } of prose) {
    if (holds(scenario, state, when)) recited = recited ? `${recited} ${text}` : text;
  }
  return recited;
}

export function depict(scenario: Scenario, state: State, picture: Picture): string | undefined {
  return picture.find(({ when }) => holds(scenario, state, when))?.text;
}

export function isDone(state: State, quest: Quest): boolean {
  return contains(state.progress.questsDone, quest.id);
}

/** Unfinished, and no longer waiting on another quest. */
export function isOpen(state: State, quest: Quest): boolean {
  return !isDone(state, quest) && quest.after.every((id) => contains(state.progress.questsDone, id));
}
