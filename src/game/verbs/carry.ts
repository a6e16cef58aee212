import { list } from '../../text/english.js';
import { recite } from '../../world/conditions.js';
import { isOverloaded, limitOf, loadOf } from '../../world/load.js';
import type { Scenario } from '../../world/scenario.js';
import { changed, type State } from '../../world/state.js';
import { a, isCreature, isPortable, PLAYER, type Thing, the } from '../../world/things.js';
import { inventory as carriedItems, isCarried, moved, sideOf } from '../../world/whereabouts.js';
import { acted, informed, refused, type Verb, verbOnThing } from '../verb.js';

export const isHeld = (thing: Thing, state: State) => thing.kind === 'item' && isCarried(state, thing);

const isDroppable = (thing: Thing) => thing.kind === 'item' && thing.droppable && !thing.fixed;

// Whatever lightens the load is taken first and dropped last.
const lightens = (thing: Thing) => Number(thing.kind === 'item' && thing.weight < 0);

function whyImmovable(scenario: Scenario, state: State, thing: Thing): string {
  if (isCreature(thing)) return `You cannot carry ${the(thing)}.`;
  return (
    (thing.kind === 'item' && recite(scenario, state, thing.fixed ?? [])) || `You cannot take ${the(thing)}.`
  );
}

export const take = verbOnThing({
  name: 'take',
  phrasings: [
    'take|get|grab|pick|carry|collect|fetch|steal|pickup <thing>',
    'pick up <thing>',
    'pick <thing> up',
    'take|get|pick <thing> from|off <place>',
  ],
  help: {
    group: 'Things',
    summary: 'Pick something up, if you can bear its weight.',
    examples: ['take lamp', 'pick up the lamp and the rope', 'take all except the anvil'],
  },
  events: isPortable,
  suits: (thing, _, state) => isPortable(thing) && !isCarried(state, thing),
  several: (one, other) => lightens(other) - lightens(one),
  perform(scenario, state, thing) {
    if (isHeld(thing, state)) return refused(`You already have ${the(thing)}.`);
    if (!isPortable(thing)) return refused(whyImmovable(scenario, state, thing));
    const laden = moved(scenario, state, thing, PLAYER);
    if (isOverloaded(scenario, laden)) {
      const load = `you are carrying ${loadOf(scenario, state)} of ${limitOf(scenario, state)}`;
      return refused(`You cannot manage the weight of ${the(thing)} (${thing.weight}): ${load}.`);
    }
    const facing = sideOf(state, thing) ?? state.facing;
    return acted(changed(laden, { facing }), `You take ${the(thing)}.`, [{ verb: 'take', thing: thing.id }]);
  },
});

export const drop = verbOnThing({
  name: 'drop',
  phrasings: ['drop|discard|leave <thing>', 'put|set|lay down <thing>', 'put|set|lay <thing> down'],
  help: {
    group: 'Things',
    summary: 'Put something down, on the side of the room that you face.',
    examples: ['drop lamp', 'put it down', 'drop all'],
  },
  handles: true,
  events: isDroppable,
  suits: (thing, _, state) => isHeld(thing, state) && isDroppable(thing),
  several: (one, other) => lightens(one) - lightens(other),
  perform(scenario, state, thing) {
    if (thing.kind !== 'item' || !isCarried(state, thing))
      return refused(`You are not carrying ${the(thing)}.`);
    if (!isDroppable(thing)) return refused(`You cannot part with ${the(thing)}.`);
    const lighter = moved(scenario, state, thing, state.room, state.facing);
    if (isOverloaded(scenario, lighter))
      return refused(`Without ${the(thing)}, the rest would be too heavy.`);
    return acted(lighter, `You drop ${the(thing)}.`, [{ verb: 'drop', thing: thing.id }]);
  },
});

export const inventory: Verb = {
  name: 'inventory',
  phrasings: ['inventory|i|inv|items', 'take|check|show [my] inventory'],
  help: { group: 'Things', summary: 'List what you carry, with its weight and your limit.', examples: ['i'] },
  where: 'anywhere',
  perform(scenario, state) {
    const items = carriedItems(scenario, state).map((item) => `${a(item)} (${item.weight})`);
    const load = `Load: ${loadOf(scenario, state)} of ${limitOf(scenario, state)}.`;
    return informed(`You are carrying ${list(items) || 'nothing'}. ${load}`);
  },
};
