import type { Id } from '../../world/rules.js';
import { thingOf } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { contains } from '../../world/table.js';
import { isPortable, type Movable, PLAYER } from '../../world/things.js';
import { placeOf } from '../../world/whereabouts.js';
import { type Atom, objectOf } from '../variables.js';
import { blowsFor, weaponsAgainst } from '../weapons.js';
import { inHand, unanswered } from './cues.js';
import type { Fact, Relaxation } from './relaxation.js';
import { strengthFor } from './strength.js';

export function waysTo(game: Relaxation, atom: Atom): Fact[] {
  if ('flag' in atom) return game.caused((effect) => 'set' in effect && effect.set === atom.flag);
  if ('dead' in atom) return waysToKill(game, thingOf(game.scenario, atom.dead));
  if ('with' in atom) return waysToMeet(game, thingOf(game.scenario, atom.with));
  if ('has' in atom) return waysToHold(game, thingOf(game.scenario, atom.has));
  if (!('is' in atom)) return [];
  const thing = thingOf(game.scenario, atom.is);
  const bringing =
    thing.kind === 'item'
      ? game.network.all([game.at(atom.in), game.condition({ has: thing.id })], {
          verb: 'drop',
          thing: thing.id,
          room: atom.in,
        })
      : game.network.all([game.at(atom.in), following(game, thing)]);
  return [game.lying(thing, atom.in), bringing];
}

function waysToKill(game: Relaxation, monster: Movable): Fact[] {
  const cue = { verb: 'attack', thing: monster.id };
  const needs = [game.condition({ with: monster.id }), ...unanswered(game, cue)];
  const weapons = monster.kind === 'monster' ? weaponsAgainst(monster, game.things) : [];
  if (monster.kind !== 'monster' || weapons.length === 0) return [game.network.all(needs, cue)];
  return [undefined, ...weapons].map((weapon) =>
    game.network.all([...needs, game.condition(weapon && { has: weapon.id })], {
      ...cue,
      weapon: weapon?.id,
      blows: blowsFor(monster.health, weapon),
    }),
  );
}

function waysToMeet(game: Relaxation, thing: Movable): Fact[] {
  const meeting = (room: Id) => game.network.all([game.at(room), game.lying(thing, room)]);
  if (thing.kind === 'character' && thing.moves === 'wander')
    return [...game.scenario.rooms.keys()].map(meeting);
  return [
    reaching(game, (state) => placeOf(state, thing)),
    ...game.effects.flatMap(([effect]) =>
      'put' in effect && effect.put === thing.id ? meeting(effect.in) : [],
    ),
    ...(thing.kind === 'item' ? [game.doing('drop', thing.id, game.condition({ has: thing.id }))] : []),
  ];
}

/** The player gets to a room that depends on the state. */
function reaching(game: Relaxation, place: (state: State) => Id | null | undefined): Fact {
  return game.network.tethered((state) => {
    const room = place(state) ?? PLAYER;
    return room === PLAYER ? undefined : game.at(room);
  });
}

function waysToHold(game: Relaxation, thing: Movable): Fact[] {
  const given = game.caused(
    (effect) =>
      objectOf(effect) === thing.id && ('give' in effect || ('put' in effect && effect.in === PLAYER)),
  );
  if (!isPortable(thing)) return given;
  return [
    ...given,
    game.doing('take', thing.id, game.condition({ with: thing.id }), ...strengthFor(game, [thing])),
  ];
}

export function waysOutOf(game: Relaxation, atom: Atom): Fact[] {
  if ('flag' in atom) return game.caused((effect) => 'clear' in effect && effect.clear === atom.flag);
  if ('dead' in atom) return [game.doing('heal', atom.dead, game.condition({ with: atom.dead }))];
  if ('has' in atom) return [game.doing('drop', atom.has)];
  if (!('is' in atom)) return [game.network.all([], { verb: 'leave' })];
  const thing = thingOf(game.scenario, atom.is);
  const own = thing.kind === 'character' ? game.network.all([]) : game.condition({ has: thing.id });
  const eaten =
    thing.kind === 'item' && thing.edible ? [game.doing('eat', thing.id, inHand(game, thing))] : [];
  return [own, ...eaten, ...game.caused((effect) => objectOf(effect) === thing.id)];
}

function following(game: Relaxation, thing: Movable): Fact {
  const met = () => game.condition({ with: thing.id });
  const willing = game.network.fact(
    `following ${thing.id}`,
    ({ progress }) => contains(progress.followers, thing.id),
    () => [
      ...game.caused((effect) => 'follow' in effect && effect.follow === thing.id),
      ...(thing.kind === 'character' && thing.moves === 'follow'
        ? [game.doing('talk', thing.id, met())]
        : []),
    ],
  );
  return game.network.all([willing, met()]);
}
