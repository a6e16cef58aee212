import { isOpen, recite } from '../rules/conditions.js';
import { Draft } from '../rules/draft.js';
import { type Passage, passage } from '../world/passage.js';
import type { Scenario } from '../world/scenario.js';
import { initialState, isAtSea, type State, withState } from '../world/state.js';
import { describeRoomBriefly } from './describe.js';
import { describeSteps } from './goals.js';
import { play } from './play.js';
import { finishTurn, type Outcome, startVoyage } from './turn.js';
import { lookAtSea } from './verbs/sea.js';

export type Opening = Pick<Outcome, 'state' | 'passages' | 'events' | 'endless'>;

export function openGame(scenario: Scenario, seed: number, challenge = false): Opening {
  const state = withState(initialState(scenario, seed), {
    stepsLeft: (challenge && scenario.challenge) || null,
  });
  const draft = new Draft(scenario, state);
  if (scenario.race) return startVoyage(draft, scenario.race.voyage, state.room, seed);
  const passages = [
    ...passage('picture', scenario.pictures.title),
    ...passage('title', scenario.title),
    ...passage('prose', recite(scenario, state, scenario.intro)),
    ...scenario.quests.flatMap((quest) =>
      passage('news', isOpen(draft, quest) ? `Quest: ${quest.title}` : ''),
    ),
    ...describeSteps(state),
    ...describeRoomBriefly(scenario, state),
  ];
  const outcome = finishTurn(draft, [], false);
  return { ...outcome, passages: [...passages, ...outcome.passages] };
}

/** Where the player is, for one who has just loaded a game or undone a move. */
export function describeLocation(scenario: Scenario, state: State): readonly Passage[] {
  return isAtSea(state) || scenario.race
    ? play(scenario, state, { verb: lookAtSea }).passages
    : describeRoomBriefly(scenario, state);
}
