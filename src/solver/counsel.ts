/** What a player should do next, from the gentlest way of saying it to the plainest. */
import { list } from '../text/english.js';
import { isDone, isOpen } from '../world/conditions.js';
import { listedExits } from '../world/exits.js';
import { roomOf } from '../world/scenario.js';
import type { State } from '../world/state.js';
import { contains } from '../world/table.js';
import { isPortable, the } from '../world/things.js';
import type { Effort } from './effort.js';
import { planFor, resumed, startOn } from './leads.js';
import { exitTakenBy } from './moves.js';
import { Player } from './player.js';
import { inAuthorsWords } from './polish.js';
import { isWin, type Prospect, prospectFrom } from './prospect.js';
import type { Puzzle } from './puzzle.js';
import { routesFrom } from './routes.js';
import { type Move, movesOf, type Script } from './script.js';
import { spoken } from './wording.js';

export interface Counsel {
  /** It stays the same for as long as the player is stuck on the same thing. */
  readonly topic: string;
  readonly hints: readonly string[];
  /** What the next counsel should carry on with. */
  readonly plan?: Script;
}

/** What each way of looking for a win may spend. */
const STEPS = 4000;
const LONGEST_DIRECTIONS = 8;

const isJourney = ({ action }: Move) => action.verb.name === 'go';

function directions({ original }: Puzzle, walk: readonly Move[]): string {
  const exits = walk.map(({ before, action }) => exitTakenBy(original, before.state, action));
  const leap = exits.findIndex((exit) => exit?.transporter);
  const told = exits.slice(0, Math.min(leap < 0 ? Infinity : leap + 1, LONGEST_DIRECTIONS));
  const ways = told
    .map((exit) => `${exit?.direction}${exit?.voyage === undefined ? '' : ' (by boat)'}`)
    .join(', ');
  if (told.at(-1)?.transporter) return `go ${ways}, and trust to luck`;
  return `go ${ways}${told.length < exits.length ? ', and ask again' : ''}`;
}

/** A plan may walk up to a door before it turns back for the key. The player need not. */
function withoutLoops(puzzle: Puzzle, moves: readonly Move[]): Move[] {
  const origins = moves.map(({ before }) => puzzle.fingerprint(before.state));
  const direct: Move[] = [];
  for (let index = 0; index < moves.length; index++) {
    index = origins.lastIndexOf(origins[index] ?? '');
    direct.push(...moves.slice(index, index + 1));
  }
  return direct;
}

/** The next deed of a plan, with the walk that leads up to it. */
function nextStep(player: Player, start: State, moves: readonly Move[]): Counsel {
  const { puzzle } = player;
  const isMilestone = ({ before, after, events }: Move) =>
    after.progress.questsDone !== before.state.progress.questsDone ||
    events.some((event) => puzzle.relevance.events.has(event));
  const index = moves.findIndex((move) => !isJourney(move) || isMilestone(move));
  const leg = withoutLoops(puzzle, moves.slice(0, index < 0 ? undefined : index + 1));
  const [deed] = leg.filter((move) => !isJourney(move)).map((move) => inAuthorsWords(player, move));
  const walk = leg.filter(isJourney);
  const room = roomOf(puzzle.original, walk.at(-1)?.after.room ?? start.room);
  const topic = `${room.id} ${deed ? spoken(deed) : ''}`;
  if (walk.length === 0 && deed) {
    const { thing, verb } = deed;
    const use =
      verb.name === 'take' && thing && isPortable(thing) ? 'could be useful' : 'deserves your attention';
    const nudge = thing
      ? `Before you move on, ${the(thing)} ${use}.`
      : 'There is something to do right here.';
    return { topic, hints: [nudge, `Type "${spoken(deed)}".`] };
  }
  const nudge = contains(start.progress.visited, room.id)
    ? `You have unfinished business in ${room.name}.`
    : `There is somewhere you have yet to see. Try going ${walk[0]?.action.direction}.`;
  const way = `Make for ${room.name}: ${directions(puzzle, walk)}.`;
  return { topic, hints: [nudge, deed ? `${way} There, "${spoken(deed)}".` : way] };
}

function counselFor(player: Player, start: State, script: Script): Counsel {
  const moves = movesOf(script).filter(({ action }) => action.verb.name !== 'alea');
  const step = nextStep(player, start, moves);
  for (const { events, after } of moves) {
    const quests = player.puzzle.original.quests.filter(
      (quest) => isDone(after, quest) && !isDone(start, quest),
    );
    const authored = [...events, ...quests].find(({ hints }) => hints.length > 0);
    if (authored) return { topic: authored.id, hints: [...authored.hints, ...step.hints.slice(-1)] };
    if (quests.length > 0) break;
  }
  return step;
}

/** A quick verdict. At sea it is the verdict for the quay, where the player can always turn back to. */
export function prospectAt(puzzle: Puzzle, state: State, effort: Effort): Prospect {
  return prospectFrom(new Player(puzzle, effort, true), { state: { ...state, crossing: null } }, STEPS / 2);
}

/** For a game with quests, from a state ashore. `earlier` is the plan behind the last counsel. */
export function counsel(
  puzzle: Puzzle,
  state: State,
  effort: Effort,
  earlier?: Script,
): Counsel | 'doomed' | undefined {
  const player = new Player(puzzle, effort, true);
  // Keys that are ferried by a new plan at every step may be put down and picked up for ever.
  const rest = earlier && puzzle.relevance.tight ? resumed(player, state, earlier) : undefined;
  if (rest?.state.status === 'won') return { ...counselFor(player, state, rest), plan: rest };
  const quest = puzzle.original.quests.find((each) => isOpen(state, each));
  const unhurried = { ...state, stepsLeft: null };
  const lead = quest && planFor(player, unhurried, quest);
  const start = lead ?? rest ?? (quest && startOn(player, unhurried, quest));
  if (lead && state.stepsLeft === null && isWin(prospectFrom(player, lead, STEPS)))
    return counselFor(player, state, lead);
  const prospect = prospectFrom(player, { state }, STEPS);
  if (prospect === 'doomed') return prospect;
  if (isWin(prospect)) return { ...counselFor(player, state, prospect), plan: prospect };
  if (!start) return undefined;
  const { topic, hints } = counselFor(player, state, start);
  const doubt = `I cannot see all the way to a win${state.stepsLeft === null ? '' : ' in the steps you have left'}, but this is a start.`;
  return { topic, hints: hints.map((hint) => `${doubt} ${hint}`), plan: start };
}

/** For a game with no quests: the nearest way that the player has seen and not tried. */
export function unexplored(puzzle: Puzzle, state: State): Counsel {
  const { original } = puzzle;
  const isVisited = (room: string) => contains(state.progress.visited, room);
  for (const room of [...routesFrom(puzzle, state).keys()].filter(isVisited)) {
    const ways = listedExits(original, state, room).filter(({ to }) => !to.some(isVisited));
    if (ways.length === 0) continue;
    const where = room === state.room ? 'here' : roomOf(original, room).name;
    const untried = list(
      ways.map(({ direction }) => direction),
      'or',
    );
    return {
      topic: room,
      hints: [
        'There is nothing to win here, but there is more to see.',
        `You have not yet gone ${untried} from ${where}.`,
      ],
    };
  }
  return { topic: '', hints: ['There is nothing to win here, and you have tried every way in sight.'] };
}
