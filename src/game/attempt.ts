import type { Cue, Event, Id } from '../world/rules.js';
import { listenersTo, type Scenario } from '../world/scenario.js';
import type { State } from '../world/state.js';
import { isPortable, type Thing, the } from '../world/things.js';
import { isCarried } from '../world/whereabouts.js';
import { fire, isReady } from './events.js';
import { type Action, type Attempt, refused } from './verb.js';

/** Tries an action: a scenario's event answers it if one can, and otherwise its verb does. */
export function attempt(scenario: Scenario, state: State, action: Action): Attempt {
  const { verb, thing, tool } = action;
  const lacking = isLacking(state, tool) ? tool : verb.handles && !tool && isLacking(state, thing) && thing;
  if (lacking) return refused(`You are not carrying ${the(lacking)}.`);

  const event = isAnswerable(action) ? answerTo(scenario, state, action) : undefined;
  if (!event) return verb.perform(scenario, state, action);
  const fallout = fire(scenario, state, event);
  return { ...fallout, kind: fallout.state === state ? 'informed' : 'acted' };
}

function isLacking(state: State, thing: Thing | undefined): boolean {
  return thing !== undefined && isPortable(thing) && !isCarried(state, thing);
}

function isAnswerable({ verb: { events }, thing }: Action): boolean {
  return events === 'instead' || (events !== undefined && thing !== undefined && !events(thing));
}

/**
 * Looks for the event that the author wrote for these very words, and then for one that the player
 * plainly means, so that no puzzle is a guess at the verb. Each guess is a command that would have worked
 * if typed, so guessing opens no move that the prover does not know.
 */
function answerTo(scenario: Scenario, state: State, { verb, thing, tool }: Action): Event | undefined {
  const first = (target: Thing | undefined, fits: (cue: Cue) => boolean) =>
    listenersTo(scenario, target?.id).find(({ cue, event }) => fits(cue) && isReady(scenario, state, event))
      ?.event;
  const carried = (id: Id | undefined) => {
    const item = id === undefined ? undefined : scenario.things.get(id);
    return item !== undefined && isCarried(state, item);
  };

  const exact = first(thing, (cue) => cue.verb === verb.name && cue.tool === tool?.id);
  if (exact || !thing) return exact;
  if (!tool)
    return verb.handles ? undefined : first(thing, (cue) => cue.verb === verb.name && carried(cue.tool));
  if (verb.name === 'use') {
    const eitherWayRound = () => first(tool, (cue) => cue.tool === thing.id && carried(thing.id));
    return first(thing, (cue) => cue.tool === tool.id) ?? eitherWayRound();
  }
  return (
    first(thing, (cue) => cue.verb === 'use' && cue.tool === tool.id) ??
    (verb.handles ? undefined : first(thing, (cue) => cue.verb === verb.name && cue.tool === undefined))
  );
}
