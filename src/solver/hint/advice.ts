/** What a player should do next, from the gentlest way of saying it to the plainest. */

import { uniqueBy } from '../../collections.js';
import type { Action } from '../../game/verb.js';
import { go } from '../../game/verbs/go.js';
import { answer } from '../../game/verbs/talk.js';
import { factsOf } from '../../rules/draft.js';
import { exitTowards, knownDestination, listedExits } from '../../rules/exits.js';
import { standingOf } from '../../rules/quests.js';
import { keyOf, place } from '../../rules/variables.js';
import { list } from '../../text/english.js';
import { plainWords } from '../../text/words.js';
import { isDirection } from '../../world/directions.js';
import { roomOf, type Scenario } from '../../world/scenario.js';
import type { Crossing, State } from '../../world/state.js';
import { type Event, isTimer, type Quest } from '../../world/story.js';
import { contains } from '../../world/table.js';
import { isPortable, The, type Thing, the } from '../../world/things.js';
import { placeOf } from '../../world/whereabouts.js';
import type { Instruction } from '../model/program.js';
import { type Move, ordersOf, questsDoneBy } from '../plan/script.js';
import { spoken } from '../wording.js';
import type { Guidance, Plan } from './guide.js';
import type { Milestone } from './haste.js';

export interface Advice {
  /** It stays the same for as long as the player is stuck on the same thing. */
  readonly topic: string;
  readonly hints: readonly string[];
  /** It goes for all of them, so it need be said only once in a run of askings. */
  readonly doubt?: string;
}

const LONGEST_DIRECTIONS = 8;
const TOO_SOON = 'But I am unsure that it is safe yet, and would do something else first.';
const UNTRIED = 'I have not tried this way, and am unsure what it may cost you.';

/** Whether it is a step to another room, which "go" and its direction will make. */
function isJourney(scenario: Scenario, move: Move): boolean {
  const { action, abandons, calls } = move.transition;
  const isStep =
    action.verb === go && !abandons && calls.length === 0 && move.after.room !== move.before.state.room;
  return isStep && spoken(scenario, move) === `go ${action.direction}`;
}

const exitTaken = (scenario: Scenario, state: State, { direction }: Action) =>
  direction === undefined ? undefined : exitTowards(factsOf(scenario, state), direction);

function directions(scenario: Scenario, walk: readonly Move[]): string {
  const exits = walk.map(({ before, transition }) => exitTaken(scenario, before.state, transition.action));
  const leap = exits.findIndex((exit) => exit?.transporter);
  const told = exits.slice(0, Math.min(leap < 0 ? Infinity : leap + 1, LONGEST_DIRECTIONS));
  const ways = told
    .map(
      (exit, at) =>
        `${walk[at]?.transition.action.direction}${exit?.voyage === undefined ? '' : ' (by boat)'}`,
    )
    .join(', ');
  if (told.at(-1)?.transporter) return `go ${ways}, and trust to luck`;
  return `go ${ways}${told.length < exits.length ? ', and ask again' : ''}`;
}

/** The next deed of a plan, with the walk that leads up to it. */
function nextStep(scenario: Scenario, start: State, moves: readonly Move[]): Advice & { hasWords: boolean } {
  const isMilestone = ({ before, after, events }: Move) =>
    after.progress.questsDone !== before.state.progress.questsDone ||
    events.some((event) => event.effects.length > 0 && !isTimer(event));
  const index = moves.findIndex((move) => !isJourney(scenario, move) || isMilestone(move));
  const leg = moves.slice(0, index < 0 ? undefined : index + 1);
  const errand = leg.find((move) => !isJourney(scenario, move));
  const deed = errand?.transition;
  const command = errand && [spoken(scenario, errand), ...ordersOf(errand)].join('. ');
  const walk = leg.filter((each) => isJourney(scenario, each));
  const room = roomOf(scenario, walk.at(-1)?.after.room ?? start.room);
  const topic = `${room.id} ${command ?? ''}`;
  const hasWords = deed?.action.text !== undefined;
  if (walk.length === 0 && errand?.callsAt.length)
    return {
      topic,
      hasWords,
      hints: [`Put to sea, and call at ${list(errand.callsAt)}.`, `Type "${command}".`],
    };
  if (walk.length === 0 && deed) {
    const { thing, verb } = deed.action;
    const use =
      verb.name === 'take' && thing && isPortable(thing) ? 'could be useful' : 'deserves your attention';
    const nudge = thing
      ? `Before you move on, ${the(thing)} ${use}.`
      : 'There is something to do right here.';
    return { topic, hasWords, hints: [nudge, `Type "${command}".`] };
  }
  const { direction = '' } = walk[0]?.transition.action ?? {};
  const nudge = contains(start.progress.visited, room.id)
    ? `You have unfinished business in ${room.name}.`
    : `There is somewhere you have yet to see.${isDirection(direction) ? ` Try going ${direction}.` : ''}`;
  const way = `Make for ${room.name}: ${directions(scenario, walk)}.`;
  return { topic, hasWords, hints: [nudge, command ? `${way} There, "${command}".` : way] };
}

/** The events and quests of a plan that have hints, each with the first move that meets it, as far as its first quest. */
function hintedAlong(scenario: Scenario, moves: readonly Move[]): Milestone[] {
  const met: Milestone[] = [];
  for (const move of moves) {
    const quests = questsDoneBy(scenario, move);
    for (const news of [...move.events, ...quests.filter(({ secret }) => !secret)])
      if (news.hints.length > 0) met.push({ news, move });
    if (quests.some(({ optional }) => !optional)) break;
  }
  return uniqueBy(met, ({ news }) => news);
}

const authorsHints = ({ canSkipTo }: Plan, milestones: readonly Milestone[]) =>
  milestones.flatMap((each) => {
    const { hints } = each.news;
    return canSkipTo(each) ? hints : hints.map((hint) => `${hint} ${TOO_SOON}`);
  });

/** For what is no part of the plan. */
const untried = ({ id, hints }: Event | Quest): Advice => ({ topic: id, hints, doubt: UNTRIED });

/** The author's hints come before the spelling out of the next step: those of the next event or quest, or before words are given away, all. */
export function adviceFor(scenario: Scenario, start: State, plan: Plan): Advice {
  const step = nextStep(scenario, start, plan.moves);
  const hinted = hintedAlong(scenario, plan.moves);
  const [first] = hinted;
  if (!first) return step;
  const authored = authorsHints(plan, step.hasWords ? hinted : [first]);
  return { topic: first.news.id, hints: [...authored, ...step.hints.slice(-1)] };
}

const SEAMANSHIP = 'Keep the wind off your bow, and reef before a gust. "look" tells you how things stand.';

export const AT_SEA: Advice = {
  topic: 'at sea',
  hints: [SEAMANSHIP, 'Type "autopilot", and the boat will sail itself.'],
};

/** A plan starts from the quay, so sailing on is known to be safe only if it begins with this very crossing. */
export function adviceAtSea(state: State & { readonly crossing: Crossing }, guidance: Guidance): Advice {
  const { course, to } = state.crossing;
  const [move] = guidance.kind === 'plan' && !guidance.isUnsure ? guidance.moves : [];
  const turnsBack = move?.voyage?.outcome === 'abandoned';
  const isThisCrossing = move?.voyage?.course === course && (turnsBack || move.after.room === to);
  if (isThisCrossing && move.callsAt.length > 0) {
    const orders = ordersOf(move).join('. ');
    return { topic: orders, hints: [`Call at ${list(move.callsAt)}.`, `Type "${orders}".`] };
  }
  if (isThisCrossing && !turnsBack) return AT_SEA;
  const doubt =
    guidance.kind === 'plan' && guidance.canTurnBack()
      ? 'The way to win that I can see begins with "abandon". I am unsure about sailing on'
      : 'I am unsure whether you should sail on';
  return { ...AT_SEA, hints: [SEAMANSHIP, `${doubt}, which "autopilot" would do for you.`] };
}

/** The author's hints for the first optional quest that is listed, or the first whose title names a thing. */
export function optionalAdvice(scenario: Scenario, state: State, thing?: Thing): Advice | undefined {
  const names = thing && [thing.name, ...thing.aliases].map((name) => ` ${plainWords(name)} `);
  const isNamedIn = (title: string) => names?.some((name) => ` ${plainWords(title)} `.includes(name)) ?? true;
  const quest = scenario.quests.find(
    (each) =>
      each.optional &&
      each.hints.length > 0 &&
      isNamedIn(each.title) &&
      standingOf(factsOf(scenario, state), each) === 'open',
  );
  return quest && untried(quest);
}

/** Whether a move names a thing, goes by it, answers it, moves it, or needs it to be somewhere. */
function involves(
  scenario: Scenario,
  { transition: { action, program }, before, after }: Move,
  thing: Thing,
): boolean {
  const { room, progress } = before.state;
  const exit = exitTaken(scenario, before.state, action);
  const asker = action.verb === answer ? scenario.questions.get(progress.question ?? '')?.speaker : undefined;
  const isWay = thing.kind === 'scenery' && thing.room === room && !!exit && thing.exit === exit.direction;
  const isNeeded = (each: Instruction) =>
    each.kind === 'is' &&
    each.expected &&
    each.value !== null &&
    keyOf(each.slot.variable) === keyOf(place(thing.id));
  const ids = [action.thing?.id, action.tool?.id, exit?.key, exit?.door, asker?.id];
  const isMoved = thing.kind === 'item' && placeOf(before.state, thing) !== placeOf(after, thing);
  return isWay || isMoved || ids.includes(thing.id) || program.some(isNeeded);
}

/** About the next move of a plan that involves a thing. Without one, it may still have a puzzle that the win does not need. */
export function adviceAbout(scenario: Scenario, start: State, plan: Plan, thing: Thing): Advice | undefined {
  const { moves } = plan;
  const index = moves.findIndex((each) => involves(scenario, each, thing));
  const move = moves[index];
  if (!move) {
    const isOpenPuzzle = (event: Event) =>
      event.hints.length > 0 &&
      event.on.some((cue) => cue.thing === thing.id || cue.tool === thing.id) &&
      !contains(start.progress.fired, event.id);
    const puzzle = scenario.events.find(isOpenPuzzle);
    return puzzle ? untried(puzzle) : optionalAdvice(scenario, start, thing);
  }
  if (moves.slice(0, index).every((each) => isJourney(scenario, each)))
    return adviceFor(scenario, start, plan);
  const hinted =
    move.transition.action.text === undefined
      ? move.events.flatMap((news) => (news.hints.length > 0 ? { news, move } : []))
      : hintedAlong(scenario, moves.slice(index));
  const room = roomOf(scenario, move.before.state.room).name;
  const hints = [
    `${The(thing)} has a part to play, but other things come first.`,
    ...authorsHints(plan, hinted),
    `When the time comes, in ${room}: "${spoken(scenario, move)}". For what comes first, ask for a plain "hint".`,
  ];
  return { topic: `about ${thing.id} ${spoken(scenario, move)}`, hints };
}

/** For a game with no quests: the nearest way that the player has seen and not tried. */
export function unexplored(scenario: Scenario, state: State): Advice {
  const rooms = new Set([state.room]);
  for (const room of rooms) {
    const exits = listedExits(factsOf(scenario, { ...state, room }), room);
    const unseen = exits.filter(({ to }) => !to.some((each) => contains(state.progress.visited, each)));
    if (unseen.length > 0) {
      const where = room === state.room ? 'here' : roomOf(scenario, room).name;
      const ways = list(
        unseen.map(({ direction }) => direction),
        'or',
      );
      return {
        topic: room,
        hints: [
          'There is nothing to win here, but there is more to see.',
          `You have not yet gone ${ways} from ${where}.`,
        ],
      };
    }
    for (const exit of exits) rooms.add(knownDestination(state, room, exit) ?? room);
  }
  return { topic: '', hints: ['There is nothing to win here, and you have tried every way in sight.'] };
}
