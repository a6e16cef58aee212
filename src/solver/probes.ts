/** Cheap ways to go wrong. Each gives scripts that might end in a dead end, for the relaxation to judge. */

import { closure, groupBy, uniqueBy } from '../collections.js';
import { drop, isHeld } from '../game/verbs/carry.js';
import { put } from '../game/verbs/put.js';
import { draw, type Random } from '../random.js';
import type { Id } from '../world/story.js';
import type { Item } from '../world/things.js';
import { isCarried } from '../world/whereabouts.js';
import { choreIn, runningIn, type Transition, type Walk } from './model/model.js';
import { hasJump, writesOf } from './model/program.js';
import { approach } from './plan/approach.js';
import type { Errand, Player, Routes } from './plan/player.js';
import { prefixesOf, type Script } from './plan/script.js';
import { shorten } from './plan/shorten.js';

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

/** One for each command. */
function deedsHere(player: Player, { state }: Script): Transition[] {
  const errands = player.errandsIn(state, player.routesFrom(state, state.room));
  return uniqueBy(
    errands.flatMap(({ transition }) => transition ?? []),
    ({ action }) => action,
  );
}

/** Of each kind of transition, the one with the least to it. */
function plainest(transitions: readonly Transition[], kindOf: (transition: Transition) => unknown) {
  return uniqueBy(
    transitions.toSorted((a, b) => a.program.length - b.program.length),
    kindOf,
  );
}

/** Takes each transition, having done only what it needs. */
function* reaching(player: Player, start: Script, transitions: readonly Transition[]): Generator<Script> {
  for (const transition of transitions) {
    const reach = () => approach(player, { transition }, (tried) => tried)(start);
    const reached = player.budget.attempt(STEPS_TO_RUSH, reach);
    if (reached) yield reached;
  }
}

/** With each thing put down in turn. The game takes off what is worn by itself. */
function unloadings(player: Player, script: Script): Script[] {
  const drops = player.deeds.filter(
    ({ action: { verb, thing } }) =>
      verb === drop && thing?.kind === 'item' && isCarried(script.state, thing),
  );
  return uniqueBy(drops, ({ action }) => action).flatMap((deed) => player.move(script, deed) ?? []);
}

/** Leaves the room by some move: as the player is, and then with something left behind. */
function* leaving(player: Player, script: Script, way: Transition): Generator<Script> {
  for (const ready of [script, ...unloadings(player, script)]) {
    const gone = ready.state.room === script.state.room && player.move(ready, way);
    if (gone) yield gone;
  }
}

/** A jump leads back through any door: to where it was first aimed, or to just before the door. */
function* jumpingBack(player: Player, ready: Script, door: Walk, jump: Transition): Generator<Script> {
  const [memory] = writesOf(jump.program).filter(({ kind }) => kind === 'jump');
  const atDoor = player.run(ready, { room: door.from });
  const aims = ({ program }: Transition) =>
    !hasJump(program) && writesOf(program).some(({ slot }) => slot === memory?.slot);
  const aimed = deedsHere(player, atDoor).flatMap((deed) => (aims(deed) && player.move(atDoor, deed)) || []);
  for (const script of [ready, ...aimed]) yield* leaving(player, player.run(script, { room: door.to }), jump);
}

/** Runs an errand that shuts a room off, having first left something there. */
function* stranding(
  player: Player,
  start: Script,
  routes: Routes,
  errand: Errand,
  done: Script,
): Generator<Script> {
  const onward = player.routesFrom(done.state);
  const room = [...routes.keys()].find((each) => !onward.has(each));
  if (room === undefined) return;
  for (const ready of unloadings(player, player.run(start, { room }, routes)))
    yield player.run(ready, errand);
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
      yield* stranding(player, point, routes, errand, done);
      for (const door of doors.filter(({ from }) => from === done.state.room)) {
        if (!wasOpen(door) && player.opensIn(done.state)(door)) yield* leaving(player, done, door.transition);
      }
    }
    for (const door of doors.filter(wasOpen)) {
      if (!routes.has(door.from) || !isFresh(door)) continue;
      const atDoor = player.run(point, { room: door.from }, routes);
      if (atDoor.state.room === door.from) yield* leaving(player, atDoor, door.transition);
      const ready = tries.get(door) === 1 && player.budget.attempt(STEPS_TO_PREPARE, () => prepare?.(point));
      if (ready && jump) yield* jumpingBack(player, ready, door, jump);
    }
  }
}

/** As soon as a light is had, and with it put away in each thing that will hold it. */
function* keepings(player: Player, walkthrough: Script, light: Item): Generator<Script> {
  const point = prefixesOf(walkthrough).find(({ state }) => isCarried(state, light));
  if (!point) return;
  yield point;
  const stowings = player.deeds.filter(({ action }) => action.verb === put && action.tool === light);
  yield* reaching(
    player,
    point,
    plainest(stowings, ({ action }) => action.thing),
  );
}

/** Leaves each light in a dark room, and then does each deed there, such as putting it out or shutting it in. */
export function* mislaying(player: Player, walkthrough: Script): Generator<Script> {
  const { scenario } = player.model;
  for (const light of scenario.lights) {
    for (const point of keepings(player, walkthrough, light)) {
      const room = [...player.routesFrom(point.state).keys()].find((each) => scenario.darkRooms.has(each));
      const there = room === undefined ? point : player.run(point, { room });
      for (const left of [there, ...unloadings(player, there)]) {
        yield left;
        for (const deed of isHeld(light, scenario, left.state) ? [] : deedsHere(player, left))
          if (!choreIn(deed)) yield player.move(left, deed) ?? left;
      }
    }
  }
}

/** Makes straight for each door that has no way back, and for each deed that uses something up. */
export function* rushing(player: Player, start: Script): Generator<Script> {
  const neighbours = (room: Id) => player.walks.get(room)?.map(({ to }) => to) ?? [];
  const doors = uniqueBy(doorsThatMayShut(player), ({ from, to }) => `${from} ${to}`);
  for (const { from, to, transition } of doors) {
    player.budget.spend(player.walks.size / 2);
    if (!closure(to, neighbours).has(from)) yield* reaching(player, start, [transition]);
  }
  const usesUp = ({ program }: Transition) =>
    program.some((each) => each.kind === 'set' && each.value === null);
  const outcomeOf = ({ program }: Transition) =>
    writesOf(program)
      .flatMap(({ slot }) => (slot.range ? [] : slot.index))
      .join();
  yield* reaching(player, start, plainest(player.deeds.filter(usesUp), outcomeOf));
}

/** Until nothing more happens, or one more turn would end the game. */
function waitedOut(player: Player, start: Script, wait: Transition): Script {
  const seen = new Set([player.keyOf(start.state)]);
  for (let script = start; ; ) {
    const next = player.move(script, wait);
    if (next?.state.status !== 'playing' || seen.size === seen.add(player.keyOf(next.state)).size)
      return script;
    script = next;
  }
}

/** Waits from the first and the middle point of a walkthrough at which the same timers run. */
export function* dawdling(player: Player, walkthrough: Script): Generator<Script> {
  const { clock } = player.model;
  if (!clock) return;
  const running = ({ state }: Script) =>
    `${runningIn(clock, player.valuesIn(state)).map(({ index }) => index)}`;
  const spells = [...groupBy(prefixesOf(walkthrough), running).values()];
  const points = spells.flatMap((spell) => spell.filter((_, at) => at === 0 || at === spell.length >> 1));
  const deadly: Script[] = [];
  for (const point of points) {
    const end = waitedOut(player, point, clock.wait);
    yield end;
    if (player.move(end, clock.wait)?.state.status === 'lost') deadly.push(point);
  }
  // Once the waiting is done, to leave out any move would spoil the timing.
  for (const point of deadly) {
    const isAlike = (each: Script) =>
      each.state.room === point.state.room && running(each) === running(point);
    yield waitedOut(player, shorten(player, point, isAlike, STEPS_TO_PREPARE), clock.wait);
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
