/** Called as work is done. It returns false to call the whole search off, which is how a clock gets a say. */
export type Overseer = (task: string, steps: number) => boolean;

const STEPS_BETWEEN_REPORTS = 500;

/** An allowance of work, counted in steps so that a search goes the same way on every machine. */
export class Effort {
  private spent = 0;
  private reported = 0;
  private calledOff = false;

  constructor(
    private readonly allowance: number,
    private readonly overseer?: Overseer,
    private readonly parent?: Effort,
    private readonly task = '',
  ) {}

  /** A share of this allowance, for one task. */
  share(allowance: number, task = this.task): Effort {
    return new Effort(allowance, undefined, this, task);
  }

  get isSpent(): boolean {
    return this.calledOff || this.spent > this.allowance || (this.parent?.isSpent ?? false);
  }

  /** One step is about the work of playing one turn. */
  spend(steps = 1, task = this.task): void {
    this.spent += steps;
    this.parent?.spend(steps, task);
    if (!this.overseer || this.spent - this.reported < STEPS_BETWEEN_REPORTS) return;
    this.reported = this.spent;
    this.calledOff ||= !this.overseer(task, this.spent);
  }
}
