import { phrase } from '../game/parser/phrase.js';
import type { Action } from '../game/verb.js';
import type { Event } from '../world/rules.js';
import type { State } from '../world/state.js';

/** A game as it was really played, from its last move back to its first. */
export interface Script {
  readonly state: State;
  readonly last?: Move;
}

export interface Move {
  readonly before: Script;
  readonly action: Action;
  readonly after: State;
  readonly events: readonly Event[];
  /** A voyage that was presumed to end this way, and has yet to be sailed. */
  readonly voyage?: {
    readonly course: string;
    readonly seed: number;
    readonly order: 'autopilot' | 'abandon';
  };
  /** The move was refused, because its events never come to rest. */
  readonly endless?: true;
}

export function movesOf(script: Script): Move[] {
  const moves: Move[] = [];
  for (let move = script.last; move; move = move.before.last) moves.push(move);
  return moves.reverse();
}

export function commandsOf(script: Script): string[] {
  return movesOf(script).flatMap(({ action, voyage }) => [phrase(action), ...(voyage ? [voyage.order] : [])]);
}
