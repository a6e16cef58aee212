import { carries, recite } from '../../rules/conditions.js';
import { isOverloaded, moveItem } from '../../rules/moving.js';
import { HERE } from '../../rules/world.js';
import { list } from '../../text/english.js';
import type { Scenario } from '../../world/scenario.js';
import { type State, withState } from '../../world/state.js';
import { a, type Item, isCreature, isPortable, PLAYER, type Thing, the } from '../../world/things.js';
import { isCarried, itemsIn, limitOf, loadOf, sideOf, withSide } from '../../world/whereabouts.js';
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

function whyTooHeavy(scenario: Scenario, state: State, item: Item): string {
  const load = `you are carrying ${loadOf(scenario, state)} of ${limitOf(scenario, state)}`;
  return `You cannot manage the weight of ${the(item)} (${item.weight}): ${load}.`;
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
  perform(world, thing) {
    const { scenario } = world;
    if (thing.kind === 'item' && carries(world, thing.id)) return refused(`You already have ${the(thing)}.`);
    if (!isPortable(thing)) return refused((state) => whyImmovable(scenario, state, thing));
    world.note((state) => withState(state, { facing: sideOf(state, thing) ?? state.facing }));
    moveItem(world, thing, PLAYER);
    if (isOverloaded(world)) return refused((state) => whyTooHeavy(scenario, state, thing));
    world.tell(`You take ${the(thing)}.`);
    return acted({ verb: 'take', thing: thing.id });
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
  perform(world, thing) {
    if (thing.kind !== 'item' || !carries(world, thing.id))
      return refused(`You are not carrying ${the(thing)}.`);
    if (!isDroppable(thing)) return refused(`You cannot part with ${the(thing)}.`);
    moveItem(world, thing, HERE);
    if (isOverloaded(world)) return refused(`Without ${the(thing)}, the rest would be too heavy.`);
    world.note((state) => withSide(state, thing, state.facing));
    world.tell(`You drop ${the(thing)}.`);
    return acted({ verb: 'drop', thing: thing.id });
  },
});

export const listInventory: Verb = {
  name: 'inventory',
  phrasings: ['inventory|i|inv|items', 'take|check|show [my] inventory'],
  help: { group: 'Things', summary: 'List what you carry, with its weight and your limit.', examples: ['i'] },
  where: 'anywhere',
  reply(scenario, state) {
    const items = itemsIn(scenario, state, PLAYER).map((item) => `${a(item)} (${item.weight})`);
    const load = `Load: ${loadOf(scenario, state)} of ${limitOf(scenario, state)}.`;
    return informed(`You are carrying ${list(items) || 'nothing'}. ${load}`);
  },
};
