import fc from 'fast-check';
import { bestUpwindAngle } from '../../src/sailing/boat.js';
import { turnBetween } from '../../src/sailing/geometry.js';
import { atHelm, HOP } from '../sea/support.js';
import { gameOf, scenarioOf } from '../support/game.js';

const OCEAN = { size: [4000, 4000], start: [2000, 500], finish: [2000, 3900] };
const SHIFTY = { ...OCEAN, wind: { from: 0, knots: 12, shifts: 20 } };
const offWind = ({ voyage }) => turnBetween(voyage.wind.from, voyage.heading);
const waits = (count) => new Array(count).fill('wait 2');

test('"hold" keeps the angle through shifts and changes of sail, until the helm is touched', () => {
  const scenario = scenarioOf(SHIFTY);
  fc.assert(
    fc.property(
      fc.nat(99),
      fc.integer({ min: 45, max: 180 }),
      fc.constantFrom('left 1', 'tack', 'steer 90'),
      (seed, angle, touch) => {
        const game = gameOf(scenario, { seed });
        game.type(`steer ${angle}`, 'hold', 'sail 5');
        expect(new Set(game.replies(...waits(15)).map(offWind))).toEqual(new Set([angle]));
        const headings = game.replies(touch, ...waits(15)).map(({ voyage }) => voyage.heading);
        expect(new Set(headings).size).toBe(1);
      },
    ),
    { numRuns: 8 },
  );
});

test('the best angle upwind is 45°, unless a few degrees more add a whole knot', () => {
  // 10 knots of drive make 8 knots at 45°, and 8.5, which rounds to 9, from 57°: 5.66 against 4.90 to windward.
  expect(bestUpwindAngle(20, 10)).toBe(45);
  // 3 knots of drive make 2.4 at 45°, and 2.5 from 53°: 1.41 against 1.81.
  expect(bestUpwindAngle(10, 6)).toBe(53);
});

test('"beat" never stalls, keeps its side, and lasts through a tack', () => {
  const game = gameOf(scenarioOf({ ...SHIFTY, heading: 300 }), { seed: 3 });
  const isBeating = (side) => (reply) =>
    reply.voyage.speed > 0 && side * offWind(reply) >= 45 && side * offWind(reply) <= 60;
  expect(
    game
      .replies('sail 10', 'beat', ...waits(20))
      .slice(1)
      .every(isBeating(-1)),
  ).toBe(true);
  expect(game.replies('tack', ...waits(20)).every(isBeating(1))).toBe(true);
  expect(gameOf(scenarioOf({ ...HOP, rules: 'classic' })).type('beat').ok).toBe(false);
});

describe('being headed', () => {
  /** Close-hauled on whichever tack the first shift heads, at that very tick. */
  function headed() {
    const probe = gameOf(scenarioOf(SHIFTY));
    let wind;
    let ticks = 0;
    for (; !wind?.from; ticks++) ({ wind } = probe.type('wait 0.1').voyage);
    return {
      ticks,
      course: { ...SHIFTY, heading: wind.from === 5 ? 45 : 315 },
      side: wind.from === 5 ? 'right' : 'left',
    };
  }

  test('is said at once with the way out, and one press of that key frees the boat', () => {
    const { ticks, course, side } = headed();
    const game = atHelm(course);
    game.use('sail-up', 'sail-up');
    game.ticks(ticks);
    expect(game.voyage().speed).toBe(0);
    expect(game.screen().text).toContain(
      `Headed: a shift has stopped you. Turn ${side} to ${side === 'right' ? 50 : 310}°`,
    );
    game.use(side);
    expect([game.voyage().speed, game.script().at(-1)]).toEqual([5, `${side} 5`]);
  });

  test('stops a typed wait, and steering into the wind is not called that', () => {
    const game = gameOf(scenarioOf(headed().course), { attended: true });
    expect(game.type('sail 10', 'wait 60').text).toContain('you have been headed');
    expect(game.type('steer 0').text).toContain('Stopped: in the no-go zone');
  });
});

test('typed sailing says when to tack, and the other tack then fetches the finish', () => {
  const beat = {
    size: [400, 400],
    start: [200, 50],
    finish: [200, 250],
    wind: { from: 0, knots: 10, steady: true },
  };
  const game = gameOf(scenarioOf(beat), { attended: true });
  // 141 m on each tack, less 5 m of the finish's reach, at 8 knots.
  expect(game.type('sail 20', 'steer 45').text).toContain('Tack in about 34 s.');
  expect(game.type('wait 100').text).toMatch(/after 3[23]\.\d s: it is time to tack.*Tack now/s);
  expect(game.type('tack', 'wait 100', 'wait 100').status).toBe('won');
});

test('the time to tack comes before the shore does', () => {
  const narrows = {
    size: [100, 400],
    start: [50, 50],
    finish: [50, 350],
    wind: { from: 0, knots: 10, steady: true },
  };
  const { type } = gameOf(scenarioOf(narrows));
  // 66 m at 8 knots is 16.1 s, less 4 s of warning.
  expect(type('sail 20', 'steer 45').text).toContain('66 m ahead. Tack in about 13 s.');
  expect(type('wait 13')).toMatchObject({ status: 'playing', text: expect.stringMatching(/Tack/) });
});
