import { type Counsel, counsel, prospectAt, unexplored } from '../../solver/counsel.js';
import { Effort } from '../../solver/effort.js';
import { turningPoint } from '../../solver/hindsight.js';
import { Puzzle } from '../../solver/puzzle.js';
import { count } from '../../text/english.js';
import { quote } from '../../text/printable.js';
import { isAtSea } from '../../world/state.js';
import { answered, type Command, type CommandContext } from '../command.js';

/** Enough for well under a second, and the same on every machine. */
const STEPS = { ahead: 14_000, back: 12_000 };

const AT_SEA: Counsel = {
  topic: 'at sea',
  hints: [
    'Keep the wind off your bow, and reef before a gust. "look" tells you how things stand.',
    'Type "autopilot", and the boat will sail itself.',
  ],
};

const UNSURE =
  'I cannot see a way forward from here, nor be sure that there is none. "quests" lists what is left.';

interface Confidant {
  readonly puzzle: Puzzle;
  /** The last topic, and how often it has been asked about. */
  asked?: { readonly topic: string; readonly times: number };
  plan?: Counsel['plan'];
}

const confidants = new WeakMap<CommandContext, Confidant>();

function wayBack({ history: { past, present } }: CommandContext, puzzle: Puzzle): string {
  const states = [...past.map(({ state }) => state), present];
  const { winnable, doomed } = turningPoint(puzzle, states, new Effort(STEPS.back));
  const undoing = (index: number) =>
    `${count(past.length - index, 'move')}, to before ${quote(past[index]?.command ?? '')}`;
  if (doomed === 0) return 'No "undo" goes back far enough to help.';
  if (winnable < 0) return `You need to "undo" at least ${undoing(doomed - 1)}, and perhaps more.`;
  if (winnable === doomed - 1) return `You need to "undo" ${undoing(winnable)}.`;
  return `To be sure of a way to win, "undo" ${undoing(winnable)}. Fewer might do.`;
}

function adviceFor(session: CommandContext, { puzzle, plan }: Confidant): Counsel | string {
  const { scenario, state } = session;
  const effort = new Effort(STEPS.ahead);
  const hasQuests = scenario.quests.length > 0;
  if (state.status === 'won') return 'You have won, and need no help. Type "new" to play again.';
  if (state.status === 'lost' && !hasQuests) return 'The game is lost. You can "undo", or start a "new" one.';
  if (state.status === 'lost') return `The game is lost. ${wayBack(session, puzzle)}`;
  const doom = () => `The game can no longer be won. ${wayBack(session, puzzle)}`;
  if (isAtSea(state)) return hasQuests && prospectAt(puzzle, state, effort) === 'doomed' ? doom() : AT_SEA;
  const advice = hasQuests ? counsel(puzzle, state, effort, plan) : unexplored(puzzle, state);
  return advice === 'doomed' ? doom() : (advice ?? UNSURE);
}

export const hint: Command = {
  name: 'hint',
  phrasings: ['hint|hints|clue|stuck'],
  where: 'anywhere',
  help: {
    group: 'The game',
    summary: 'Get a nudge towards the next step. Ask again to be told more plainly.',
    examples: ['hint'],
  },
  run(session) {
    const confidant = confidants.get(session) ?? { puzzle: new Puzzle(session.scenario) };
    confidants.set(session, confidant);
    const advice = adviceFor(session, confidant);
    if (typeof advice === 'string') return answered(advice);
    const { topic, hints, plan } = advice;
    confidant.plan = plan;
    const times = confidant.asked?.topic === topic ? confidant.asked.times + 1 : 1;
    confidant.asked = { topic, times };
    return answered(
      times < hints.length ? `${hints[times - 1]} (Ask again for more.)` : (hints.at(-1) ?? ''),
    );
  },
};
