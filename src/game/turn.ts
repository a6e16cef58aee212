import { Draft } from '../rules/draft.js';
import { hasWon } from '../rules/quests.js';
import { STATUS } from '../rules/variables.js';
import type { World } from '../rules/world.js';
import { startRace } from '../sailing/fleet.js';
import { list } from '../text/english.js';
import type { Passage } from '../world/passage.js';
import { courseOf, type Scenario } from '../world/scenario.js';
import { type Crossing, type State, withState } from '../world/state.js';
import type { Cue, Event, Id } from '../world/story.js';
import { describeChangeOfLight } from './describe.js';
import { culpritsAmong, isEndless, runEvents, runTimers } from './events.js';
import { conclude, judge } from './goals.js';
import { restateChoices } from './questions.js';
import { briefing } from './sea/reports.js';
import { ladenOn, narrate } from './sea/story.js';
import { type Remark, refused, type Sailed } from './verb.js';
import { disembark } from './walking.js';
import { wander } from './wanderers.js';

/** What came of a command, once the world has had its turn. */
export interface Outcome extends Pick<Sailed, 'replay' | 'interrupted'> {
  /** `adjusted` can be undone but passes no turn; `acted` passes one. */
  readonly kind: 'refused' | 'informed' | 'adjusted' | 'acted';
  readonly passages: readonly Passage[];
  readonly state: State;
  readonly events: readonly Event[];
  readonly isEventful?: boolean;
  /** The voyage that this command brought to an end. */
  readonly ended?: Crossing;
  /** The command was refused because the scenario's events never come to rest. */
  readonly endless?: true;
}

function settle(world: World): void {
  if (isEndless(world)) return;
  if (world.scenario.darkRooms.size > 0) world.tell(describeChangeOfLight);
  judge(world);
}

/** The world's part of a turn: events, then wanderers (if time passes), then goals. */
export function respond(world: World, cues: readonly Cue[], timePasses: boolean): void {
  const { wanderers } = world.scenario;
  if (timePasses) world.note((state) => withState(state, { turn: state.turn + 1 }));
  runEvents(world, cues);
  if (timePasses && wanderers.length > 0 && world.is(STATUS, 'playing') && !isEndless(world)) {
    for (const wanderer of wanderers) world.perhaps(wander, wanderer);
    runEvents(world, []);
  }
  settle(world);
}

/** Timers, and what comes of them. */
export function advanceClock(world: World): void {
  runTimers(world);
  settle(world);
}

/** The very end of a turn, unless the game is over by then. */
function passTime(world: World): void {
  if (world.scenario.timers.length === 0 || isEndless(world) || !world.is(STATUS, 'playing') || hasWon(world))
    return;
  advanceClock(world);
}

export function outcomeFrom(kind: Outcome['kind'], { passages, state, events, isEventful }: Draft): Outcome {
  return { kind, passages, state, events, isEventful };
}

/** The outcome of a command that only says something. */
export function remark(scenario: Scenario, state: State, { kind, words }: Remark, isSilent = false): Outcome {
  const draft = new Draft(scenario, state, isSilent);
  draft.tell(words);
  return outcomeFrom(kind, draft);
}

/** Gives the world its turn after a deed. */
export function finishTurn(draft: Draft, cues: readonly Cue[], timePasses: boolean): Outcome {
  respond(draft, cues, timePasses);
  // Where no time passes no timer was running, so this only sees off those that have just been started.
  passTime(draft);
  if (isEndless(draft)) {
    const culprits = list(
      culpritsAmong(draft.events)
        .slice(0, 10)
        .map(({ id }) => `"${id}"`),
    );
    const reason = `Scenario error: these events set each other off for ever: ${culprits}. Nothing was changed.`;
    return { ...remark(draft.scenario, draft.before, refused(reason)), endless: true };
  }
  conclude(draft);
  if (draft.scenario.questions.size > 0) draft.tell(restateChoices);
  return outcomeFrom('acted', draft);
}

export function startVoyage(draft: Draft, course: Id, to: Id, seed: number): Outcome {
  const sea = courseOf(draft.scenario, course);
  const voyage = { ...startRace(sea, seed), laden: ladenOn(draft, sea) };
  draft.note((state) => withState(state, { crossing: { course, to, voyage } }));
  draft.tell(() => briefing(sea, voyage));
  return outcomeFrom('adjusted', draft);
}

/** What is reported of a voyage, for a story that wants no time or distance at the end of it. */
function withoutFigures({ crossing, passages }: Sailed): Passage[] {
  const hasArrived = crossing.voyage.outcome === 'arrived';
  return passages
    .filter(({ part }) => part !== 'figures')
    .map((each) => (hasArrived && each.part === 'outcome' ? { ...each, text: 'You arrive.' } : each));
}

/** Puts a voyage's latest moment into the game. */
export function sailOn(draft: Draft, sailed: Sailed): Outcome {
  const { crossing, replay, interrupted } = sailed;
  const passages = draft.scenario.figures === false ? withoutFigures(sailed) : sailed.passages;
  const { outcome } = crossing.voyage;
  const course = courseOf(draft.scenario, crossing.course);
  // What the story has to say comes after the order is taken, and before the voyage's end is told.
  const ending = passages.findIndex(({ part }) => part === 'outcome');
  draft.tell(ending < 0 ? passages : passages.slice(0, ending));
  narrate(draft, course, draft.state.crossing?.voyage ?? crossing.voyage, crossing.voyage);
  if (ending >= 0) draft.tell(passages.slice(ending));
  draft.note((state) => withState(state, { crossing }));
  if (outcome === 'sailing') return { ...outcomeFrom('adjusted', draft), replay, interrupted };
  if (draft.scenario.race) {
    draft.note((state) => withState(state, { turn: state.turn + 1 }));
    draft.set(STATUS, outcome === 'arrived' ? 'won' : 'lost');
    return { ...outcomeFrom('acted', draft), ended: crossing, replay };
  }
  draft.note((state) => withState(state, { crossing: null }));
  const ashore = finishTurn(
    draft,
    disembark(draft, crossing.to, outcome === 'arrived', course.story?.endings[outcome]).cues,
    true,
  );
  return ashore.endless ? ashore : { ...ashore, ended: crossing, replay };
}
