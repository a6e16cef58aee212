import { respond } from '../game/turn.js';
import { acted } from '../game/verb.js';
import type { Scenario } from '../world/scenario.js';
import { initialState } from '../world/state.js';
import { type Fairness, fairnessOf, seekEndlessTurn } from './dead-ends.js';
import { Effort, type Overseer } from './effort.js';
import { Player } from './player.js';
import { polished } from './polish.js';
import { isWin, type Prospect, prospectFrom } from './prospect.js';
import { Puzzle } from './puzzle.js';
import { opening } from './retell.js';
import { commandsOf, movesOf, type Script } from './script.js';
import { warningsFor } from './warnings.js';
import { fatalStep } from './wording.js';

/** Null is "undecided". */
export interface Winnability {
  readonly winnable: boolean | null;
  readonly walkthrough: readonly string[] | null;
}

export interface Findings extends Winnability {
  readonly deadEndFree: boolean | null;
  readonly deadEnd: readonly string[] | null;
  readonly fatalStep: string | null;
  readonly challenge: Winnability | null;
  /** A script whose last command sets off events that never come to rest. It is empty if the opening does. */
  readonly endless: readonly string[] | null;
  readonly warnings: readonly string[];
}

/** Each round of looking for a win may spend this many steps on each way of looking. */
const ROUNDS = [30_000, 400_000, 4_000_000];

/** Searches presume fair winds. This sails what they found, and has them search again if any boat is wrecked. */
function seaworthy<Found>(
  { seas }: Puzzle,
  search: () => Found,
  scriptOf: (found: Found) => Script | undefined,
): Found {
  for (;;) {
    const found = search();
    const script = scriptOf(found);
    const voyages = (script ? movesOf(script) : []).flatMap(({ voyage }) =>
      voyage?.order === 'autopilot' ? voyage : [],
    );
    if (voyages.every(({ course, seed }) => seas.arrives(course, seed))) return found;
  }
}

function winnability(player: Player, challenge: boolean, rounds: readonly number[]): Winnability {
  const task = challenge ? 'looking for a win in challenge mode' : 'looking for a win';
  const seeker = player.within(player.effort.share(Infinity, task));
  const start = opening(player, 0, challenge);
  let prospect: Prospect = 'unknown';
  for (const steps of rounds) {
    if (prospect !== 'unknown') break;
    const search = () => {
      const found = prospectFrom(seeker, start, steps);
      return isWin(found) ? polished(seeker, start, found) : found;
    };
    prospect = seaworthy(player.puzzle, search, (found) => (isWin(found) ? found : undefined));
  }
  if (!isWin(prospect)) return { winnable: prospect === 'doomed' ? false : null, walkthrough: null };
  return { winnable: true, walkthrough: [...(challenge ? ['new challenge'] : []), ...commandsOf(prospect)] };
}

function fairness(player: Player, winnable: boolean | null): Fairness {
  const start = opening(player, 0);
  if (start.state.status !== 'playing') return 'fair';
  if (!winnable) return winnable === false ? { seed: 0, script: start } : 'unknown';
  return seaworthy(
    player.puzzle,
    () => fairnessOf(player),
    (found) => (typeof found === 'object' ? found.script : undefined),
  );
}

function endlessScript({ original, endless }: Puzzle): string[] | null {
  const start = initialState(original, 0);
  if (respond(original, start, acted(start, []), false).endless) return [];
  return endless ? commandsOf(endless) : null;
}

const UNKNOWN = { winnable: null, walkthrough: null } as const;

export function check(scenario: Scenario, overseer?: Overseer): Findings {
  const puzzle = new Puzzle(scenario);
  const player = new Player(puzzle, new Effort(Infinity, overseer), true);
  const hasQuests = scenario.quests.length > 0;
  const ordinary = hasQuests ? winnability(player, false, ROUNDS) : UNKNOWN;
  const isChallenged = hasQuests && scenario.challenge !== undefined;
  const challenged = (rounds: readonly number[]) =>
    ordinary.winnable === false ? ordinary : winnability(player, true, rounds);
  // A hard challenge must not use up the time that the search for dead ends needs.
  const atFirstTry = isChallenged ? challenged(ROUNDS.slice(0, 1)) : null;
  const fair = hasQuests ? fairness(player, ordinary.winnable) : 'unknown';
  if (!hasQuests) seekEndlessTurn(player);
  const found = typeof fair === 'object' ? fair : undefined;
  return {
    ...ordinary,
    deadEndFree: fair === 'unknown' ? null : fair === 'fair',
    deadEnd: found
      ? [...(found.seed === 0 ? [] : [`seed ${found.seed}`]), ...commandsOf(found.script)]
      : null,
    fatalStep: found ? fatalStep(puzzle, found.script) : null,
    challenge: atFirstTry?.winnable === null ? challenged(ROUNDS.slice(1)) : atFirstTry,
    endless: endlessScript(puzzle),
    warnings: warningsFor(puzzle),
  };
}
