import type { Quest } from '../world/story.js';
import { holds } from './conditions.js';
import { done, STATUS } from './variables.js';
import type { Facts } from './world.js';

export function isDone(facts: Facts, quest: Quest): boolean {
  return facts.is(done(quest.id), true);
}

/** Unfinished, and no longer waiting on another quest. */
export function isOpen(facts: Facts, quest: Quest): boolean {
  return !isDone(facts, quest) && quest.after.every((id) => facts.is(done(id), true));
}

export function isFailed(facts: Facts, quest: Quest): boolean {
  return quest.lost !== undefined && !isDone(facts, quest) && holds(facts, quest.lost);
}

export function hasWon(facts: Facts): boolean {
  const { requiredQuests } = facts.scenario;
  if (facts.is(STATUS, 'won')) return true;
  return requiredQuests.length > 0 && facts.every(requiredQuests, (quest) => isDone(facts, quest));
}

export type QuestStanding = 'done' | 'failed' | 'open';

/** How a quest is listed for the player, if it is. */
export function standingOf(facts: Facts, quest: Quest): QuestStanding | undefined {
  if (isDone(facts, quest)) return 'done';
  const isAwaited = !isOpen(facts, quest);
  if (quest.secret || (quest.optional && isAwaited)) return undefined;
  if (isFailed(facts, quest)) return 'failed';
  return isAwaited ? undefined : 'open';
}

export function listedQuests(facts: Facts): { readonly quest: Quest; readonly standing: QuestStanding }[] {
  return facts.scenario.quests.flatMap((quest) => {
    const standing = standingOf(facts, quest);
    return standing ? { quest, standing } : [];
  });
}

/** The quest to remind the player of: the first that they need, or else the first that they might like. */
export function currentQuest(facts: Facts): Quest | undefined {
  const { requiredQuests, quests } = facts.scenario;
  const isListed = (quest: Quest) => standingOf(facts, quest) === 'open';
  return requiredQuests.find(isListed) ?? quests.find(isListed);
}

/** An optional or secret quest is counted only once it is listed. */
export function tallyOf(facts: Facts): { readonly done: number; readonly known: number } {
  const isCounted = (quest: Quest) => !(quest.optional || quest.secret) || standingOf(facts, quest);
  const known = facts.scenario.quests.filter(isCounted);
  return { done: known.filter((quest) => isDone(facts, quest)).length, known: known.length };
}

export function scoreOf(facts: Facts): { readonly points: number; readonly most: number } {
  const sum = (quests: readonly Quest[]) => quests.reduce((total, { points }) => total + points, 0);
  const { quests } = facts.scenario;
  return {
    points: sum(quests.filter((quest) => quest.points > 0 && isDone(facts, quest))),
    most: sum(quests),
  };
}
