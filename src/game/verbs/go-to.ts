import { list } from '../../text/english.js';
import type { Direction } from '../../world/directions.js';
import { isFootpath, knownDestination, listedExits, obstacleAt } from '../../world/exits.js';
import { passage } from '../../world/passage.js';
import type { Id } from '../../world/rules.js';
import type { Scenario } from '../../world/scenario.js';
import { changed, type State } from '../../world/state.js';
import { The } from '../../world/things.js';
import { attempt } from '../attempt.js';
import { type Outcome, play } from '../turn.js';
import { type Attempt, adjusted, informed, refused, type Verb } from '../verb.js';
import { enter, exitOf, go, goTowards } from './go.js';

/** The shortest way on foot through rooms that the player has seen, by exits that are open to them now. */
function knownRoute(scenario: Scenario, state: State, goal: Id): Direction[] | undefined {
  const reachedBy = new Map<Id, [from: Id, direction: Direction] | null>([[state.room, null]]);
  for (const room of reachedBy.keys()) {
    if (room === goal) break;
    for (const exit of listedExits(scenario, changed(state, { room }), room)) {
      const next = knownDestination(state, room, exit);
      if (next === undefined || reachedBy.has(next) || !isFootpath(exit)) continue;
      if (!obstacleAt(scenario, state, room, exit)) reachedBy.set(next, [room, exit.direction]);
    }
  }
  if (!reachedBy.has(goal)) return undefined;
  const route: Direction[] = [];
  for (let leg = reachedBy.get(goal); leg; leg = reachedBy.get(leg[0])) route.push(leg[1]);
  return route.reverse();
}

function isEventful(before: State, { kind, state, events }: Outcome): boolean {
  const progressed = state.progress.questsDone !== before.progress.questsDone;
  return kind === 'refused' || state.status !== 'playing' || progressed || events.length > 0;
}

/** Each leg is an ordinary `go` and passes its own turn, so the journey as a whole passes none. */
function journey(scenario: Scenario, start: State, route: readonly Direction[]): Attempt {
  let state = start;
  let last: Outcome | undefined;
  const walked: Direction[] = [];
  for (const direction of route) {
    const before = state;
    last = play(scenario, before, { verb: go, direction });
    state = last.state;
    if (last.kind !== 'refused') walked.push(direction);
    if (isEventful(before, last)) break;
  }
  const passages = last?.passages ?? [];
  if (walked.length === 0) return { kind: 'refused', passages };
  const cutShort = walked.length < route.length && state.status === 'playing';
  const told = [...passage('prose', `You go ${list(walked)}.`), ...passages];
  return {
    ...adjusted(state, cutShort ? [...told, ...passage('news', 'You stop here, short of your goal.')] : told),
    interrupted: cutShort,
  };
}

export const goTo: Verb = {
  name: 'go to',
  phrasings: [
    'go|walk|run|head|return|travel [back] to <room>',
    'goto|go|visit|enter <room>',
    'go|walk|run|head|travel to [the] <direction>',
    'go|walk [over] to <thing>',
    'approach <thing>',
  ],
  help: {
    group: 'Moving',
    summary:
      'Walk the shortest way you know to a room you have visited. It never takes a boat or a trap door.',
    examples: ['go to the kitchen'],
  },
  perform(scenario, state, { room, thing, direction }) {
    if (direction) return goTowards(scenario, state, direction);
    if (thing && exitOf(thing)) return attempt(scenario, state, { verb: enter, thing });
    if (thing) return informed(`${The(thing)} is already within reach.`);
    if (!room || room.id === state.room) return refused('You are there already.');
    const route = knownRoute(scenario, state, room.id);
    return route ? journey(scenario, state, route) : refused(`You know no open way to ${room.name} on foot.`);
  },
};
