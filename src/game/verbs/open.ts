import { holds } from '../../world/conditions.js';
import type { Direction } from '../../world/directions.js';
import { exitTowards, isLocked, listedExits } from '../../world/exits.js';
import { type Scenario, thingOf } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { The, type Thing, the } from '../../world/things.js';
import { isCarried } from '../../world/whereabouts.js';
import { type Attempt, acted, informed, refused, type Verb } from '../verb.js';
import { explainObstacle, unlocked } from '../walking.js';
import { exitOf } from './go.js';

function unlock(scenario: Scenario, state: State, direction: Direction, tool?: Thing): Attempt {
  const exit = listedExits(scenario, state, state.room).find((each) => each.direction === direction);
  if (!exit) return refused(`You see no way ${direction} to open.`);
  if (!holds(scenario, state, exit.when)) return refused(explainObstacle(scenario, state, exit, 'condition'));
  if (!isLocked(state, state.room, exit)) return informed(`The way ${direction} is not locked.`);
  const key = thingOf(scenario, exit.key);
  if (tool && tool !== key) return refused(`You cannot open the lock with ${the(tool)}.`);
  if (!isCarried(state, key)) return refused(explainObstacle(scenario, state, exit, 'lock'));
  if (exit.staysOpen)
    return acted(unlocked(state, exit), `You unlock the way ${direction} with ${the(key)}.`);
  return informed(`${The(key)} fits. You can go ${direction} whenever you carry it.`);
}

export const open: Verb = {
  name: 'open',
  phrasings: [
    'open|unlock <door>',
    'open|unlock <door> with|using <item>',
    'open|unlock [door] [to] [the] <direction>',
    'open|unlock [door] [to] [the] <direction> with|using <item>',
  ],
  help: {
    group: 'Things',
    summary: 'Open or unlock something. Walking through a locked door with its key works too.',
    examples: ['open chest', 'unlock door', 'unlock east with key'],
  },
  events: 'instead',
  suits(thing, scenario, state) {
    const direction = exitOf(thing);
    const exit = direction && exitTowards(scenario, state, direction);
    return exit !== undefined && isLocked(state, state.room, exit);
  },
  infers: true,
  perform(scenario, state, { thing, tool, direction = thing && exitOf(thing) }) {
    if (direction) return unlock(scenario, state, direction, tool);
    return refused(`You cannot open ${thing ? the(thing) : 'that'}${tool ? ` with ${the(tool)}` : ''}.`);
  },
};
