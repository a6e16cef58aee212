import type { Action } from '../game/verb.js';
import { put } from '../game/verbs/put.js';
import { isBag } from '../world/things.js';
import { DeadEnds } from './dead-ends.js';
import type { Model } from './model/model.js';
import { movesOf, type Script, seedOf, startingAt } from './plan/script.js';
import { dawdling, irreversibleMoves, mislaying, randomPlay, rushing } from './probes.js';
import { Prover } from './prove/prover.js';
import type { StateSpace } from './prove/state-space.js';
import { Solver } from './solver.js';

const STEPS = { probing: 1_000_000, glance: 50_000 };

const isPacking = ({ verb, thing }: Action) => verb.name === put.name && !!thing && isBag(thing);

export const bagsUsedIn = ({ transitions }: Model) => [
  ...new Set(transitions.flatMap(({ action }) => (isPacking(action) && action.thing?.id) || [])),
];

/** Whether a game that can be won has dead ends, worked out a little at a time. Probes for one take turns with the proof that there is none. */
export class Fairness {
  readonly deadEnds: DeadEnds;
  /** Whether there is no dead end but those that are intended. */
  isFair?: boolean;
  isFairWithoutBags = false;
  /** A way through the game without `alea`, as a dead end's script must be. */
  private line?: Script;
  private bagless?: { readonly solver: Solver; readonly prover: Prover };

  constructor(
    private readonly solver: Solver,
    private readonly prover: Prover,
  ) {
    this.deadEnds = new DeadEnds(solver);
  }

  decide(win: Script, steps: number): void {
    const { solver, deadEnds } = this;
    const player = solver.player(false);
    const isFirstLook = !this.line;
    const isRigged = seedOf(win) !== 0 || movesOf(win).some(({ rigging }) => rigging);
    this.line ??= isRigged ? solver.furthestFrom(solver.start, STEPS.probing) : win;
    if (isFirstLook) this.probe(STEPS.probing, dawdling(player, this.line));
    // A small game is soon explored, and then nothing need be guessed.
    if (!this.explore(STEPS.glance)) {
      for (const probe of isFirstLook ? [mislaying, irreversibleMoves] : [])
        this.probe(STEPS.probing, probe(player, this.line));
      if (deadEnds.list.length === 0 && this.prove(steps, () => this.prover.isInvertible())) {
        this.isFair = true;
        return;
      }
      // These cost about as much as the proof of an ordinary game, so that has its turn first.
      if (deadEnds.faults > 0 || !this.explore(3 * steps)) {
        this.probe(steps, rushing(player, startingAt(solver.start)));
        if (deadEnds.faults === 0) this.probe(steps / 4, randomPlay(player, this.line, steps));
        if (deadEnds.faults === 0) solver.budget.attempt(8 * steps, () => this.seekWithoutBags(steps));
      }
    }
    this.settle(steps);
  }

  /** Explores the whole game, and again more exactly for as long as that leaves the answer open. */
  private settle(steps: number): void {
    const { deadEnds } = this;
    let space: StateSpace | undefined;
    do {
      // With a dead end in hand, the proof is only wanted for listing any others.
      space = this.explore(deadEnds.faults > 0 ? steps : 10 * steps);
      this.solver.budget.task = 'looking for dead ends';
      const isFair = space && deadEnds.takeFrom(space);
      if (deadEnds.faults > 0) this.isFair = false;
      else if (space?.isDecisive && isFair) this.isFair = true;
    } while (space && !(space.isDecisive && this.isFair !== undefined) && this.prover.refine());
  }

  private probe(steps: number, scripts: Iterable<Script>): void {
    const { budget } = this.solver;
    budget.task = 'looking for dead ends';
    budget.attempt(steps, () => this.deadEnds.probe(scripts));
  }

  /** The rooms must be folded first, which is allowed as many steps again. */
  private prove<Result>(steps: number, proof: () => Result): Result | undefined {
    const { budget } = this.solver;
    budget.task = 'proving that there are no dead ends';
    return budget.attempt(2 * steps, proof);
  }

  private explore(steps: number): StateSpace | undefined {
    return this.prove(steps, () => this.prover.explore(steps));
  }

  /** A bag multiplies the states, and most slips do not need it. */
  private seekWithoutBags(steps: number): void {
    const { scenario, model, start, voyages, budget } = this.solver;
    if (bagsUsedIn(model).length === 0) return;
    const solver = this.bagless?.solver ?? new Solver(scenario, start, voyages, budget, isPacking);
    this.bagless ??= { solver, prover: new Prover(solver, start) };
    const space = this.bagless.prover.explore(5 * steps);
    if (!space?.canWin(start)) return;
    if (space.fatalTransitions().next().done) {
      this.isFairWithoutBags = space.isDecisive;
      return;
    }
    const suspects = new DeadEnds(solver);
    suspects.takeFrom(space);
    this.deadEnds.proveAny(suspects.list, steps);
  }
}
