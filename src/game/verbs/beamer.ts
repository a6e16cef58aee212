import { remembered } from '../../rules/variables.js';
import { HERE } from '../../rules/world.js';
import { type Item, The, type Thing, the } from '../../world/things.js';
import { acted, refused, verbOnThing } from '../verb.js';
import { arrive } from '../walking.js';

export const isBeamer = (thing: Thing): thing is Item => thing.kind === 'item' && thing.beamer;

const ON_A_BEAMER = { handles: true, events: 'instead', suits: isBeamer, infers: true } as const;

export const charge = verbOnThing({
  ...ON_A_BEAMER,
  name: 'charge',
  phrasings: ['charge <thing>'],
  help: {
    group: 'Things',
    summary: 'Make a beamer remember this room.',
    examples: ['charge', 'charge beamer'],
  },
  perform(world, thing) {
    if (!isBeamer(thing)) return refused(`You cannot charge ${the(thing)}.`);
    world.set(remembered(thing.id), HERE);
    world.tell(`${The(thing)} hums. It will remember this place: use it again to return.`);
    return acted();
  },
});

export const fire = verbOnThing({
  ...ON_A_BEAMER,
  name: 'fire',
  phrasings: ['fire <thing>'],
  help: {
    group: 'Things',
    summary: 'Return to the room that a beamer remembers.',
    examples: ['fire', 'fire beamer'],
  },
  perform(world, thing) {
    if (!isBeamer(thing)) return refused(`You cannot fire ${the(thing)}.`);
    const memory = remembered(thing.id);
    if (world.is(memory, null)) return refused(`${The(thing)} remembers nowhere yet. Charge it first.`);
    world.tell(`${The(thing)} flashes, and takes you back.`);
    const deed = arrive(world, memory);
    world.set(memory, null);
    return deed;
  },
});
