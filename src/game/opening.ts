import { isOpen, recite } from '../world/conditions.js';
import { type Passage, passage } from '../world/passage.js';
import type { Scenario } from '../world/scenario.js';
import { changed, initialState, isAtSea, type State } from '../world/state.js';
import { castOff } from './crossing.js';
import { glance } from './describe.js';
import { describeSteps } from './goals.js';
import { play, respond } from './turn.js';
import { acted } from './verb.js';
import { lookAtSea } from './verbs/sea.js';

export interface Opening {
  readonly state: State;
  readonly passages: readonly Passage[];
}

export function openGame(scenario: Scenario, seed: number, challenge = false): Opening {
  const state = changed(initialState(scenario, seed), {
    stepsLeft: (challenge && scenario.challenge) || null,
  });
  if (scenario.race) return castOff(scenario, state, scenario.race.voyage, state.room, seed);
  const passages = [
    ...passage('picture', scenario.pictures.title),
    ...passage('title', scenario.title),
    ...passage('prose', recite(scenario, state, scenario.intro)),
    ...scenario.quests.flatMap((quest) =>
      passage('news', isOpen(state, quest) ? `Quest: ${quest.title}` : ''),
    ),
    ...describeSteps(state),
    ...glance(scenario, state),
  ];
  const outcome = respond(scenario, state, acted(state, passages), false);
  return outcome.endless ? { state, passages: [...passages, ...outcome.passages] } : outcome;
}

/** Where the player is, for one who has just loaded a game or undone a move. */
export function bearings(scenario: Scenario, state: State): readonly Passage[] {
  return isAtSea(state) || scenario.race
    ? play(scenario, state, { verb: lookAtSea }).passages
    : glance(scenario, state);
}
