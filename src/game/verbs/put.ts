import { factsOf } from '../../rules/draft.js';
import { isClosed, isFull, isPartOf } from '../../rules/holders.js';
import { thingsInReach } from '../../rules/reach.js';
import { place } from '../../rules/variables.js';
import { spelledWords } from '../../text/words.js';
import { inside, isCreature, isHolder, isPortable, The, the } from '../../world/things.js';
import { fits } from '../parser/names.js';
import { tokenise } from '../parser/tokens.js';
import { acted, informed, instead, refused, type Verb, verbOnThing } from '../verb.js';
import { drop, isHeld, lighteningLast, release } from './carry.js';
import { exitOf } from './go.js';
import { open } from './open.js';

const PLACES = '{in|into|inside|on|onto|over|under|through|upon|behind|beneath}';

export const put = verbOnThing({
  name: 'put',
  phrasings: [`put|place|insert|fit|set|hang|pour|drop|stick|slot <item> ${PLACES} <thing>`],
  help: {
    group: 'Things',
    summary: 'Put something that you carry in or on something else.',
    examples: ['put coin in box', 'hang coat on peg', 'put all in sack'],
  },
  handles: true,
  events: isHolder,
  suits: isHolder,
  several: lighteningLast,
  fetches: ({ thing, sense }) => thing !== undefined && isHolder(thing) && thing.holds.how === sense,
  perform(world, holder, { tool: item, sense }) {
    if (!item || !isHolder(holder) || holder.holds.how !== sense) return undefined;
    const where = `${sense} ${the(holder)}`;
    if (item.kind === 'item' && world.is(place(item.id), inside(holder)))
      return refused(`${The(item)} is already ${where}.`);
    if (isHolder(item) && (item === holder || isPartOf(world, holder, item.id)))
      return refused(
        `You cannot put ${the(item)} ${sense} ${item === holder ? 'itself' : 'something that it holds'}.`,
      );
    if (isClosed(world, holder)) return refused(`${The(holder)} is closed.`);
    if (isFull(world, holder)) return refused(`There is no more room ${where}.`);
    const refusal = release(world, item, inside(holder));
    if (refusal) return refusal;
    world.tell(`You put ${the(item)} ${where}.`);
    return acted();
  },
  reply(scenario, state, thing, { tool = thing, sense }) {
    if (sense === 'in' && exitOf(thing)) return instead({ verb: open, thing, tool });
    if (!isHeld(tool, scenario, state)) return refused(`You find no way to move ${the(tool)}.`);
    const advice = isHolder(thing) ? ` Things go ${thing.holds.how} it.` : '';
    if (isCreature(thing)) return refused(`You could offer ${the(tool)} to ${the(thing)} instead.`);
    return refused(`You find no way to put ${the(tool)} ${sense} ${the(thing)}.${advice}`);
  },
});

/** More ways to say it, which give way to an author's verbs of the same name. */
export const slide: Verb = {
  ...put,
  help: undefined,
  phrasings: [`slide|slip|push|lay|stow|leave <item> ${PLACES} <thing>`],
};

/** An author's own words for it, which are left to their verb unless the thing is a holder. */
export const putAs = (aliases: readonly string[]): Verb => ({
  ...slide,
  secret: true,
  phrasings: aliases.map((alias) => `${spelledWords(alias).join(' ')} <item> ${PLACES} <thing>`),
  heeds: (_scenario, _state, { thing }) => thing !== undefined && isHolder(thing),
});

const FLOOR = tokenise('floor ground');

/** Where the author has not made the floor a thing, putting something on it is dropping it. */
export const putOnFloor = verbOnThing({
  name: 'drop',
  phrasings: ['put|place|set|lay|drop|leave <thing> [down] on|onto [the] floor|ground'],
  heeds: (scenario, state) =>
    !thingsInReach(scenario, state).some((thing) => FLOOR.some((word) => fits([word], thing))),
  suits: drop.suits,
  several: lighteningLast,
  reply: (_scenario, _state, thing) => instead({ verb: drop, thing }),
});

export const hang = verbOnThing({
  name: 'hang',
  phrasings: ['hang [up] <thing>', 'hang <thing> up'],
  events: 'instead',
  reply(scenario, state, thing) {
    if (!isPortable(thing)) return informed(`You find no way to hang ${the(thing)} up.`);
    const facts = factsOf(scenario, state);
    const [only, another] = thingsInReach(scenario, state).filter(
      (each) => isHolder(each) && each.holds.how === 'on' && !isPortable(each) && !isFull(facts, each),
    );
    if (only && !another) return instead({ verb: put, tool: thing, thing: only, sense: 'on' });
    return refused(`Say what to hang ${the(thing)} on.`);
  },
});
