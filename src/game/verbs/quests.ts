import { holds, isDone, isOpen } from '../../rules/conditions.js';
import { factsOf } from '../../rules/draft.js';
import { count } from '../../text/english.js';
import { passage } from '../../world/passage.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { keys } from '../../world/table.js';
import { describeSteps } from '../goals.js';
import { informed, type Verb } from '../verb.js';

function tally(scenario: Scenario, state: State): string {
  const done = scenario.quests.filter((quest) => isDone(factsOf(scenario, state), quest)).length;
  return `${done} of ${count(scenario.quests.length, 'quest')}`;
}

export const quests: Verb = {
  name: 'quests',
  phrasings: ['quests|quest|goals|goal|objectives|tasks|journal'],
  help: {
    group: 'The game',
    summary: 'List what you have done, and what there is to do.',
    examples: ['quests'],
  },
  where: 'anywhere',
  reply(scenario, state) {
    if (scenario.quests.length === 0) return informed('There are no quests here. Explore as you please.');
    const facts = factsOf(scenario, state);
    const lines = scenario.quests.flatMap((quest) => {
      if (isDone(facts, quest)) return `Done: ${quest.title}`;
      if (quest.lost && holds(facts, quest.lost)) return `Failed: ${quest.title}`;
      return isOpen(facts, quest) ? `To do: ${quest.title}` : [];
    });
    return informed([...lines, `You have finished ${tally(scenario, state)}.`].join('\n'));
  },
};

export const score: Verb = {
  name: 'score',
  phrasings: ['score|status|progress'],
  help: { group: 'The game', summary: 'Count your quests, rooms and turns.', examples: ['score'] },
  where: 'anywhere',
  reply(scenario, state) {
    const finished = scenario.quests.length > 0 ? `finished ${tally(scenario, state)} and ` : '';
    const visited = count(keys(state.progress.visited).length, 'room');
    const summary = `In ${count(state.turn, 'turn')} you have ${finished}visited ${visited}.`;
    return informed([...passage('prose', summary), ...describeSteps(state)]);
  },
};
