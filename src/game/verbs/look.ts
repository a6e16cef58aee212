import { isDark } from '../../rules/conditions.js';
import { listedExits } from '../../rules/exits.js';
import { isClosed } from '../../rules/holders.js';
import { recite } from '../../rules/prose.js';
import { locked, opened } from '../../rules/variables.js';
import type { Narrator } from '../../rules/world.js';
import { type ExitName, isSide, turnedRight } from '../../world/directions.js';
import { lookUp } from '../../world/table.js';
import { type Holder, type Item, isHolder, The, type Thing, the } from '../../world/things.js';
import { healthOf, knownName } from '../../world/whereabouts.js';
import {
  describeContents,
  describeExits,
  describeRoomFully,
  describeSide,
  describeWay,
  figure,
  sentences,
  TOO_DARK,
} from '../describe.js';
import { informed, instead, type Verb, verbOnThing } from '../verb.js';
import { isWorn } from './carry.js';

function lookTowards(narrator: Narrator, direction: ExitName): string {
  if (isSide(direction)) return describeSide(narrator, direction);
  if (isDark(narrator)) return TOO_DARK;
  const exit = listedExits(narrator, narrator.state.room).find((each) => each.direction === direction);
  return exit ? describeWay(narrator, exit) : 'Nothing of note.';
}

export const look: Verb = {
  name: 'look',
  phrasings: [
    'look|l [around]',
    'look|l|examine|x [to] [the] <direction>',
    'look|examine|x [at] [the] room|here',
    'where am i',
  ],
  help: {
    group: 'Looking',
    summary: 'Describe the room: what is ahead, to each side and behind, and its exits.',
    examples: ['look', 'l', 'look east'],
  },
  events: 'instead',
  reply: (_scenario, _state, { direction }) =>
    informed((narrator) => (direction ? lookTowards(narrator, direction) : describeRoomFully(narrator))),
};

export const GLANCES: readonly Verb[] = ['ahead|forward', 'right', 'behind|back', 'left'].map(
  (way, quarters) => ({
    name: 'look',
    phrasings: [`look|l ${way}`],
    reply: (_, state) => instead({ verb: look, direction: turnedRight(state.facing, quarters) }),
  }),
);

export const exits: Verb = {
  name: 'exits',
  phrasings: ['exits|ways|directions'],
  help: { group: 'Looking', summary: 'List the ways out.', examples: ['exits'] },
  reply: () => informed(describeExits),
};

function itemFacts(narrator: Narrator, item: Item): string[] {
  const { scenario, state } = narrator;
  const remembered = lookUp(state.progress.charges, item.id);
  return [
    item.fixed || item.weight === 0 ? '' : figure(scenario, `(Weight ${item.weight}.)`),
    remembered === undefined ? '' : `It remembers ${knownName(scenario, state, remembered)}.`,
    isWorn(narrator, item) ? 'You are wearing it.' : '',
  ];
}

function holderFacts(narrator: Narrator, holder: Holder): string {
  if (isClosed(narrator, holder))
    return `${The(holder)} is closed${holder.holds.key === undefined ? '' : ' and locked'}.`;
  return describeContents(narrator, holder) || `There is nothing ${holder.holds.how} ${the(holder)}.`;
}

/** How a thing stands just now, as far as its author's prose need not say. */
function conditionOf(narrator: Narrator, thing: Thing): string {
  if (isHolder(thing)) return holderFacts(narrator, thing);
  if (thing.kind !== 'scenery' || !thing.door) return '';
  if (narrator.is(opened(thing.door.id), true)) return `${The(thing)} is open.`;
  return `${The(thing)} is ${narrator.is(locked(thing.door.id), true) ? 'locked' : 'closed'}.`;
}

function describeThing(narrator: Narrator, thing: Thing): string {
  const prose =
    sentences([recite(narrator, thing.description), conditionOf(narrator, thing)]) ||
    `You see nothing special about ${the(thing)}.`;
  if (thing.kind !== 'monster')
    return thing.kind === 'item' ? sentences([prose, ...itemFacts(narrator, thing)]) : prose;
  const health = healthOf(narrator.state, thing);
  const condition = `(${health === 0 ? 'Dead' : `Health ${health} of ${thing.health}`}.)`;
  return sentences([
    prose,
    figure(narrator.scenario, condition) || (health === 0 ? `${The(thing)} is dead.` : ''),
  ]);
}

export const examine = verbOnThing({
  name: 'examine',
  phrasings: [
    'examine|x|inspect|read|study|check|describe|view|watch|observe <thing>',
    'look|l [at] <thing>',
    'look|peer|gaze through|out|over|into <thing>',
  ],
  help: {
    group: 'Looking',
    summary: 'Look closely at something, or read it. Most things that a room mentions repay a look.',
    examples: ['examine lamp', 'x lamp', 'read the sign'],
  },
  events: 'instead',
  several: () => 0,
  reply: (_scenario, _state, thing) => informed((narrator) => describeThing(narrator, thing)),
});
