import type { State } from '../../world/state.js';
import type { Budget } from '../budget.js';
import { type Model, valuationOf } from '../model/model.js';
import { Folding } from './fold.js';
import { isInvertible } from './invertibility.js';
import { boldestFor, finerThan, type Precision } from './precision.js';
import { StateSpace } from './state-space.js';

/** What can be proved of the states that follow from one. `first` is where the game began. */
export class Prover {
  private precision: Precision;
  private folded?: Folding;
  /** The latest exploration, which may be unfinished. */
  latest?: StateSpace;
  /** The latest that is finished. */
  space?: StateSpace;

  constructor(
    private readonly model: Model,
    private readonly first: State,
    private readonly start: State,
    private readonly budget: Budget,
  ) {
    this.precision = boldestFor(model);
  }

  get folding(): Folding {
    this.folded ??= new Folding(this.model, this.first.room, this.precision, this.budget);
    return this.folded;
  }

  isInvertible(): boolean {
    return this.folding.isSure && isInvertible(this.folding, this.budget);
  }

  /** Called again, it makes use of the work done. */
  explore(steps: number): StateSpace | undefined {
    const { folding, budget } = this;
    return budget.attempt(steps, () => {
      if (this.latest?.folding !== folding) {
        const start = folding.abstract(valuationOf(this.model, this.start));
        this.latest = new StateSpace(folding, start, budget);
      }
      this.space = this.latest.explore();
      return this.space;
    });
  }

  /** Has the next exploration be more exact, and says whether it can be. */
  refine(): boolean {
    const next = finerThan(
      this.precision,
      this.model,
      this.folding.transitions.some(({ isGuess }) => isGuess),
    );
    if (next) [this.precision, this.folded] = [next, undefined];
    return next !== undefined;
  }
}
