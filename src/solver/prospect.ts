/** Can the game be won from here? Each way of asking is tried in turn, the cheapest first. */
import type { State } from '../world/state.js';
import { Census } from './census.js';
import type { Effort } from './effort.js';
import { isHopeless } from './outlook.js';
import { type Prices, plan, victoryIn } from './planner.js';
import type { Player } from './player.js';
import { ferry } from './porter.js';
import type { Puzzle } from './puzzle.js';
import type { Script } from './script.js';
import { Atlas } from './zones/atlas.js';

/** A script that wins, proof that none does, or neither. */
export type Prospect = Script | 'doomed' | 'unknown';

export const isWin = (prospect: Prospect): prospect is Script => typeof prospect === 'object';

/** Against a limit on steps, each search in turn cares more for economy and takes longer. */
const THRIFT: readonly Prices[] = [6, 3, 2, 1.4].map((deed) => ({ taken: 1, step: 1.2, deed }));

export function seekWin(player: Player, start: Script, steps: number): Script | undefined {
  const { effort, puzzle } = player;
  for (const prices of start.state.stepsLeft === null ? [undefined] : THRIFT) {
    const script = plan(player.within(effort.share(steps)), start, victoryIn(puzzle), prices);
    if (script) return script;
  }
  return puzzle.relevance.tight ? ferry(player.within(effort.share(steps * 10)), start) : undefined;
}

function isDoomedAtAnyPace(puzzle: Puzzle, state: State, effort: Effort): boolean {
  return new Atlas(puzzle, { ...state, stepsLeft: null }, effort, 'won').isDoomed;
}

/** `steps` is what each way of asking may spend. */
export function prospectFrom(player: Player, start: Script, steps: number): Prospect {
  const { puzzle, effort } = player;
  const { state } = start;
  if (state.status === 'won') return start;
  if (isHopeless(puzzle, state, effort)) return 'doomed';
  const planned = seekWin(player, start, steps);
  if (planned) return planned;
  if (isDoomedAtAnyPace(puzzle, state, effort.share(steps))) return 'doomed';
  const census = new Census(puzzle, state, effort.share(steps), 'won');
  if (census.wins.length === 0) return census.isComplete ? 'doomed' : 'unknown';
  return census.steer(player.within(effort.share(steps)), start, census.wins) ?? 'unknown';
}

/** The first of some states, each following the last, from which the game is known to be doomed. The last is. */
export function firstDoomed<Stage>(stages: readonly Stage[], isDoomed: (stage: Stage) => boolean): number {
  let [hopeful, doomed] = [-1, stages.length - 1];
  // The fatal step is most often a recent one, so the strides back start short.
  for (let stride = 1; doomed - hopeful > 1; stride *= 2) {
    const index = Math.max(doomed - stride, (hopeful + doomed) >> 1);
    if (isDoomed(stages[index] as Stage)) doomed = index;
    else hopeful = index;
  }
  return doomed;
}
