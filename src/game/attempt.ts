import { carries } from '../rules/conditions.js';
import { isInReach } from '../rules/reach.js';
import type { World } from '../rules/world.js';
import { listenersTo } from '../world/scenario.js';
import { arrival, type Cue, type Event, type Id } from '../world/story.js';
import { isPortable, type Thing, the } from '../world/things.js';
import { fireEvent, isReady } from './events.js';
import { type Action, acted, type Deed, informed, refused } from './verb.js';

/** Tries an action: a scenario's event answers it if one can, and otherwise its verb's rule, if it has one. */
export function attempt(world: World, action: Action): Deed | undefined {
  const { verb, thing, tool } = action;
  const handled = tool ?? (verb.handles ? thing : undefined);
  for (const named of [tool, thing]) {
    if (named && !isInReach(world, named)) return refused(`You no longer see ${the(named)}.`);
    if (named && named === handled && isPortable(named) && !carries(world, named.id))
      return refused(`You are not carrying ${the(named)}.`);
  }
  const event = isAnswerable(action) ? answerTo(world, action) : undefined;
  if (!event) return verb.perform?.(world, action);
  const room = fireEvent(world, event);
  if (!world.hasChanged) return informed('');
  return room === undefined ? acted() : acted(arrival(room));
}

function isAnswerable({ verb: { events }, thing }: Action): boolean {
  return events === 'instead' || (events !== undefined && thing !== undefined && !events(thing));
}

/**
 * Looks for the event that the author wrote for these very words, and then for one that the player
 * plainly means, so that no puzzle is a guess at the verb. Each guess is a command that would have worked
 * if typed, so guessing opens no move that the prover does not know.
 */
function answerTo(world: World, { verb, thing, tool }: Action): Event | undefined {
  const first = (target: Thing | undefined, fits: (cue: Cue) => boolean) =>
    listenersTo(world.scenario, target?.id).find(
      ({ cue, event }) => fits(cue) && world.step(() => isReady(world, event)),
    )?.event;
  const carried = (id: Id | undefined) =>
    id !== undefined && world.scenario.things.get(id)?.kind === 'item' && carries(world, id);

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
