/** An author's hint is only words, and may be for a step that is some way off. These are the ways to act on it too soon. */

import { go } from '../../game/verbs/go.js';
import type { Event, Quest } from '../../world/story.js';
import type { Player } from '../plan/player.js';
import { type Move, movesOf, questsDoneBy, type Script } from '../plan/script.js';
import { errandsOf, runSome, shorten } from '../plan/shorten.js';

/** An event or quest, and a move that brings it about. */
export interface Milestone {
  readonly news: Event | Quest;
  readonly move: Move;
}

const scriptTo = (last: Move): Script => ({ state: last.after, last, length: last.before.length + 1 });

/** Does only what it takes to bring the milestone about. */
function cuttingCorners(player: Player, { move, news }: Milestone): Script {
  const reaches = ({ last }: Script) =>
    !!last && [...last.events, ...questsDoneBy(player.model.scenario, last)].includes(news);
  return shorten(player, scriptTo(move), reaches, Infinity);
}

/** Does nothing but walk the plan's way as far as that goes, and try the milestone's command. */
function walkingAhead(player: Player, { move }: Milestone): Script {
  const moves = movesOf(scriptTo(move));
  return moves
    .filter((each) => each === move || each.transition.action.verb === go)
    .reduce((script, { before, transition }) => {
      const isThere = script.state.status === 'playing' && script.state.room === before.state.room;
      return (isThere && player.move(script, transition)) || script;
    }, moves[0]?.before ?? move.before);
}

/** Whether a player who hurries to a milestone of a win can still win, by the moves that are left or as `searchFrom` finds. */
export function isHasteSafe(
  player: Player,
  moves: readonly Move[],
  milestone: Milestone,
  searchFrom: (script: Script) => Script | undefined,
): boolean {
  const { move } = milestone;
  const index = moves.indexOf(move);
  return [walkingAhead, cuttingCorners].every((hurry) => {
    const hurried = hurry(player, milestone);
    if (hurried.length === index + 1) return true;
    const made = new Set(movesOf(hurried).map(({ transition }) => transition));
    const left = moves.filter(({ transition }, at) => at > index || !made.has(transition));
    return runSome(player, hurried, errandsOf(player, left)).state.status === 'won' || !!searchFrom(hurried);
  });
}
