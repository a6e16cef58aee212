import { factsOf } from '../../rules/draft.js';
import { currentRoom, exitTowards, isFootpath, listedExits, obstacleAt } from '../../rules/exits.js';
import { recite } from '../../rules/prose.js';
import { thingsInReach } from '../../rules/reach.js';
import type { Narrator } from '../../rules/world.js';
import { list } from '../../text/english.js';
import { wordsOf } from '../../text/words.js';
import { type ExitName, isDirection, OPPOSITE } from '../../world/directions.js';
import { type Exit, type OwnVerb, roomOf, type Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { type Thing, the } from '../../world/things.js';
import { listenersOfVerb } from '../cues.js';
import { instead, refused, type Verb } from '../verb.js';
import { refusalAt, takeExit } from '../walking.js';

function waysOut(scenario: Scenario, state: State): string {
  const directions = listedExits(factsOf(scenario, state), state.room).map((exit) => exit.direction);
  return directions.length > 0 ? ` You can go ${list(directions, 'or')}.` : '';
}

function whyNoWay(narrator: Narrator, way: ExitName): string {
  const refusal = currentRoom(narrator).refusals.find(({ direction }) => direction === way);
  const usual = `You cannot go ${isDirection(way) ? way : 'that way'}.${waysOut(narrator.scenario, narrator.state)}`;
  return recite(narrator, refusal?.blocked ?? []) || usual;
}

export const goTowards = (direction: ExitName) => instead({ verb: go, direction });

export const exitOf = (thing: Thing) => (thing.kind === 'scenery' ? thing.exit : undefined);

export const leadsSomewhere = (thing: Thing) => exitOf(thing) !== undefined;

export const go: Verb = {
  name: 'go',
  phrasings: [
    'go|walk|run|head|move|climb|travel <direction>',
    '<direction>',
    'go|walk|run|enter|say [to|through] [the] <exit>',
  ],
  help: {
    group: 'Moving',
    summary: 'Leave by an exit. A direction alone will do: n, s, e, w, ne, nw, se, sw, u, d, in, out.',
    examples: ['go north', 'sw', 'up'],
  },
  events: 'instead',
  perform(world, { direction = '', retracing }) {
    const { scenario } = world;
    const exit = exitTowards(world, direction);
    if (!exit) return refused((narrator) => whyNoWay(narrator, direction));
    const obstacle = obstacleAt(world, exit);
    return obstacle ? refusalAt(scenario, exit, obstacle) : takeExit(world, exit, retracing);
  },
};

/** Where an exit is called "left" or "back", that is what the word means. */
export const goByName: Verb = {
  name: 'go',
  phrasings: ['go|walk <exit>'],
  secret: true,
  comesFirst: true,
  heeds: (scenario, state, { direction = '' }) => !!exitTowards(factsOf(scenario, state), direction),
  reply: (_scenario, _state, { direction = '' }) => goTowards(direction),
};

export const forward: Verb = {
  name: 'forward',
  phrasings: ['forward|forwards|ahead|f', 'go|walk|move forward|forwards|ahead|straight [on]'],
  help: { group: 'Moving', summary: 'Go the way you are facing.', examples: ['forward'] },
  reply: (_, state) => goTowards(state.facing),
};

export const back: Verb = {
  name: 'back',
  phrasings: ['back|return|b', 'go|walk|head back'],
  help: {
    group: 'Moving',
    summary: 'Walk back to the room you came from. Unlike undo, it takes a turn.',
    examples: ['back'],
  },
  reply(scenario, state) {
    const previous = state.trail?.room;
    if (previous === undefined) return refused('There is no trail to follow back from here.');
    const facts = factsOf(scenario, state);
    const ways = roomOf(scenario, state.room).exits.filter(
      (exit) =>
        exit.to[0] === previous &&
        !exit.transporter &&
        exit.voyage === undefined &&
        exitTowards(facts, exit.direction),
    );
    const open = ways.filter((exit) => !obstacleAt(facts, exit));
    const exit = open.find(isFootpath) ?? open[0];
    if (exit) return instead({ verb: go, direction: exit.direction, retracing: true });
    const shut = listedExits(facts, state.room).find((each) => ways.includes(each));
    return shut ? goTowards(shut.direction) : refused('There is no way back from here.');
  },
};

export const enter: Verb = {
  name: 'enter',
  phrasings: [
    'enter <thing>',
    'go|get|walk|step|climb|crawl|jump|hop in|into|inside|through|onto|on <thing>',
    'go|get|walk|step|climb|crawl|jump|hop {down} <thing>',
    'go|walk {up} <thing>',
    'enter',
  ],
  events: 'instead',
  conveys: true,
  suits: leadsSomewhere,
  reply(scenario, state, { thing, sense }) {
    if (!thing) return goTowards(wayIn(scenario, state));
    const direction = exitOf(thing);
    if (direction === undefined) return refused(`You find no way to get ${sense ?? 'into'} ${the(thing)}.`);
    const isWrongWay = (sense === 'up' || sense === 'down') && direction === OPPOSITE[sense];
    return isWrongWay
      ? refused(`From here, ${the(thing)} can only take you ${direction}.`)
      : goTowards(direction);
  },
};

/** The way `in`, or where there is none, the one exit that plainly leads indoors. */
function wayIn(scenario: Scenario, state: State): ExitName {
  const { exits, refusals, scenery } = roomOf(scenario, state.room);
  const isSpokenFor = [...exits, ...refusals].some(({ direction }) => direction === 'in');
  if (isSpokenFor || listenersOfVerb(scenario, 'go').some(({ cue }) => cue.direction === 'in')) return 'in';
  const listed = listedExits(factsOf(scenario, state), state.room).filter(
    (exit) => isFootpath(exit) && exit.direction !== 'out',
  );
  const onward = listed.filter(
    ({ to, direction }) => to[0] !== state.trail?.room && direction !== 'up' && direction !== 'down',
  );
  const leadsBackOut = ({ to }: Exit) =>
    roomOf(scenario, to[0]).exits.some((back) => back.direction === 'out' && back.to[0] === state.room);
  const hasDoor = ({ key, direction }: Exit) =>
    key !== undefined || scenery.some(({ exit }) => exit === direction);
  const [only, another] =
    [listed.filter(leadsBackOut), onward.filter(hasDoor), onward].find((each) => each.length > 0) ?? [];
  return only && !another ? only.direction : 'in';
}

export const goInside: Verb = {
  name: 'go',
  phrasings: ['go|walk|step|get|head inside|indoors', 'inside|indoors'],
  reply: (scenario, state) => goTowards(wayIn(scenario, state)),
};

export const leave: Verb = {
  name: 'leave',
  phrasings: ['leave|exit [room]', 'get out'],
  reply(scenario, state) {
    const exits = listedExits(factsOf(scenario, state), state.room);
    const only = exits.find((exit) => exit.direction === 'out' || (exits.length === 1 && isFootpath(exit)));
    if (only) return goTowards(only.direction);
    return refused(`Which way?${waysOut(scenario, state)} To stop playing, type "quit".`);
  },
};

export const board: Verb = {
  name: 'sail',
  phrasings: [
    'sail|board|embark',
    'set sail',
    'cast off',
    'sail [to] <direction>',
    'get|go|step|climb aboard [the] boat|ship',
    'go|get|step|climb aboard|sailing',
  ],
  help: { group: 'Moving', summary: 'Put to sea, where there is a boat.', examples: ['sail', 'sail east'] },
  suits: leadsSomewhere,
  reply(scenario, state, { direction, thing }) {
    const wanted = direction ?? (thing && exitOf(thing));
    const facts = factsOf(scenario, state);
    const crossings = listedExits(facts, state.room).filter((exit) => exit.voyage !== undefined);
    if (crossings.length === 0) return refused('There is no boat to sail from here.');
    const chosen = crossings.filter((exit) => wanted === undefined || exit.direction === wanted);
    const open = chosen.filter((exit) => !obstacleAt(facts, exit));
    const [exit, another] = open.length > 0 ? open : chosen.slice(0, 1);
    if (exit && !another) return goTowards(exit.direction);
    return refused(
      `Which way? You can ${list(
        crossings.map((each) => `"sail ${each.direction}"`),
        'or',
      )}.`,
    );
  },
};

const isAtQuay = (scenario: Scenario, state: State) =>
  roomOf(scenario, state.room).exits.some(({ voyage }) => voyage !== undefined);

const BOARDING_WORDS = ['sail', 'board', 'launch', 'row'];

const boardingBy = (words: readonly string[]) =>
  words.length === 0 ? [] : ['[the] boat|ship', '<thing>'].map((rest) => `${words.join('|')} ${rest}`);

/** `board`, with the phrasings that name the boat. Away from a quay, a word that an author's verb has is left to that. */
export function boardings(own: readonly OwnVerb[]): Verb[] {
  const isTaken = (word: string) => own.some(({ id, aliases }) => [id, ...aliases].includes(word));
  return [
    {
      ...board,
      phrasings: [...board.phrasings, ...boardingBy(BOARDING_WORDS.filter((word) => !isTaken(word)))],
    },
    { ...board, phrasings: boardingBy(BOARDING_WORDS.filter(isTaken)), help: undefined, heeds: isAtQuay },
  ];
}

const isBoat = ({ name, aliases }: Thing) =>
  [name, ...aliases].flatMap(wordsOf).some((word) => word === 'boat' || word === 'ship');

/** Where there is no voyage to make, these words are left to a thing that is called a boat. */
export const enterBoat: Verb = {
  ...board,
  phrasings: ['enter|use [the] boat|ship', 'get|go|step|climb in|into|on [the] boat|ship'],
  help: undefined,
  heeds: (scenario, state) => isAtQuay(scenario, state) || !thingsInReach(scenario, state).some(isBoat),
};
