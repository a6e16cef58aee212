/** A network of facts, each of which follows from all or from any one of some others. */
import { Heap } from '../../heap.js';

export interface Fact<World, Label> {
  readonly index: number;
  readonly needsAll: boolean;
  readonly causes: Fact<World, Label>[];
  readonly consequences: Fact<World, Label>[];
  /** Whether it is so from the outset. */
  readonly given?: (world: World) => boolean;
  /** A further cause, which depends on how things stand. */
  readonly tether?: (world: World) => Fact<World, Label> | undefined;
  readonly label?: Label;
}

/** The cheapest way to bring about each fact. */
export class Derivation<World, Label> {
  constructor(
    private readonly costs: Float64Array,
    private readonly bestCauses: readonly (Fact<World, Label> | undefined)[],
  ) {}

  costOf({ index }: Fact<World, Label>): number {
    return this.costs[index] ?? Infinity;
  }

  /** The labels of all that a fact rests on, cheapest first. */
  labelsBehind(goal: Fact<World, Label>): Label[] {
    const used = new Set([goal]);
    for (const { needsAll, causes, index } of used) {
      for (const cause of needsAll ? causes : [this.bestCauses[index]]) if (cause) used.add(cause);
    }
    return [...used]
      .filter(({ label }) => label)
      .sort((a, b) => this.costOf(a) - this.costOf(b))
      .flatMap(({ label }) => label ?? []);
  }
}

export class Network<World, Label> {
  private readonly facts: Fact<World, Label>[] = [];
  private readonly named = new Map<string, Fact<World, Label>>();

  get size(): number {
    return this.facts.length;
  }

  all(causes: readonly Fact<World, Label>[], label?: Label): Fact<World, Label> {
    return this.add({ needsAll: true, label }, causes);
  }

  any(causes: readonly Fact<World, Label>[], given?: (world: World) => boolean): Fact<World, Label> {
    return this.add({ needsAll: false, given }, causes);
  }

  tethered(tether: (world: World) => Fact<World, Label> | undefined): Fact<World, Label> {
    return this.add({ needsAll: false, tether }, []);
  }

  /** The fact of this name. At its first mention, `causes` is asked for the ways to bring it about. */
  fact(
    name: string,
    given: (world: World) => boolean,
    causes?: () => readonly Fact<World, Label>[],
  ): Fact<World, Label> {
    const known = this.named.get(name);
    if (known) return known;
    const fact = this.any([], given);
    this.named.set(name, fact);
    for (const cause of causes?.() ?? []) this.link(cause, fact);
    return fact;
  }

  link(cause: Fact<World, Label>, consequence: Fact<World, Label>): void {
    cause.consequences.push(consequence);
    consequence.causes.push(cause);
  }

  /** Dijkstra's algorithm, with `combine` giving the cost of needing two things at once. */
  derive(
    world: World,
    price: (label: Label) => number,
    combine: (one: number, other: number) => number,
  ): Derivation<World, Label> {
    const costs = new Float64Array(this.size).fill(Infinity);
    const tallies = new Float64Array(this.size);
    const met = new Uint32Array(this.size);
    const bestCauses = new Array<Fact<World, Label> | undefined>(this.size);
    const queue = new Heap<Fact<World, Label>>();
    const tethered = new Map<Fact<World, Label>, Fact<World, Label>[]>();
    const settle = (fact: Fact<World, Label>, cost: number) => {
      const total = cost + (fact.label ? price(fact.label) : 0);
      costs[fact.index] = total;
      queue.push(fact, total);
    };
    for (const fact of this.facts) {
      if (fact.needsAll ? fact.causes.length === 0 : fact.given?.(world)) settle(fact, 0);
      const cause = fact.tether?.(world);
      if (cause) tethered.set(cause, [...(tethered.get(cause) ?? cause.consequences), fact]);
    }
    for (let fact = queue.pop(); fact; fact = queue.pop()) {
      const cost = costs[fact.index] ?? 0;
      for (const next of tethered.get(fact) ?? fact.consequences) {
        const { index } = next;
        if (costs[index] !== Infinity) continue;
        met[index] = (met[index] ?? 0) + 1;
        // Sums can double at every link of a chain, and must not overflow into "impossible".
        tallies[index] = Math.min(combine(tallies[index] ?? 0, cost), Number.MAX_SAFE_INTEGER);
        bestCauses[index] = fact;
        if (!next.needsAll || met[index] === next.causes.length) settle(next, tallies[index]);
      }
    }
    return new Derivation(costs, bestCauses);
  }

  private add(
    traits: Pick<Fact<World, Label>, 'needsAll' | 'given' | 'tether' | 'label'>,
    causes: readonly Fact<World, Label>[],
  ): Fact<World, Label> {
    const { needsAll, given, tether, label } = traits;
    const fact = { index: this.size, needsAll, given, tether, label, causes: [], consequences: [] };
    this.facts.push(fact);
    for (const cause of causes) this.link(cause, fact);
    return fact;
  }
}
