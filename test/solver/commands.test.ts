import { rehearsedFindings } from '../../src/cli/check.js';
import { Session } from '../../src/session/session.js';
import { scenarioOf } from '../support/game.js';
import { textOf } from './typist.js';

const game = (parts, goal = 'flag: done') =>
  scenarioOf(`start: hall\n${parts}\nquests: [{ title: Win, done: { ${goal} } }]`);
const on = (cue, more = '') => `events: { deed: { on: ${cue}, ${more} say: Done., do: { set: done } } }`;
const HALL = 'rooms: { hall: { scenery: { boat: A rowing boat. } } }';
const YARD = 'yard: { exits: { south: hall } }';

function said(scenario, ...commands) {
  const session = new Session(scenario, { seed: 0 });
  return commands.map((command) => textOf(session.submit(command)[0]));
}

describe('check finds the command that wins, in words that work', () => {
  test.each([
    ['look up', game(`${HALL}\n${on('look up')}`)],
    ['push boat north', game(`${HALL}\n${on('push boat north')}`)],
    ['turn north', game(`${HALL}\n${on('turn anywhere')}`)],
    ['enter boat', game(`${HALL}\n${on('enter boat')}`)],
    ['retrieve boat', game(`${HALL}\nverbs: { retrieve: {} }\n${on('retrieve boat')}`)],
    ['burn boat', game(`${HALL}\nverbs: { light: {} }\n${on('burn boat')}`)],
    [
      'dive',
      game(`rooms: { hall: { namedExits: { swim: yard } }, ${YARD} }\n${on('swim', 'when: { at: hall },')}`),
    ],
    [
      'answer with "..."',
      game(
        `${HALL}\nevents: { ask: { when: { at: hall }, say: Well?, choices: { "...": { say: Quite., do: { set: done } } } } }`,
      ),
    ],
    [
      'walk north',
      game(
        `rooms: { hall: { exits: { north: yard } }, ${YARD} }
events: { ask: { when: { at: hall }, say: Well?, choices: { Go north: { do: { lose: Shot. } } } } }`,
        'at: yard',
      ),
    ],
  ])('%s', (command, scenario) => {
    expect(rehearsedFindings(scenario)).toMatchObject({ walkthrough: [command], warnings: [] });
  });
});

describe('a question that names two subjects', () => {
  const CAT = `${HALL}
characters: { cat: { in: hall, topics: [{ about: fish, say: Mine., do: { set: fed } }] } }`;

  test('is answered for one, and followed for the other', () => {
    const scenario = game(`${CAT}\n${on('ask cat about milk', 'instead: false,')}`);
    expect(rehearsedFindings(scenario)).toMatchObject({ walkthrough: ['ask cat about fish milk'] });
  });

  test('gets past an event that makes an exception of one', () => {
    const scenario = game(
      `${CAT}\nevents: { hiss: { on: ask cat about fish, except: ask cat about milk, say: Hiss. } }`,
      'flag: fed',
    );
    expect(rehearsedFindings(scenario)).toMatchObject({ winnable: true, deadEndFree: true });
  });
});

test('a dead end that has no words is not shown, nor the game called fair', () => {
  const scenario = game(
    `rooms: { hall: { exits: { north: { to: yard, door: gate } } }, ${YARD} }
doors: { gate: { key: key, locked: false } }
items: { key: { in: player } }
verbs: { lock: {} }
events: { gone: { on: sing, say: Gone., do: { remove: key } } }`,
    'at: yard',
  );
  expect(rehearsedFindings(scenario)).toMatchObject({ winnable: true, deadEndFree: null, deadEnds: [] });
});

test('what follows a deed follows it with a tool too', () => {
  const scenario = game(`rooms: { hall: { scenery: { chest: { holds: in, key: key } } } }
items: { key: { in: player } }
${on('open chest', 'when: { open: chest },')}`);
  expect(said(scenario, 'open chest with key')[0]).toContain('You have won');
});

test('a hint names the way that only an event opens', () => {
  const scenario = game(
    'rooms: { hall: {}, yard: {} }\nevents: { wall: { on: go north, say: Through., do: { teleport: yard } } }',
    'at: yard',
  );
  expect(said(scenario, 'hint', 'hint')[1]).toBe('Make for yard: go north.');
});

test('a hint keeps clear of words that an answer has taken', () => {
  const scenario = game(
    `rooms: { hall: { exits: { north: yard } }, ${YARD} }
events: { ask: { when: { at: hall }, say: Well?, choices: { Go north: { do: { lose: Shot. } } } } }`,
    'at: yard',
  );
  expect(said(scenario, 'hint', 'hint')[1]).toBe('Type "walk north".');
});

describe('at sea', () => {
  const RAFT = '{ name: the raft, at: [160, 90], sets: rescued }';
  const voyage = ({ exit = '', places = RAFT, more = '', goal = 'flag: rescued' }) =>
    game(
      `rooms: { hall: { exits: { east: { to: isle, voyage: sound, ${exit} } } }, isle: {} }
voyages: { sound: { start: [20, 20], finish: [220, 20], heading: 90, wind: { steady: true }, places: [${places}] } }
${more}`,
      `at: isle, ${goal}`,
    );

  test('one place may lie on the way to another', () => {
    const scenario = voyage({
      places: `${RAFT}, { name: the buoy, at: [90, 55], sets: seen }`,
      goal: 'all: [{ flag: rescued }, { flag: seen }]',
    });
    expect(rehearsedFindings(scenario).winnable).toBe(true);
    expect(said(scenario, 'east', 'visit raft', 'visit buoy')[2]).toBe(
      'You have called at the buoy already.',
    );
  });

  test('no event answers a command', () => {
    const scenario = voyage({ more: on('inventory') });
    expect(said(scenario, 'east', 'inventory')[1]).toMatch(/^You are carrying nothing/);
  });

  test('a call that shuts the way out of port does not make hint despair', () => {
    const scenario = voyage({ exit: 'when: { not: { flag: rescued } }' });
    const [, , first, second, last] = said(scenario, 'east', 'visit raft', 'hint', 'hint', 'autopilot');
    expect(first + second).not.toContain('can no longer be won');
    expect(last).toContain('You have won');
  });

  test('hint is unsure of sailing on where the win needs an event at the quay', () => {
    const scenario = voyage({
      more: 'events: { thanks: { when: { at: hall, flag: rescued }, say: Thanks., do: { set: thanked } } }',
      goal: 'flag: thanked',
    });
    expect(said(scenario, 'east', 'visit raft', 'hint', 'hint')[3]).toContain('unsure');
  });
});
