import { MAX_SEED } from '../random.js';
import { Draft } from '../rules/draft.js';
import { STATUS } from '../rules/variables.js';
import type { World } from '../rules/world.js';
import { setSail } from '../sailing/voyage.js';
import { list } from '../text/english.js';
import type { Passage } from '../world/passage.js';
import { passage } from '../world/passage.js';
import type { Scenario } from '../world/scenario.js';
import { courseOf } from '../world/scenario.js';
import type { Crossing, State } from '../world/state.js';
import { withProgress, withState } from '../world/state.js';
import type { Cue, Event, Id } from '../world/story.js';
import { The } from '../world/things.js';
import { attempt } from './attempt.js';
import { culpritsAmong, isEndless, runEvents } from './events.js';
import { conclude, judge } from './goals.js';
import { briefing } from './sea/briefing.js';
import type { Action, Answer, Deed, Remark, Sailed } from './verb.js';
import { informed, refused } from './verb.js';
import { disembark } from './walking.js';
import { wander } from './wanderers.js';

/** What came of a command, once the world has had its turn. */
export interface Outcome extends Pick<Sailed, 'replay' | 'interrupted'> {
  /** `adjusted` can be undone but passes no turn; `acted` passes one. */
  readonly kind: 'refused' | 'informed' | 'adjusted' | 'acted';
  readonly passages: readonly Passage[];
  readonly state: State;
  readonly events: readonly Event[];
  /** The voyage that this command brought to an end. */
  readonly ended?: Crossing;
  /** The command was refused because the scenario's events never come to rest. */
  readonly endless?: true;
}

export interface Manner {
  /** It is a later part of a command such as `take all`, whose turn has passed already. */
  readonly isTimeless?: boolean;
  /** Nobody will read the reply. */
  readonly isSilent?: boolean;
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
  if (!isEndless(world)) judge(world);
}

function outcomeOf(kind: Outcome['kind'], { passages, state, events }: Draft): Outcome {
  return { kind, passages, state, events };
}

function remark(
  scenario: Scenario,
  state: State,
  { kind, words }: Remark,
  { isSilent }: Manner = {},
): Outcome {
  const draft = new Draft(scenario, state, isSilent);
  draft.tell(words);
  return outcomeOf(kind, draft);
}

/** Gives the world its turn after a deed. */
export function finishTurn(draft: Draft, cues: readonly Cue[], timePasses: boolean): Outcome {
  respond(draft, cues, timePasses);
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
  return outcomeOf('acted', draft);
}

export function castOff(draft: Draft, course: Id, to: Id, seed: number): Outcome {
  const voyage = setSail(courseOf(draft.scenario, course), seed);
  draft.note((state) => withState(state, { crossing: { course, to, voyage } }));
  draft.tell(() => briefing(courseOf(draft.scenario, course), voyage));
  return outcomeOf('adjusted', draft);
}

function carryOut(draft: Draft, deed: Deed, manner: Manner): Outcome {
  switch (deed.kind) {
    case 'refused':
      return remark(draft.scenario, draft.before, deed, manner);
    case 'informed':
      draft.tell(deed.words);
      return outcomeOf('informed', draft);
    case 'embarked':
      // Each attempt draws its own seed, and so its own wind.
      return castOff(draft, deed.voyage, deed.to, draft.choose(MAX_SEED + 1));
    case 'acted':
      return finishTurn(draft, deed.cues, !manner.isTimeless);
  }
}

/** Puts a voyage's latest moment into the game. */
export function sailOn(draft: Draft, { crossing, passages, replay, interrupted }: Sailed): Outcome {
  const { outcome } = crossing.voyage;
  draft.tell(passages);
  draft.note((state) => withState(state, { crossing }));
  if (outcome === 'sailing') return { ...outcomeOf('adjusted', draft), replay, interrupted };
  if (draft.scenario.race) {
    draft.note((state) => withState(state, { turn: state.turn + 1 }));
    draft.set(STATUS, outcome === 'arrived' ? 'won' : 'lost');
    return { ...outcomeOf('acted', draft), ended: crossing, replay };
  }
  draft.note((state) => withState(state, { crossing: null }));
  const ashore = carryOut(draft, disembark(draft, crossing.to, outcome === 'arrived'), {});
  return ashore.endless ? ashore : { ...ashore, ended: crossing, replay };
}

/** Each leg is an ordinary `go` and passes its own turn. Anything eventful stops it, and only the last leg is told. */
function journey(scenario: Scenario, start: State, legs: readonly Action[]): Outcome {
  let last = remark(scenario, start, informed(''));
  const walked: string[] = [];
  for (const leg of legs) {
    const before = last.state;
    last = play(scenario, before, leg);
    if (last.kind === 'refused') break;
    walked.push(leg.direction ?? '');
    const progressed = last.state.progress.questsDone !== before.progress.questsDone;
    if (last.state.status !== 'playing' || progressed || last.events.length > 0) break;
  }
  if (walked.length === 0) return last;
  const interrupted = walked.length < legs.length && last.state.status === 'playing';
  const passages = [
    ...passage('prose', `You go ${list(walked)}.`),
    ...last.passages,
    ...passage('news', interrupted ? 'You stop here, short of your goal.' : ''),
  ];
  return { kind: 'adjusted', passages, state: last.state, events: [], interrupted };
}

function answerWith(draft: Draft, answer: Answer, manner: Manner): Outcome {
  switch (answer.kind) {
    case 'refused':
    case 'informed':
      return carryOut(draft, answer, manner);
    case 'adjusted': {
      const { facing = draft.state.facing, forced = draft.state.progress.forced } = answer;
      draft.note((state) => withProgress(withState(state, { facing }), 'forced', forced));
      draft.tell(answer.words);
      return outcomeOf('adjusted', draft);
    }
    case 'instead':
      return resolve(draft, answer.action, manner);
    case 'journey':
      return journey(draft.scenario, draft.state, answer.legs);
    case 'sailed':
      return sailOn(draft, answer);
  }
}

function resolve(draft: Draft, action: Action, manner: Manner): Outcome {
  const deed = attempt(draft, action);
  if (deed) return carryOut(draft, deed, manner);
  return answerWith(draft, action.verb.reply?.(draft.scenario, draft.state, action) ?? informed(''), manner);
}

/** An event that merely answers a deed is still part of the story, which is over. */
function isOnlyLooking({ verb }: Action, { kind, events }: Outcome): boolean {
  return kind === 'informed' && (events.length === 0 || verb.help?.group === 'Looking');
}

/** Plays one action. This is the whole game: the session, the prover and hints all go through it. */
export function play(scenario: Scenario, state: State, action: Action, manner: Manner = {}): Outcome {
  const outcome = resolve(new Draft(scenario, state, manner.isSilent), action, manner);
  if (state.status === 'playing' || isOnlyLooking(action, outcome)) return outcome;
  const over = `The game is ${state.status}. You can "undo", "load" a save, start a "new" game, or "quit".`;
  return remark(scenario, state, refused(over));
}

/** Plays the parts of a command such as `take all` in one turn. It is refused only if every part is. */
export function playAll(scenario: Scenario, before: State, actions: readonly Action[]): Outcome {
  const [only] = actions;
  if (only && actions.length === 1) return play(scenario, before, only);
  let state = before;
  let kind: Outcome['kind'] = 'refused';
  const passages: Passage[] = [];
  const events: Event[] = [];
  for (const action of actions) {
    const outcome = play(scenario, state, action, { isTimeless: kind === 'acted' });
    if (kind !== 'acted' && outcome.kind !== 'refused') kind = outcome.kind;
    if (outcome.kind === 'informed' && action.thing)
      passages.push({ kind: 'prose', text: `${The(action.thing)}:` });
    passages.push(...outcome.passages);
    events.push(...outcome.events);
    state = outcome.state;
    if (state.status !== 'playing' || state.room !== before.room) break;
  }
  return { kind, passages, state, events };
}
