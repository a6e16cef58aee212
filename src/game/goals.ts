import { holds } from '../rules/conditions.js';
import { factsOf } from '../rules/draft.js';
import { recite } from '../rules/prose.js';
import { hasWon, isFailed, isOpen, scoreOf, standingOf } from '../rules/quests.js';
import { done, IN_CHALLENGE, STATUS, STEPS_LEFT } from '../rules/variables.js';
import type { Facts, Narrator, World } from '../rules/world.js';
import { count } from '../text/english.js';
import { type Passage, passage } from '../world/passage.js';
import type { State } from '../world/state.js';
import type { Quest } from '../world/story.js';

export function describeSteps({ stepsLeft }: State): Passage[] {
  return passage('news', stepsLeft === null ? undefined : `You have ${count(stepsLeft, 'step')} left.`);
}

/** "3 of 5 points", in a game that has any. */
export function describeScore(facts: Facts): string | undefined {
  const { points, most } = scoreOf(facts);
  return most > 0 ? `${points} of ${count(most, 'point')}` : undefined;
}

function complete(world: World, quest: Quest): undefined {
  if (!isOpen(world, quest) || !holds(world, quest.done) || (quest.optional && isFailed(world, quest)))
    return;
  world.set(done(quest.id), true);
  const reward = quest.points > 0 ? ` (${count(quest.points, 'point')})` : '';
  world.tell(passage('news', `Quest complete: ${quest.title}${reward}`));
}

/** The quests that this turn has opened, and the optional ones that it has spoilt. */
function describeQuestNews(narrator: Narrator): Passage[] {
  const { scenario, state, before } = narrator;
  const hasProgressed = state.progress.questsDone !== before.progress.questsDone;
  if (!hasProgressed && scenario.requiredQuests.length === scenario.quests.length) return [];
  const then = factsOf(scenario, before);
  const news: Passage[] = [];
  for (const quest of scenario.quests) {
    const standing = standingOf(narrator, quest);
    if (standing === 'done' || standing === undefined || standing === standingOf(then, quest)) continue;
    news.push(
      standing === 'failed'
        ? { kind: 'warning', text: `Quest failed: ${quest.title}` }
        : { kind: 'news', text: `New quest: ${quest.title}` },
    );
  }
  return news;
}

function lose(world: World, cause: string): void {
  if (!world.is(STATUS, 'playing')) return;
  world.set(STATUS, 'lost');
  world.tell(passage('warning', cause));
}

function fail(world: World, quest: Quest): undefined {
  if (isFailed(world, quest)) lose(world, `Quest failed: ${quest.title}`);
}

/** Marks quests done, and the game lost. One round will do, since a quest waits only on those above it. */
export function judge(world: World): void {
  const { quests, requiredQuests } = world.scenario;
  if (quests.length > 0 && !world.is(STATUS, 'lost')) {
    world.rounds(complete, quests).next();
    world.rounds(fail, requiredQuests).next();
  }
  if (world.is(IN_CHALLENGE, true) && !world.atLeast(STEPS_LEFT, 1) && !hasWon(world))
    lose(world, 'You have run out of steps.');
}

function describeLoss(narrator: Narrator): Passage[] {
  const score = describeScore(narrator);
  return passage(
    'warning',
    `You have lost${score ? `, with ${score}` : ''}. You can "undo", "load" a save, or start a "new" game.`,
  );
}

function describeWin(narrator: Narrator): Passage[] {
  const score = describeScore(narrator);
  return [
    ...passage(
      'news',
      `You have won, in ${count(narrator.state.turn, 'turn')}${score ? `, with ${score}` : ''}.`,
    ),
    ...passage('prose', narrator.scenario.amusing.length > 0 ? 'Type "amusing" for some things to try.' : ''),
  ];
}

/** Ends a game that has been won, and says how things stand. */
export function conclude(world: World): void {
  const { pictures, ending } = world.scenario;
  if (world.is(STATUS, 'lost')) world.tell(describeLoss);
  else if (hasWon(world)) {
    // An event that wins has told an ending of its own.
    if (world.is(STATUS, 'playing')) {
      world.set(STATUS, 'won');
      world.tell((narrator) => [
        ...passage('picture', pictures.ending),
        ...passage('prose', recite(narrator, ending)),
      ]);
    }
    world.tell(describeWin);
  } else {
    world.tell(describeQuestNews);
    world.tell(({ state, before }) => (state.stepsLeft === before.stepsLeft ? [] : describeSteps(state)));
  }
}
