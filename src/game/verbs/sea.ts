import type { Course } from '../../sailing/course.js';
import { give, type Order, tick, type Voyage } from '../../sailing/voyage.js';
import { courseOf } from '../../world/scenario.js';
import { isAtSea } from '../../world/state.js';
import { underWay } from '../crossing.js';
import { report } from '../sea/briefing.js';
import { type Action, informed, refused, type Verb } from '../verb.js';

type Steering = (course: Course, voyage: Voyage, action: Action) => Voyage | undefined;

function seaVerb(name: string, phrasings: string[], steering: Steering): Verb {
  return {
    name,
    phrasings,
    where: 'afloat',
    perform(scenario, state, action) {
      if (!isAtSea(state)) return refused('You are not at sea.');
      const course = courseOf(scenario, state.crossing.course);
      const voyage = steering(course, state.crossing.voyage, action);
      return voyage
        ? underWay(scenario, state, voyage, report(course, voyage))
        : refused('That is no order.');
    },
  };
}

const ordering = (order: (amount: number) => Order): Steering => {
  return (course, voyage, { text = '1' }) =>
    /^\d+$/.test(text) ? give(course, voyage, order(Number(text))) : undefined;
};

export const lookAtSea: Verb = {
  name: 'look',
  phrasings: ['look|l'],
  where: 'afloat',
  perform: (scenario, { crossing }) =>
    crossing
      ? informed(report(courseOf(scenario, crossing.course), crossing.voyage))
      : refused('You are not at sea.'),
};

export const SEA_VERBS: readonly Verb[] = [
  lookAtSea,
  seaVerb(
    'left',
    ['left', 'left <degrees>'],
    ordering((by) => ({ kind: 'turn', by: -by })),
  ),
  seaVerb(
    'right',
    ['right', 'right <degrees>'],
    ordering((by) => ({ kind: 'turn', by })),
  ),
  seaVerb(
    'steer',
    ['steer <bearing>'],
    ordering((bearing) => ({ kind: 'steer', bearing })),
  ),
  seaVerb(
    'tack',
    ['tack'],
    ordering(() => ({ kind: 'tack' })),
  ),
  seaVerb(
    'sail up',
    ['sail up'],
    ordering(() => ({ kind: 'sail-up' })),
  ),
  seaVerb(
    'sail down',
    ['sail down'],
    ordering(() => ({ kind: 'sail-down' })),
  ),
  seaVerb(
    'abandon',
    ['abandon'],
    ordering(() => ({ kind: 'abandon' })),
  ),
  seaVerb('wait', ['wait <seconds>'], (course, start, { text }) => {
    const ticks = Math.round(Number(text) * 10);
    if (!(ticks > 0 && ticks <= 36_000)) return undefined;
    let voyage = start;
    for (let passed = 0; passed < ticks; passed++) voyage = tick(course, voyage);
    return voyage;
  }),
];
