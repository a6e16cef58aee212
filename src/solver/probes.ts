/** Cheap ways to go wrong. Each gives scripts that might end in a dead end, for the relaxation to judge. */

import { draw, type Random } from '../random.js';
import { HERE } from '../rules/world.js';
import { choreIn, type Walk } from './model/model.js';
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

/** From points on a walkthrough: each deed that could be done early, and each door that may shut, with something left behind. */
export function* irreversibleMoves(player: Player, walkthrough: Script): Generator<Script> {
  const tries = new Map<object, number>();
  const isFresh = (move: object) =>
    (tries.set(move, (tries.get(move) ?? 0) + 1).get(move) ?? 0) <= MOST_TRIES;
  const mayShut = ({ from, to }: Walk) =>
    !player.walks.get(to)?.some((back) => back.to === from && back.guard.length === 0);
  const doors = [...player.walks.values()].flat().filter(mayShut);
  for (const point of pointsOn(player, walkthrough)) {
    const routes = player.routesFrom(point.state);
    const errands = player.errandsIn(point.state, routes);
    const drops = errands.flatMap(({ transition }) =>
      transition && choreIn(transition)?.value === HERE ? transition : [],
    );
    for (const errand of errands) {
      if (errand.transition && !choreIn(errand.transition) && isFresh(errand.transition))
        yield player.run(point, errand, routes);
    }
    for (const door of doors.filter(player.opensIn(point.state))) {
      if (!routes.has(door.from) || !isFresh(door)) continue;
      const atDoor = player.run(point, { room: door.from }, routes);
      for (const ready of [atDoor, ...drops.map((drop) => player.move(atDoor, drop))]) {
        const through = ready?.state.room === door.from && player.move(ready, door.transition);
        if (through) yield through;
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
