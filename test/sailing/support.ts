import { readdirSync } from 'node:fs';
import { applyOrder, setSail, tick } from '../../src/sailing/voyage.js';
import { voyageSchema } from '../../src/scenario/voyage-schema.js';

/** Open water with 180 m to go due east, in a steady 10 knots from the north, unless told otherwise. */
export function courseWith(keys = {}) {
  const wind = { from: 0, knots: 10, steady: true };
  return voyageSchema.parse({
    size: [240, 120],
    start: [30, 60],
    finish: [210, 60],
    heading: 90,
    wind,
    ...keys,
  });
}

export function underSail(course, sail, seed = 0) {
  let voyage = setSail(course, seed);
  while (voyage.sail < sail) voyage = applyOrder(course, voyage, { kind: 'sail-up' });
  return voyage;
}

export function after(course, voyage, ticks) {
  let later = voyage;
  for (let count = 0; count < ticks; count++) later = tick(course, later);
  return later;
}

export const BUNDLED_COURSES = readdirSync('scenarios/courses').map((file) => `scenarios/courses/${file}`);
