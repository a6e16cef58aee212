import { recite } from '../../rules/conditions.js';
import { factsOf } from '../../rules/draft.js';
import { listedExits } from '../../rules/exits.js';
import { type Direction, isSide, turnedRight } from '../../world/directions.js';
import { roomOf, type Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { lookUp } from '../../world/table.js';
import { type Item, type Thing, the } from '../../world/things.js';
import { healthOf } from '../../world/whereabouts.js';
import { describeExits, describeRoomFully, describeSide, describeWay } from '../describe.js';
import { informed, type Verb, verbOnThing } from '../verb.js';

function lookTowards(scenario: Scenario, state: State, direction: Direction): string {
  if (isSide(direction)) return describeSide(scenario, state, direction);
  const exit = listedExits(factsOf(scenario, state), state.room).find((each) => each.direction === direction);
  return exit ? describeWay(scenario, state, exit) : 'Nothing of note.';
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
  reply: (scenario, state, { direction }) =>
    informed(direction ? lookTowards(scenario, state, direction) : describeRoomFully(scenario, state)),
};

export const GLANCES: readonly Verb[] = ['ahead|forward', 'right', 'behind|back', 'left'].map(
  (way, quarters) => ({
    name: 'look',
    phrasings: [`look|l ${way}`],
    reply: (scenario, state) => informed(describeSide(scenario, state, turnedRight(state.facing, quarters))),
  }),
);

export const exits: Verb = {
  name: 'exits',
  phrasings: ['exits|ways|directions'],
  help: { group: 'Looking', summary: 'List the ways out.', examples: ['exits'] },
  reply: (scenario, state) => informed(describeExits(scenario, state)),
};

function itemFacts(scenario: Scenario, state: State, item: Item): string {
  const remembered = lookUp(state.progress.charges, item.id);
  const charge = remembered === undefined ? '' : ` It remembers ${roomOf(scenario, remembered).name}.`;
  return `${item.fixed || item.weight === 0 ? '' : ` (Weight ${item.weight}.)`}${charge}`;
}

function describeThing(scenario: Scenario, state: State, thing: Thing): string {
  const prose = recite(scenario, state, thing.description) || `You see nothing special about ${the(thing)}.`;
  if (thing.kind !== 'monster')
    return thing.kind === 'item' ? prose + itemFacts(scenario, state, thing) : prose;
  const health = healthOf(state, thing);
  return `${prose} (${health === 0 ? 'Dead' : `Health ${health} of ${thing.health}`}.)`;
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
  reply: (scenario, state, thing) => informed(describeThing(scenario, state, thing)),
});
