/** Plays a move by the game's own rules, but through every way that chance could fall. */
import { attempt } from '../game/attempt.js';
import { underWay } from '../game/crossing.js';
import { unfold } from '../game/events.js';
import { type Outcome, respond } from '../game/turn.js';
import { type Action, type Attempt, acted } from '../game/verb.js';
import { attack } from '../game/verbs/fight.js';
import { strolls } from '../game/wanderers.js';
import type { Scenario } from '../world/scenario.js';
import { isAtSea, noting, type State } from '../world/state.js';
import { assigned } from '../world/table.js';
import { healthOf, moved } from '../world/whereabouts.js';
import { exitTakenBy } from './moves.js';
import type { Puzzle } from './puzzle.js';

/** Ends a voyage without sailing it. */
export function landfall(scenario: Scenario, state: State, outcome: 'arrived' | 'abandoned'): Attempt {
  return isAtSea(state)
    ? underWay(scenario, state, { ...state.crossing.voyage, outcome }, [])
    : acted(state, []);
}

/** A fight is one move: unless an event answers the blow, it is the last one. */
function fight(puzzle: Puzzle, scenario: Scenario, state: State, action: Action): Attempt {
  const { thing } = action;
  const blow = attempt(scenario, state, action);
  if (thing?.kind !== 'monster' || blow.events || puzzle.countsWounds(thing) || healthOf(state, thing) < 2)
    return blow;
  const wounds = assigned(state.progress.wounds, thing.id, thing.health - 1);
  return attempt(scenario, noting(state, 'wounds', wounds), action);
}

function deeds(puzzle: Puzzle, scenario: Scenario, state: State, action: Action): Attempt[] {
  if (action.verb === attack) return [fight(puzzle, scenario, state, action)];
  const exit = exitTakenBy(scenario, state, action);
  if (exit?.transporter && state.progress.forced === null)
    return exit.to.map((room) => attempt(scenario, noting(state, 'forced', room), action));
  const deed = attempt(scenario, state, action);
  const afloat = deed.state;
  if (!afloat || !isAtSea(afloat)) return [deed];
  // Turning back matters only in that it leaves the way unlocked.
  const endings = exit?.staysOpen ? (['arrived', 'abandoned'] as const) : (['arrived'] as const);
  return endings.map((ending) => landfall(scenario, afloat, ending));
}

/** The rest of the turn, for every way that the wanderers could walk. They all stay put in the first. */
function responses(scenario: Scenario, before: State, deed: Attempt): Outcome[] {
  const still = respond(scenario, before, deed, false);
  if (scenario.wanderers.length === 0) return [still];
  const { state = before, cues = [], events = [] } = deed;
  const fallout = unfold(scenario, { state, cues, events, passages: [] });
  if ('endless' in fallout || fallout.state.status !== 'playing') return [still];
  let walked = [fallout.state];
  for (const wanderer of scenario.wanderers) {
    walked = walked.flatMap((each) => [
      each,
      ...strolls(scenario, each, wanderer).map((exit) => moved(scenario, each, wanderer, exit.to[0])),
    ]);
  }
  const strolled = (state: State) => respond(scenario, before, { ...fallout, kind: 'acted', state }, false);
  return [still, ...walked.slice(1).map(strolled)];
}

/** Nothing, if the move is refused or only informs. */
export function outcomes(
  puzzle: Puzzle,
  state: State,
  action: Action,
  scenario = puzzle.scenario,
): Outcome[] {
  return deeds(puzzle, scenario, state, action).flatMap((deed) =>
    deed.kind === 'acted' ? responses(scenario, state, deed) : [],
  );
}
