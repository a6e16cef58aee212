import { factsOf } from '../../rules/draft.js';
import { isLocked, listedExits } from '../../rules/exits.js';
import { listenersTo, type Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { contains } from '../../world/table.js';
import { type Thing, the } from '../../world/things.js';
import { type Action, instead, refused, verbOnThing } from '../verb.js';
import { charge, fire, isBeamer } from './beamer.js';
import { isHeld } from './carry.js';
import { eat, isEdible } from './eat.js';
import { attack } from './fight.js';
import { enter, exitOf } from './go.js';
import { open } from './open.js';

/** What using a thing comes to, where the engine knows a use for it. */
function ordinaryUse(scenario: Scenario, state: State, thing: Thing, tool?: Thing): Action | undefined {
  if (tool) {
    if (exitOf(thing)) return { verb: open, thing, tool };
    const armed = thing.kind === 'monster' && tool.kind === 'item' && tool.damage > 0;
    return armed ? { verb: attack, thing, tool } : undefined;
  }
  if (isBeamer(thing)) return { verb: contains(state.progress.charges, thing.id) ? fire : charge, thing };
  if (isEdible(thing)) return { verb: eat, thing };
  if (exitOf(thing)) return { verb: enter, thing };
  const facts = factsOf(scenario, state);
  const door = listedExits(facts, state.room).find(
    (exit) => isLocked(facts, state.room, exit) && exit.key === thing.id,
  );
  return door && { verb: open, direction: door.direction, tool: thing };
}

export const use = verbOnThing({
  name: 'use',
  phrasings: [
    'use|apply|operate|activate <thing>',
    'use|apply|try <item> on|with|in|to|against|at <thing>',
    'put|place|insert|fit|set|hang|pour|drop|stick|slot <item> in|into|on|onto|inside|over|under|through <thing>',
    'combine <item> with <thing>',
    'take|get|reach|pull|lift|push <thing> [out] with|using <item>',
  ],
  help: {
    group: 'Things',
    summary: 'Use something, alone or on something else. When you cannot think of the verb, this is it.',
    examples: ['use lamp', 'use key on door', 'put coin in slot'],
  },
  handles: true,
  events: 'instead',
  suits(thing, scenario, state) {
    const scripted = listenersTo(scenario, thing.id).some(({ cue }) => cue.verb === 'use' && !cue.tool);
    return isHeld(thing, state) && (scripted || ordinaryUse(scenario, state, thing) !== undefined);
  },
  infers: true,
  reply(scenario, state, thing, { tool }) {
    const action = ordinaryUse(scenario, state, thing, tool);
    if (action) return instead(action);
    if (tool) return refused(`You find no way to use ${the(tool)} on ${the(thing)}.`);
    const advice = isHeld(thing, state) ? ' You might use it on something.' : '';
    return refused(`You find no use for ${the(thing)} alone.${advice}`);
  },
});
