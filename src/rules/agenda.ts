import FlatQueue from 'flatqueue';

/** The places in a list that are due a visit, round after round, so that a round costs only what it visits. */
export class Agenda {
  private readonly due = new Set<number>();
  private readonly queue = new FlatQueue<number>();
  /** Counts through every place of every round. */
  private clock = 0;

  constructor(private readonly length: number) {}

  get isDue(): boolean {
    return this.due.size > 0;
  }

  /** Makes a place due: in this round if it is yet to come, and otherwise in the next. */
  wake(index: number): void {
    if (this.due.has(index)) return;
    this.due.add(index);
    this.queue.push(index, this.clock + ((index - (this.clock % this.length) + this.length) % this.length));
  }

  *round(): Generator<number> {
    const end = this.clock + this.length;
    for (let time = this.queue.peekValue(); time !== undefined && time < end; time = this.queue.peekValue()) {
      const index = time % this.length;
      this.queue.pop();
      this.due.delete(index);
      this.clock = time + 1;
      yield index;
    }
    this.clock = end;
  }
}
