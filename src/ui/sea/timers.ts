import type { Timers } from '../../session/sea/clock.js';

export const TIMERS: Timers = {
  now: () => performance.now(),
  after(delay, callback) {
    const timer = setTimeout(callback, delay);
    return () => clearTimeout(timer);
  },
};
