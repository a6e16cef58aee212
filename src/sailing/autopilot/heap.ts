/** A priority queue that yields its cheapest value first. */
export class Heap<T extends { readonly ticks: number }> {
  private readonly values: T[] = [];

  push(value: T): void {
    let index = this.values.length;
    while (index > 0) {
      const parent = this.values[(index - 1) >> 1];
      if (!parent || parent.ticks <= value.ticks) break;
      this.values[index] = parent;
      index = (index - 1) >> 1;
    }
    this.values[index] = value;
  }

  pop(): T | undefined {
    const cheapest = this.values[0];
    const last = this.values.pop();
    if (!last || this.values.length === 0) return cheapest;
    let index = 0;
    for (;;) {
      const left = 2 * index + 1;
      const lesser =
        (this.values[left + 1]?.ticks ?? Infinity) < (this.values[left]?.ticks ?? 0) ? left + 1 : left;
      const child = this.values[lesser];
      if (!child || child.ticks >= last.ticks) break;
      this.values[index] = child;
      index = lesser;
    }
    this.values[index] = last;
    return cheapest;
  }
}
