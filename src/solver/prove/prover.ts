import type { State } from '../../world/state.js';
import type { Budget } from '../budget.js';
import { type Model, valuationOf } from '../model/model.js';
import { Folding } from './fold.js';
import { isInvertible } from './invertibility.js';
import { boldestFor, finerThan, type Precision } from './precision.js';
import { StateSpace } from './state-space.js';

/** A game whose model may have yet to be learnt. */
interface Game {
  readonly model: Model;
  readonly start: State;
  readonly budget: Budget;
}

/** What can be proved of the states that follow from one. Nothing is worked out until it is asked for. */
export class Prover {
  private finer?: Precision;
  private folded?: Folding;
  /** The latest exploration, which may be unfinished. */
  latest?: StateSpace;
  /** The latest that is finished. */
  space?: StateSpace;

  constructor(
    private readonly game: Game,
    private readonly from: State,
  ) {}

  get folding(): Folding {
    if (this.folded) return this.folded;
    const { model, start, budget } = this.game;
    // A state from a save of an edited scenario may not follow from its start.
    const starts = [start, this.from].map((state) => valuationOf(model, state));
    this.folded = new Folding(model, starts, this.finer ?? boldestFor(model), budget);
    return this.folded;
  }

  isInvertible(): boolean {
    return this.folding.isSure && isInvertible(this.folding, this.game.budget);
  }

  /** Called again, it makes use of the work done. */
  explore(steps: number): StateSpace | undefined {
    const {
      folding,
      game: { model, budget },
    } = this;
    return budget.attempt(steps, () => {
      if (this.latest?.folding !== folding) {
        const start = folding.abstract(valuationOf(model, this.from));
        this.latest = new StateSpace(folding, start, budget);
      }
      this.space = this.latest.explore();
      return this.space;
    });
  }

  /** Has the next exploration be more exact, and says whether it can be. */
  refine(): boolean {
    const { precision, model, transitions } = this.folding;
    const next = finerThan(
      precision,
      model,
      transitions.some(({ isGuess }) => isGuess),
    );
    if (next) [this.finer, this.folded] = [next, undefined];
    return next !== undefined;
  }
}
