import { draw, MAX_SEED } from '../random.js';
import { setSail, type Voyage } from '../sailing/voyage.js';
import { type Passage, passage } from '../world/passage.js';
import type { Id } from '../world/rules.js';
import { courseOf, type Exit, type Scenario } from '../world/scenario.js';
import { type Crossing, changed, type State } from '../world/state.js';
import { glance } from './describe.js';
import { briefing } from './sea/briefing.js';
import { type Attempt, acted, adjusted } from './verb.js';
import { approach, arrive } from './walking.js';

export function castOff(
  scenario: Scenario,
  state: State,
  course: Id,
  to: Id,
  seed: number,
): { state: State; passages: Passage[] } {
  const voyage = setSail(courseOf(scenario, course), seed);
  return {
    state: changed(state, { crossing: { course, to, voyage } }),
    passages: briefing(courseOf(scenario, course), voyage),
  };
}

/** Starts the voyage behind an exit. Each attempt draws its own seed, and so its own wind. */
export function embark(scenario: Scenario, before: State, exit: Exit, course: Id): Attempt {
  const quay = approach(scenario, before, exit);
  const [seed, random] = draw(quay.state.random, MAX_SEED + 1);
  const { state, passages } = castOff(scenario, changed(quay.state, { random }), course, exit.to[0], seed);
  return adjusted(state, [...quay.passages, ...passages]);
}

/** Puts a voyage's latest moment into the game. Its end, whatever that is, passes the voyage's one turn. */
export function underWay(
  scenario: Scenario,
  state: State & { readonly crossing: Crossing },
  voyage: Voyage,
  report: Passage[],
): Attempt {
  const crossing = { ...state.crossing, voyage };
  if (voyage.outcome === 'sailing') return adjusted(changed(state, { crossing }), report);
  const arrived = voyage.outcome === 'arrived';
  if (scenario.race) {
    return {
      ...acted(changed(state, { crossing, status: arrived ? 'won' : 'lost' }), report),
      ended: crossing,
    };
  }
  const ashore = changed(state, { crossing: null });
  if (arrived) return { ...arrive(scenario, ashore, crossing.to, report), ended: crossing };
  const comfort = passage(
    'prose',
    'You are back where you set out, with nothing lost. The wind will be different next time.',
  );
  return { ...acted(ashore, [...report, ...comfort, ...glance(scenario, ashore)]), ended: crossing };
}
