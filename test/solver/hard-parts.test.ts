import { rehearsedFindings } from '../../src/cli/check.js';
import { asJson, asProse, exitCodeFor } from '../../src/cli/check-report.js';
import { leverWorld } from '../../tools/bench/odd-worlds.js';
import { scenarioOf } from '../support/game.js';
import { game } from './small-games.js';

// With fewer, the proof can be over before the monitor is next asked whether to stop.
const LEVERS = scenarioOf(JSON.stringify(leverWorld(160)));

test('an undecided answer names what was hard, in the ids of the author', () => {
  const findings = rehearsedFindings(LEVERS, (task) => !task.includes('dead ends'));
  const { winnable, deadEndFree, hardParts } = JSON.parse(asJson(findings));
  expect([winnable, deadEndFree, exitCodeFor(findings, true)]).toEqual([true, null, 3]);
  expect(hardParts).toContainEqual(expect.stringMatching(/^thrown\d+$/));
  expect(hardParts.filter((id) => !/^(thrown\d+|room\d+|prize|Get the prize)$/.test(id))).toEqual([]);
  expect(asProse(findings, true, 'stopped')).toContain(`What made it hard: "${hardParts[0]}"`);
  expect(asProse(findings, true, 'stopped')).toContain('To judge the rest of the game, check a copy');
});

test('a decided one names nothing', () => {
  const findings = rehearsedFindings(LEVERS);
  expect(findings).toMatchObject({ deadEndFree: true, hardParts: [] });
  expect(asProse(findings, true, 'stopped')).not.toContain('What made it hard');
});

test('a red herring is not named, though the limit that makes it matter is', () => {
  const world = leverWorld(160);
  const items = { ...world.items, brick: { in: 'player' }, anvil: { in: 'player' } };
  const scenario = scenarioOf(JSON.stringify({ ...world, carry: 2, items }));
  const { hardParts } = rehearsedFindings(scenario, (task) => !task.includes('dead ends'));
  expect(hardParts[0]).toBe('carry');
  expect(hardParts).not.toContain('brick');
});

test('a timer is named if its turns have had to be counted', () => {
  const scenario = game(
    `rooms: { hall: {} }
events:
  doze: { on: wait, do: { lose: You sleep for ever. } }
  song: { on: sing, say: La., do: { set: sung }, once: false }
  boil: { when: { flag: sung }, delay: 2, do: { set: boiled } }`,
    'flag: boiled',
  );
  let reports = 0;
  expect(rehearsedFindings(scenario, () => ++reports < 20).hardParts[0]).toBe('boil');
});

test('a bag is named first', () => {
  const world = leverWorld(160);
  const items = { ...world.items, bag: { in: 'player', holds: 'in' } };
  const scenario = scenarioOf(JSON.stringify({ ...world, items }));
  expect(rehearsedFindings(scenario, (task) => !task.includes('dead ends')).hardParts[0]).toBe('bag');
});

test('a game that is too hard with its bag is judged without it', () => {
  const cells = ['north', 'east', 'south', 'west'];
  const junk = Array.from({ length: 24 }, (_, at) => [
    `crate${at}`,
    { in: cells[at % 4], weight: 1 + (at % 5) },
  ]);
  const world = {
    start: 'hall',
    carry: 15,
    doors: Object.fromEntries(cells.map((cell) => [`${cell}-gate`, { key: `${cell}-key` }])),
    rooms: {
      hall: { exits: Object.fromEntries(cells.map((cell) => [cell, { to: cell, door: `${cell}-gate` }])) },
      ...Object.fromEntries(
        cells.map((cell) => [cell, { exits: { out: { to: 'hall', door: `${cell}-gate` } } }]),
      ),
    },
    items: {
      sack: { in: 'hall', holds: 'in', capacity: 4 },
      ...Object.fromEntries([...cells.map((cell) => [`${cell}-key`, { in: 'hall' }]), ...junk]),
    },
    quests: cells.map((cell) => ({ title: `Visit the ${cell}`, done: { at: cell } })),
  };
  let reports = 0;
  const findings = rehearsedFindings(scenarioOf(JSON.stringify(world)), () => ++reports < 900);
  expect(findings.deadEndFree).toBe(null);
  expect(asProse(findings, true, 'stopped')).toContain(
    'A player who puts nothing in "sack" meets no dead end',
  );
});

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

test('with over 500,000 commands to try, check gives up and names one', () => {
  const items = Object.fromEntries(Array.from({ length: 710 }, (_, n) => [`peg${n}`, { in: 'hall' }]));
  const events = { fit: { on: 'use anything on anything', say: 'Click.', do: { win: 'Done.' } } };
  const scenario = scenarioOf(JSON.stringify({ start: 'hall', rooms: { hall: {} }, items, events }));
  // It fills the rows of a table of 710 by 710, and 704 of them hold 499,840.
  expect(rehearsedFindings(scenario)).toMatchObject({ winnable: null, hardParts: ['use peg160 on peg704'] });
}, 120_000);
