/** A priority queue that yields its cheapest value first. */
export class Heap<T> {
  private readonly values: T[] = [];
  private readonly costs: number[] = [];

  push(value: T, cost: number): void {
    let index = this.values.length;
    while (index > 0 && this.costAt((index - 1) >> 1) > cost) index = this.shift((index - 1) >> 1, index);
    this.values[index] = value;
    this.costs[index] = cost;
  }

  pop(): T | undefined {
    const cheapest = this.values[0];
    const last = this.values.pop();
    const cost = this.costs.pop() ?? 0;
    if (last === undefined || this.values.length === 0) return cheapest;
    let index = 0;
    for (;;) {
      const left = 2 * index + 1;
      const lesser = this.costAt(left + 1) < this.costAt(left) ? left + 1 : left;
      if (this.costAt(lesser) >= cost) break;
      index = this.shift(lesser, index);
    }
    this.values[index] = last;
    this.costs[index] = cost;
    return cheapest;
  }

  private costAt(index: number): number {
    return index < this.costs.length ? (this.costs[index] as number) : Infinity;
  }

  /** Gives the slot that is left free. */
  private shift(from: number, to: number): number {
    this.values[to] = this.values[from] as T;
    this.costs[to] = this.costAt(from);
    return from;
  }
}
