/** The planner's moves: go somewhere, and do one thing there. */
import { attempt } from '../game/attempt.js';
import type { Action } from '../game/verb.js';
import { take } from '../game/verbs/carry.js';
import { open } from '../game/verbs/open.js';
import { wait } from '../game/verbs/wait.js';
import { transported } from '../world/effects.js';
import { limitOf, loadOf, weightOf } from '../world/load.js';
import type { Id } from '../world/rules.js';
import { roomOf, thingOf } from '../world/scenario.js';
import type { State } from '../world/state.js';
import { type Item, isPortable } from '../world/things.js';
import { idsIn, inventory, isCarried } from '../world/whereabouts.js';
import type { Player } from './player.js';
import type { Puzzle } from './puzzle.js';
import type { Deed } from './relaxed/relaxation.js';
import { onArrival, routesFrom } from './routes.js';
import type { Script } from './script.js';

export interface Errand {
  readonly room: Id;
  readonly action?: Action;
  /** What to put down, in this order, until the thing to be taken fits. */
  readonly spares?: readonly Item[];
  /** The outlook calls for it. */
  readonly promising: boolean;
}

export function run(player: Player, start: Script, { room, action, spares }: Errand): Script | undefined {
  let script = player.travel(start, room);
  const thing = action?.thing;
  if (script && thing?.kind === 'character' && thing.moves === 'wander')
    script = player.meet(script, thing, script.state.stepsLeft === null);
  if (!script || !action || script.state.status !== 'playing') return script;
  if (action.verb === wait) return linger(player, script);
  return player.perform(script, action, spares);
}

/** Waits until a wanderer has moved. */
function linger(player: Player, start: Script): Script | undefined {
  const before = player.puzzle.fingerprint(start.state);
  let script: Script | undefined = start;
  for (let turns = 0; script && turns < 20; turns++) {
    script = player.enter(script, { verb: wait });
    if (script && player.puzzle.fingerprint(script.state) !== before) return script;
  }
  return undefined;
}

function isNotable(puzzle: Puzzle, state: State, id: Id): boolean {
  const { scenario, landmarks } = puzzle;
  const { exits, scenery } = roomOf(scenario, id);
  return (
    landmarks.has(id) ||
    idsIn(scenario, state, id).some((thing) => puzzle.matters(thing)) ||
    scenery.some((each) => scenario.listeners.has(each.id)) ||
    exits.some((exit) => exit.when || exit.key !== undefined || exit.trap || exit.transporter)
  );
}

/** Ways to take a thing. Where it does not fit, it may oust any one thing, but should oust one needed later. */
function loadings(puzzle: Puzzle, state: State, item: Item, outlook: readonly Deed[]) {
  const { original } = puzzle;
  const carried = inventory(original, state);
  const junk = carried.filter(({ id, droppable, weight }) => droppable && weight > 0 && !puzzle.matters(id));
  if (loadOf(original, state) - weightOf(junk) + item.weight <= limitOf(original, state))
    return [{ spares: [], isWise: true }];
  const needs = outlook.filter(({ verb }) => verb !== 'take');
  const firstUse = ({ id }: Item) => {
    const index = needs.findIndex(({ thing, tool, weapon }) => [thing, tool, weapon].includes(id));
    return index < 0 ? needs.length : index;
  };
  const spares = carried
    .filter(({ id, droppable, weight }) => droppable && weight > 0 && puzzle.matters(id))
    .sort((a, b) => firstUse(b) - firstUse(a) || b.weight - a.weight);
  return spares.map((first, index) => ({
    spares: [first, ...spares.filter((each) => each !== first)],
    isWise: index === 0 && (firstUse(first) > firstUse(item) || firstUse(first) === needs.length),
  }));
}

/** The promising errands, nearest first, and then the rest. */
export function* errandsFrom(
  puzzle: Puzzle,
  state: State,
  outlook: readonly Deed[],
  goal?: Id,
): Generator<Errand> {
  const { scenario, moves, tripwires } = puzzle;
  const rooms = [...routesFrom(puzzle, state).keys()].filter(
    (room) => room === state.room || room === goal || isNotable(puzzle, state, room),
  );
  const wanted = new Set(outlook.flatMap(({ thing, tool }) => [thing, tool]));
  const isCalledFor = ({ verb, thing, tool }: Action, room: Id) =>
    wanted.has(thing?.id) &&
    outlook.some(
      (deed) =>
        deed.verb === verb.name &&
        deed.thing === thing?.id &&
        deed.tool === tool?.id &&
        (deed.room ?? room) === room &&
        (deed.weapon === undefined || isCarried(state, thingOf(scenario, deed.weapon))),
    );
  const isEventful = (room: Id) => {
    const there = onArrival(puzzle, state, room);
    return puzzle.fingerprint(there) !== puzzle.fingerprint(transported(scenario, state, room));
  };

  for (const promising of [true, false]) {
    for (const room of rooms) {
      const isWorthSeeing = room === goal || (tripwires.has(room) && isEventful(room));
      if (room !== state.room && isWorthSeeing === promising) yield { room, promising };
      const there = room === state.room ? state : transported(scenario, state, room);
      for (const { verb, room: door, direction } of promising ? outlook : []) {
        if (verb !== 'open' || door !== room) continue;
        const action = { verb: open, direction };
        if (attempt(scenario, there, action).kind === 'acted') yield { room, action, promising };
      }
      for (const action of moves.within(there)) {
        const { verb, thing } = action;
        const isWanted = isCalledFor(action, room);
        if ((promising && !isWanted) || (thing && thing.kind !== 'scenery' && !puzzle.matters(thing.id)))
          continue;
        if (verb === take && thing && isPortable(thing)) {
          for (const { spares, isWise } of isCarried(state, thing)
            ? []
            : loadings(puzzle, state, thing, outlook)) {
            if ((isWanted && isWise) === promising) yield { room, action, spares, promising };
          }
        } else if (isWanted === promising && attempt(scenario, there, action).kind === 'acted')
          yield { room, action, promising };
      }
    }
  }
}
