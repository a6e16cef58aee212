import { isOverloaded, limitOf } from '../../world/load.js';
import { noting } from '../../world/state.js';
import { type Item, type Thing, the } from '../../world/things.js';
import { moved } from '../../world/whereabouts.js';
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
  perform(scenario, state, thing) {
    if (!isEdible(thing)) return refused(`You cannot eat ${the(thing)}.`);
    const fed = noting(moved(scenario, state, thing, null), 'boost', state.progress.boost + thing.boost);
    if (isOverloaded(scenario, fed)) return refused(`Without ${the(thing)}, the rest would be too heavy.`);
    const strength =
      thing.boost > 0 ? ` You feel stronger: you can now carry ${limitOf(scenario, fed)}.` : '';
    return acted(fed, `You eat ${the(thing)}.${strength}`, [{ verb: 'eat', thing: thing.id }]);
  },
});
