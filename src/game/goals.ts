import { count } from '../text/english.js';
import { holds, isDone, isOpen, recite } from '../world/conditions.js';
import { type Passage, passage } from '../world/passage.js';
import type { Scenario } from '../world/scenario.js';
import { changed, noting, type State } from '../world/state.js';
import { including } from '../world/table.js';

const GAME_LOST = passage('warning', 'You have lost. You can "undo", "load" a save, or start a "new" game.');

interface Verdict {
  readonly state: State;
  readonly passages: readonly Passage[];
}

export function describeSteps({ stepsLeft }: State): Passage[] {
  return passage('news', stepsLeft === null ? undefined : `You have ${count(stepsLeft, 'step')} left.`);
}

function completeQuests(scenario: Scenario, before: State): Verdict {
  let state = before;
  const passages: Passage[] = [];
  // Completing one quest may open another whose condition already holds.
  for (let settled: State | undefined; settled !== state; ) {
    settled = state;
    for (const quest of scenario.quests) {
      if (!isOpen(state, quest) || !holds(scenario, state, quest.done)) continue;
      state = noting(state, 'questsDone', including(state.progress.questsDone, quest.id));
      passages.push(...passage('news', `Quest complete: ${quest.title}`));
    }
  }
  if (state === before) return { state, passages };
  const opened = scenario.quests.filter((quest) => isOpen(state, quest) && !isOpen(before, quest));
  return {
    state,
    passages: passages.concat(opened.flatMap(({ title }) => passage('news', `New quest: ${title}`))),
  };
}

function victory(scenario: Scenario, state: State): Passage[] {
  return [
    ...passage('picture', scenario.pictures.ending),
    ...passage('prose', recite(scenario, state, scenario.ending)),
    ...passage('news', `You have won, in ${count(state.turn, 'turn')}.`),
  ];
}

function causeOfDefeat(scenario: Scenario, state: State): string | undefined {
  const failed = scenario.quests.find(
    (quest) => quest.lost && !isDone(state, quest) && holds(scenario, state, quest.lost),
  );
  if (failed) return `Quest failed: ${failed.title}`;
  return state.stepsLeft === 0 ? 'You have run out of steps.' : undefined;
}

/** Marks quests done, and the game won or lost. */
export function judge(scenario: Scenario, before: State): Verdict {
  if (before.status === 'lost') return { state: before, passages: GAME_LOST };
  const { state, passages } = completeQuests(scenario, before);
  if (scenario.quests.length > 0 && scenario.quests.every((quest) => isDone(state, quest))) {
    return { state: changed(state, { status: 'won' }), passages: [...passages, ...victory(scenario, state)] };
  }
  const cause = causeOfDefeat(scenario, state);
  if (!cause) return { state, passages };
  return {
    state: changed(state, { status: 'lost' }),
    passages: [...passages, ...passage('warning', cause), ...GAME_LOST],
  };
}
