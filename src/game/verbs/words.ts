/** Verbs that take words in place of things, and those that an author's events make do so. */

import { isReady } from '../../rules/conditions.js';
import { factsOf } from '../../rules/draft.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { hasVerb, listenersOfVerb } from '../cues.js';
import { isSlot, partsOf } from '../parser/grammar.js';
import { choiceMeant } from '../questions.js';
import { type Action, informed, instead, type Phrased, type Verb } from '../verb.js';
import { gesture } from './gestures.js';
import { answer, ask, mentions, talk } from './talk.js';

const say: Verb = {
  name: 'say',
  phrasings: ['say|answer|whisper|utter <words>', 'say|whisper <words> to <someone>'],
  events: 'instead',
  reply(scenario, state, { text = '', thing }) {
    const choice = choiceMeant(factsOf(scenario, state), text);
    if (choice) return instead({ verb: answer, text: choice.label });
    if (thing) return instead({ verb: ask, thing, text });
    return informed('To speak with someone, "talk to" them, or "ask" them about something.');
  },
};

/** A way of speaking that is saying, unless an event answers it. */
function manner(name: string, phrasings: string[], alone: string): Verb {
  return {
    name,
    phrasings,
    events: 'instead',
    reply(_scenario, _state, { text, thing }) {
      if (text !== undefined) return instead({ verb: say, text, thing });
      return thing ? instead({ verb: talk, thing }) : informed(alone);
    },
  };
}

export const isNumber: NonNullable<Verb['heeds']> = (_scenario, _state, { text = '' }) =>
  /^"|^[-\d\s.]+$/.test(text);

const type = gesture('type', ['type|input [in] <words>', 'type|input|enter <words> on|in|into <thing>'], {
  alone: 'Nothing happens.',
  toThing: 'You try that on %, and nothing happens.',
});

export const WORD_VERBS: readonly Verb[] = [
  say,
  { ...say, phrasings: ['yes|y'], text: 'yes' },
  { ...say, phrasings: ['no'], text: 'no' },
  manner(
    'reply',
    ['reply|respond', 'reply|respond to <someone>', 'reply|respond <words>', 'reply <words> to <someone>'],
    'Give your words too, as in "reply yes".',
  ),
  manner(
    'announce',
    ['announce', 'announce|proclaim|declare <words>'],
    'You clear your throat. Give your words too, as in "announce dinner".',
  ),
  type,
  { ...type, phrasings: ['enter|dial <words>'], heeds: isNumber },
  gesture('set', ['set|turn|rotate|twist|spin|adjust|tune <thing> to <setting>'], {
    toThing: 'Nothing comes of setting % to that.',
  }),
  {
    ...gesture(
      'consult',
      [
        'consult <thing> about|on <subject>',
        'look|l up <subject> in <thing>',
        'look|l <subject> up in <thing>',
        'read about <subject> in <thing>',
      ],
      { toThing: 'You find nothing about that in %.' },
    ),
    hears: mentions,
  },
  gesture(
    'write',
    [
      'write|scribble',
      'write|scribble <words>',
      'write|scribble <words> on|in <thing>',
      'write|scribble <words> on|in <thing> with|using <item>',
      'write|scribble on|in <thing>',
      'write|scribble on|in <thing> with|using <item>',
    ],
    {
      alone: 'You compose it in your head, and leave it there.',
      toThing: 'You leave % unmarked.',
    },
  ),
];

const takesText = (phrasing: string) =>
  partsOf(phrasing).some((part) => isSlot(part) && part.role === 'text');

/** A verb's phrasings with words in place of a thing, unless it takes words already. */
export function withWordsForThings(verb: Verb): Verb | undefined {
  if (verb.phrasings.some(takesText)) return undefined;
  const phrasings = verb.phrasings.flatMap((phrasing) => {
    const slot = ['<item>', '<thing>', '<door>'].find((each) => phrasing.includes(each));
    return slot ? phrasing.replace(slot, '<words>') : [];
  });
  return phrasings.length === 0
    ? undefined
    : {
        name: verb.name,
        phrasings,
        secret: true,
        events: verb.events,
        reply: () => informed('Nothing happens.'),
      };
}

/** The same verb, for words that an event is ready for, whatever else they might mean. */
export function awaiting(verb: Verb): Verb {
  const heeds = (scenario: Scenario, state: State, action: Action<Phrased>) =>
    listenersOfVerb(scenario, verb.name).some(
      ({ cue, event }) =>
        cue.words !== undefined && hasVerb(cue, action) && isReady(factsOf(scenario, state), event),
    );
  return { ...verb, help: undefined, secret: true, comesFirst: true, heeds };
}
