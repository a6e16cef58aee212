/** Where a game that can no longer be won went wrong. */
import type { State } from '../world/state.js';
import { prospectAt } from './counsel.js';
import type { Effort } from './effort.js';
import { Player } from './player.js';
import { firstDoomed, isWin, seekWin } from './prospect.js';
import type { Puzzle } from './puzzle.js';

/** Two places in a list of states. Those between them are undecided. */
interface TurningPoint {
  /** The last from which a win was found, or -1. */
  readonly winnable: number;
  /** The first that is proved to have no win. */
  readonly doomed: number;
}

/** What one state may cost, so that a hard one leaves something for the rest. */
const STEPS = { verdict: 4000, win: 1000 };

/** For states that each follow the last, and end in one that is doomed. */
export function turningPoint(puzzle: Puzzle, states: readonly State[], effort: Effort): TurningPoint {
  const winners = new Set<State>();
  const proving = effort.share(STEPS.verdict * 1.5);
  const doomed = firstDoomed(states, (state) => {
    const prospect = prospectAt(puzzle, state, proving.share(STEPS.verdict));
    if (isWin(prospect)) winners.add(state);
    return prospect === 'doomed';
  });
  const known = states.findLastIndex((state) => winners.has(state));
  const undecided = states.slice(known + 1, doomed + 1);
  const lacksWin = (state: State) =>
    !seekWin(
      new Player(puzzle, effort.share(STEPS.win), true),
      { state: { ...state, crossing: null } },
      STEPS.win,
    );
  return { winnable: known + firstDoomed(undecided, lacksWin), doomed };
}
