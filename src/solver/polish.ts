/** Makes a script fit to be read, without changing where it leads. */

import type { Action } from '../game/verb.js';
import { drop, take } from '../game/verbs/carry.js';
import { thingsInReach } from '../world/reach.js';
import type { Cue } from '../world/rules.js';
import type { State } from '../world/state.js';
import type { Player } from './player.js';
import { retell } from './retell.js';
import { type Move, movesOf, type Script } from './script.js';

const gist = ({ room, random, placements, progress }: State) =>
  JSON.stringify([room, random, placements, progress]);

/** Of the commands that an event answers, the author's first is the one that they had in mind. */
export function inAuthorsWords(player: Player, { action, before, after, events }: Move): Action {
  const { original, moves } = player.puzzle;
  const actionFor = ({ verb, thing, tool }: Cue) => {
    const target = thingsInReach(original, before.state).find(({ id }) => id === thing);
    return moves
      .on(target)
      .find((each) => each.verb.name === verb && each.thing?.id === thing && each.tool?.id === tool);
  };
  const doesTheSame = (other: Action | undefined) => {
    const script = other && player.enter(before, other);
    return script !== undefined && gist(script.state) === gist(after);
  };
  return events[0]?.on.map(actionFor).find(doesTheSame) ?? action;
}

const undoes = (move?: Move, next?: Move) =>
  move?.action.verb === drop && next?.action.verb === take && move.action.thing === next.action.thing;

export function polished(player: Player, start: Script, win: Script): Script {
  const moves = movesOf(win)
    .filter((move, at, all) => !undoes(move, all[at + 1]) && !undoes(all[at - 1], move))
    .map((move) => ({ ...move, action: inAuthorsWords(player, move) }));
  const script = retell(player, start, moves);
  return script.state.status === 'won' ? script : win;
}
