/** The planner's moves: go somewhere, and do one thing there. */
import { attempt } from '../game/attempt.js';
import type { Action } from '../game/verb.js';
import { take } from '../game/verbs/carry.js';
import { wait } from '../game/verbs/wait.js';
import { transported } from '../world/effects.js';
import { limitOf, loadOf } from '../world/load.js';
import type { Id } from '../world/rules.js';
import { roomOf } from '../world/scenario.js';
import type { State } from '../world/state.js';
import { type Item, isPortable } from '../world/things.js';
import { idsIn, inventory } from '../world/whereabouts.js';
import type { Player } from './player.js';
import type { Puzzle } from './puzzle.js';
import type { Deed } from './relaxation.js';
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

/** Ways to take a thing: where it does not fit, one for each thing that might go first. */
function loadings(puzzle: Puzzle, state: State, item: Item, wanted: ReadonlySet<Id | undefined>): Item[][] {
  const { original } = puzzle;
  if (loadOf(original, state) + item.weight <= limitOf(original, state)) return [[]];
  const spares = inventory(original, state)
    .filter(({ id, droppable, weight }) => droppable && weight > 0 && puzzle.matters(id))
    .sort((a, b) => Number(wanted.has(a.id)) - Number(wanted.has(b.id)) || b.weight - a.weight);
  return spares.length === 0
    ? [[]]
    : spares.map((first) => [first, ...spares.filter((each) => each !== first)]);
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
        (deed.room ?? room) === room,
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
      for (const action of moves.within(there)) {
        const { verb, thing } = action;
        if (isCalledFor(action, room) !== promising) continue;
        if (thing && thing.kind !== 'scenery' && !puzzle.matters(thing.id)) continue;
        if (verb === take && thing && isPortable(thing)) {
          if (!idsIn(scenario, there, room).includes(thing.id)) continue;
          for (const spares of loadings(puzzle, state, thing, wanted))
            yield { room, action, spares, promising };
        } else if (attempt(scenario, there, action).kind === 'acted') yield { room, action, promising };
      }
    }
  }
}
