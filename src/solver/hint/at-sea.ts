/** A hint at sea is planned from the quay, so it must be seen to hold for the voyage that is under way. */

import { play } from '../../game/play.js';
import { go } from '../../game/verbs/go.js';
import { type Exit, roomOf, type Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Player } from '../plan/player.js';
import { type Move, startingAt } from '../plan/script.js';
import { errandsOf, runAll } from '../plan/shorten.js';
import { isSameLandfall, landing, TURNED_BACK, type Voyages } from '../voyages.js';

/** Whether all that the voyage could lead to could follow from the quay too. */
export function canSetOutAgain(scenario: Scenario, { crossing }: State, quay: State): boolean {
  if (!crossing) return true;
  const isSameVoyage = ({ direction }: Exit) => {
    const again = play(scenario, quay, { verb: go, direction }).state.crossing;
    return again?.course === crossing.course && again.to === crossing.to;
  };
  return !crossing.voyage.visited?.length && roomOf(scenario, quay.room).exits.some(isSameVoyage);
}

/** If a win from the quay begins with such a voyage, whether this one will do as well, with its own wind and luck. */
export function canSailOn(
  player: Player,
  voyages: Voyages,
  state: State,
  [first, ...rest]: readonly Move[],
): boolean {
  const { crossing } = state;
  if (!crossing || first?.voyage?.course !== crossing.course) return true;
  const landfall = voyages.sailOn(crossing.course, crossing.voyage, first.transition);
  if (!isSameLandfall(first.voyage, landfall)) return false;
  return winsFrom(player, landing(player.model.scenario, state, crossing, landfall).state, first.after, rest);
}

export function winsByTurningBack(player: Player, state: State, moves: readonly Move[]): boolean {
  const { crossing } = state;
  const [first] = moves;
  if (!crossing || !first) return false;
  const ashore = landing(player.model.scenario, state, crossing, TURNED_BACK).state;
  return winsFrom(player, ashore, first.before.state, moves);
}

/** For moves that win from the state that was planned for. */
function winsFrom(player: Player, state: State, planned: State, moves: readonly Move[]): boolean {
  if (state.status !== 'playing') return state.status === 'won';
  return (
    player.keyOf(state) === player.keyOf(planned) ||
    runAll(player, startingAt(state), errandsOf(player, moves))?.state.status === 'won'
  );
}
