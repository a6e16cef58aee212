import { RESERVED } from '../../game/parser/reserved.js';
import { factsOf } from '../../rules/draft.js';
import { currentQuest } from '../../rules/quests.js';
import { hasGoal } from '../../solver/goal.js';
import {
  type Advice,
  AT_SEA,
  adviceAbout,
  adviceAtSea,
  adviceFor,
  optionalAdvice,
  unexplored,
} from '../../solver/hint/advice.js';
import { Guide } from '../../solver/hint/guide.js';
import { count } from '../../text/english.js';
import { quote } from '../../text/printable.js';
import { isAtSea, type State } from '../../world/state.js';
import { type Thing, the } from '../../world/things.js';
import { answered, type Command, type CommandContext } from '../command.js';

const UNSURE =
  'I cannot see a way forward from here, nor be sure that there is none. "quests" lists what is left.';

const THINKING = 'I am unsure as yet, and still thinking.';
const MORE = '(Ask again for more.)';
const OPTIONAL = 'For help with an optional quest, say "hint optional".';
const STEPS_LOOKED_BACK = 500;

interface Conversation {
  readonly guide: Guide;
  /** The last topic, the state in which it was asked about, and how many of its hints are used up. The last never is. */
  asked?: { readonly topic: string; readonly state: State; readonly used: number };
  /** The optional quest whose hints were last offered. */
  offered?: string;
}

/** By a session's parser, which lasts as long as its scenario does. */
const conversations = new WeakMap<CommandContext['parser'], Conversation>();

function wayBack({ history }: CommandContext, guide: Guide): string {
  history.recall(STEPS_LOOKED_BACK);
  const { past, present } = history;
  const { winnable, doomed } = guide.turningPoint([...past.map(({ state }) => state), present]);
  const undoing = (index: number) =>
    `${count(past.length - index, 'move')}, to before ${quote(past[index]?.command ?? '')}`;
  if (doomed === 0 && history.hasDistantPast)
    return `To "undo" ${count(past.length, 'move')} would not be enough, and I cannot see further back.`;
  if (doomed === 0) return 'No "undo" goes back far enough to help.';
  if (winnable < 0) return `You need to "undo" at least ${undoing(doomed - 1)}, and perhaps more.`;
  if (winnable === doomed - 1) return `You need to "undo" ${undoing(winnable)}.`;
  return `To be sure of a way to win, "undo" ${undoing(winnable)}. Fewer might do.`;
}

/** While the guide thinks, the author's hints for the quest in hand are better than none. */
function meanwhile({ scenario, state }: CommandContext, { asked }: Conversation): Advice | string {
  const { id: topic = '', hints = [] } = currentQuest(factsOf(scenario, state)) ?? {};
  const used = asked?.topic === topic ? asked.used : 0;
  if (used >= hints.length) return `${THINKING} ${MORE}`;
  return {
    topic,
    hints: [
      ...hints.map((hint) => `${hint} I am still thinking about the rest, and unsure as yet.`),
      THINKING,
    ],
  };
}

function answerTo(session: CommandContext, conversation: Conversation, subject?: Thing): Advice | string {
  const { guide } = conversation;
  const { scenario, state } = session;
  const hasQuests = hasGoal(scenario);
  if (state.status === 'won') return 'You have won, and need no help. Type "new" to play again.';
  if (state.status === 'lost' && !hasQuests) return 'The game is lost. You can "undo", or start a "new" one.';
  if (state.status === 'lost') return `The game is lost. ${wayBack(session, guide)}`;
  if (!hasQuests) return isAtSea(state) ? AT_SEA : unexplored(scenario, state);
  const guidance = guide.guidance(state);
  if (guidance.kind === 'doomed') return `The game can no longer be won. ${wayBack(session, guide)}`;
  if (isAtSea(state)) return adviceAtSea(state, guidance);
  if (guidance.kind === 'thinking' && !subject) return meanwhile(session, conversation);
  if (guidance.kind === 'thinking') return optionalAdvice(scenario, state, subject) ?? `${THINKING} ${MORE}`;
  if (guidance.kind !== 'plan') return UNSURE;
  const { isUnsure } = guidance;
  const advice = subject
    ? adviceAbout(scenario, state, guidance, subject)
    : adviceFor(scenario, state, guidance);
  if (!advice)
    return `${isUnsure ? 'As far as I can see, you need' : 'I can see a way to win in which you need'} do nothing more with ${subject ? the(subject) : 'it'}.`;
  const doubt = `I cannot see all the way to a win${state.stepsLeft === null ? '' : ' in the steps you have left'}, but this is a start.`;
  return isUnsure ? { ...advice, hints: advice.hints.map((hint) => `${doubt} ${hint}`) } : advice;
}

/** A plain hint leads to the win, which is no help to a player who is stuck on something else. */
function offerOfOptional({ scenario, state }: CommandContext, conversation: Conversation): string[] {
  const topic = optionalAdvice(scenario, state)?.topic;
  if (topic === undefined || topic === conversation.offered) return [];
  conversation.offered = topic;
  return [OPTIONAL];
}

export const hint: Command = {
  kind: 'command',
  name: 'hint',
  phrasings: RESERVED.hint,
  where: 'anywhere',
  help: {
    group: 'The game',
    summary: 'Get a nudge towards the next step. Ask again to be told more plainly.',
    examples: ['hint', 'hint about the rug', 'hint optional'],
  },
  run(session, { subject, sense }) {
    const conversation = conversations.get(session.parser) ?? { guide: new Guide(session.scenario) };
    conversations.set(session.parser, conversation);
    const answer =
      sense === 'optional'
        ? (optionalAdvice(session.scenario, session.state) ??
          'I have no hints for any optional quest that is open.')
        : answerTo(session, conversation, subject);
    if (typeof answer === 'string') return answered(answer);
    const { topic, hints, doubt } = answer;
    const { state } = session;
    const asked = conversation.asked?.topic === topic ? conversation.asked : undefined;
    const last = hints.length - 1;
    const next = Math.min(asked?.used ?? 0, last);
    conversation.asked = { topic, state, used: Math.min(next + 1, last) };
    const caveat = doubt !== undefined && asked?.state !== state ? [doubt] : [];
    const offer = subject || sense === 'optional' ? [] : offerOfOptional(session, conversation);
    return answered([hints[next], ...caveat, ...offer, ...(next < last ? [MORE] : [])].join(' '));
  },
};

export const hintAtThing: Command = { ...hint, help: undefined, phrasings: ['hint|hints|clue <known>'] };
