import { holds, isDark } from '../../rules/conditions.js';
import { factsOf } from '../../rules/draft.js';
import { currentRoom, exitTowards, hasKeyTo, isListed, isLocked } from '../../rules/exits.js';
import { isClosed } from '../../rules/holders.js';
import { withSightings } from '../../rules/memory.js';
import { exitKey, locked, opened, unlocked } from '../../rules/variables.js';
import type { Facts, World } from '../../rules/world.js';
import { capitalise } from '../../text/english.js';
import type { ExitName } from '../../world/directions.js';
import { roomOf, type Scenario, thingOf } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import {
  type Door,
  type Holder,
  inside,
  isHolder,
  isImplied,
  openableId,
  The,
  type Thing,
  the,
} from '../../world/things.js';
import { describeContents, sentences, TOO_DARK } from '../describe.js';
import {
  type Action,
  acted,
  type Deed,
  informed,
  instead,
  type Remark,
  refused,
  type Verb,
} from '../verb.js';
import { openDoor, refusalAt, theWay } from '../walking.js';
import { exitOf } from './go.js';

const isOpenable = (thing: Thing) => openableId(thing) !== undefined;

function isShut(facts: Facts, thing: Thing): boolean {
  const id = openableId(thing);
  return id !== undefined && facts.is(opened(id), false);
}

/** Why the player cannot work a lock. */
function keyTrouble(
  facts: Facts,
  lock: Pick<Door, 'key'>,
  tool: Thing | undefined,
  lacking: string,
): Remark | undefined {
  if (tool && tool.id !== lock.key) return refused(`You cannot work the lock with ${the(tool)}.`);
  return hasKeyTo(facts, lock) ? undefined : refused(lacking);
}

function openContainer(world: World, holder: Holder, tool?: Thing): Deed {
  const { key } = holder.holds;
  if (!isClosed(world, holder)) return refused(`${The(holder)} is already open.`);
  const trouble =
    key !== undefined && keyTrouble(world, { key }, tool, `${The(holder)} is locked, and you lack the key.`);
  if (trouble) return trouble;
  world.set(opened(inside(holder)), true);
  world.tell((narrator) =>
    sentences([
      key === undefined
        ? `You open ${the(holder)}.`
        : `You unlock ${the(holder)} with ${the(thingOf(world.scenario, key))}, and open it.`,
      describeContents(narrator, holder) || 'There is nothing inside.',
    ]),
  );
  return acted();
}

function openWay(world: World, direction: ExitName, tool?: Thing): Deed {
  const { scenario } = world;
  const { id: room, exits } = currentRoom(world);
  const way = theWay(direction);
  const exit = exits.find((each) => each.direction === direction);
  if (!exit || !isListed(world, room, exit)) return refused(`You see no way ${direction} to open.`);
  if (!holds(world, exit.when)) return refusalAt(scenario, exit, { kind: 'condition' });
  if (exit.key === undefined || !isLocked(world, room, exit))
    return informed(`${capitalise(way)} is not locked.`);
  const key = thingOf(scenario, exit.key);
  if (tool && tool !== key) return refused(`You cannot open the lock with ${the(tool)}.`);
  if (!hasKeyTo(world, exit)) return refusalAt(scenario, exit, { kind: 'lock' });
  if (!exit.staysOpen) return informed(`${The(key)} fits. You can go ${direction} whenever you carry it.`);
  world.set(unlocked(exitKey(room, direction)), true);
  world.tell(`You unlock ${way} with ${the(key)}.`);
  return acted();
}

/** A locked door is shut. Asking about the lock first shows the prover that it need not care which doors are ajar. */
function unlockDoor(world: World, door: Door, tool?: Thing): Deed {
  if (world.is(locked(door.id), true)) {
    const lacking = `${The(door)} is locked${door.key === undefined ? '' : ', and you lack the key'}.`;
    const trouble = keyTrouble(world, door, tool, lacking);
    if (trouble) return trouble;
  } else if (world.is(opened(door.id), true)) return refused(`${The(door)} is already open.`);
  openDoor(world, door);
  return acted();
}

const hasDoor = (facts: Facts, direction: ExitName) => exitTowards(facts, direction)?.door !== undefined;

/** A command that names a door by its direction is a command about that door, for events too. */
function aboutDoor(scenario: Scenario, state: State, action: Action) {
  const { exits, scenery } = roomOf(scenario, state.room);
  const id = exits.find(({ direction }) => direction === action.direction)?.door;
  const door = scenery.find((each) => id !== undefined && each.door?.id === id);
  if (door && isDark(factsOf(scenario, state))) return refused(TOO_DARK);
  return door && instead({ ...action, thing: door, direction: undefined });
}

export const open: Verb = {
  name: 'open',
  phrasings: [
    'open|unlock <door>',
    'open|unlock <door> with|using <item>',
    'open|unlock [door] [to] [the] <direction>',
    'open|unlock [door] [to] [the] <direction> with|using <item>',
    'open|unlock <exit>',
  ],
  help: {
    group: 'Things',
    summary: 'Open or unlock something, or "close" it. Walking through a locked door with its key works too.',
    examples: ['open chest', 'unlock door', 'unlock east with key'],
  },
  events: isOpenable,
  suits(thing, scenario, state) {
    const direction = exitOf(thing);
    const facts = factsOf(scenario, state);
    const exit = direction && exitTowards(facts, direction);
    return isShut(facts, thing) || (!!exit && isLocked(facts, state.room, exit));
  },
  infers: true,
  perform(world, { thing, tool, direction }) {
    if (!thing)
      return direction === undefined || hasDoor(world, direction)
        ? undefined
        : openWay(world, direction, tool);
    if (isHolder(thing) && isOpenable(thing)) return openContainer(world, thing, tool);
    if (thing.kind === 'scenery' && thing.door) return unlockDoor(world, thing.door, tool);
    const way = exitOf(thing);
    return way === undefined || isImplied(thing) || isRefusal(world, way)
      ? undefined
      : openWay(world, way, tool);
  },
  reply(scenario, state, action) {
    const { thing, tool } = action;
    const way = thing && isImplied(thing) ? exitOf(thing) : undefined;
    // Events know a door that has no scenery only by its direction.
    if (way !== undefined && !isRefusal(factsOf(scenario, state), way))
      return instead({ ...action, thing: undefined, direction: way });
    const means = tool ? ` with ${the(tool)}` : '';
    return (
      aboutDoor(scenario, state, action) ?? refused(`You cannot open ${thing ? the(thing) : 'that'}${means}.`)
    );
  },
};

const isRefusal = (facts: Facts, way: ExitName) =>
  currentRoom(facts).refusals.some(({ direction }) => direction === way);

function lockDoor(world: World, door: Door, tool?: Thing): Deed {
  if (world.is(locked(door.id), true)) return refused(`${The(door)} is already locked.`);
  const trouble = keyTrouble(world, door, tool, `You have no key to ${the(door)}.`);
  if (trouble) return trouble;
  world.set(opened(door.id), false);
  world.set(locked(door.id), true);
  world.tell(`You lock ${the(door)}.`);
  return acted();
}

export const close: Verb = {
  name: 'close',
  phrasings: [
    'close|shut <thing>',
    '{lock} <thing>',
    'close|shut <thing> with|using <item>',
    '{lock} <thing> with|using <item>',
    'close|shut [door] [to] [the] <direction>',
    '{lock} [door] [to] [the] <direction>',
  ],
  events: isOpenable,
  suits: (thing, scenario, state) => isOpenable(thing) && !isShut(factsOf(scenario, state), thing),
  perform(world, { thing, tool, sense }) {
    const id = thing && openableId(thing);
    if (!thing || id === undefined) return undefined;
    if (sense === 'lock' && thing.kind === 'scenery' && thing.door) return lockDoor(world, thing.door, tool);
    const locksItself = isHolder(thing) && thing.holds.key !== undefined;
    if (sense === 'lock' && !locksItself) return refused(`${The(thing)} has no lock.`);
    if (isShut(world, thing)) return refused(`${The(thing)} is already closed.`);
    world.note((state) => withSightings(world.scenario, state));
    world.set(opened(id), false);
    world.tell(`You close ${the(thing)}${locksItself ? ', and the lock clicks' : ''}.`);
    return acted();
  },
  reply(scenario, state, action) {
    const { thing, direction = '', sense = 'close' } = action;
    return (
      aboutDoor(scenario, state, action) ??
      informed(`You find no way to ${sense} ${thing ? the(thing) : theWay(direction)}.`)
    );
  },
};
