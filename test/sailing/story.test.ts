import { stringify } from 'yaml';
import { rehearsedFindings } from '../../src/cli/check.js';
import { asJson } from '../../src/cli/check-report.js';
import { readScenario } from '../../src/scenario/read.js';
import { plainText } from '../../src/world/passage.js';
import { atHelm, FULL_SAIL, ferry, HOP } from '../sea/support.js';
import { gameOf, scenarioOf } from '../support/game.js';

/** 98 m to sail east, which takes 19.1 s at 10 knots. */
const CROSSING = { ...HOP, finish: [210, 95] };
const RAFT = { name: 'the raft', at: [150, 50], sets: 'rescued', say: 'You haul her aboard.' };

const story = (voyage, more = {}) => ({
  ...ferry({ ...CROSSING, ...voyage }),
  items: { anvil: { in: 'quay' } },
  ...more,
});
const playing = (...parts) => gameOf(scenarioOf(story(...parts)));

test('a remark is made once, at its moment, if its condition holds', () => {
  const remarks = [
    { say: 'A gull.' },
    { after: 8, when: { has: 'anvil' }, say: 'The anvil shifts.' },
    { after: 8, when: { not: { has: 'anvil' } }, say: 'Light as a feather.' },
    { leg: 2, say: 'Homeward.' },
  ];
  const game = playing({ remarks, marks: [{ at: [180, 95] }] });
  game.type('take anvil', 'east', 'sail 20');
  const heard = ['wait 4.9', 'wait 0.1', 'wait 4', 'wait 1', 'autopilot'].map(
    (order) =>
      game
        .type(order)
        .text.match(/A gull|anvil shifts|feather|Homeward/g)
        ?.join() ?? '',
  );
  expect(heard).toEqual(['', 'A gull', 'anvil shifts', '', 'Homeward']);
});

test('the live view shows a long remark a line at a time, and the story keeps it', () => {
  const say = `${'Row, '.repeat(16)}your boat.`;
  const game = atHelm(story({ remarks: [{ after: 1, say }] }), { commands: ['east'] });
  game.ticks(10);
  expect(game.controller.scene.notice.text).toMatch(/^Row, .*Row,$/);
  game.ticks(40);
  expect(game.controller.scene.notice.text).toBe('Row, your boat.');
  game.use('abandon');
  expect(plainText(game.controller.passagesOnLeaving)).toMatch(/your boat\.\nYou abandon/);
});

test.each([
  ['autopilot', 'Dry land. With an anvil.'],
  ['steer 180. sail 20. wait 60', 'Crunch.'],
  ['abandon', 'with nothing lost'],
])('"%s" ends in its own words', (orders, words) => {
  const endings = {
    arrived: ['Dry land.', { when: { has: 'anvil' }, text: 'With an anvil.' }],
    sunk: 'Crunch.',
    capsized: 'Splash.',
  };
  expect(playing({ endings }).type('take anvil', 'east', orders).text).toContain(words);
});

test('a load slows the boat and lowers its limit, only while its condition holds', () => {
  const load = { when: { has: 'anvil' }, speed: 0.6, capsize: 150 };
  const game = playing({ load, endings: { capsized: 'Splash.' } });
  expect(game.type('east', 'sail 20', 'wait 1').voyage).toMatchObject({ outcome: 'sailing', speed: 10 });
  expect(game.type('abandon', 'take anvil', 'east').text).toContain('60% of her speed and capsizes past 150');
  expect(game.type('sail 15', 'wait 1').voyage.speed).toBe(5);
  expect(game.type('sail 20', 'wait 1').text).toMatch(/20 m² of sail holds only to 7.*Splash/s);
  expect(game.type('east', 'autopilot').room).toBe('island');
});

describe('a place', () => {
  const thanked = { events: { thanks: { when: { flag: 'rescued' }, say: 'She thanks you.' } } };

  test.each(['steer for the raft. sail 20. wait 13', 'autopilot to raft'])(
    'is reached by "%s", and its flag outlasts the voyage',
    (orders) => {
      const game = playing({ places: [RAFT] }, thanked);
      expect(game.type('east').text).toContain('The raft bears 133°, 66 m off.');
      expect(game.type(orders).text).toMatch(/You reach the raft\..*You haul her aboard\./s);
      expect(game.type('autopilot to raft').text).toBe('You have called at the raft already.');
      expect(game.type('abandon').text).toContain('She thanks you.');
    },
  );

  test('can load the boat at the very tick, live, replayed and saved alike', () => {
    const source = story({ places: [RAFT], load: { when: { flag: 'rescued' }, capsize: 100 } });
    const game = atHelm(source, { commands: ['east'] });
    game.use('hard-right', 'hard-right', 'hard-right', ...FULL_SAIL);
    game.ticks(140);
    expect(game.voyage()).toMatchObject({ outcome: 'sailing', sail: 10, speed: 5 });
    const replay = gameOf(game.scenario);
    replay.type(...game.script().slice(1), 'save here', 'abandon', 'load here');
    expect(replay.session.state.crossing.voyage).toEqual(game.voyage());
  });

  test('is one key away under the autopilot', () => {
    const game = atHelm(story({ places: [RAFT] }, thanked), { commands: ['east'] });
    expect(game.screen().text).toMatch(/\?.*raft/s);
    game.use('autopilot', 'visit', 'finish', 'leave');
    expect(plainText(game.controller.passagesOnLeaving)).toMatch(/haul her.*You arrive.*thanks you/s);
  });
});

describe('check and hint', () => {
  const check = (source) => JSON.parse(asJson(rehearsedFindings(scenarioOf(source))));
  const rescue = (voyage) =>
    story(
      { places: [RAFT], ...voyage },
      { quests: [{ title: 'Rescue', done: { at: 'island', flag: 'rescued' } }] },
    );

  test('call at a place that the win needs, and find that sailing past it is a dead end', () => {
    const { walkthrough, deadEnd } = check(rescue());
    expect(gameOf(scenarioOf(rescue())).type(...walkthrough).status).toBe('won');
    expect(walkthrough).toContain('autopilot to the raft');
    expect(deadEnd).toEqual(['go east', 'autopilot']);
    const hints = gameOf(scenarioOf(rescue())).replies('hint', 'hint');
    expect(hints.map(({ text }) => text).join()).toMatch(/call at the raft.*autopilot to the raft/s);
  });

  test.each([
    "St. Anne's Rock",
    'the Hen and Chickens',
    'Now, and Then',
    'then or now',
    'Stop and Look',
    'north',
    '灯台 #2',
  ])('can call at %s', (name) => {
    const source = rescue({ places: [{ ...RAFT, name }] });
    expect(gameOf(scenarioOf(source)).type(...check(source).walkthrough).status).toBe('won');
  });

  test('at sea, send the boat on only by a way that still wins', () => {
    const plainest = (source, ...commands) =>
      gameOf(scenarioOf(source)).type(...commands, 'hint', 'hint').text;
    expect(plainest(rescue(), 'east')).toBe('Type "autopilot to the raft. autopilot".');
    expect(plainest(rescue(), 'east', 'autopilot to raft')).toMatch(/^Type "autopilot", and/);
    const delivery = story({}, { quests: [{ title: 'Deliver', done: { at: 'island', has: 'anvil' } }] });
    expect(plainest(delivery, 'east')).toContain('begins with "abandon"');
    expect(plainest(delivery, 'take anvil', 'east')).toMatch(/^Type "autopilot", and/);
  });

  test('know that a place can spoil the game, even if the boat then turns back', () => {
    const quests = [{ title: 'Pass by', done: { at: 'island', not: { flag: 'rescued' } } }];
    const { winnable, deadEnd } = check(story({ places: [RAFT] }, { quests }));
    expect([winnable, deadEnd[1]]).toEqual([true, 'autopilot to the raft']);
  });

  test('count on no place that is out of reach, and on no way past one that lies across the course', () => {
    const walled = check(
      rescue({
        chart: '...\n...\n###\n...',
        places: [{ ...RAFT, at: [150, 20] }],
        start: [102, 120],
        finish: [210, 120],
      }),
    );
    expect(walled).toMatchObject({
      winnable: false,
      warnings: expect.arrayContaining([expect.stringContaining('out of reach')]),
    });
    const across = check(rescue({ places: [{ ...RAFT, at: [150, 95] }] }));
    expect(across).toMatchObject({
      winnable: true,
      warnings: expect.arrayContaining([expect.stringContaining('on the direct way')]),
    });
  });

  test('know that a load can make a voyage impassable', () => {
    // At 3 knots the laden boat cannot stem a stream of 4.
    const voyage = {
      load: { when: { has: 'anvil' }, speed: 0.3 },
      streams: [{ from: [200, 95], to: [0, 95], width: 400, knots: 4 }],
    };
    const carrying = (done) => check(story(voyage, { quests: [{ title: 'Cross', done }] }));
    expect(carrying({ at: 'island' }).winnable).toBe(true);
    expect(carrying({ at: 'island', has: 'anvil' })).toMatchObject({
      winnable: false,
      warnings: expect.arrayContaining([expect.stringContaining('impassable with its load')]),
    });
  });
});

test.each([
  [{ places: [{ ...RAFT, at: [999, 5] }] }, 'place 1, at [999, 5], is off the chart'],
  [{ places: [RAFT, { ...RAFT, name: 'Raft' }] }, 'another place has this name'],
  [{ places: [{ ...RAFT, name: 'And Then?' }] }, 'an order could not name this place'],
  [{ remarks: [{ leg: 2, say: 'Hm.' }] }, 'there is no leg 2'],
  [{ remarks: [{ when: { has: 'anvl' }, say: 'Hm.' }] }, 'anvil'],
  [{ load: { speed: 0 } }, '0.3'],
  [{ endings: { sank: 'Hm.' } }, 'sunk'],
])('%j is one located fault', (voyage, message) => {
  expect(readScenario(stringify(story(voyage))).faults).toMatchObject([
    { line: expect.any(Number), message: expect.stringContaining(message) },
  ]);
});
