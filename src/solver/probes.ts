/** Cheap ways to go wrong. Each gives scripts that might end in a dead end, for the relaxation to judge. */

import { uniqueBy } from '../collections.js';
import { draw, type Random } from '../random.js';
import type { Value } from '../rules/variables.js';
import { HERE, type Here } from '../rules/world.js';
import { PLAYER } from '../world/things.js';
import { choreIn, type Transition, type Walk } from './model/model.js';
import type { Slot, Write } from './model/program.js';
import type { Player } from './plan/player.js';
import { prefixesOf, type Script } from './plan/script.js';

/** A move is tried from this many points, which stops a long game from trying the same harmless ones throughout. */
const MOST_TRIES = 3;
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
    }
  }
}

/** For each door that may shut: fetches a beamer, charges it, goes through, and jumps back with something left behind. */
export function* jumpsBack(player: Player, walkthrough: Script): Generator<Script> {
  const jumpIn = ({ program }: Transition) => program.find((each): each is Write => each.kind === 'jump');
  for (const jump of uniqueBy(player.deeds.filter(jumpIn), ({ action }) => action.thing?.id)) {
    const held = player.guardOf(jump).find(({ value }) => value === PLAYER);
    const setting = (script: Script, slot: Slot | undefined, value: Value | Here) => {
      const steps = player.deeds
        .filter(({ program }) =>
          program.some((each) => each.kind === 'set' && each.slot === slot && each.value === value),
        )
        .map((transition) => ({ transition }));
      const [errand] = player.errandsIn(script.state, player.routesFrom(script.state), steps);
      return errand ? player.run(script, errand) : script;
    };
    const untried = new Set(doorsThatMayShut(player));
    for (const point of pointsOn(player, walkthrough)) {
      const routes = player.routesFrom(point.state);
      const doors = [...untried].filter(({ from }) => routes.has(from)).filter(player.opensIn(point.state));
      const equipped = doors.length > 0 ? setting(point, held?.slot, PLAYER) : point;
      for (const door of held && player.valuesIn(equipped.state)[held.slot.index] !== PLAYER ? [] : doors) {
        untried.delete(door);
        const charged = setting(player.run(equipped, { room: door.from }), jumpIn(jump)?.slot, HERE);
        const through = charged.state.room === door.from && player.move(charged, door.transition);
        if (through) yield* leaving(player, through, jump);
      }
    }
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
