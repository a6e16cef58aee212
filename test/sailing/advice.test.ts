import { advice, coaching } from '../../src/sailing/advice.js';
import { fixAt, track } from '../../src/sailing/log.js';
import { hazardAhead, hoistRisk, nextTarget, strain } from '../../src/sailing/lookout.js';
import { applyOrder, forecast, setSail, tick } from '../../src/sailing/voyage.js';
import { after, courseWith, underSail } from './support.js';

function whenGustIsAnnounced(course, sail) {
  let voyage = underSail(course, sail);
  while (!forecast(course, voyage)) voyage = tick(course, voyage);
  return voyage;
}

test.each([
  [{}, 0, 'Stopped: the sail is down. Hoist some sail.'],
  [{ heading: 350 }, 10, 'Stopped: in the no-go zone, too near the wind. Turn left to 315°.'],
  [{ rules: 'classic' }, 10, 'Stopped: the wind is on the beam. Turn right to 135°.'],
  [
    { rules: 'classic', heading: 60, start: [200, 100], finish: [50, 20] },
    20,
    'Sailing backwards, towards 240°',
  ],
  [{ wind: { knots: 1, steady: true } }, 5, 'too little sail'],
  [{ wind: { knots: 0, steady: true } }, 5, 'Becalmed'],
  [{ wind: { knots: 13, steady: true } }, 10, 'this wind will carry 15 m²'],
  [{ wind: { knots: 13, steady: true } }, 20, 'Reef to 15 m² at once'],
  [{ chart: '.#...' }, 20, 'Land 18 m ahead!'],
  [{ heading: 180, start: [100, 100], finish: [100, 20] }, 20, 'The wind is behind'],
])('%j under %i m²: %s', (keys, sail, text) => {
  const course = courseWith(keys);
  expect(advice(course, underSail(course, sail)).text).toContain(text);
});

describe('a boat that sails away from its mark, in a north wind', () => {
  function adviceWith(keys) {
    const course = courseWith({ start: [120, 60], ...keys });
    return advice(course, underSail(course, 20)).text;
  }

  test.each([
    [{ heading: 100, finish: [20, 60] }, 'Sailing away from the finish. Turn right to 270°.'],
    [
      { heading: 260, marks: [{ name: 'the buoy', at: [200, 60] }] },
      'Sailing away from the buoy. Turn left to 90°.',
    ],
    [{ heading: 150, finish: [130, 110] }, 'Sailing away from the finish. Turn left to 50°.'],
    [
      { heading: 180, rules: 'classic', finish: [120, 110] },
      'Sailing away from the finish, which lies upwind.',
    ],
    [
      { heading: 100, marks: [{ name: 'x'.repeat(27), at: [20, 60] }] },
      'Sailing away from the next mark. Turn right to 270°.',
    ],
  ])('is told which way to turn: %j', (keys, text) => {
    expect(adviceWith(keys)).toBe(text);
  });

  test('is left alone where that is the way out of a bay', () => {
    const bay = { finish: [20, 60], chart: '........\n..####..\n..#.....\n..#.....\n..####..\n........' };
    expect(adviceWith({ ...bay, heading: 90 })).toMatch(/^Sailing well/);
  });
});

describe('in a north wind of 10 knots', () => {
  function adviceWith(keys, sail = 20) {
    const course = courseWith({ size: [240, 120], ...keys });
    return advice(course, underSail(course, sail)).text;
  }

  // A rock 20 m square, from 110 to 130 m east and from 40 to 60 m north.
  const chart = ['', '', '', `${'.'.repeat(11)}^^`, '', ''].map((row) => row.padEnd(24, '.')).join('\n');

  test.each([
    [58, 'Rocks 15 m ahead! Turn left to 75°, or lower the sail.'],
    [42, 'Rocks 15 m ahead! Turn right to 105°, or lower the sail.'],
  ])('a boat %i m north is told the shorter way past a rock', (north, text) => {
    expect(adviceWith({ chart, start: [95, north], finish: [220, north], heading: 90 })).toBe(text);
  });

  test('a boat in a foul stream is shown its nearer side', () => {
    const foul = { streams: [{ from: [240, 60], to: [0, 60], width: 40, knots: 4 }], heading: 90 };
    expect(adviceWith({ ...foul, start: [20, 45], finish: [220, 45] })).toMatch(
      /^A 4-knot stream is against you\. Turn right to 1\d\d° to get out of it\.$/,
    );
  });

  test('a boat that a stream sets backwards is not told to turn to the heading that it is on', () => {
    const streams = [{ from: [240, 60], to: [0, 60], width: 200, knots: 4 }];
    expect(adviceWith({ streams, start: [60, 60], finish: [220, 60], heading: 90 }, 5)).toMatch(/^Slow/);
  });

  test('a boat that has tacked away from a rock is not told to tack back into it', () => {
    const beat = { chart, start: [106, 42], finish: [150, 100] };
    expect(adviceWith({ ...beat, heading: 45 })).toMatch(/^Rocks .* Tack/);
    expect(adviceWith({ ...beat, heading: 315 })).not.toContain('Tack');
  });
});

test('an announced gust is safe, a gamble or doom according to the sail', () => {
  const course = courseWith({ wind: { knots: 11, gusts: 15, shifts: 0 } });
  const voyage = whenGustIsAnnounced(course, 15);
  expect(advice(course, voyage).text).toBe(
    'Gust of 11 to 15 knots in 4 s, and 15 m² holds to 13. Reef, or chance it.',
  );
  expect(strain(course, voyage)).toEqual({ now: 0.825, gust: { low: 0.825, high: 1.125 } });
  expect([5, 10, 15, 20].map((sail) => hoistRisk(course, { ...voyage, sail }))).toEqual([
    'safe',
    'gamble',
    'fatal',
    undefined,
  ]);
});

test('more sail is not advised where its speed would carry the boat out of a calm and over', () => {
  // In 4 s, 5 knots stay in the patch's 7-knot heart, which ends 10.5 m on, and 7 knots reach its rim.
  const patches = [{ at: [30, 60], radius: 15, strength: 0.5, drift: 0 }];
  const course = courseWith({ wind: { knots: 14, steady: true }, patches });
  const voyage = underSail(course, 15);
  expect([voyage.speed, hoistRisk(course, voyage)]).toEqual([5, 'doomed']);
});

test('the lookout gives the next mark, and ignores land beyond the finish', () => {
  const course = courseWith({ start: [180, 20], heading: 37, chart: '#\n.\n.\n.' });
  expect(nextTarget(course, setSail(course, 0))).toMatchObject({
    name: 'the finish',
    bearing: 37,
    metres: 50,
  });
  expect(hazardAhead(course, underSail(course, 20))).toBeUndefined();
  const north = applyOrder(course, underSail(course, 20), { kind: 'steer', bearing: 0 });
  expect(hazardAhead(course, north)).toMatchObject({ hazard: 'land', metres: expect.closeTo(70, 0) });
});

test('the coach gives the first line that fits the leg and the situation', () => {
  const course = courseWith({
    marks: [{ at: [60, 60] }],
    coaching: [
      { when: 'no-sail', say: 'Hoist.' },
      { leg: 2, say: 'Home.' },
    ],
  });
  const moments = [setSail(course, 0), underSail(course, 20), after(course, underSail(course, 20), 50)];
  expect(moments.map((voyage) => coaching(course, voyage))).toEqual(['Hoist.', undefined, 'Home.']);
});

test('the track rebuilt from the log passes through every place that the boat did', () => {
  const course = courseWith({ wind: { knots: 12 } });
  const moments = [underSail(course, 10)];
  while (moments.length < 300) {
    moments.push(
      tick(course, applyOrder(course, moments.at(-1), { kind: 'turn', by: moments.length % 9 ? 0 : 7 })),
    );
  }
  const fixes = track(course, moments.at(-1));
  for (const { tick, x, y } of moments)
    expect(fixAt(fixes, tick).at).toEqual([expect.closeTo(x), expect.closeTo(y)]);
  expect(fixAt(fixes, 9999)).toBe(fixes.at(-1));
});
