import { isOverloaded, weightOf } from '../../world/load.js';
import type { Condition } from '../../world/rules.js';
import { thingOf } from '../../world/scenario.js';
import { initialState } from '../../world/state.js';
import { type Item, PLAYER } from '../../world/things.js';
import { placeOf } from '../../world/whereabouts.js';
import { conjunctsOf } from '../variables.js';
import { inHand } from './cues.js';
import type { Fact, Relaxation } from './relaxation.js';

const ROUNDING = 1e-6;

/** What is too heavy to lift unaided needs some help, and any help without which the rest falls short. */
export function strengthFor(game: Relaxation, load: readonly Item[]): Fact[] {
  const excess = weightOf(load) - game.scenario.carry;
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

/** The strength to hold at once all that some conditions ask for. */
export function strengthToHold(game: Relaxation, conditions: readonly Condition[]): Fact[] {
  const { scenario } = game;
  const ids = conditions.flatMap(conjunctsOf).flatMap((part) => {
    if ('is' in part) return part.in === PLAYER ? part.is : [];
    return 'has' in part ? part.has : [];
  });
  const load = [...new Set(ids)]
    .map((id) => thingOf(scenario, id))
    .filter((thing) => thing.kind === 'item')
    .filter(({ weight }) => weight > 0);
  // Only the opening can leave the player with more than they can carry.
  return load.length < 2 || isOverloaded(scenario, initialState(scenario, 0)) ? [] : strengthFor(game, load);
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
