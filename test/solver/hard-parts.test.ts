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
  expect(rehearsedFindings(scenario, () => ++reports < 20).hardParts.slice(0, 2)).toEqual(['doze', 'boil']);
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

test('with over 500,000 commands to try, check gives up and names one', () => {
  const items = Object.fromEntries(Array.from({ length: 710 }, (_, n) => [`peg${n}`, { in: 'hall' }]));
  const events = { fit: { on: 'use anything on anything', say: 'Click.', do: { win: 'Done.' } } };
  const scenario = scenarioOf(JSON.stringify({ start: 'hall', rooms: { hall: {} }, items, events }));
  // It fills the rows of a table of 710 by 710, and 704 of them hold 499,840.
  expect(rehearsedFindings(scenario)).toMatchObject({ winnable: null, hardParts: ['use peg160 on peg704'] });
}, 120_000);

test.each([
  [
    'luck in the opening',
    `rooms: { hall: { exits: { east: yard } }, yard: { exits: { west: hall } } }
items: { gem: { in: hall } }
events:
  out: { when: { at: hall }, do: { teleport: yard } }
  bird: { on: enter yard, chance: 50, say: A bird sings. }`,
    'has: gem',
    'bird',
  ],
  [
    'a wait that does harm',
    `rooms: { hall: {} }
characters: { monk: { in: hall, says: [Hm.] } }
events:
  sleep: { on: wait, do: { lose: You doze off. } }
  dawn: { delay: 3, say: Dawn., do: { set: done } }`,
    'flag: done',
    'sleep',
  ],
])('%s is named first', (_cause, parts, goal, id) => {
  expect(rehearsedFindings(game(parts, goal)).hardParts[0]).toBe(id);
});

test('a counter with thousands of values is named first', () => {
  const scenario = game(
    `counters: { strokes: { max: 5000 } }
rooms: { hall: { scenery: { pump: A pump. } } }
events: { stroke: { on: pull pump, once: false, say: Glug., do: { add: strokes } } }`,
    'count: strokes, atLeast: 2, atMost: 5',
  );
  let reports = 0;
  expect(rehearsedFindings(scenario, () => ++reports < 400).hardParts[0]).toBe('strokes');
});

test('a command that sets off too long a loop is named, without any timeout', () => {
  const scenario = game(
    `counters: { purse: { max: 110, start: 110 }, savings: { max: 110 } }
rooms: { hall: { exits: { north: bank } }, bank: { exits: { south: hall } } }
events:
  pay:
    once: false
    when: { at: bank, count: purse, atLeast: 1 }
    do: [{ add: purse, by: -1 }, { add: savings }]`,
    'count: savings, atLeast: 20',
  );
  expect(rehearsedFindings(scenario)).toMatchObject({ winnable: null, hardParts: ['go north'] });
});
