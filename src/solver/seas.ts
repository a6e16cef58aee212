import { par } from '../sailing/autopilot.js';
import type { Id } from '../world/rules.js';
import { courseOf, type Exit, type Scenario } from '../world/scenario.js';

/** What the autopilot makes of a scenario's voyages. Sailing is slow work, so each is sailed once. */
export class Seas {
  private readonly arrivals = new Map<string, boolean>();

  constructor(private readonly scenario: Scenario) {}

  isPassable({ voyage }: Exit): boolean {
    return voyage === undefined || this.arrives(voyage, 0);
  }

  arrives(voyage: Id, seed: number): boolean {
    const key = `${seed} ${voyage}`;
    const arrives = this.arrivals.get(key) ?? par(courseOf(this.scenario, voyage), seed) !== undefined;
    this.arrivals.set(key, arrives);
    return arrives;
  }

  /** Sails nothing: a wind that has not been tried is presumed fair. */
  isKnownFoul(voyage: Id, seed: number): boolean {
    return this.arrivals.get(`${seed} ${voyage}`) === false;
  }
}
