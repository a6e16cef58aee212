import { memoized } from '../../collections.js';
import { isReady } from '../../rules/conditions.js';
import { follow, isFollowing } from '../../rules/moving.js';
import { applies, markRecited, recite } from '../../rules/prose.js';
import { thingsInReach } from '../../rules/reach.js';
import type { Facts, Narrator } from '../../rules/world.js';
import { list } from '../../text/english.js';
import { plainWords, wordsOf } from '../../text/words.js';
import { type Passage, passage } from '../../world/passage.js';
import { withProgress } from '../../world/state.js';
import { hasConsequences, type Topic } from '../../world/story.js';
import { assigned, contains, lookUp } from '../../world/table.js';
import { bareName, type Character, isCreature, isPortable, The, the } from '../../world/things.js';
import { answerWith } from '../events.js';
import { describeChoices, standingChoices, withdrawQuestion } from '../questions.js';
import { acted, informed, instead, refused, type Verb, verbOnThing } from '../verb.js';

/** The character's next line that has anything to say. Saying it moves them on to the one after. */
function nextLine(narrator: Narrator, { id, says }: Character): string | undefined {
  const first = lookUp(narrator.state.progress.lines, id) ?? 0;
  for (let skipped = 0; skipped < says.length; skipped++) {
    const index = (first + skipped) % says.length;
    const line = recite(narrator, says[index] ?? []);
    if (!line) continue;
    narrator.note((state) =>
      withProgress(state, 'lines', assigned(state.progress.lines, id, (index + 1) % says.length)),
    );
    return line;
  }
  return undefined;
}

const canAnswer = (facts: Facts, topic: Topic) =>
  isReady(facts, topic) && (hasConsequences(topic) || applies(facts, topic.say));

/** The question that awaits an answer, or else the topics that the player has yet to raise with someone. */
function describeOpenings(narrator: Narrator, character: Character): Passage[] {
  const question = describeChoices(narrator);
  if (question.length > 0) return question;
  const choices = character.topics.flatMap((topic) => {
    const { id, suggestion: label, about } = topic;
    if (label === undefined || contains(narrator.state.progress.recited, id) || !canAnswer(narrator, topic))
      return [];
    return { label, command: `ask ${bareName(character)} about "${plainWords(about[0] ?? label)}"` };
  });
  const subjects = list([...new Set(choices.map(({ label }) => label))], 'or');
  return subjects
    ? [{ kind: 'news', text: `You could ask ${the(character)} about ${subjects}.`, choices }]
    : [];
}

export const talk = verbOnThing({
  name: 'talk',
  phrasings: [
    'talk|speak|chat to|with <someone>',
    'talk|speak|chat <someone>',
    'ask|greet|hello|hi <someone>',
    'say hello|hi to <someone>',
    'shake hands with <someone>',
  ],
  help: {
    group: 'People',
    summary: 'Hear what someone has to say. Talk again to hear more.',
    examples: ['talk to the cook', 'talk'],
  },
  events: 'instead',
  suits: isCreature,
  infers: true,
  perform(world, thing) {
    if (thing.kind !== 'character') return refused(`You get no answer from ${the(thing)}.`);
    world.tell((narrator) => nextLine(narrator, thing) ?? `${The(thing)} has nothing to say.`);
    if (thing.moves === 'follow' && !isFollowing(world, thing.id)) {
      follow(world, thing.id);
      world.tell(passage('news', `${The(thing)} will follow you.`));
    }
    world.tell((narrator) => describeOpenings(narrator, thing));
    return acted();
  },
});

// Each question is held against every subject, and a prover asks them all.
const wordsIn = memoized(1_000_000, wordsOf);

/** Whether every word of a subject is among those typed, perhaps in the plural. */
export function mentions(typed: string, subject: string): boolean {
  const words = wordsIn(typed);
  return wordsIn(subject).every(
    (word) => words.includes(word) || (!word.endsWith('s') && words.includes(`${word}s`)),
  );
}

const deflection = (narrator: Narrator, character: Character) =>
  recite(narrator, character.deflects) ||
  `${The(character)} has nothing to say about that. You could just talk.`;

export const ask = verbOnThing({
  name: 'ask',
  phrasings: [
    'ask|tell|question <someone> about|for|to <topic>',
    'talk|speak to|with <someone> about <topic>',
    'ask|tell <someone> <topic>',
    'lead|bring|escort <someone> to <topic>',
  ],
  help: {
    group: 'People',
    summary: 'Ask or tell someone about a subject. "topics" may suggest some.',
    examples: ['ask the cook about soup'],
  },
  events: 'instead',
  suits: isCreature,
  hears: mentions,
  perform(world, thing, { text = '' }) {
    if (thing.kind !== 'character' || (thing.topics.length === 0 && thing.deflects.length === 0))
      return undefined;
    const topic = thing.topics.find(
      (each) =>
        each.about.some((subject) => mentions(text, subject)) && world.step(() => canAnswer(world, each)),
    );
    if (topic?.suggestion !== undefined) markRecited(world, topic.id, 1);
    const deed = topic && hasConsequences(topic) ? answerWith(world, topic) : undefined;
    if (!deed) world.tell((narrator) => recite(narrator, topic?.say ?? []) || deflection(narrator, thing));
    // The suggestions are given again only if they may have changed, or if the player has drawn a blank.
    const isAside = topic !== undefined && topic.suggestion === undefined && !deed;
    if (!topic?.choices)
      world.tell((narrator) => (isAside ? describeChoices(narrator) : describeOpenings(narrator, thing)));
    return deed ?? informed('');
  },
  reply: (_scenario, _state, thing) => instead({ verb: talk, thing }),
});

export const askAnyone: Verb = {
  name: 'ask',
  phrasings: ['ask|talk about|for <topic>'],
  reply(scenario, state, { text }) {
    const [thing, another] = thingsInReach(scenario, state).filter(({ kind }) => kind === 'character');
    if (thing && !another) return instead({ verb: ask, thing, text });
    return refused(
      thing ? `Say whom too, as in "ask ${bareName(thing)} about ${text}".` : 'There is nobody here to ask.',
    );
  },
};

export const topics: Verb = {
  name: 'topics',
  phrasings: ['topics'],
  reply(scenario, state) {
    const company = thingsInReach(scenario, state).filter((thing) => thing.kind === 'character');
    return informed((narrator) => {
      const question = describeChoices(narrator);
      const openings =
        question.length > 0 ? question : company.flatMap((each) => describeOpenings(narrator, each));
      if (openings.length > 0) return openings;
      return company.length > 0
        ? 'No subject suggests itself, but you can ask about anything.'
        : 'There is nobody here to ask.';
    });
  },
};

/** The parser puts an answer that is typed alone, as a number or its words, into this form. */
export const answer: Verb = {
  name: 'answer',
  phrasings: ['answer with <choice>'],
  secret: true,
  perform(world, { text = '' }) {
    const words = plainWords(text.replace(/^"(.*)"$/, '$1'));
    const choice = standingChoices(world).find(({ label }) => plainWords(label) === words);
    if (!choice || !isReady(world, choice)) return undefined;
    withdrawQuestion(world);
    return answerWith(world, choice);
  },
  reply: () => refused('That is not one of the answers.'),
};

export const give: Verb = verbOnThing({
  name: 'give',
  phrasings: ['give|offer|hand <item> to <someone>', 'give|offer|hand <someone> <item>'],
  help: {
    group: 'People',
    summary: 'Offer something you carry to someone.',
    examples: ['give apple to cook'],
  },
  handles: true,
  events: 'instead',
  suits: isCreature,
  infers: true,
  reply(_scenario, _state, thing, { tool = thing }) {
    if (isCreature(tool) && isPortable(thing)) return instead({ verb: give, thing: tool, tool: thing });
    if (!isPortable(tool)) return refused(`You are not carrying ${the(tool)}.`);
    if (!isCreature(thing)) return refused(`You cannot give things to ${the(thing)}.`);
    const declines = thing.kind === 'character' ? thing.declines : [];
    return refused((narrator) => recite(narrator, declines) || `${The(thing)} does not want ${the(tool)}.`);
  },
});

/** Words that mean giving only when they say to whom. */
export const present: Verb = {
  ...give,
  phrasings: [
    'feed|pay|bribe <someone> with <item>',
    'show|feed|return|read <item> to <someone>',
    'hold [up] <item> [up] to|before <someone>',
    'show|feed <someone> <item>',
  ],
  help: undefined,
  infers: false,
};
