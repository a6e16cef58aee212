import { safeWind, TICKS_PER_SECOND } from './boat.js';
import { atEdge, terrainAt } from './chart.js';
import type { Course } from './course.js';
import { position, type Voyage, windNow } from './voyage.js';

/** How a voyage ended and why, in a sentence; undefined while it goes on. */
export function endingText(course: Course, voyage: Voyage): string | undefined {
  const { knots } = windNow(course, voyage);
  switch (voyage.outcome) {
    case 'sailing':
      return undefined;
    case 'arrived':
      return `You arrive in ${voyage.tick / TICKS_PER_SECOND} s.`;
    case 'abandoned':
      return 'You abandon the voyage.';
    case 'capsized': {
      const limit = safeWind(voyage.sail);
      return `Capsized! The wind blew ${knots} knots, and ${voyage.sail} m² of sail holds only to ${limit}.`;
    }
    case 'sunk':
      if (terrainAt(course, position(voyage)) === 'rock') return 'Sunk! You struck a rock.';
      return atEdge(course, position(voyage))
        ? "Sunk! You sailed over the sea's edge."
        : 'Sunk! You ran aground.';
  }
}
