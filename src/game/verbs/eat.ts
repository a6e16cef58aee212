import { isOverloaded, moveItem } from '../../rules/moving.js';
import { SPARE } from '../../rules/variables.js';
import { withProgress } from '../../world/state.js';
import { type Item, type Thing, the } from '../../world/things.js';
import { inUnits } from '../../world/weight.js';
import { limitOf } from '../../world/whereabouts.js';
import { figure } from '../describe.js';
import { acted, refused, verbOnThing } from '../verb.js';

export const isEdible = (thing: Thing): thing is Item => thing.kind === 'item' && thing.edible;

export const eat = verbOnThing({
  name: 'eat',
  phrasings: ['eat|consume|swallow|devour <thing>'],
  help: {
    group: 'Things',
    summary: 'Eat something you carry. Some food makes you stronger.',
    examples: ['eat apple', 'eat'],
  },
  handles: true,
  events: isEdible,
  suits: isEdible,
  infers: true,
  perform(world, thing) {
    if (!isEdible(thing)) return refused(`You cannot eat ${the(thing)}.`);
    moveItem(world, thing, null);
    world.add(SPARE, inUnits(thing.boost));
    if (isOverloaded(world)) return refused(`Without ${the(thing)}, the rest would be too heavy.`);
    world.note((state) => withProgress(state, 'boost', state.progress.boost + thing.boost));
    world.tell(({ scenario, state }) => {
      const strength = ` You feel stronger${figure(scenario, `: you can now carry ${limitOf(scenario, state)}`)}.`;
      return `You eat ${the(thing)}.${thing.boost > 0 ? strength : ''}`;
    });
    return acted();
  },
});
