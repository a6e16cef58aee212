import { rehearsedFindings } from '../../src/cli/check.js';
import { scenarioOf } from '../support/game.js';
import { game } from './small-games.js';

test('a quest that can never be done is named, but not one that only waits on it', () => {
  const scenario = scenarioOf(`
start: hall
carry: 1
rooms: { hall: {} }
items: { anvil: { in: hall, weight: 2 }, pin: { in: hall } }
quests:
  - { id: pin, title: Get the pin, done: { has: pin } }
  - { id: anvil, title: Lift the anvil, after: pin, done: { has: anvil } }
  - { title: Rest, after: anvil, done: { at: hall } }`);
  expect(rehearsedFindings(scenario).warnings).toEqual([
    'item "anvil" is unobtainable',
    'quest "Lift the anvil" can never be done',
  ]);
});

describe('a fatal step names', () => {
  const fatalStepIn = (rooms, events = '') =>
    rehearsedFindings(
      game(`rooms: { ${rooms} }
items: { gem: { in: hall } }
events: { wish: { on: rub gem, say: Done., do: { set: done } }, ${events} }`),
    ).deadEnds[0].fatalStep;

  test('a timer that has run out', () => {
    const melting = 'melt: { when: { at: hall }, delay: 2, say: Drip., do: { remove: gem } }';
    expect(fatalStepIn('hall: {}', melting)).toContain('in hall, as time runs out for "melt". After it');
  });

  test('no timer that only happens to run out with it', () => {
    const events = `gull: { when: { at: hall }, delay: 1, say: Squawk., do: { set: heard } },
      smash: { on: break gem, say: Crunch., do: { remove: gem } }`;
    expect(fatalStepIn('hall: {}', events)).toContain('"break gem", in hall. After it');
  });

  test('no timer that runs out on a walk that was fatal anyway', () => {
    const gull = 'gull: { when: { not: { flag: heard } }, delay: 1, say: Squawk., do: { set: heard } }';
    const rooms = `hall: { exits: { down: pit, east: { to: yard, when: { flag: heard } } } },
      yard: { exits: { west: hall } }, pit: {}`;
    expect(fatalStepIn(rooms, gull)).toContain('move 1, "go down", from hall to pit. After it');
  });

  test('the thing that was last handled, among many that are lost', () => {
    const gems = ['opal', 'ruby', 'jade', 'onyx'];
    const scenario = game(
      `rooms: { hall: { exits: { east: { to: vault, key: key } } }, vault: { exits: { west: hall } } }
items: { ${gems.map((gem) => `${gem}: { in: vault }`)}, key: { in: player } }`,
      `all: [${gems.map((gem) => `{ has: ${gem} }`)}]`,
    );
    expect(rehearsedFindings(scenario).deadEnds[0].fatalStep).toContain(
      'After it, the key, the opal, the ruby and 2 more can never',
    );
  });

  test('no timer that only happens to be running', () => {
    const events = `tide: { when: { not: { flag: low } }, delay: 5, say: Ebb., do: { set: low } },
      smash: { on: break gem, say: Crunch., do: { remove: gem } }`;
    const rooms =
      'hall: { exits: { east: { to: yard, when: { flag: low } } } }, yard: { exits: { west: hall } }';
    expect(fatalStepIn(rooms, events)).toContain('"break gem", in hall. After it');
  });

  test('a counter that it has spent', () => {
    const events = `rum: { on: sing, say: Cheers., do: { add: coins, by: -1 } },
      fee: { on: take gem, instead: true, when: { count: coins, atMost: 0 }, say: Pay up. }`;
    const scenario = game(
      `rooms: { hall: {} }\nitems: { gem: { in: hall } }\ncounters: { coins: { start: 1, max: 1 } }\nevents: { ${events} }`,
      'has: gem',
    );
    expect(rehearsedFindings(scenario).deadEnds[0].fatalStep).toContain(
      '"sing", in hall, which leaves "coins" at 0. After it',
    );
  });

  test('the things that the win needed, and no junk that is lost with them', () => {
    const scenario = game(
      `carry: 2
rooms: { hall: { exits: { down: pit } }, pit: {} }
items: { gem: { in: hall }, rake: { in: hall }, sack: { in: hall, holds: in } }`,
      'has: gem, at: pit',
    );
    expect(rehearsedFindings(scenario).deadEnds[0].fatalStep).toContain('After it, the gem can never be had');
  });

  test('a follower who is left behind, and not the junk beside them', () => {
    const scenario = game(
      `carry: 1
rooms: { hall: { exits: { north: { to: ruin, when: { not: { flag: fallen } } } } }, ruin: { exits: { south: hall } } }
items: { idol: { in: ruin }, journal: { in: ruin } }
characters: { professor: { in: ruin, moves: follow, says: [Hello.] } }
events: { fall: { on: enter hall, when: { has: idol }, say: Crash., do: { set: fallen } } }`,
      'at: hall, has: idol, with: professor',
    );
    expect(rehearsedFindings(scenario).deadEnds[0].fatalStep).toContain(
      'After it, the professor can no longer be brought along, and "Win"',
    );
  });

  test('the event that a timer sets off', () => {
    const events = `drip: { when: { at: hall }, delay: 2, do: { set: wet } },
      melt: { when: { flag: wet }, say: Gone., do: { remove: gem } }`;
    expect(fatalStepIn('hall: {}', events)).toContain('as time runs out for "drip" and "melt"');
  });

  test('a weight that cannot be put down', () => {
    const scenario = game(
      'carry: 1\nrooms: { hall: {} }\nitems: { gem: { in: hall }, tar: { in: hall, droppable: false } }',
      'has: gem',
    );
    expect(rehearsedFindings(scenario).deadEnds[0].fatalStep).toContain(
      '"take tar", in hall, which adds to the load for good',
    );
  });

  test('the thing that was left behind, before those that it would have led to', () => {
    const gems = ['opal', 'ruby', 'jade', 'onyx'];
    const scenario = game(
      `rooms:
  hall: { exits: { down: pit }, scenery: { shelf: { holds: on } } }
  pit: { exits: { east: { to: vault, key: key } } }
  vault: {}
items: { ${gems.map((gem) => `${gem}: { in: vault }`)}, key: { in: shelf } }`,
      `all: [${gems.map((gem) => `{ has: ${gem} }`)}]`,
    );
    expect(rehearsedFindings(scenario).deadEnds[0].fatalStep).toContain('After it, the key, the opal,');
  });

  test('the dark', () => {
    const rooms = 'hall: { exits: { down: pit } }, pit: { dark: true, exits: { up: hall } }';
    expect(fatalStepIn(rooms)).toContain('"drop gem", in pit, in the dark. After it');
  });
});

test.each([
  [
    'a teleport that moves nobody',
    `rooms: { hall: { exits: { north: yard } }, yard: { exits: { south: hall } } }
items: { cake: { in: player, edible: true } }
events: { curfew: { delay: 1, say: Indoors., do: { teleport: hall } } }`,
    'at: yard, has: cake',
    '"eat cake", in hall. After it',
  ],
  [
    'a weight that can be put down',
    `carry: 3
rooms: { hall: {} }
items: { ring: { in: player, droppable: false }, gold: { weight: 2 }, anvil: { weight: 2, in: hall } }
events: { wish: { on: touch ring, say: Gold!, do: [{ give: gold }, { set: greedy }] } }`,
    'has: anvil, not: { flag: greedy }',
    '"touch ring", in hall. After it',
  ],
  [
    'a weight that an event can take away',
    `carry: 2
rooms: { hall: {} }
items: { ring: { in: hall, droppable: false, weight: 2 }, gem: { in: hall } }
events:
  offer: { on: pray, when: { has: ring }, say: It slips off., do: { remove: ring } }
  crumble: { on: take ring, say: Crunch., do: { remove: gem } }`,
    'has: gem',
    '"take ring", in hall. After it',
  ],
  [
    'a timer that does no harm',
    `counters: { chimes: { max: 12 } }
rooms: { hall: { exits: { north: yard } }, yard: { exits: { north: road } }, road: {} }
events:
  clock: { delay: 1, once: false, say: Dong., do: { add: chimes } }
  bomb: { delay: 4, do: { lose: Boom. } }`,
    'at: road',
    '"wait", in hall, while "bomb" counts down. After it',
  ],
])('a fatal step is not put down to %s', (_cause, parts, goal, words) => {
  expect(rehearsedFindings(game(parts, goal)).deadEnds[0].fatalStep).toContain(words);
});
