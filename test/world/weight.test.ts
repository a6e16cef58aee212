import fc from 'fast-check';
import { gameOf, scenarioOf } from '../support/game.js';

// In tenths, so that the test's own sums are exact.
const ITEMS = fc.array(
  fc.record({
    weight: fc.constantFrom(0, 1, 1, 2, 3, 10, 20, 20, 35, -10),
    boost: fc.constantFrom(0, 0, 0, 0, 1, 10, 15),
  }),
  { minLength: 2, maxLength: 6 },
);
const MOVES = fc.array(fc.tuple(fc.constantFrom('take', 'take', 'take', 'drop', 'eat'), fc.nat(59)), {
  minLength: 30,
  maxLength: 30,
});

test('leaving negligible weights uncounted never changes what can be taken, dropped or eaten', () => {
  let refusalsBesideUncounted = 0;
  fc.assert(
    fc.property(ITEMS, fc.nat(45), MOVES, (items, carry, moves) => {
      const entries = items.map(({ weight, boost }, n) => [
        `item${n}`,
        { in: 'hall', weight: weight / 10, boost: boost / 10, edible: true },
      ]);
      const scenario = scenarioOf({
        start: 'hall',
        rooms: { hall: {} },
        carry: carry / 10,
        items: Object.fromEntries(entries),
      });
      const game = gameOf(scenario);
      const places = items.map(() => 'floor');
      let spare = carry;
      for (const [verb, pick] of moves) {
        const n = pick % items.length;
        if (places[n] !== (verb === 'take' ? 'floor' : 'hand')) continue;
        const { weight, boost } = items[n];
        const after = spare + { take: -weight, drop: weight, eat: weight + boost }[verb];
        expect(game.type(`${verb} item${n}`).ok).toBe(after >= 0);
        if (after >= 0) [spare, places[n]] = [after, { take: 'hand', drop: 'floor', eat: 'gone' }[verb]];
        else if (scenario.capacity.negligible.size > 0) refusalsBesideUncounted++;
      }
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(refusalsBesideUncounted).toBeGreaterThan(20);
});
