/** A question stands until it is answered or another is asked. It can be answered where its speaker is, or where it was asked. */

import { isPresent, isReady } from '../rules/conditions.js';
import { factsOf } from '../rules/draft.js';
import { QUESTION, QUESTION_ROOM } from '../rules/variables.js';
import { type Facts, HERE, type Narrator, type World } from '../rules/world.js';
import { capitalise, list } from '../text/english.js';
import { plainWords } from '../text/words.js';
import type { Passage } from '../world/passage.js';
import type { DialogueChoice, Event } from '../world/story.js';

export function pose(world: World, { id }: Event): void {
  world.set(QUESTION, id);
  world.set(QUESTION_ROOM, world.scenario.questions.get(id)?.speaker ? null : HERE);
  world.tell(describeChoices);
}

export function withdrawQuestion(world: World): void {
  world.set(QUESTION, null);
  world.set(QUESTION_ROOM, null);
}

/** The answers to the question that the player could answer here, whether or not each is ready. */
export function standingChoices(facts: Facts): readonly DialogueChoice[] {
  const { questions } = facts.scenario;
  const id = questions.size > 0 ? facts.valueAmong(QUESTION, questions) : undefined;
  const question = id === undefined ? undefined : questions.get(id);
  if (!question) return [];
  const isHere = question.speaker ? isPresent(facts, question.speaker.id) : facts.is(QUESTION_ROOM, HERE);
  return (isHere && question.event.choices) || [];
}

const offeredChoices = (facts: Facts) => standingChoices(facts).filter((choice) => isReady(facts, choice));

const SHORT_ANSWERS = new Map([
  ['y', 'yes'],
  ['n', 'no'],
]);

const isYesOrNo = ({ label }: DialogueChoice) => [...SHORT_ANSWERS.values()].includes(plainWords(label));

/** The answer that some words give, by its label or its number. */
export function choiceIn(offered: readonly DialogueChoice[], text: string): DialogueChoice | undefined {
  if (offered.length === 0) return undefined;
  const words = plainWords(text);
  const labelled = (label?: string) => offered.find((choice) => plainWords(choice.label) === label);
  const numbered = /^\d+$/.test(words) ? offered[Number(words) - 1] : undefined;
  return (
    labelled(words) ??
    numbered ??
    labelled(SHORT_ANSWERS.get(words) ?? words.replace(/ (?:please|thanks|thank you)$/, ''))
  );
}

export const choiceMeant = (facts: Facts, text: string) => choiceIn(offeredChoices(facts), text);

export const commandFor = ({ label }: DialogueChoice) => `answer with "${plainWords(label)}"`;

export function describeChoices(facts: Facts): Passage[] {
  const offered = offeredChoices(facts);
  if (offered.length === 0) return [];
  const labels = offered.map(({ label }) => label);
  const text = offered.every(isYesOrNo)
    ? `${capitalise(list(labels.map(plainWords), 'or'))}?`
    : labels.map((label, index) => `${index + 1}. ${label}`).join('\n');
  const choices = offered.map((choice) => ({ label: choice.label, command: commandFor(choice) }));
  return [{ kind: 'news', part: 'question', text, choices }];
}

/** Ends a turn with the answers that the player can give, if they have just been offered or are not what they were. */
export function restateChoices(narrator: Narrator): Passage[] {
  let wereOffered = false;
  narrator.revise((told) => {
    wereOffered ||= told.part === 'question';
    return told.part === 'question' ? [] : [told];
  });
  const [now, then] = [
    describeChoices(narrator),
    describeChoices(factsOf(narrator.scenario, narrator.before)),
  ];
  return narrator.state.status === 'playing' && (wereOffered || now[0]?.text !== then[0]?.text) ? now : [];
}
