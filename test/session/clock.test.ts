import { Clock } from '../../src/session/sea/clock.js';

/** A clock on a machine whose timers each fire late by `lateness(count)` milliseconds. Gives when it ticked. */
function ticksUntil(end, lateness) {
  const ticks = [];
  let now = 0;
  let timer;
  const after = (delay, fire) => {
    timer = { fire, delay };
    return () => {};
  };
  new Clock({ now: () => now, after }, () => ticks.push(now)).run(true);
  while (now + timer.delay <= end) {
    now += timer.delay + lateness(ticks.length);
    timer.fire();
  }
  return ticks;
}

test('late timers do not add up to drift', () => {
  expect(ticksUntil(60_000, (count) => 5 + (count % 7) * 10)).toHaveLength(600);
});

test('a stall is followed by no burst', () => {
  expect(ticksUntil(5600, (count) => (count === 2 ? 5000 : 0))).toEqual([100, 200, 5300, 5400, 5500, 5600]);
});
