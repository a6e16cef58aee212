import { recite } from '../../rules/conditions.js';
import { follow, isFollowing } from '../../rules/moving.js';
import { wordsOf } from '../../text/words.js';
import { passage } from '../../world/passage.js';
import type { Scenario } from '../../world/scenario.js';
import { type State, withProgress } from '../../world/state.js';
import { assigned, lookUp } from '../../world/table.js';
import { type Character, isCreature, isPortable, The, the } from '../../world/things.js';
import { acted, informed, instead, refused, type Verb, verbOnThing } from '../verb.js';

/** The character's next line that has anything to say, and the state with that line said. */
function nextLine(scenario: Scenario, state: State, { id, says }: Character): [string, State] | undefined {
  const first = lookUp(state.progress.lines, id) ?? 0;
  for (let skipped = 0; skipped < says.length; skipped++) {
    const index = (first + skipped) % says.length;
    const line = recite(scenario, state, says[index] ?? []);
    if (line)
      return [
        line,
        withProgress(state, 'lines', assigned(state.progress.lines, id, (index + 1) % says.length)),
      ];
  }
  return undefined;
}

export const talk = verbOnThing({
  name: 'talk',
  phrasings: [
    'talk|speak|chat [to] <someone>',
    'talk|speak|chat with <someone>',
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
    const { scenario } = world;
    if (thing.kind !== 'character') return refused(`You get no answer from ${the(thing)}.`);
    world.tell((state) => nextLine(scenario, state, thing)?.[0] ?? `${The(thing)} has nothing to say.`);
    world.note((state) => nextLine(scenario, state, thing)?.[1] ?? state);
    if (thing.moves === 'follow' && !isFollowing(world, thing.id)) {
      follow(world, thing.id);
      world.tell(passage('news', `${The(thing)} will follow you.`));
    }
    return acted();
  },
});

export const ask = verbOnThing({
  name: 'ask',
  phrasings: [
    'ask|tell|question <someone> about|for|to <topic>',
    'talk|speak to|with <someone> about <topic>',
    'ask|tell <someone> <topic>',
    'lead|bring|escort <someone> to <topic>',
  ],
  help: { group: 'People', summary: 'Ask someone about a subject.', examples: ['ask the cook about soup'] },
  suits: isCreature,
  reply(scenario, state, thing, { text = '' }) {
    if (thing.kind !== 'character' || thing.topics.length === 0) return instead({ verb: talk, thing });
    const asked = new Set(wordsOf(text).flatMap((word) => [word, word.replace(/s$/, '')]));
    const answer = thing.topics
      .filter(({ about }) => about.some((subject) => wordsOf(subject).every((word) => asked.has(word))))
      .map(({ say }) => recite(scenario, state, say))
      .find(Boolean);
    return informed(answer ?? `${The(thing)} has nothing to say about that. You could just talk.`);
  },
});

export const give: Verb = verbOnThing({
  name: 'give',
  phrasings: [
    'give|offer|show|hand|feed|return|read <item> to <someone>',
    'hold [up] <item> [up] to|before <someone>',
    'give|offer|show|hand|feed <someone> <item>',
    'feed|pay|bribe <someone> with <item>',
  ],
  help: {
    group: 'People',
    summary: 'Offer something you carry to someone.',
    examples: ['give apple to cook'],
  },
  handles: true,
  events: 'instead',
  suits: isCreature,
  infers: true,
  reply(scenario, state, thing, { tool = thing }) {
    if (isCreature(tool) && isPortable(thing)) return instead({ verb: give, thing: tool, tool: thing });
    if (!isPortable(tool)) return refused(`You are not carrying ${the(tool)}.`);
    if (!isCreature(thing)) return refused(`You cannot give things to ${the(thing)}.`);
    const ownWords = thing.kind === 'character' && recite(scenario, state, thing.declines);
    return refused(ownWords || `${The(thing)} does not want ${the(tool)}.`);
  },
});
