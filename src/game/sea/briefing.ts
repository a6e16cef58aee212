import type { Course } from '../../sailing/course.js';
import { type Voyage, windNow } from '../../sailing/voyage.js';
import { type Passage, passage } from '../../world/passage.js';

export function report(course: Course, voyage: Voyage): Passage[] {
  const wind = windNow(course, voyage);
  const boat = `Heading ${voyage.heading}, sail ${voyage.sail}, speed ${voyage.speed} knots.`;
  return passage('prose', `${boat} Wind ${wind.knots} knots from ${wind.from}. You are ${voyage.outcome}.`);
}

/** What the player is told on setting sail. */
export function briefing(course: Course, voyage: Voyage): Passage[] {
  return [
    ...passage('heading', course.title ?? 'At sea'),
    ...passage('prose', course.description),
    ...report(course, voyage),
  ];
}
