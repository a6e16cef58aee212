/** A hint at sea is planned from the quay, so it must be seen to hold for the voyage that is under way. */

import { play } from '../../game/play.js';
import { go } from '../../game/verbs/go.js';
import { type Exit, roomOf, type Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Player } from '../plan/player.js';
import { type Move, startingAt } from '../plan/script.js';
import { errandsOf, runAll } from '../plan/shorten.js';
import { isSameLandfall, landing, type Voyages } from '../voyages.js';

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
  const ashore = landing(player.model.scenario, state, crossing, landfall).state;
  if (ashore.status !== 'playing') return ashore.status === 'won';
  return (
    player.keyOf(ashore) === player.keyOf(first.after) ||
    runAll(player, startingAt(ashore), errandsOf(player, rest))?.state.status === 'won'
  );
}
