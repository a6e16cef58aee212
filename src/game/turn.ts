import { list } from '../text/english.js';
import type { Passage } from '../world/passage.js';
import type { Event } from '../world/rules.js';
import type { Scenario } from '../world/scenario.js';
import { changed, type State } from '../world/state.js';
import { The } from '../world/things.js';
import { attempt } from './attempt.js';
import { type Fallout, unfold } from './events.js';
import { describeSteps, judge } from './goals.js';
import { type Action, type Attempt, refused } from './verb.js';
import { wander } from './wanderers.js';

/** What came of a command, once the world has had its turn. */
export interface Outcome extends Omit<Attempt, 'cues'> {
  readonly state: State;
  readonly events: readonly Event[];
  /** The command was refused because the scenario's events never come to rest. */
  readonly endless?: true;
}

const NONE = [] as const;

function outcomeOf(deed: Attempt, before: State): Outcome {
  const { kind, passages, state = before, events = NONE, ended, replay, interrupted } = deed;
  return { kind, passages, state, events, ended, replay, interrupted };
}

/** The world's part of a turn: events, then wanderers (if time passes), then goals. */
export function respond(scenario: Scenario, before: State, deed: Attempt, timePasses: boolean): Outcome {
  const { passages, state = before, cues = NONE, events = NONE, ended, replay } = deed;
  const started: Fallout = {
    state: timePasses ? changed(state, { turn: state.turn + 1 }) : state,
    passages,
    cues,
    events,
  };
  let fallout = unfold(scenario, started);
  if (
    timePasses &&
    scenario.wanderers.length > 0 &&
    'state' in fallout &&
    fallout.state.status === 'playing'
  ) {
    const walked = wander(scenario, fallout.state);
    fallout = { ...fallout, state: walked.state, passages: [...fallout.passages, ...walked.passages] };
    if (walked.state.placements !== state.placements) fallout = unfold(scenario, fallout);
  }
  if ('endless' in fallout) {
    const culprits = list(fallout.endless.slice(0, 10).map(({ id }) => `"${id}"`));
    const reason = `Scenario error: these events set each other off for ever: ${culprits}. Nothing was changed.`;
    return { ...outcomeOf(refused(reason), before), endless: true };
  }
  const verdict = scenario.race ? { state: fallout.state, passages: NONE } : judge(scenario, fallout.state);
  const stepped = verdict.state.status === 'playing' && verdict.state.stepsLeft !== before.stepsLeft;
  const news = stepped ? [...verdict.passages, ...describeSteps(verdict.state)] : verdict.passages;
  const told = news.length > 0 ? [...fallout.passages, ...news] : fallout.passages;
  return { kind: 'acted', passages: told, state: verdict.state, events: fallout.events, ended, replay };
}

function gameOver({ status }: State): Attempt {
  return refused(`The game is ${status}. You can "undo", "load" a save, start a "new" game, or "quit".`);
}

/** An event that merely answers a deed is still part of the story, which is over. */
function isOnlyLooking({ verb }: Action, { kind, events }: Attempt): boolean {
  return kind === 'informed' && (!events || verb.help?.group === 'Looking');
}

/** Plays one action. This is the whole game: the session, the prover and hints all go through it. */
export function play(scenario: Scenario, state: State, action: Action, timePasses = true): Outcome {
  const deed = attempt(scenario, state, action);
  if (state.status !== 'playing' && !isOnlyLooking(action, deed)) return outcomeOf(gameOver(state), state);
  return deed.kind === 'acted' ? respond(scenario, state, deed, timePasses) : outcomeOf(deed, state);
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
    const outcome = play(scenario, state, action, kind !== 'acted');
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
