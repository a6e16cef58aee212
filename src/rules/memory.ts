/** Where the player last saw things. It only affects what is said, and where `find` walks to. */

import type { Scenario } from '../world/scenario.js';
import { type State, withState } from '../world/state.js';
import type { Id } from '../world/story.js';
import { assigned, keys, lookUp } from '../world/table.js';
import type { Thing } from '../world/things.js';
import { roomsSeen } from '../world/whereabouts.js';
import { holds } from './conditions.js';
import { factsOf } from './draft.js';
import { thingsInSight } from './reach.js';

export function withSighting(state: State, thing: Id, room: Id): State {
  const sightings = assigned(state.sightings, thing, room);
  return sightings === state.sightings ? state : withState(state, { sightings });
}

/** Notes all that is in sight. */
export function withSightings(scenario: Scenario, state: State): State {
  return thingsInSight(scenario, state).reduce((next, { id }) => withSighting(next, id, state.room), state);
}

/** All that the player has seen and left behind. */
export function thingsRemembered(scenario: Scenario, state: State): Thing[] {
  const scenery = roomsSeen(scenario, state).flatMap(({ id: room, scenery }) => {
    const there = factsOf(scenario, withState(state, { room }));
    return scenery.filter(({ when }) => holds(there, when));
  });
  return [...keys(state.sightings).flatMap((id) => scenario.things.get(id) ?? []), ...scenery];
}

export function lastSeenIn({ sightings }: State, thing: Thing): Id | undefined {
  return thing.kind === 'scenery' ? thing.room : lookUp(sightings, thing.id);
}
