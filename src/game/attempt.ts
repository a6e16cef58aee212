import { isReady } from '../rules/conditions.js';
import { carries } from '../rules/holders.js';
import { isInReach } from '../rules/reach.js';
import { STATUS } from '../rules/variables.js';
import type { Facts, World } from '../rules/world.js';
import type { Listener } from '../world/scenario.js';
import { ANY, type Event } from '../world/story.js';
import { isImplied, isPortable, the } from '../world/things.js';
import { audienceOf, listenersFor, replaces } from './cues.js';
import { answerWith, arrivalsFrom, comesOff, offer } from './events.js';
import { type StandIn, standInsFor } from './stand-ins.js';
import { type Action, acted, type Deed, type Remark, refused } from './verb.js';
import { take } from './verbs/carry.js';

/** Why an action cannot even be tried. */
function hindrance(facts: Facts, action: Action): Remark | undefined {
  const { verb, thing, tool } = action;
  const handled = tool ?? (verb.handles ? thing : undefined);
  // Events know nothing of these, so one would get past any that waits for a tool.
  if (tool && isImplied(tool)) return refused(`You cannot use ${the(tool)} for that.`);
  for (const named of [tool, thing]) {
    if (named && !isInReach(facts, named)) return refused(`You no longer see ${the(named)}.`);
    if (named && named === handled && isPortable(named) && !carries(facts, named.id)) {
      const remedy = verb.fetches?.(action) ? { verb: take, thing: named } : undefined;
      return { ...refused(`You are not carrying ${the(named)}.`), remedy };
    }
  }
  return undefined;
}

/**
 * The action as it was typed, unless no event awaits that and one awaits a stand-in for it.
 * There is none if it could be either of two senses, as "push dial" could be left or right.
 */
function actionMeant(facts: Facts, action: Action): Action | undefined {
  const { scenario } = facts;
  const standIns = action.verb.events ? standInsFor(scenario, action) : [];
  if (standIns.length === 0) return action;
  const isAwaited = ({ cue, event }: Listener) => cue.verb !== ANY && facts.step(() => isReady(facts, event));
  if (listenersFor(scenario, action).some(isAwaited)) return action;
  const isPossible = (each: StandIn) =>
    facts.step(() => isReady(facts, each.event) && !hindrance(facts, each.action));
  const first = standIns.find(isPossible);
  if (!first) return action;
  const isGuess = ({ action: { verb, sense } }: StandIn) =>
    verb.name === action.verb.name && sense !== action.sense;
  const isRival = (each: StandIn) =>
    isGuess(each) && each.event !== first.event && each.action.sense !== first.action.sense;
  return isGuess(first) && standIns.some((each) => isRival(each) && isPossible(each))
    ? undefined
    : first.action;
}

/** An event with several cues is still offered only once. */
const eventsOf = (listeners: readonly Listener[]): Event[] => [
  ...new Set(listeners.map(({ event }) => event)),
];

/** Tries an action: a scenario's event answers it if one can, and otherwise its verb's rule, if that applies. */
export function attempt(world: World, typed: Action): Deed | undefined {
  const refusal = hindrance(world, typed);
  if (refusal) return refusal;
  if (world.scenario.events.length === 0) return typed.verb.perform?.(world, typed);
  const action = actionMeant(world, typed);
  if (!action) return refused('Say which way you mean.');
  const { verb } = action;
  // Once the game is over, there is still looking round to be done.
  const listeners = audienceOf(world.scenario, action).filter(
    ({ cue }) => cue.verb !== ANY || world.is(STATUS, 'playing'),
  );
  if (listeners.length === 0) return verb.perform?.(world, action);

  const answer = eventsOf(listeners.filter((each) => replaces(each, action))).find((event) =>
    world.step(() => comesOff(world, event)),
  );
  if (answer) {
    const deed = answerWith(world, answer);
    return deed.kind === 'informed' && verb.alwaysTakesTime ? acted() : deed;
  }
  const deed = verb.perform?.(world, action);
  if (deed?.kind !== 'acted') return deed;
  const followers = eventsOf(listeners.filter((each) => !replaces(each, action)));
  return acted(...deed.cues, ...arrivalsFrom(world, followers, (event) => offer(world, event)));
}
