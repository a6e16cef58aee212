import { endingText } from '../../src/sailing/advice.js';
import { after, courseWith, underSail } from './support.js';

test.each([
  [{}, 'You arrive in 33.1 s.'],
  [
    { wind: { knots: 11, steady: true } },
    'Capsized! The wind blew 11 knots, and 20 m² of sail holds only to 10.',
  ],
  [{ chart: '.#.' }, 'Sunk! You ran aground.'],
  [{ chart: '.^.' }, 'Sunk! You struck a rock.'],
  [{ heading: 180 }, "Sunk! You sailed over the sea's edge."],
  [{ heading: 0 }, undefined],
])('%j under full sail: %s', (keys, text) => {
  const course = courseWith(keys);
  expect(endingText(course, after(course, underSail(course, 20), 400))).toBe(text);
});
