import type { State } from '../../world/state.js';
import type { Budget } from '../budget.js';
import { type Model, type Slot, valuationOf } from '../model/program.js';
import { Folding } from './fold.js';
import { isInvertible } from './invertibility.js';
import { ordersFor } from './order.js';
import { StateSpace } from './state-space.js';

/** The first order is the best by far the most often, so the others get a share of its steps. */
const SHARE_OF_OTHERS = 0.15;

/** What can be proved of the states that follow from one. `first` is where the game began. */
export class Prover {
  private readonly folding: Folding;
  private readonly orders: readonly (readonly Slot[])[];
  private invertible?: boolean;
  private leading?: StateSpace;
  /** Every state, once they have been explored. */
  space?: StateSpace;

  constructor(
    readonly model: Model,
    first: State,
    private readonly start: State,
    private readonly budget: Budget,
  ) {
    this.folding = new Folding(model, first.room, budget);
    this.orders = ordersFor(this.folding, this.values);
  }

  isInvertible(): boolean {
    this.invertible ??= isInvertible(this.folding, this.budget);
    return this.invertible;
  }

  /** Tries each order of the levels. Called again, it carries on with the first. */
  explore(steps: number): StateSpace | undefined {
    for (const [rank, order] of this.orders.entries()) {
      this.space ??= this.budget.attempt(
        rank === 0 || this.leading?.isFull ? steps : steps * SHARE_OF_OTHERS,
        () => {
          const space =
            (rank === 0 && this.leading) || new StateSpace(this.folding, this.values, order, this.budget);
          this.leading ??= space;
          return space.isFull ? undefined : space.explore();
        },
      );
    }
    return this.space;
  }

  /** The slots that have cost the most, the worst first. */
  get costliest(): readonly Slot[] {
    return this.leading?.costliest ?? [];
  }

  private get values() {
    return this.folding.abstract(valuationOf(this.model, this.start));
  }
}
