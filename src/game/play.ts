import { MAX_SEED } from '../random.js';
import { Draft, type EventObserver, factsOf } from '../rules/draft.js';
import { list } from '../text/english.js';
import { type Passage, passage } from '../world/passage.js';
import type { Scenario } from '../world/scenario.js';
import { isAtSea, type State, withProgress, withState } from '../world/state.js';
import { type Event, hasConsequences, isTimer } from '../world/story.js';
import { The } from '../world/things.js';
import { attempt } from './attempt.js';
import { isAnyTimerRunning } from './events.js';
import { finishTurn, type Outcome, outcomeFrom, remark, sailOn, startVoyage } from './turn.js';
import { type Action, type Answer, type Deed, informed, refused } from './verb.js';
import { go } from './verbs/go.js';

interface TurnOptions {
  /** It is a later part of a command such as `take all`, whose turn has passed already. */
  readonly isTimeless?: boolean;
  /** Something has been done already to clear the way for it. */
  readonly isRemedied?: boolean;
  /** Nobody will read the reply. */
  readonly isSilent?: boolean;
  readonly observer?: EventObserver;
}

function carryOut(draft: Draft, deed: Deed, options: TurnOptions): Outcome {
  switch (deed.kind) {
    case 'refused':
      return remark(draft.scenario, draft.before, deed, options.isSilent);
    case 'informed':
      draft.tell(deed.words);
      return outcomeFrom('informed', draft);
    case 'embarked':
      // Each attempt draws its own seed, and so its own wind.
      return startVoyage(draft, deed.voyage, deed.to, draft.choose(MAX_SEED + 1));
    case 'acted':
      return finishTurn(draft, deed.cues, !options.isTimeless);
  }
}

/** An event that nothing in particular set off, and that only talks, in words that vary: a companion's remarks, say. */
const isCommentary = (event: Event) =>
  event.on.length === 0 &&
  !isTimer(event) &&
  !hasConsequences(event) &&
  event.say.some(({ varies }) => varies);

/**
 * Each leg is an ordinary `go` and passes its own turn. Anything eventful stops it, but for commentary.
 * Only the last leg is told, and those that drew a comment.
 */
function journey(
  scenario: Scenario,
  start: State,
  legs: readonly Action[],
  { observer }: TurnOptions,
): Outcome {
  let last = remark(scenario, start, informed(''));
  let { recited } = start.progress;
  let walked = 0;
  const untold: string[] = [];
  const passages: Passage[] = [];
  for (const leg of legs) {
    // What an untold leg would have said is still to be said.
    const before = withProgress(last.state, 'recited', recited);
    last = play(scenario, before, leg, { observer });
    const isBarred = last.kind === 'refused' || last.interrupted;
    if (isBarred && walked === 0) return last;
    if (!isBarred) {
      walked++;
      untold.push(leg.direction ?? '');
    }
    const isOver =
      isBarred ||
      walked === legs.length ||
      last.state.status !== 'playing' ||
      last.state.progress.questsDone !== before.progress.questsDone ||
      (last.isEventful && !last.events.every(isCommentary));
    if (isOver || last.isEventful) {
      const ways = list(untold.splice(0));
      passages.push(...passage('prose', ways && `You go ${ways}.`), ...last.passages);
      ({ recited } = last.state.progress);
    }
    if (isOver) break;
  }
  const interrupted = walked < legs.length && last.state.status === 'playing';
  passages.push(...passage('news', interrupted ? 'You stop here, short of your goal.' : ''));
  return { kind: 'adjusted', passages, state: last.state, events: [], interrupted };
}

function answerWith(draft: Draft, answer: Answer, options: TurnOptions): Outcome {
  switch (answer.kind) {
    case 'refused':
    case 'informed':
      return carryOut(draft, answer, options);
    case 'adjusted': {
      const { facing = draft.state.facing, forced = draft.state.progress.forced } = answer;
      draft.note((state) => withProgress(withState(state, { facing }), 'forced', forced));
      draft.tell(answer.words);
      return outcomeFrom('adjusted', draft);
    }
    case 'instead':
      return resolve(draft, answer.action, options);
    case 'journey':
      return journey(draft.scenario, draft.state, answer.legs, options);
    case 'sailed':
      return sailOn(draft, answer);
  }
}

/** Does what goes without saying, in a turn of its own, and then the action if that has cleared the way. */
function withRemedy(
  { scenario, before }: Draft,
  remedy: Action,
  action: Action,
  options: TurnOptions,
): Outcome {
  const first = play(scenario, before, remedy, options);
  if (first.kind !== 'acted' || first.state.status !== 'playing') return first;
  const { passages, state, events } = play(scenario, first.state, action, {
    observer: options.observer,
    isRemedied: true,
  });
  return {
    kind: 'acted',
    passages: [...first.passages, ...passages],
    state,
    events: [...first.events, ...events],
  };
}

function resolve(draft: Draft, action: Action, options: TurnOptions): Outcome {
  const { scenario, before } = draft;
  // No turn passes at sea, so no event answers there.
  const deed = isAtSea(before) ? undefined : attempt(draft, action);
  if (!deed)
    return answerWith(draft, action.verb.reply?.(scenario, draft.state, action) ?? informed(''), options);
  if (deed.kind === 'refused' && deed.remedy && !options.isRemedied)
    return withRemedy(draft, deed.remedy, action, options);
  const hasEventAnswered = action.verb === go && draft.events.length > 0 && draft.state.room === before.room;
  const outcome = carryOut(draft, deed, options);
  // What was typed after a move was meant for another room.
  return hasEventAnswered && !isAtSea(outcome.state) ? { ...outcome, interrupted: true } : outcome;
}

/** Chance moves on even where it came to nothing, or a second try would fare just as the first did. */
function withChanceSpent(outcome: Outcome, { random }: State): Outcome {
  const { kind, state, endless, interrupted } = outcome;
  if (kind === 'acted' || kind === 'adjusted' || endless) return outcome;
  return {
    ...outcome,
    kind: 'adjusted',
    state: withState(state, { random }),
    interrupted: interrupted || kind === 'refused',
  };
}

/** An event that merely answers a deed is still part of the story, which is over. */
function isOnlyLooking({ verb }: Action, { kind, events }: Outcome): boolean {
  return kind === 'informed' && (events.length === 0 || verb.help?.group === 'Looking');
}

/** Plays one action. This is the whole game: the session, the prover and hints all go through it. */
export function play(scenario: Scenario, state: State, action: Action, options: TurnOptions = {}): Outcome {
  const draft = new Draft(scenario, state, options.isSilent, options.observer);
  const resolved = resolve(draft, action, options);
  const outcome = draft.state.random === state.random ? resolved : withChanceSpent(resolved, draft.state);
  if (state.status === 'playing' || isOnlyLooking(action, outcome)) return outcome;
  const over = `The game is ${state.status}. You can "undo", "load" a save, start a "new" game, or "quit".`;
  return remark(scenario, state, refused(over));
}

const WEIGHT_OF: Record<Outcome['kind'], number> = { refused: 0, informed: 1, adjusted: 2, acted: 3 };

/**
 * Plays the parts of a command such as `take all` in one turn, or against a running timer in one turn each.
 * It is refused only if every part is.
 */
export function playAll(
  scenario: Scenario,
  before: State,
  actions: readonly Action[],
  observer?: EventObserver,
): Outcome {
  const [only] = actions;
  if (only && actions.length === 1) return play(scenario, before, only, { observer });
  let state = before;
  let kind: Outcome['kind'] = 'refused';
  const passages: Passage[] = [];
  const events: Event[] = [];
  for (const action of actions) {
    const isTimeless: boolean = kind === 'acted' && !isAnyTimerRunning(factsOf(scenario, state));
    const outcome = play(scenario, state, action, { isTimeless, observer });
    if (WEIGHT_OF[outcome.kind] > WEIGHT_OF[kind]) kind = outcome.kind;
    if (outcome.kind === 'informed' && action.thing)
      passages.push({ kind: 'prose', text: `${The(action.thing)}:` });
    passages.push(...outcome.passages);
    events.push(...outcome.events);
    state = outcome.state;
    if (state.status !== 'playing' || state.room !== before.room) break;
  }
  return { kind, passages, state, events };
}
