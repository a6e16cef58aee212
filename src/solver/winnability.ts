import type { State } from '../world/state.js';
import { beamSearch } from './plan/beam.js';
import { type Goal, Search } from './plan/planner.js';
import { isSeaworthy, type Script, startingAt } from './plan/script.js';
import type { Prover } from './prove/prover.js';
import type { Solver } from './solver.js';

/** A script that wins, a proof that none does, or neither so far. */
export type Verdict = Script | 'doomed' | undefined;

/** Whether one state can be won, worked out a little at a time. */
export class Winnability {
  search?: Search;
  private cachedProver?: Prover;
  private width = 1;

  constructor(
    private readonly solver: Solver,
    private readonly state: State,
    private readonly rigsChance: boolean,
    /** For a challenge: the solver of the same game without one, whose walks are cheap to plan. */
    private readonly unhurried?: Solver,
  ) {}

  get prover(): Prover {
    this.cachedProver ??= this.solver.proverFrom(this.state);
    return this.cachedProver;
  }

  /** The slots that have cost the prover most. */
  get costliest() {
    return this.cachedProver?.costliest ?? [];
  }

  /** Spends about these steps on looking for a win, and half as many on proving that there is none. */
  decide(steps: number): Verdict {
    const { solver, state } = this;
    const { budget } = solver;
    if (state.status !== 'playing') return state.status === 'won' ? startingAt(state) : 'doomed';
    if ((this.unhurried ?? solver).isHopeless(state)) return 'doomed';
    // A small game is soon explored, and then the search need make no wrong turn.
    for (const allowance of [steps / 8, steps]) {
      const script = budget.attempt(allowance, () => this.plan());
      if (script) return script;
      const space = budget.attempt(allowance / 2, () => this.prover.explore(allowance / 3));
      if (space?.canWin(state) === false) return 'doomed';
    }
    return undefined;
  }

  private plan(): Script | undefined {
    const { solver, state, unhurried, rigsChance } = this;
    for (;;) {
      const space = this.cachedProver?.space;
      let script: Script | undefined;
      if (unhurried && !space) {
        script = beamSearch(
          unhurried.player(rigsChance),
          unhurried.relaxation,
          startingAt(state),
          unhurried.victory,
          this.width,
        );
        if (!script) this.width *= 4;
      } else {
        const goal: Goal = {
          ...solver.victory,
          isHopeless: (each) => this.cachedProver?.space?.canWin(each) === false,
        };
        this.search ??= new Search(solver.player(rigsChance), solver.relaxation, startingAt(state), goal);
        script = this.search.run();
      }
      if (script && (!rigsChance || isSeaworthy(script, solver.voyages))) return script;
      if (script) this.search = undefined;
      // A search that has tried everything is worth running again only if luck could have hidden a win that there is.
      else if (!space && (!unhurried || this.width > WIDEST_BEAM)) return undefined;
    }
  }
}

const WIDEST_BEAM = 1024;
