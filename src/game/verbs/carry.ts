import { factsOf } from '../../rules/draft.js';
import { carries, holderOf, isClosed } from '../../rules/holders.js';
import { withSighting } from '../../rules/memory.js';
import { isOverloaded, moveItem } from '../../rules/moving.js';
import { recite } from '../../rules/prose.js';
import { place, worn } from '../../rules/variables.js';
import { type Facts, HERE, type Narrator, type World } from '../../rules/world.js';
import { list } from '../../text/english.js';
import { listenersTo, type Scenario } from '../../world/scenario.js';
import { type State, withState } from '../../world/state.js';
import {
  a,
  type Item,
  inside,
  isCreature,
  isHolder,
  isPortable,
  PLAYER,
  type Thing,
  the,
} from '../../world/things.js';
import { sumOf } from '../../world/weight.js';
import {
  everythingIn,
  inventory,
  isCarried,
  limitOf,
  loadOf,
  sideOf,
  withSide,
} from '../../world/whereabouts.js';
import { listenersOfThing } from '../cues.js';
import { describeContents, sentences } from '../describe.js';
import { acted, informed, instead, type Remark, refused, type Verb, verbOnThing } from '../verb.js';

/** At any depth. */
export const isHeld = (thing: Thing, scenario: Scenario, state: State) =>
  thing.kind === 'item' && carries(factsOf(scenario, state), thing.id);

export const isWorn = (facts: Facts, thing: Thing) =>
  thing.kind === 'item' && thing.wearable && facts.is(worn(thing.id), true);

export const isWearable = (thing: Thing): thing is Item => isPortable(thing) && thing.wearable;

const isDroppable = (thing: Thing) => thing.kind === 'item' && thing.droppable && !thing.fixed;

/** What `all` means for putting down: things in hand, and not worn. */
export const isLoose = (thing: Thing, scenario: Scenario, state: State) =>
  thing.kind === 'item' &&
  isCarried(state, thing) &&
  isDroppable(thing) &&
  !isWorn(factsOf(scenario, state), thing);

// Whatever lightens the load is taken first and dropped last.
const lightens = (thing: Thing) => Number(thing.kind === 'item' && thing.weight < 0);

export const lighteningLast = (one: Thing, other: Thing) => lightens(one) - lightens(other);

function whyImmovable(narrator: Narrator, thing: Thing): string {
  if (isCreature(thing)) return `You cannot carry ${the(thing)}.`;
  return (thing.kind === 'item' && recite(narrator, thing.fixed ?? [])) || `You cannot take ${the(thing)}.`;
}

function whyTooHeavy({ scenario, state }: Narrator, item: Item): string {
  const contents = isHolder(item) ? everythingIn(scenario, state, inside(item)) : [];
  const weight = sumOf([item, ...contents].map((each) => each.weight));
  const load = `you are carrying ${loadOf(scenario, state)} of ${limitOf(scenario, state)}`;
  return `You cannot manage the weight of ${the(item)} (${weight}): ${load}.`;
}

export const take = verbOnThing({
  name: 'take',
  phrasings: [
    'take|get|grab|pick|carry|collect|fetch|steal|pickup <thing>',
    'pick up <thing>',
    'pick <thing> up',
    'take|get|pick <thing> from|off <holder>',
    'take|get <thing> out of <holder>',
    'take|get|fetch <thing> for <whom>',
  ],
  help: {
    group: 'Things',
    summary: 'Pick something up, if you can bear its weight.',
    examples: ['take lamp', 'pick up the lamp and the rope', 'take all except the anvil'],
  },
  events: isPortable,
  // What is in something that could be taken is best left there.
  suits(thing, scenario, state) {
    const holder = holderOf(factsOf(scenario, state), thing.id);
    return isPortable(thing) && !isCarried(state, thing) && !(holder && isPortable(holder));
  },
  isMoot: (thing, scenario, state) =>
    thing.kind === 'scenery'
      ? !listenersTo(scenario, thing.id).some(({ cue }) => cue.verb === 'take')
      : isCarried(state, thing),
  several: (one, other) => lighteningLast(other, one),
  perform(world, thing) {
    if (thing.kind === 'item' && world.is(place(thing.id), PLAYER))
      return refused(`You already have ${the(thing)}.`);
    if (!isPortable(thing)) return refused((narrator) => whyImmovable(narrator, thing));
    world.note((state) => withState(state, { facing: sideOf(state, thing) ?? state.facing }));
    moveItem(world, thing, PLAYER);
    if (isOverloaded(world)) return refused((narrator) => whyTooHeavy(narrator, thing));
    world.tell(({ scenario, before }) => {
      const holder = holderOf(factsOf(scenario, before), thing.id);
      return `You take ${the(thing)}${holder ? ` from ${the(holder)}` : ''}.`;
    });
    return acted();
  },
});

export const remove = verbOnThing({
  name: 'remove',
  phrasings: ['remove|doff <thing>', 'take off <thing>', 'take <thing> off', 'remove <thing> from <holder>'],
  events: isWearable,
  suits: (thing, scenario, state) => isWorn(factsOf(scenario, state), thing),
  perform(world, thing) {
    if (!isWorn(world, thing)) return undefined;
    world.set(worn(thing.id), false);
    world.tell(`You take off ${the(thing)}.`);
    return acted();
  },
  reply(scenario, state, thing) {
    if (thing.kind === 'item' && holderOf(factsOf(scenario, state), thing.id))
      return instead({ verb: take, thing });
    if (isWearable(thing)) return refused(`You are not wearing ${the(thing)}.`);
    return informed(`You leave ${the(thing)} be. To move a thing, take it or drop it.`);
  },
});

/** Moves an item out of the player's keeping, or says why it cannot go. */
export function release(world: World, item: Thing, to: string | typeof HERE): Remark | undefined {
  if (item.kind !== 'item' || !carries(world, item.id)) return refused(`You are not carrying ${the(item)}.`);
  if (!isDroppable(item)) return refused(`You cannot part with ${the(item)}.`);
  // Taking it off is a command of its own if an event has something to say about that.
  if (
    listenersOfThing(world.scenario, item).some(({ cue }) => cue.verb === remove.name) &&
    isWorn(world, item)
  )
    return { ...refused(`You are wearing ${the(item)}.`), remedy: { verb: remove, thing: item } };
  world.note((state) => withSighting(state, item.id, state.room));
  world.tell((facts) => (isWorn(facts, item) ? `You take off ${the(item)}.` : ''));
  moveItem(world, item, to);
  return isOverloaded(world) ? refused(`Without ${the(item)}, the rest would be too heavy.`) : undefined;
}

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
  suits: isLoose,
  isMoot: (thing, scenario, state) => !isHeld(thing, scenario, state),
  several: lighteningLast,
  perform(world, thing) {
    const refusal = release(world, thing, HERE);
    if (refusal) return refusal;
    if (thing.kind === 'item') world.note((state) => withSide(state, thing, state.facing));
    world.tell(`You drop ${the(thing)}.`);
    return acted();
  },
});

function describeInventory(narrator: Narrator): string {
  const { scenario, state } = narrator;
  const naming = (item: Item) => {
    const notes = [
      item.weight,
      isWorn(narrator, item) && 'worn',
      isHolder(item) && isClosed(narrator, item) && 'closed',
    ];
    return `${a(item)} (${notes.filter((note) => note !== false).join(', ')})`;
  };
  const items = inventory(scenario, state);
  return sentences([
    `You are carrying ${list(items.map(naming)) || 'nothing'}.`,
    ...items.filter(isHolder).map((holder) => describeContents(narrator, holder, 'have', naming)),
    `Load: ${loadOf(scenario, state)} of ${limitOf(scenario, state)}.`,
  ]);
}

export const listInventory: Verb = {
  name: 'inventory',
  phrasings: ['inventory|i|inv|items', 'take|check|show [my] inventory'],
  help: { group: 'Things', summary: 'List what you carry, with its weight and your limit.', examples: ['i'] },
  where: 'anywhere',
  events: 'instead',
  reply: () => informed(describeInventory),
};
