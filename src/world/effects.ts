import type { Effect, Id } from './rules.js';
import { type Scenario, thingOf } from './scenario.js';
import { changed, noting, type State } from './state.js';
import { including, keys, without } from './table.js';
import { type Movable, PLAYER, type Place } from './things.js';
import { moved, placeOf } from './whereabouts.js';

/** The followers who are with the player, and so will come along. */
export function companions(scenario: Scenario, state: State): Movable[] {
  if (!state.progress.followers) return [];
  return keys(state.progress.followers)
    .map((id) => thingOf(scenario, id))
    .filter((follower) => placeOf(state, follower) === state.room);
}

/** Puts the player and their companions in a room, with no trail to lead back. */
export function transported(scenario: Scenario, state: State, room: Id): State {
  let next: State = changed(state, { room, trail: null, trailLength: 0 });
  for (const follower of companions(scenario, state)) next = moved(scenario, next, follower, room);
  return noting(next, 'visited', including(next.progress.visited, room));
}

function placed(scenario: Scenario, state: State, id: Id, place: Place): State {
  const thing = thingOf(scenario, id);
  const side = thing.kind === 'item' && place !== PLAYER ? thing.side : undefined;
  return placeOf(state, thing) === place ? state : moved(scenario, state, thing, place, side);
}

/** Returns the very same state when the effect has nothing to change. */
export function affected(scenario: Scenario, state: State, effect: Effect): State {
  const { flags, followers } = state.progress;
  if ('set' in effect) return noting(state, 'flags', including(flags, effect.set));
  if ('clear' in effect) return noting(state, 'flags', without(flags, effect.clear));
  if ('follow' in effect) return noting(state, 'followers', including(followers, effect.follow));
  if ('dismiss' in effect) return noting(state, 'followers', without(followers, effect.dismiss));
  if ('give' in effect) return placed(scenario, state, effect.give, PLAYER);
  if ('put' in effect) return placed(scenario, state, effect.put, effect.in);
  if ('remove' in effect) return placed(scenario, state, effect.remove, null);
  if ('lose' in effect) return changed(state, { status: 'lost' });
  return state.room === effect.teleport ? state : transported(scenario, state, effect.teleport);
}
