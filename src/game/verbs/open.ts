import { carries, holds } from '../../rules/conditions.js';
import { factsOf } from '../../rules/draft.js';
import { currentRoom, exitTowards, isListed, isLocked } from '../../rules/exits.js';
import { exitKey, unlocked } from '../../rules/variables.js';
import type { World } from '../../rules/world.js';
import type { Direction } from '../../world/directions.js';
import { thingOf } from '../../world/scenario.js';
import { The, type Thing, the } from '../../world/things.js';
import { acted, type Deed, informed, refused, type Verb } from '../verb.js';
import { refusalAt } from '../walking.js';
import { exitOf } from './go.js';

function unlock(world: World, direction: Direction, tool?: Thing): Deed {
  const { scenario } = world;
  const { id: room, exits } = currentRoom(world);
  const exit = exits.find((each) => each.direction === direction);
  if (!exit || !isListed(world, room, exit)) return refused(`You see no way ${direction} to open.`);
  if (!holds(world, exit.when)) return refusalAt(scenario, exit, { kind: 'condition' });
  if (!isLocked(world, room, exit)) return informed(`The way ${direction} is not locked.`);
  const key = thingOf(scenario, exit.key);
  if (tool && tool !== key) return refused(`You cannot open the lock with ${the(tool)}.`);
  if (!carries(world, key.id)) return refusalAt(scenario, exit, { kind: 'lock' });
  if (!exit.staysOpen) return informed(`${The(key)} fits. You can go ${direction} whenever you carry it.`);
  world.set(unlocked(exitKey(room, direction)), true);
  world.tell(`You unlock the way ${direction} with ${the(key)}.`);
  return acted();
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
    const facts = factsOf(scenario, state);
    const exit = direction && exitTowards(facts, direction);
    return exit !== undefined && isLocked(facts, state.room, exit);
  },
  infers: true,
  perform(world, { thing, tool, direction = thing && exitOf(thing) }) {
    if (direction) return unlock(world, direction, tool);
    return refused(`You cannot open ${thing ? the(thing) : 'that'}${tool ? ` with ${the(tool)}` : ''}.`);
  },
};
