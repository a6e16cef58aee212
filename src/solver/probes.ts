/** Cheap ways to go wrong. Each gives scripts that might end in a dead end, for the relaxation to judge. */

import { closure, uniqueBy } from '../collections.js';
import { draw, type Random } from '../random.js';
import { HERE } from '../rules/world.js';
import type { Id } from '../world/story.js';
import { choreIn, type Transition, type Walk } from './model/model.js';
import { hasJump } from './model/program.js';
import { approach } from './plan/approach.js';
import type { Player } from './plan/player.js';
import { prefixesOf, type Script } from './plan/script.js';

/** A move is tried from this many points, which stops a long game from trying the same harmless ones throughout. */
const MOST_TRIES = 3;
const STEPS_TO_PREPARE = 30_000;
const STEPS_TO_RUSH = 200_000;
const LENGTH_OF_RANDOM_PLAY = 40;

function pointsOn(player: Player, walkthrough: Script): Script[] {
  return prefixesOf(walkthrough).filter(
    ({ state, last }) => state.status === 'playing' && !(last && player.isSilentWalk(last.transition)),
  );
}

function doorsThatMayShut({ walks }: Player): Walk[] {
  const mayShut = ({ from, to }: Walk) =>
    !walks.get(to)?.some((back) => back.to === from && back.guard.length === 0);
  return [...walks.values()].flat().filter(mayShut);
}

/** Leaves the room by some move: as the player is, and then with each thing put down in turn. */
function* leaving(player: Player, script: Script, way: Transition): Generator<Script> {
  const { room } = script.state;
  const drops = player
    .errandsIn(script.state, player.routesFrom(script.state, room))
    .flatMap(({ transition }) => (transition && choreIn(transition)?.value === HERE ? transition : []));
  for (const ready of [script, ...drops.map((drop) => player.move(script, drop))]) {
    const gone = ready?.state.room === room && player.move(ready, way);
    if (gone) yield gone;
  }
}

/** From points on a walkthrough: each deed that could be done early, and each door that may shut, with something left behind. */
export function* irreversibleMoves(player: Player, walkthrough: Script): Generator<Script> {
  const tries = new Map<object, number>();
  const isFresh = (move: object) =>
    (tries.set(move, (tries.get(move) ?? 0) + 1).get(move) ?? 0) <= MOST_TRIES;
  const doors = doorsThatMayShut(player);
  const jump = player.deeds.findLast(({ program }) => hasJump(program));
  const prepare = jump && approach(player, { transition: jump }, ({ last }) => last?.before);
  for (const point of pointsOn(player, walkthrough)) {
    const routes = player.routesFrom(point.state);
    const wasOpen = player.opensIn(point.state);
    for (const errand of player.errandsIn(point.state, routes)) {
      if (!errand.transition || choreIn(errand.transition) || !isFresh(errand.transition)) continue;
      const done = player.run(point, errand, routes);
      yield done;
      for (const door of doors.filter(({ from }) => from === done.state.room)) {
        if (!wasOpen(door) && player.opensIn(done.state)(door)) yield* leaving(player, done, door.transition);
      }
    }
    for (const door of doors.filter(wasOpen)) {
      if (!routes.has(door.from) || !isFresh(door)) continue;
      const atDoor = player.run(point, { room: door.from }, routes);
      if (atDoor.state.room === door.from) yield* leaving(player, atDoor, door.transition);
      // A jump leads back through any door.
      const ready = tries.get(door) === 1 && player.budget.attempt(STEPS_TO_PREPARE, () => prepare?.(point));
      if (ready && jump) yield* leaving(player, player.run(ready, { room: door.to }), jump);
    }
  }
}

/** Makes for each door that has no way back, doing only what it takes to get through. */
export function* rushing(player: Player, start: Script): Generator<Script> {
  const neighbours = (room: Id) => player.walks.get(room)?.map(({ to }) => to) ?? [];
  const doors = uniqueBy(doorsThatMayShut(player), ({ from, to }) => `${from} ${to}`);
  for (const { from, to, transition } of doors) {
    player.budget.spend(player.walks.size / 2);
    if (closure(to, neighbours).has(from)) continue;
    const rush = () => approach(player, { transition }, (tried) => tried)(start);
    const through = player.budget.attempt(STEPS_TO_RUSH, rush);
    if (through) yield through;
  }
}

/** Waits until nothing more happens, from points on a walkthrough at which different timers are running. */
export function* dawdling(player: Player, walkthrough: Script): Generator<Script> {
  const { clock } = player.model;
  const running = ({ state }: Script) =>
    clock?.timers.map(({ index }) => player.valuesIn(state)[index] !== 0);
  for (const point of clock ? uniqueBy(prefixesOf(walkthrough), (each) => `${running(each)}`) : []) {
    const seen = new Set<string>();
    let script = point;
    for (
      let next: Script | undefined = point;
      clock && next?.state.status === 'playing';
      next = player.move(script, clock.wait)
    ) {
      if (seen.size === seen.add(player.keyOf(next.state)).size) break;
      script = next;
    }
    yield script;
  }
}

/** Goes on for ever. */
export function* randomPlay(player: Player, walkthrough: Script, seed: number): Generator<Script> {
  let random: Random = seed;
  const pick = <Option>(options: readonly Option[]) => {
    const [index, next] = draw(random, options.length);
    random = next;
    return options[index];
  };
  const points = pointsOn(player, walkthrough);
  for (let script = pick(points); script; script = pick(points)) {
    for (let moves = 0; moves < LENGTH_OF_RANDOM_PLAY; moves++) {
      const { state } = script;
      const routes = player.routesFrom(state);
      const errands = player.errandsIn(state, routes);
      const here = [...errands.filter(({ room }) => room === state.room), ...player.stepsFrom(state)];
      const errand = pick(pick([here, here, errands, [...routes.keys()].map((room) => ({ room }))]) ?? []);
      const next: Script = errand ? player.run(script, errand, routes) : script;
      if (next.state.status === 'playing') script = next;
    }
    yield script;
  }
}
