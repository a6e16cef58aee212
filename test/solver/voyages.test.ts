import { rehearsedFindings } from '../../src/cli/check.js';
import { par } from '../../src/sailing/autopilot.js';
import { Session } from '../../src/session/session.js';
import { Budget } from '../../src/solver/budget.js';
import { DIRECT, Voyages } from '../../src/solver/voyages.js';
import { dice } from '../../tools/bench/dice.js';
import { game, on, said } from './small-games.js';
import { textOf } from './typist.js';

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
  expect(said(scenario, 'east', 'visit raft', 'visit buoy')[2]).toBe('You have called at the buoy already.');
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

const crossing = (places, goal, wind = 0) =>
  game(
    `rooms: { hall: { exits: { east: { to: isle, voyage: sound } } }, isle: {} }
voyages: { sound: { start: [20, 60], finish: [200, 60], wind: { from: ${wind} }, places: [${places}] } }`,
    `at: isle, ${goal}`,
  );
const place = (name, x, y, flag = 'seen') => `{ name: ${name}, at: [${x}, ${y}], sets: ${flag} }`;

test.each([
  ['at the finish', [place('the light', 200, 60)], ['autopilot to the light']],
  [
    'with a name like that of another',
    [place('a buoy', 100, 100, 'other'), place('the buoy', 100, 20)],
    ['autopilot to the buoy', 'autopilot'],
  ],
  [
    'whose words another has in another order',
    [place('rock light', 100, 100, 'other'), place('light rock', 100, 20)],
    ['autopilot to light rock', 'autopilot'],
  ],
  [
    'behind the finish, by way of one that is listed after it',
    [place('the wreck', 230, 60), place('the buoy', 200, 100, 'other')],
    ['autopilot to the buoy', 'autopilot to the wreck', 'autopilot'],
  ],
])('check can call at a place %s', (_kind, places, orders) => {
  expect(rehearsedFindings(crossing(places, 'flag: seen')).walkthrough).toEqual(['go east', ...orders]);
});

describe('a place that a beat to windward passes in only some winds', () => {
  test('can be missed by a win', () => {
    const scenario = crossing(place('the sirens', 100, 60), 'not: { flag: seen }', 90);
    expect(rehearsedFindings(scenario).walkthrough).toEqual(['go east', 'autopilot']);
  });

  test('can be missed by a dead end', () => {
    const scenario = crossing(place('the pilot', 100, 60), 'flag: seen', 90);
    expect(rehearsedFindings(scenario).deadEnds).toMatchObject([{ script: ['go east', 'autopilot'] }]);
  });

  const sirens = crossing(place('the sirens', 140, 70), 'not: { flag: seen }', 90);

  test('makes hint unsure of sailing on, in a wind that passes it', () => {
    const [, , hint, , after] = said(sirens, 'east', 'hint', 'hint', 'autopilot', 'hint');
    expect(hint).toContain('unsure');
    expect(after).toContain('can no longer be won');
  });

  test('has hint wait for another wind', () => {
    expect(said(sirens, 'hint', 'hint')[1]).toBe('Type "go east. abandon".');
  });
});

test('a place that no wind misses is no way round a dead end', () => {
  const scenario = game(
    `rooms:
  hall: { exits: { north: { to: isle, when: { not: { flag: burnt } } }, east: { to: isle, voyage: sound } } }
  isle: {}
voyages: { sound: { start: [20, 60], finish: [200, 60], places: [${place('the customs', 24, 60)}] } }
events:
  fire: { on: sing, say: The bridge falls., do: { set: burnt } }
  arrest: { when: { flag: seen }, do: { lose: Caught. } }`,
    'at: isle',
  );
  expect(rehearsedFindings(scenario).deadEnds).toMatchObject([{ script: ['sing'] }]);
  expect(said(scenario, 'sing', 'hint')[1]).toMatch(/^The game can no longer be won/);
});

test('hint does not promise a win after "abandon" while a timer runs', () => {
  const scenario = game(
    `rooms: { hall: { exits: { north: isle, east: { to: isle, voyage: sound } } }, isle: {} }
voyages: { sound: { start: [20, 60], finish: [200, 60] } }
events: { tide: { when: { at: hall }, delay: 1, do: { lose: The flood takes the quay. } } }`,
    'at: isle',
  );
  const [, , hint, ending] = said(scenario, 'east', 'hint', 'hint', 'abandon');
  expect(hint).toMatch(/^I am unsure whether you should sail on/);
  expect(ending).toContain('The flood');
});

test('the order of calls allows for a load that is taken on at one of them', () => {
  const scenario = game(
    `rooms: { hall: { exits: { east: { to: isle, voyage: sound } } }, isle: {} }
voyages:
  sound:
    size: [300, 120]
    start: [100, 60]
    finish: [280, 60]
    wind: { steady: true }
    streams: [{ from: [0, 60], to: [300, 60], width: 200, knots: 5 }]
    load: { when: { flag: cargo }, speed: 0.3 }
    places: [${place('the wreck', 190, 85, 'cargo')}, ${place('the raft', 40, 60, 'crew')}]
events: { home: { when: { at: hall }, once: false, do: [{ clear: cargo }, { clear: crew }] } }`,
    'at: isle, all: [{ flag: cargo }, { flag: crew }]',
  );
  expect(rehearsedFindings(scenario).walkthrough).toEqual([
    'go east',
    'autopilot to the raft',
    'autopilot to the wreck',
    'autopilot',
  ]);
});

test('hint does not despair of a voyage that could not be begun again', () => {
  const scenario = game(
    `rooms: { hall: { exits: { east: { to: isle, voyage: sound, door: sluice, when: { not: { open: sluice } } } } }, isle: {} }
doors: { sluice: {} }
voyages: { sound: { start: [20, 60], finish: [200, 60] } }
events: { stuck: { on: close sluice, instead: true, once: false, say: Stuck. } }`,
    'at: isle',
  );
  const [, hint, landing] = said(scenario, 'east', 'hint', 'autopilot');
  expect(hint).not.toContain('can no longer be won');
  expect(landing).toContain('You have won');
});

test('hint is sure of sailing on only with the luck of the voyage under way', () => {
  const scenario = game(
    `rooms: { hall: { exits: { east: { to: isle, voyage: sound } } }, isle: { scenery: { bell: Brass. } } }
voyages: { sound: { start: [20, 20], finish: [180, 20], wind: { steady: true } } }
events:
  crack: { on: enter isle, chance: 50, say: The bell cracks., do: { set: cracked } }
  ring: { on: push bell, when: { not: { flag: cracked } }, say: Dong., do: { set: done } }`,
  );
  const voyages = [0, 1, 2, 3, 4, 5, 6, 7].map((seed) => {
    const [, , hint, landing] = new Session(scenario, { seed })
      .submit('east. hint. hint. autopilot')
      .map(textOf);
    return { isSure: hint.startsWith('Type "autopilot"'), cracks: landing.includes('cracks') };
  });
  expect(voyages).toContainEqual({ isSure: true, cracks: false });
  expect(voyages).toContainEqual({ isSure: false, cracks: true });
  expect(voyages).not.toContainEqual({ isSure: true, cracks: true });
});

test('"row boat" puts to sea from a quay, though the author has a verb "row"', () => {
  const scenario = voyage({ more: 'verbs: { row: { reply: Splash. } }' });
  expect(new Session(scenario, { seed: 0 }).submit('row boat')[0].crossing).toMatchObject({
    course: 'sound',
  });
});

describe('a place that the direct way passes, where the way straight to it passes another', () => {
  const sound = (goal) =>
    game(
      `rooms: { hall: { exits: { east: { to: isle, voyage: sound } } }, isle: {} }
voyages:
  sound:
    size: [240, 120]
    start: [20, 60]
    finish: [220, 60]
    heading: 90
    wind: { from: 0, knots: 10, steady: true }
    places: [${place('the raft', 150, 68, 'rescued')}, ${place('the wreck', 120, 74)}]`,
      `at: isle, ${goal}`,
    );

  test('is on the way to a win', () => {
    expect(rehearsedFindings(sound('not: { flag: seen }')).walkthrough).toEqual(['go east', 'autopilot']);
  });

  test('is on the way to a dead end', () => {
    expect(rehearsedFindings(sound('flag: seen')).deadEnds).toMatchObject([
      { script: ['go east', 'autopilot'] },
    ]);
  });
});

describe('a crossing that a boat can make only with its jib', () => {
  const tideRace = (jib) =>
    game(
      `rooms:
  hall: { exits: { down: { to: quay, trap: true } } }
  quay: { scenery: { rope: Taut. }, exits: { east: { to: isle, voyage: race, when: { flag: loose } } } }
  isle: {}
items: { jib: { in: ${jib} } }
events: { cast-off: { on: untie rope, say: Free., do: { set: loose } } }
voyages:
  race:
    size: [120, 60]
    start: [20, 30]
    finish: [100, 30]
    heading: 90
    wind: { from: 0, knots: 10, steady: true }
    streams: [{ from: [119, 30], to: [1, 30], width: 60, knots: 3 }]
    load: { when: { not: { has: jib } }, speed: 0.3 }`,
      'at: isle',
    );

  test('has hint fetch the jib', () => {
    expect(said(tideRace('hall'), 'hint', 'hint', 'hint')[2]).toBe('Type "take jib".');
  });

  test('has hint give up a plan that was made with the jib in hand', () => {
    expect(said(tideRace('player'), 'hint', 'drop jib', 'hint', 'hint')[3]).toBe('Type "take jib".');
  });
});

test('a long voyage is sailed over several askings for a hint', () => {
  const scenario = game(
    `rooms: { hall: { exits: { east: { to: isle, voyage: ocean } } }, isle: {} }
voyages: { ocean: { size: [12000, 200], start: [100, 100], finish: [11900, 100], wind: { steady: true } } }`,
    'at: isle',
  );
  const hints = said(scenario, ...new Array(8).fill('hint'));
  expect(hints[0]).toContain('still thinking');
  expect(hints.at(-1)).toBe('Make for isle: go east (by boat).');
});

test('a voyage that the autopilot sails only in some winds is passable', () => {
  const scenario = game(
    `rooms: { hall: { exits: { east: { to: isle, voyage: race } } }, isle: { exits: { west: hall } } }
voyages:
  race:
    start: [20, 60]
    finish: [120, 60]
    heading: 90
    wind: { from: 0, knots: 6, shifts: 45 }
    streams: [{ from: [70, 120], to: [70, 0], width: 50, knots: 6 }]`,
    'at: isle',
  );
  expect(par(scenario.voyages.get('race'), 0)).toBeUndefined();
  expect(said(scenario, 'east', 'autopilot')[1]).toContain('You have won');
  expect(rehearsedFindings(scenario)).toMatchObject({ winnable: true, warnings: [] });
});

describe('a course whose way is slow to find', () => {
  const slalom = () =>
    game(
      `rooms: { hall: { exits: { east: { to: isle, voyage: slalom } } }, isle: {} }
voyages:
  slalom:
    start: [20, 60]
    finish: [200, 60]
    marks: [${[50, 80, 110, 140, 170].map((east) => `{ at: [${east}, 60] }`)}]
    patches: [{ at: [120, 60], strength: 1.2 }]`,
      'at: isle',
    );

  test('is planned in pieces, between which the work can be called off', () => {
    const reports = [];
    const budget = new Budget(() => reports.push(budget.spent) > 0);
    const voyages = new Voyages(slalom(), budget);
    const landfall = budget.attempt(Infinity, () => voyages.landfall({ course: 'slalom', seed: 0 }, DIRECT));
    expect(landfall.outcome).toBe('arrived');
    const gaps = reports.map((spent, at) => spent - (reports[at - 1] ?? 0));
    expect(Math.max(...gaps)).toBeLessThan(10_000);
    expect(budget.spent).toBeGreaterThan(300_000);
  });

  test('gets the same hints once it has been sailed', () => {
    const scenario = slalom();
    const asking = new Array(4).fill('hint');
    const before = said(scenario, ...asking);
    expect(before[0]).toContain('still thinking');
    expect(before.at(-1)).toBe('Make for isle: go east (by boat).');
    expect(said(scenario, 'east', 'autopilot', 'undo', ...asking).slice(3)).toEqual(before);
  });
});

describe('check wins by just those sets of places that typed orders can', () => {
  const NAMES = ['red', 'green', 'blue'];
  const SETS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => NAMES.filter((_, index) => bits & (1 << index)));

  const sound = (points, wanted) =>
    game(
      `rooms: { hall: { exits: { east: { to: isle, voyage: sound } } }, isle: {} }
voyages:
  sound:
    size: [160, 80]
    start: [15, 40]
    finish: [145, 40]
    heading: 90
    wind: { from: 0, steady: true }
    places: [${points.map(([x, y], index) => place(NAMES[index], x, y, NAMES[index]))}]
events: { home: { when: { at: hall }, once: false, do: [${NAMES.map((name) => `{ clear: ${name} }`)}] } }`,
      `at: isle, all: [${NAMES.map((name) => (wanted.includes(name) ? `{ flag: ${name} }` : `{ not: { flag: ${name} } }`))}]`,
    );

  const ordersAmong = (names) => [
    ['autopilot'],
    ...names.flatMap((name) =>
      ordersAmong(names.filter((other) => other !== name)).map((rest) => [`visit ${name}`, ...rest]),
    ),
  ];

  test.each([1, 2, 3, 4, 5, 6])('in waters %i', (waters) => {
    const { below } = dice(Number(process.env.FUZZ_SEED ?? 0) * 100 + waters);
    const points = NAMES.map(() => [50 + below(60), 44 + below(14)]);
    for (const wanted of SETS) {
      const scenario = sound(points, wanted);
      const wins = (orders) =>
        said(scenario, 'east', ...orders).some((reply) => reply.includes('You have won'));
      expect([wanted, rehearsedFindings(scenario).winnable]).toEqual([wanted, ordersAmong(NAMES).some(wins)]);
    }
  });
});

test('hint does not recommend turning back to a quay that a wolf may have reached', () => {
  const scenario = game(
    `rooms:
  hall: { exits: { east: { to: isle, voyage: sound }, west: wood } }
  wood: { exits: { east: hall } }
  isle: { exits: { west: hall } }
items: { sword: { in: hall } }
characters: { wolf: { in: wood, moves: wander } }
events: { bite: { when: { with: wolf, not: { has: sword } }, do: { lose: Eaten. } } }
voyages: { sound: { start: [20, 30], finish: [200, 30], heading: 90, wind: { steady: true } } }`,
    'at: isle, has: sword',
  );
  const [, , hint, ashore] = said(scenario, 'east', 'hint', 'hint', 'abandon');
  expect(ashore).toContain('Eaten.');
  expect(hint).toBe('I am unsure whether you should sail on, which "autopilot" would do for you.');
});
