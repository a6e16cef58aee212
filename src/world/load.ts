import type { Scenario } from './scenario.js';
import type { State } from './state.js';
import type { Item } from './things.js';
import { inventory, moved } from './whereabouts.js';

// Weights may be decimals, and 0.1 + 0.2 must fit a limit of 0.3.
const tidy = (weight: number) => Math.round(weight * 1e6) / 1e6;

export function weightOf(items: readonly Pick<Item, 'weight'>[]): number {
  return tidy(items.reduce((sum, item) => sum + item.weight, 0));
}

export function loadOf(scenario: Scenario, state: State): number {
  return weightOf(inventory(scenario, state));
}

export function limitOf(scenario: Scenario, state: State): number {
  return tidy(scenario.carry + state.progress.boost);
}

export function isOverloaded(scenario: Scenario, state: State): boolean {
  return loadOf(scenario, state) > limitOf(scenario, state);
}

/** Lets items fall, droppable and heavy ones first, until the load fits the limit again. */
export function shed(scenario: Scenario, state: State): { state: State; fallen: Item[] } {
  const fallen: Item[] = [];
  const firstToFall = inventory(scenario, state)
    .filter((item) => item.weight > 0)
    .sort(
      (a, b) => Number(b.droppable) - Number(a.droppable) || b.weight - a.weight || (a.id < b.id ? -1 : 1),
    );
  let lighter = state;
  for (const item of firstToFall) {
    if (!isOverloaded(scenario, lighter)) break;
    lighter = moved(scenario, lighter, item, state.room);
    fallen.push(item);
  }
  return { state: lighter, fallen };
}
