/** Called as work is done. It returns false to call the whole search off, which is how a clock gets a say. */
export type Monitor = (task: string) => boolean;

const STEPS_BETWEEN_REPORTS = 5000;

class Exhausted extends Error {}

/** An allowance of work. It is counted in steps of about a microsecond, so a search goes the same way on any machine. */
export class Budget {
  task = '';
  spent = 0;
  private limit = Infinity;
  private depth = 0;
  private nextReport = 0;
  private isCalledOff = false;

  constructor(private readonly monitor?: Monitor) {}

  /** The steps that the innermost `attempt` may still take. */
  get left(): number {
    return this.limit - this.spent;
  }

  /** Abandons the innermost `attempt` once its steps are spent. Outside any, work is free. */
  spend(steps: number): void {
    if (this.depth === 0) return;
    this.spent += steps;
    if (this.spent >= this.nextReport) {
      this.nextReport = this.spent + STEPS_BETWEEN_REPORTS;
      this.isCalledOff ||= this.monitor?.(this.task) === false;
    }
    if (this.spent > this.limit || this.isCalledOff) throw new Exhausted();
  }

  /** Abandons the innermost `attempt`, for work that no number of steps would finish. */
  giveUp(): never {
    throw new Exhausted();
  }

  /** The result of some work, or nothing if it takes more than these steps. If an outer attempt is spent, that ends too. */
  attempt<Result>(steps: number, work: () => Result): Result | undefined {
    const outer = this.limit;
    const isOutermost = this.depth++ === 0;
    this.limit = Math.min(outer, this.spent + steps);
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Exhausted) || (!isOutermost && (this.spent > outer || this.isCalledOff)))
        throw error;
      return undefined;
    } finally {
      this.limit = outer;
      this.depth--;
    }
  }
}
