import type { State } from '../world/state.js';
import type { Effort } from './effort.js';
import type { Puzzle } from './puzzle.js';
import { type Deed, type Fact, isStep } from './relaxed/relaxation.js';

const FACTS_PER_STEP = 100;

function derive(puzzle: Puzzle, state: State, effort: Effort, stepsOnly: boolean) {
  const { network } = puzzle.relaxation;
  effort.spend(1 + network.size / FACTS_PER_STEP);
  return stepsOnly
    ? network.derive(state, (deed) => Number(isStep(deed)), Math.max)
    : network.derive(
        state,
        ({ blows = 1 }) => blows,
        (one, other) => one + other,
      );
}

/** Roughly what is left to do, in no order; or nothing, if the goal is out of reach for certain. */
export function outlook(puzzle: Puzzle, state: State, goal: Fact, effort: Effort): Deed[] | undefined {
  const derivation = derive(puzzle, state, effort, false);
  return derivation.costOf(goal) < Infinity ? derivation.labelsBehind(goal) : undefined;
}

/** True only if the game cannot be won from here, with the steps that are left. False proves nothing. */
export function isHopeless(puzzle: Puzzle, state: State, effort: Effort): boolean {
  if (state.status !== 'playing') return state.status === 'lost';
  const fewestSteps = derive(puzzle, state, effort, true).costOf(puzzle.relaxation.victory);
  return fewestSteps > (state.stepsLeft ?? Number.MAX_VALUE);
}
