import type { State } from '../world/state.js';
import { beamSearch } from './plan/beam.js';
import { Search } from './plan/planner.js';
import { isSeaworthy, openingOn, type Script, SEEDS, startingAt } from './plan/script.js';
import { Prover } from './prove/prover.js';
import type { Solver } from './solver.js';

/** A script that wins, a proof that none does, or neither so far. */
export type Verdict = Script | 'doomed' | undefined;

const WIDEST_BEAM = 1024;

/** Whether one state can be won, worked out a little at a time. */
export class Winnability {
  private search?: Search;
  private hasFailed = false;
  readonly prover: Prover;
  private width = 1;

  constructor(
    private readonly solver: Solver,
    private readonly state: State,
    private readonly rigsChance: boolean,
    /** For a challenge: the solver of the same game without one, whose walks are cheap to plan. */
    private readonly unhurried?: Solver,
  ) {
    this.prover = new Prover(solver, state);
  }

  /** Spends about these steps on looking for a win, and half as many on proving that there is none. */
  decide(steps: number): Verdict {
    const { solver, state } = this;
    const { budget } = solver;
    if (state.status !== 'playing') return state.status === 'won' ? startingAt(state) : 'doomed';
    if ((this.unhurried ?? solver).isHopeless(state)) return 'doomed';
    // A small game is soon explored, and then the search need make no wrong turn.
    for (const allowance of [steps / 8, steps / 4, steps]) {
      const script =
        budget.attempt(allowance, () => this.hurry()) ?? budget.attempt(allowance, () => this.plan());
      if (script) return script;
      const space = budget.attempt(allowance / 2, () => this.prover.explore(allowance / 3));
      if (space?.canWin(state) === false) return 'doomed';
      if (space && !space.canWin(state)) this.prover.refine();
    }
    return undefined;
  }

  /** A win on another seed, for an opening in which the first has no luck. */
  luckyWin(steps: number): Script | undefined {
    const { solver } = this;
    const player = solver.player(true);
    return solver.budget.attempt(steps, () => {
      for (let seed = 1; seed < SEEDS && player.hasMetLuck; seed++) {
        const start = openingOn(solver.scenario, seed, this.state.stepsLeft !== null);
        const search = new Search(player, solver.relaxation, start, solver.victory);
        const script = solver.budget.attempt(steps / 4, () => search.run());
        if (script && isSeaworthy(script, solver.voyages)) return script;
      }
      return undefined;
    });
  }

  private isSound(script: Script): boolean {
    return !this.rigsChance || isSeaworthy(script, this.solver.voyages);
  }

  /** For a challenge, until its states have been explored. */
  private hurry(): Script | undefined {
    const { unhurried, rigsChance, state } = this;
    while (unhurried && !this.prover.space && this.width <= WIDEST_BEAM) {
      const script = beamSearch(
        unhurried.player(rigsChance),
        unhurried.relaxation,
        startingAt(state),
        this.width,
      );
      if (!script) this.width *= 4;
      else if (this.isSound(script)) return script;
    }
    return undefined;
  }

  private plan(): Script | undefined {
    const { solver, rigsChance } = this;
    const start = startingAt(this.state);
    const space = this.prover.space;
    const isHopeless = (state: State) => this.prover.space?.canWin(state) === false;
    // A search that has tried everything is worth running again only if luck may have hidden a win that there is.
    while (!this.hasFailed || (this.search?.mayHaveMissedLuck && space?.canWin(this.state))) {
      this.search ??= new Search(solver.player(rigsChance), solver.relaxation, start, {
        ...solver.victory,
        isHopeless,
      });
      this.hasFailed = false;
      const script = this.search.run();
      if (script && this.isSound(script)) return script;
      if (script) this.search = undefined;
      else this.hasFailed = true;
    }
    return undefined;
  }
}
