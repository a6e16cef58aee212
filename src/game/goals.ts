import { hasWon, holds, isDone, isOpen, recite } from '../rules/conditions.js';
import { factsOf } from '../rules/draft.js';
import { done, IN_CHALLENGE, STATUS, STEPS_LEFT } from '../rules/variables.js';
import type { World } from '../rules/world.js';
import { count } from '../text/english.js';
import { type Passage, passage } from '../world/passage.js';
import type { Scenario } from '../world/scenario.js';
import type { State } from '../world/state.js';
import type { Quest } from '../world/story.js';

const GAME_LOST = passage('warning', 'You have lost. You can "undo", "load" a save, or start a "new" game.');

export function describeSteps({ stepsLeft }: State): Passage[] {
  return passage('news', stepsLeft === null ? undefined : `You have ${count(stepsLeft, 'step')} left.`);
}

function complete(world: World, quest: Quest): undefined {
  if (!isOpen(world, quest) || !holds(world, quest.done)) return;
  world.set(done(quest.id), true);
  world.tell(passage('news', `Quest complete: ${quest.title}`));
}

function describeNewQuests(scenario: Scenario, state: State, before: State): Passage[] {
  if (state.progress.questsDone === before.progress.questsDone) return [];
  const [now, then] = [factsOf(scenario, state), factsOf(scenario, before)];
  return scenario.quests
    .filter((quest) => isOpen(now, quest) && !isOpen(then, quest))
    .flatMap(({ title }) => passage('news', `New quest: ${title}`));
}

function lose(world: World, cause: string): void {
  if (!world.is(STATUS, 'playing')) return;
  world.set(STATUS, 'lost');
  world.tell(passage('warning', cause));
}

function fail(world: World, quest: Quest): undefined {
  if (quest.lost && !isDone(world, quest) && holds(world, quest.lost))
    lose(world, `Quest failed: ${quest.title}`);
}

/** Marks quests done, and the game lost. One round will do, since a quest waits only on those above it. */
export function judge(world: World): void {
  const { scenario } = world;
  if (scenario.quests.length > 0 && world.is(STATUS, 'playing')) {
    world.rounds(complete, scenario.quests).next();
    world.tell((state, before) => describeNewQuests(scenario, state, before));
    world.rounds(fail, scenario.quests).next();
  }
  if (world.is(IN_CHALLENGE, true) && !world.atLeast(STEPS_LEFT, 1) && !hasWon(world))
    lose(world, 'You have run out of steps.');
}

function win(world: World): void {
  const { scenario } = world;
  world.set(STATUS, 'won');
  world.tell((state) => [
    ...passage('picture', scenario.pictures.ending),
    ...passage('prose', recite(scenario, state, scenario.ending)),
    ...passage('news', `You have won, in ${count(state.turn, 'turn')}.`),
  ]);
}

/** Ends a game that has been won, and says how things stand. */
export function conclude(world: World): void {
  if (world.is(STATUS, 'lost')) world.tell(GAME_LOST);
  else if (hasWon(world)) win(world);
  else world.tell((state, before) => (state.stepsLeft === before.stepsLeft ? [] : describeSteps(state)));
}
