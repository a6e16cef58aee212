import type { Cue, Event, Id } from '../../world/rules.js';
import { type Item, isPortable } from '../../world/things.js';
import { rivalsOf } from '../relevance.js';
import { conjunctsOf } from '../variables.js';
import type { Fact, Relaxation } from './relaxation.js';

export function occasion(game: Relaxation, cue: Cue, event: Event): Fact {
  const { verb, thing, tool } = cue;
  if (thing !== undefined && verb === 'arrive') return game.network.all([game.at(thing)], { verb });
  const [room] = conjunctsOf(event.when).flatMap((part) => ('at' in part ? part.at : []));
  const near = (id: Id, mustHold: boolean) => {
    const item = game.scenario.things.get(id);
    if (!item || !isPortable(item)) return inReach(game, id);
    if (mustHold) return game.condition({ has: id });
    return room === undefined || verb === 'take'
      ? inReach(game, id)
      : game.condition({ any: [{ has: id }, { is: id, in: room }] });
  };
  const needs = [
    ...(thing === undefined ? [] : [near(thing, tool === undefined && game.handling.has(verb))]),
    ...(tool === undefined ? [] : [near(tool, true)]),
    ...(verb === 'kill' && thing !== undefined
      ? [game.condition({ dead: thing })]
      : unanswered(game, cue, event)),
  ];
  return game.network.all(needs, verb === 'kill' ? undefined : { verb, thing, tool });
}

/** No earlier event that repeats would answer the command instead. */
export function unanswered(game: Relaxation, cue: Cue, event?: Event): Fact[] {
  return rivalsOf(game.scenario, cue, event)
    .filter(({ once }) => !once)
    .map(({ when = { all: [] } }) => game.condition(when, false));
}

function inReach(game: Relaxation, id: Id): Fact {
  if (game.scenario.things.has(id))
    return game.network.any([game.condition({ with: id }), game.condition({ has: id })]);
  const sightings = [...game.scenario.rooms.values()].flatMap((room) =>
    room.scenery.flatMap((each) =>
      each.id === id ? game.network.all([game.at(room.id), game.condition(each.when)]) : [],
    ),
  );
  return game.network.any(sightings);
}

export function inHand(game: Relaxation, { id, fixed }: Item): Fact {
  return fixed ? inReach(game, id) : game.condition({ has: id });
}
