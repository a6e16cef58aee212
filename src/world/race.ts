import type { Course } from '../sailing/course.js';
import type { ScenarioData } from './scenario.js';
import type { Id } from './story.js';

const SEA = 'sea';

/** A voyage as a game of its own, so that scripts, saves and records treat it like any other. */
export function raceOf(id: Id, course: Course, seed: number): ScenarioData {
  return {
    id: `course ${id}`,
    title: course.title,
    intro: [],
    ending: [],
    pictures: {},
    start: SEA,
    carry: 0,
    rooms: [
      {
        id: SEA,
        name: course.title ?? 'At sea',
        description: [],
        picture: [],
        sides: {},
        exits: [],
        scenery: [],
      },
    ],
    things: [],
    events: [],
    quests: [],
    deadEnds: [],
    verbs: [],
    voyages: [[id, course]],
    race: { voyage: id, seed },
  };
}
