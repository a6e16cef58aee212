import { draw } from '../random.js';
import { recite } from '../world/conditions.js';
import { isSide } from '../world/directions.js';
import { transported } from '../world/effects.js';
import { exitKey, isFootpath, isLocked, type Obstacle } from '../world/exits.js';
import { type Passage, passage } from '../world/passage.js';
import { arrival, type Id } from '../world/rules.js';
import { type Exit, type Scenario, thingOf } from '../world/scenario.js';
import { changed, LONGEST_TRAIL, noting, type State } from '../world/state.js';
import { including } from '../world/table.js';
import { The, the } from '../world/things.js';
import { glance } from './describe.js';
import { type Attempt, acted } from './verb.js';

type Trail = Pick<State, 'trail' | 'trailLength'>;

const NO_TRAIL: Trail = { trail: null, trailLength: 0 };

/** Spends a step on a move to another room, by whatever means, and shows the player where they are. */
export function arrive(
  scenario: Scenario,
  before: State,
  room: Id,
  preamble: Passage[],
  left = NO_TRAIL,
): Attempt {
  const stepsLeft = before.stepsLeft === null ? null : before.stepsLeft - 1;
  const state = changed(transported(scenario, before, room), {
    trail: left.trail,
    trailLength: left.trailLength,
    stepsLeft,
  });
  return acted(state, [...preamble, ...glance(scenario, state, true)], [arrival(room)]);
}

export function explainObstacle(scenario: Scenario, state: State, exit: Exit, obstacle: Obstacle): string {
  if (typeof obstacle === 'object') return `${The(obstacle)} blocks the way ${exit.direction}.`;
  const authored = obstacle === 'condition' && recite(scenario, state, exit.blocked ?? []);
  return (
    authored ||
    `The way ${exit.direction} is ${obstacle === 'lock' ? 'locked, and you lack the key' : 'blocked'}.`
  );
}

export function unlocked(state: State, exit: Exit): State {
  return noting(state, 'unlocked', including(state.progress.unlocked, exitKey(state.room, exit.direction)));
}

/** What using an exit changes before the player is through it: their facing, its lock and its secrecy. */
export function approach(
  scenario: Scenario,
  before: State,
  exit: Exit,
): { state: State; passages: Passage[] } {
  let state = isSide(exit.direction) ? changed(before, { facing: exit.direction }) : before;
  const passages: Passage[] = [];
  if (isLocked(state, state.room, exit)) {
    passages.push(...passage('prose', `You let yourself through with ${the(thingOf(scenario, exit.key))}.`));
    if (exit.staysOpen) state = unlocked(state, exit);
  }
  if (exit.hidden || exit.trap || exit.transporter) {
    state = noting(
      state,
      'discovered',
      including(state.progress.discovered, exitKey(state.room, exit.direction)),
    );
  }
  passages.push(...passage('prose', recite(scenario, before, exit.say) || remarkOn(exit)));
  return { state, passages };
}

function remarkOn(exit: Exit): string {
  if (exit.transporter) return 'The world lurches, and you are somewhere else.';
  return exit.trap ? 'The way closes behind you.' : '';
}

function destination(state: State, exit: Exit): [Id, State] {
  if (!exit.transporter) return [exit.to[0], state];
  const { forced } = state.progress;
  if (forced !== null && exit.to.includes(forced)) return [forced, state];
  const [choice, random] = draw(state.random, exit.to.length);
  return [exit.to[choice] ?? exit.to[0], changed(state, { random })];
}

export function trailOnward({ room, trail, trailLength }: State): Trail {
  return { trail: { room, earlier: trail }, trailLength: Math.min(trailLength + 1, LONGEST_TRAIL) };
}

export function trailBack({ trail, trailLength }: State): Trail {
  return trail && trailLength > 1 ? { trail: trail.earlier, trailLength: trailLength - 1 } : NO_TRAIL;
}

/** Walks through an exit that nothing obstructs, and that is not a voyage. */
export function walk(scenario: Scenario, before: State, exit: Exit, trail: Trail): Attempt {
  const { state: atDoor, passages } = approach(scenario, before, exit);
  const [room, state] = destination(atDoor, exit);
  return arrive(scenario, state, room, passages, isFootpath(exit) ? trail : NO_TRAIL);
}
