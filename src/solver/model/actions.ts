/** The commands that could change a game. Whether each one works, and what it does, is for the rules to say. */

import { groupBy, uniqueBy } from '../../collections.js';
import { isSlot, partsOf } from '../../game/parser/grammar.js';
import type { Action, Verb } from '../../game/verb.js';
import { verbsOf } from '../../game/verbs/index.js';
import { listenersTo, type Scenario } from '../../world/scenario.js';
import type { Id } from '../../world/story.js';
import type { Thing } from '../../world/things.js';

export interface SitedAction {
  readonly action: Action;
  /** Where it is typed, for a direction, which means something different in each room. */
  readonly room?: Id;
}

/** Whether some phrasing of a verb takes just these. */
function takes(verb: Verb, ...roles: string[]): boolean {
  return verb.phrasings.some((phrasing) => {
    const slots = partsOf(phrasing).filter(isSlot);
    return slots.length === roles.length && slots.every(({ role }) => roles.includes(role));
  });
}

/** Each command that an event waits for, in the order written, and each verb that has a rule on all that it could take. */
export function commandsIn(scenario: Scenario): SitedAction[] {
  const verbs = verbsOf(scenario.verbs);
  const rooms = [...scenario.rooms.values()];
  const things: Thing[] = [...scenario.things.values(), ...rooms.flatMap(({ scenery }) => scenery)];
  const named = groupBy(things, ({ id }) => id);
  const answerable = groupBy(
    verbs.filter(({ events }) => events),
    ({ name }) => name,
  );

  const cued = scenario.events
    .flatMap(({ on }) => on)
    .flatMap((cue): Action[] => {
      const verb = answerable.get(cue.verb)?.[0];
      const tool = cue.tool === undefined ? undefined : scenario.things.get(cue.tool);
      const targets = cue.thing === undefined ? [undefined] : (named.get(cue.thing) ?? []);
      return verb ? targets.map((thing) => ({ verb, thing, tool })) : [];
    });
  const ruled = verbs.filter(({ perform }) => perform);
  const awaitsTool = (thing: Thing) =>
    listenersTo(scenario, thing.id).some(({ cue }) => cue.tool !== undefined);
  const ordinary = ruled.flatMap((verb): Action[] => [
    ...(takes(verb) ? [{ verb }] : []),
    ...(takes(verb, 'thing') ? things.map((thing) => ({ verb, thing })) : []),
    // Naming the wrong tool gets past an event that waits for the right one, and the thing itself is always to hand.
    ...(takes(verb, 'thing', 'tool')
      ? things.filter(awaitsTool).map((thing) => ({ verb, thing, tool: thing }))
      : []),
  ]);
  const directed = ruled.filter((verb) => takes(verb, 'direction'));
  const keyOf = ({ verb, thing, tool }: Action) =>
    JSON.stringify([verb.name, thing?.id, thing?.kind === 'scenery' && thing.room, tool?.id]);
  return [
    ...rooms.flatMap(({ id: room, exits }) =>
      exits.flatMap(({ direction }) => directed.map((verb) => ({ action: { verb, direction }, room }))),
    ),
    ...uniqueBy([...cued, ...ordinary], keyOf).map((action) => ({ action })),
  ];
}
