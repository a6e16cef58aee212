/** The last resort: every state of the pared game, one by one. It settles any question, if it can finish. */
import type { Action } from '../game/verb.js';
import { wait } from '../game/verbs/wait.js';
import { Heap } from '../heap.js';
import type { State } from '../world/state.js';
import type { Effort } from './effort.js';
import { distancesTo } from './graph.js';
import { exitTakenBy } from './moves.js';
import { outcomes } from './outcomes.js';
import type { Player } from './player.js';
import type { Puzzle } from './puzzle.js';
import type { Script } from './script.js';

const MOST_STATES = 400_000;

export class Census {
  /** The states from which some move sets off events for ever. */
  readonly endless: number[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly successors: number[][] = [];
  private readonly waiting: (State | undefined)[] = [];

  constructor(
    private readonly puzzle: Puzzle,
    start: State,
    effort: Effort,
    until: 'won' | 'finished',
  ) {
    this.numberOf(puzzle.pare(start));
    while (!this.isComplete && !effort.isSpent && this.size < MOST_STATES) {
      if (until === 'won' && this.wins.length > 0) break;
      this.expand(effort);
    }
  }

  get isComplete(): boolean {
    return this.successors.length === this.size;
  }

  get wins(): number[] {
    const won = this.numbers.get('won');
    return won === undefined ? [] : [won];
  }

  /** The states that lead neither to a win nor to anything left unexplored. */
  get deadEnds(): number[] {
    const all = Array.from({ length: this.size }, (_, number) => number);
    const lost = this.numbers.get('lost');
    const hopes = [...this.wins, ...all.slice(this.successors.length).filter((number) => number !== lost)];
    const distances = distancesTo(hopes, this.size, this.successors);
    return all.filter((number) => distances[number] === -1 && number !== lost);
  }

  /** Plays from the start to one of these states, taking luck as it comes and steering by the census. */
  steer(player: Player, start: Script, targets: readonly number[]): Script | undefined {
    const distances = distancesTo(targets, this.size, this.successors);
    const seen = new Set<string>();
    const scripts = new Heap<{ script: Script; moves: number; distance: number }>();
    const offer = (script: Script, moves: number) => {
      const key = this.keyOf(script.state);
      const distance = distances[this.numbers.get(key) ?? -1] ?? -1;
      const luck = `${script.state.random} ${key}`;
      if (distance >= 0 && !seen.has(luck)) scripts.push({ script, moves, distance }, 2 * distance + moves);
      seen.add(luck);
    };
    offer(start, 0);
    for (let next = scripts.pop(); next && !player.effort.isSpent; next = scripts.pop()) {
      if (next.distance === 0) return next.script;
      for (const script of continuations(player, next.script)) offer(script, next.moves + 1);
    }
    return undefined;
  }

  private get size(): number {
    return this.numbers.size;
  }

  private keyOf(state: State): string {
    const key = this.puzzle.fingerprint(state);
    return state.stepsLeft === null || state.status !== 'playing' ? key : `${state.stepsLeft} ${key}`;
  }

  private numberOf(state: State): number {
    const key = this.keyOf(state);
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    this.numbers.set(key, this.size);
    return this.waiting.push(this.puzzle.pare(state)) - 1;
  }

  private expand(effort: Effort): void {
    const number = this.successors.length;
    const state = this.waiting[number];
    this.waiting[number] = undefined;
    const successors = new Set<number>();
    for (const action of state?.status === 'playing' ? actionsFrom(this.puzzle, state) : []) {
      effort.spend();
      for (const outcome of state ? outcomes(this.puzzle, state, action) : []) {
        if (outcome.endless) this.endless.push(number);
        else successors.add(this.numberOf(outcome.state));
      }
    }
    this.successors.push([...successors]);
  }
}

function actionsFrom(puzzle: Puzzle, state: State): Action[] {
  return [...puzzle.moves.through(state, state.room), ...puzzle.moves.within(state)];
}

/** Every script that is one move longer. */
export function continuations(player: Player, script: Script): Script[] {
  const { puzzle, cheats } = player;
  const waits = puzzle.original.wanderers.length > puzzle.scenario.wanderers.length ? [{ verb: wait }] : [];
  const actions: Action[] = [...actionsFrom(puzzle, puzzle.pare(script.state)), ...waits];
  return actions
    .flatMap((action) => {
      const exit = exitTakenBy(puzzle.scenario, script.state, action);
      const isOneBlow = action.thing?.kind === 'monster' && puzzle.countsWounds(action.thing);
      if (!exit) return isOneBlow ? player.enter(script, action) : player.perform(script, action);
      const turnedBack = exit.voyage === undefined ? [] : [player.enter(script, action, true)];
      return [
        ...exit.to.slice(0, cheats ? undefined : 1).map((to) => player.pass(script, exit, to)),
        ...turnedBack,
      ];
    })
    .filter((each) => each !== undefined);
}
