import { respond } from '../game/turn.js';
import { arrive } from '../game/walking.js';
import { obstacleAt } from '../world/exits.js';
import type { Id } from '../world/rules.js';
import { type Exit, roomOf } from '../world/scenario.js';
import type { State } from '../world/state.js';
import type { Puzzle } from './puzzle.js';

export interface Leg {
  readonly exit: Exit;
  readonly to: Id;
  readonly previous?: Leg;
  readonly steps: number;
}

/** What would come of walking into a room, with things otherwise as they are. */
export function onArrival({ scenario }: Puzzle, state: State, room: Id): State {
  const unhurried = { ...state, stepsLeft: null };
  return respond(scenario, unhurried, arrive(scenario, unhurried, room, []), false).state;
}

/** The last leg of the shortest open way to each room. No way goes on through a room that ends the journey. */
export function routesFrom(
  puzzle: Puzzle,
  state: State,
  goal?: Id,
  isOpen = (room: Id, exit: Exit) => !obstacleAt(puzzle.scenario, state, room, exit),
): Map<Id, Leg | undefined> {
  const { scenario, tripwires } = puzzle;
  const routes = new Map<Id, Leg | undefined>([[state.room, undefined]]);
  for (const [room, previous] of routes) {
    if (goal !== undefined && routes.has(goal)) break;
    if (previous && tripwires.has(room)) {
      const there = onArrival(puzzle, state, room);
      if (there.room !== room || there.status !== 'playing') continue;
    }
    for (const exit of roomOf(scenario, room).exits) {
      if (exit.to.every((to) => routes.has(to)) || !isOpen(room, exit)) continue;
      const steps = (previous?.steps ?? 0) + 1;
      for (const to of exit.to) if (!routes.has(to)) routes.set(to, { exit, to, previous, steps });
    }
  }
  return routes;
}

export function legsOf(last: Leg | undefined): Leg[] {
  const legs: Leg[] = [];
  for (let leg = last; leg; leg = leg.previous) legs.push(leg);
  return legs.reverse();
}
