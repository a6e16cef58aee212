import { passage } from '../../world/passage.js';
import { noting } from '../../world/state.js';
import { assigned, lookUp, without } from '../../world/table.js';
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
  perform(_, state, thing) {
    if (!isBeamer(thing)) return refused(`You cannot charge ${the(thing)}.`);
    const charged = noting(state, 'charges', assigned(state.progress.charges, thing.id, state.room));
    return acted(charged, `${The(thing)} hums. It will remember this place: use it again to return.`);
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
  perform(scenario, state, thing) {
    if (!isBeamer(thing)) return refused(`You cannot fire ${the(thing)}.`);
    const room = lookUp(state.progress.charges, thing.id);
    if (room === undefined) return refused(`${The(thing)} remembers nowhere yet. Charge it first.`);
    const spent = noting(state, 'charges', without(state.progress.charges, thing.id));
    return arrive(scenario, spent, room, passage('prose', `${The(thing)} flashes, and takes you back.`));
  },
});
