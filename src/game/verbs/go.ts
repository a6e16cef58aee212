import { list } from '../../text/english.js';
import type { Direction } from '../../world/directions.js';
import { exitTowards, isFootpath, listedExits, obstacleAt } from '../../world/exits.js';
import { roomOf, type Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { type Thing, the } from '../../world/things.js';
import { embark } from '../crossing.js';
import { type Attempt, refused, type Verb } from '../verb.js';
import { explainObstacle, trailBack, trailOnward, walk } from '../walking.js';

function waysOut(scenario: Scenario, state: State): string {
  const directions = listedExits(scenario, state, state.room).map((exit) => exit.direction);
  return directions.length > 0 ? ` You can go ${list(directions, 'or')}.` : '';
}

export function goTowards(scenario: Scenario, state: State, direction: Direction): Attempt {
  const exit = exitTowards(scenario, state, direction);
  if (!exit) return refused(`You cannot go ${direction}.${waysOut(scenario, state)}`);
  const obstacle = obstacleAt(scenario, state, state.room, exit);
  if (obstacle) return refused(explainObstacle(scenario, state, exit, obstacle));
  if (exit.voyage !== undefined) return embark(scenario, state, exit, exit.voyage);
  return walk(scenario, state, exit, trailOnward(state));
}

export const exitOf = (thing: Thing) => (thing.kind === 'scenery' ? thing.exit : undefined);

export const leadsSomewhere = (thing: Thing) => exitOf(thing) !== undefined;

export const go: Verb = {
  name: 'go',
  phrasings: ['go|walk|run|head|move|climb|travel <direction>', '<direction>'],
  help: {
    group: 'Moving',
    summary: 'Leave by an exit. A direction alone will do: n, s, e, w, ne, nw, se, sw, u, d, in, out.',
    examples: ['go north', 'sw', 'up'],
  },
  perform: (scenario, state, { direction = state.facing }) => goTowards(scenario, state, direction),
};

export const forward: Verb = {
  name: 'forward',
  phrasings: ['forward|forwards|ahead|f', 'go|walk|move forward|forwards|ahead|straight [on]'],
  help: { group: 'Moving', summary: 'Go the way you are facing.', examples: ['forward'] },
  perform: (scenario, state) => goTowards(scenario, state, state.facing),
};

export const back: Verb = {
  name: 'back',
  phrasings: ['back|return|b', 'go|walk|head back'],
  help: {
    group: 'Moving',
    summary: 'Walk back to the room you came from. Unlike undo, it takes a turn.',
    examples: ['back'],
  },
  perform(scenario, state) {
    const previous = state.trail?.room;
    if (previous === undefined) return refused('There is no trail to follow back from here.');
    const ways = roomOf(scenario, state.room).exits.filter(
      (exit) =>
        exit.to[0] === previous &&
        !exit.transporter &&
        exit.voyage === undefined &&
        exitTowards(scenario, state, exit.direction),
    );
    const open = ways.filter((exit) => !obstacleAt(scenario, state, state.room, exit));
    const exit = open.find(isFootpath) ?? open[0];
    if (exit) return walk(scenario, state, exit, trailBack(state));
    const shut = listedExits(scenario, state, state.room).find((each) => ways.includes(each));
    return shut ? goTowards(scenario, state, shut.direction) : refused('There is no way back from here.');
  },
};

export const enter: Verb = {
  name: 'enter',
  phrasings: [
    'enter <thing>',
    'go|get|walk|step|climb|crawl|jump|hop in|into|inside|through|onto|on|down <thing>',
    'go|walk up <thing>',
    'enter',
  ],
  events: 'instead',
  suits: leadsSomewhere,
  perform(scenario, state, { thing }) {
    if (!thing) return goTowards(scenario, state, 'in');
    const direction = exitOf(thing);
    return direction ? goTowards(scenario, state, direction) : refused(`You cannot get into ${the(thing)}.`);
  },
};

export const leave: Verb = {
  name: 'leave',
  phrasings: ['leave|exit [room]', 'get out'],
  perform(scenario, state) {
    const exits = listedExits(scenario, state, state.room);
    const only = exits.find((exit) => exit.direction === 'out' || (exits.length === 1 && isFootpath(exit)));
    if (only) return goTowards(scenario, state, only.direction);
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
    'sail|board|enter|launch|row|use [the] boat|ship',
    'get|go|step|climb in|into|on|aboard [the] boat|ship',
    'go|get|step|climb aboard|sailing',
    'sail|board|launch|row <thing>',
  ],
  help: { group: 'Moving', summary: 'Put to sea, where there is a boat.', examples: ['sail', 'sail east'] },
  suits: leadsSomewhere,
  perform(scenario, state, { direction, thing }) {
    const wanted = direction ?? (thing && exitOf(thing));
    const crossings = listedExits(scenario, state, state.room).filter((exit) => exit.voyage !== undefined);
    if (crossings.length === 0) return refused('There is no boat to sail from here.');
    const chosen = crossings.filter((exit) => wanted === undefined || exit.direction === wanted);
    const open = chosen.filter((exit) => !obstacleAt(scenario, state, state.room, exit));
    const [exit, another] = open.length > 0 ? open : chosen.slice(0, 1);
    if (exit && !another) return goTowards(scenario, state, exit.direction);
    return refused(
      `Which way? You can ${list(
        crossings.map((each) => `"sail ${each.direction}"`),
        'or',
      )}.`,
    );
  },
};
