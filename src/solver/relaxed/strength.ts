import { weightOf } from '../../world/load.js';
import type { Item } from '../../world/things.js';
import { placeOf } from '../../world/whereabouts.js';
import { inHand } from './cues.js';
import type { Fact, Relaxation } from './relaxation.js';

const ROUNDING = 1e-6;

/** What is too heavy to lift unaided needs some help, and any help without which the rest falls short. */
export function strengthFor(game: Relaxation, item: Item): Fact[] {
  const excess = weightOf([item]) - game.scenario.carry;
  if (excess <= 0) return [];
  const helpers = game.things
    .filter((thing) => thing.kind === 'item')
    .filter((thing) => lift(game, thing) > 0);
  const total = helpers.reduce((sum, helper) => sum + lift(game, helper), 0) + ROUNDING;
  const help = (helper: Item) => helpFrom(game, helper);
  if (total < excess) return [game.network.any([])];
  return [
    game.network.any(helpers.map(help)),
    ...helpers.filter((each) => total - lift(game, each) < excess).map(help),
  ];
}

/** The most that an item can add to what may be carried. Food that an event hands out may be eaten again. */
function lift(game: Relaxation, item: Item): number {
  if (item.edible && item.boost > 0 && game.isHandled(item)) return Infinity;
  return Math.max(-item.weight, 0) + (item.edible ? item.boost : 0);
}

function helpFrom(game: Relaxation, helper: Item): Fact {
  const held = game.condition({ has: helper.id });
  if (helper.boost === 0 || !helper.edible) return held;
  const eaten = game.doing('eat', helper.id, inHand(game, helper));
  return game.network.any(
    [eaten],
    (state) => state.progress.boost > 0 && (placeOf(state, helper) === null || game.isHandled(helper)),
  );
}
