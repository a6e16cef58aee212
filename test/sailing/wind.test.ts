import fc from 'fast-check';
import { forecastAt, windAt } from '../../src/sailing/wind.js';
import { courseWith } from './support.js';

const climates = fc.record({
  from: fc.nat(360),
  knots: fc.nat(40),
  shifts: fc.nat(18).map((steps) => steps * 5),
});

function forEveryTick(check) {
  fc.assert(
    fc.property(climates, fc.nat(), (wind, seed) => {
      const course = courseWith({ wind });
      for (let tick = 1; tick < 1500; tick++) if (!check(course, seed, tick)) return false;
      return true;
    }),
    { numRuns: 40 },
  );
}

const apart = (one, other) => Math.min(Math.abs(one - other) % 360, 360 - (Math.abs(one - other) % 360));

test('the wind blows whole knots up to 40, and shifts 5° at a time within its bounds', () => {
  forEveryTick((course, seed, tick) => {
    const { from, knots } = windAt(course, seed, tick);
    const shift = apart(from, windAt(course, seed, tick - 1).from);
    const strength = Number.isInteger(knots) && knots >= 0 && knots <= 40;
    return strength && (shift === 0 || shift === 5) && apart(from, course.wind.from) <= course.wind.shifts;
  });
});

test('every rise was announced three seconds before, within the range given', () => {
  forEveryTick((course, seed, tick) => {
    const { knots } = windAt(course, seed, tick);
    if (knots <= windAt(course, seed, tick - 1).knots) return true;
    const told = forecastAt(course, seed, tick - 30);
    return tick >= 30 && told?.startsIn <= 30 && told.low <= knots && knots <= told.high;
  });
});

test('a voyage that names only a direction and a strength starts with them, then gets shifts and gusts', () => {
  const course = courseWith({ wind: { from: 300, knots: 12 } });
  for (let seed = 0; seed < 20; seed++) {
    const winds = Array.from({ length: 1200 }, (_, tick) => windAt(course, seed, tick));
    expect(winds[0]).toEqual({ from: 300, knots: 12 });
    expect(winds.some(({ from }) => from !== 300)).toBe(true);
    expect(winds.some(({ knots }) => knots > 13)).toBe(true);
  }
});

test('a forecast does not give away the strength of its gust', () => {
  const course = courseWith({ wind: { knots: 10, gusts: 14 } });
  const peaks = new Set();
  for (let seed = 0; seed < 50; seed++) {
    expect(forecastAt(course, seed, 150)).toMatchObject({ low: 10, high: 14 });
    peaks.add(Math.max(...Array.from({ length: 200 }, (_, tick) => windAt(course, seed, tick).knots)));
  }
  expect([...peaks].sort()).toEqual([10, 11, 12, 13, 14]);
});

test('no calm lasts a quarter of a minute', () => {
  const course = courseWith({ wind: { knots: 0 } });
  let calm = 0;
  for (let tick = 0; tick < 20_000; tick++) {
    calm = windAt(course, 3, tick).knots === 0 ? calm + 1 : 0;
    if (calm >= 150) break;
  }
  expect(calm).toBeLessThan(150);
});

test('a steady wind never changes', () => {
  const course = courseWith({ wind: { from: 360, knots: 17, steady: true } });
  for (let tick = 0; tick < 1000; tick += 13) {
    expect([windAt(course, 5, tick), forecastAt(course, 5, tick)]).toEqual([
      { from: 0, knots: 17 },
      undefined,
    ]);
  }
});
