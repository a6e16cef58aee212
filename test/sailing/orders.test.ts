import { orderText } from '../../src/sailing/voyage.js';
import { gameOf, scenarioOf } from '../support/game.js';

const OPEN_WATER = {
  start: [30, 60],
  finish: [210, 60],
  heading: 90,
  wind: { from: 0, knots: 10, steady: true },
};
const GUSTY = { wind: { from: 0, knots: 10, gusts: 14, shifts: 0 } };

const race = (keys = {}, settings = {}) => gameOf(scenarioOf({ ...OPEN_WATER, ...keys }), settings);

test.each([
  ['left', 89],
  ['right', 91],
  ['LEFT 100', 350],
  ['port 15', 75],
  ['turn to starboard by 20 degrees', 110],
  ['steer left 5', 85],
  ['steer 045°', 45],
  ['steer 360', 0],
  ['steer north', 0],
  ['head south west', 225],
  ['nw', 315],
  ['left 30. steer for the finish', 90],
  ['left 30. sail to the finish', 90],
  ['turn left to 80', 80],
  ['tack', 270],
  ['go about', 270],
  [orderText({ kind: 'turn', by: -15 }), 75],
  [orderText({ kind: 'steer', bearing: 7 }), 7],
])('"%s" from 90° gives %i°, and takes no time', (order, heading) => {
  expect(race().type(order)).toMatchObject({ ok: true, voyage: { heading, tick: 0 } });
});

test.each([
  ['sail up', 15],
  ['hoist the sail', 15],
  ['sail down', 5],
  ['reef', 5],
  ['sail 20', 20],
  ['reef to 5 m²', 5],
  ['heave to', 0],
])('"%s" from 10 m² gives %i m²', (order, sail) => {
  expect(race().type('sail 10', order)).toMatchObject({ ok: true, voyage: { sail } });
});

test.each([
  ['wait', 10],
  ['wait 0.3', 3],
  ['wait .5', 5],
  ['wait 2.26', 23],
  ['wait for 3 seconds', 30],
])('"%s" lets %i ticks pass', (order, tick) => {
  expect(race().type(order).voyage.tick).toBe(tick);
});

test.each([
  'steer west-ish',
  'steer 361',
  'steer -10',
  'steer up',
  'steer',
  'left 1.5',
  'right 0x10',
  'wait -1',
  'wait 0',
  'wait 1e99',
  'wait 86401',
  'wait NaN',
  'wait Infinity',
  'sail 7',
  'sail down',
])('"%s" is refused, and changes nothing', (order) => {
  const game = race();
  expect(game.type(order)).toMatchObject({ ok: false, voyage: game.opening.voyage });
});

test('a script waits its full time, into a gust or on to the shore', () => {
  expect(race(GUSTY).type('sail 20', 'wait 60').voyage.outcome).toBe('capsized');
  expect(race({ chart: '.#.' }).type('sail 20', 'wait 60').voyage.outcome).toBe('sunk');
});

test.each([
  [GUSTY, /a gust is coming[\s\S]*Gust of 10 to 14 knots in 4 s/],
  [{ chart: '.#.' }, /running into danger[\s\S]*Land 2\d m ahead/],
  [{ marks: [{ name: 'the perch', at: [90, 60] }] }, /after 9.8 s[\s\S]*You round the perch/],
  [{ finish: [100, 100] }, /no longer nearing/],
])("a player's wait stops early for %j, and the chain with it", (keys, text) => {
  const game = race(keys, { attended: true });
  expect(game.type('sail 20. wait 60. abandon')).toMatchObject({
    text: expect.stringMatching(text),
    voyage: { outcome: 'sailing' },
  });
});

test('a player who sails on towards land is stopped once more before it', () => {
  const game = race({ chart: '.#.' }, { attended: true });
  expect(game.type('sail 20', 'wait 60', 'wait 60').text).toMatch(/about to strike[\s\S]*Land 5 m ahead/);
});

test('the report gives a way upwind, backwards and round land', () => {
  expect(race({ wind: { from: 80, steady: true } }).opening.text).toContain(
    'steer 130°, or 30° on the other tack',
  );
  expect(race({ rules: 'classic', wind: { from: 330 } }).opening.text).toContain(
    'Steer 270° to go there backwards',
  );
  expect(race({ chart: '...\n.#.\n.#.' }).opening.text).toMatch(
    /behind land. The way round is 6\d° for 5\d m/,
  );
});

test('the log lists its entries and sums them up', () => {
  expect(race().type('sail up', 'wait 10', 'tack', 'wait 5', 'log').text.split('\n')).toEqual([
    '0.0 s: heading 90°, 0 knots',
    '0.0 s: heading 90°, 3 knots',
    '10.0 s: heading 270°, 3 knots',
    'Covered 23.2 m in 15 s; now 7.7 m from the start in a straight line.',
  ]);
});

test('a race sailed by hand ends with its par', () => {
  const reply = race().type('wait 1', 'sail 20', 'wait 60');
  expect(reply).toMatchObject({ status: 'won', text: expect.stringMatching(/34.1 s[\s\S]*Par is 33.1 s/) });
});

test('the autopilot arrives, or hands back the helm', () => {
  expect(race(GUSTY).type('autopilot')).toMatchObject({ status: 'won', voyage: { outcome: 'arrived' } });
  expect(race({ chart: '.#.' }).type('autopilot')).toMatchObject({
    ok: false,
    text: expect.stringContaining('no way'),
    voyage: { outcome: 'sailing', tick: 0 },
  });
});

test('ashore, words shared with the boat keep their own meaning', () => {
  const game = gameOf(scenarioOf({ start: 'quay', rooms: { quay: {} } }));
  for (const command of ['x chart', 'drop anchor', 'go to finish'])
    expect(game.type(command).text).not.toContain('boat');
  expect(game.type('tack')).toMatchObject({ ok: false, text: expect.stringContaining('not at sea') });
});

test('a mark can be steered for by its name, and asked after', () => {
  const marks = [{ name: 'the bell buoy', at: [OPEN_WATER.start[0], OPEN_WATER.start[1] + 30] }];
  expect(race({ marks }).type('steer to bell buoy').voyage.heading).toBe(0);
  expect(race({ marks }).type('where is the buoy').text).toContain('bears 0°');
});

test('"full sail" hoists it all', () => {
  expect(race().type('full sail').voyage.sail).toBe(20);
});
