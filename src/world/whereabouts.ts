import type { Side } from './directions.js';
import type { Id } from './rules.js';
import { type Scenario, thingOf } from './scenario.js';
import { changed, type State } from './state.js';
import { assigned, lookUp } from './table.js';
import { type Item, type Monster, type Movable, PLAYER, type Place } from './things.js';

export function placeOf(state: State, thing: Movable): Place {
  const placement = lookUp(state.placements, thing.id);
  return placement ? placement.place : thing.home;
}

export function sideOf(state: State, item: Item): Side | undefined {
  return (lookUp(state.placements, item.id) ?? item).side;
}

export function isCarried(state: State, thing: Movable): boolean {
  return placeOf(state, thing) === PLAYER;
}

export function idsIn(scenario: Scenario, state: State, place: Id): readonly Id[] {
  return lookUp(state.contents, place) ?? scenario.firstContents.get(place) ?? [];
}

export function thingsIn(scenario: Scenario, state: State, place: Id): Movable[] {
  return idsIn(scenario, state, place).map((id) => thingOf(scenario, id));
}

export function itemsIn(scenario: Scenario, state: State, place: Id): Item[] {
  return thingsIn(scenario, state, place).filter((thing) => thing.kind === 'item');
}

export function inventory(scenario: Scenario, state: State): Item[] {
  return itemsIn(scenario, state, PLAYER);
}

export function healthOf(state: State, monster: Monster): number {
  return Math.max(0, monster.health - (lookUp(state.progress.wounds, monster.id) ?? 0));
}

export function moved(scenario: Scenario, state: State, thing: Movable, place: Place, side?: Side): State {
  const from = placeOf(state, thing);
  let { contents } = state;
  const listed = (where: Id) => lookUp(contents, where) ?? scenario.firstContents.get(where) ?? [];
  if (from !== null)
    contents = assigned(contents, from, listed(from).toSpliced(listed(from).indexOf(thing.id), 1));
  if (place !== null) contents = assigned(contents, place, [...listed(place), thing.id]);
  return changed(state, { contents, placements: assigned(state.placements, thing.id, { place, side }) });
}
