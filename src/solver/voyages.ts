import { getOrCreate } from '../collections.js';
import { par } from '../sailing/autopilot.js';
import { courseOf, type Scenario } from '../world/scenario.js';
import type { Id } from '../world/story.js';
import type { Budget } from './budget.js';

const STEPS_TO_SAIL = 40_000;

/** What the autopilot makes of a scenario's voyages. Sailing is slow work, so each is sailed once. */
export class Voyages {
  private readonly arrivals = new Map<string, boolean>();

  constructor(
    private readonly scenario: Scenario,
    private readonly budget: Budget,
  ) {}

  isPassable(voyage: Id): boolean {
    return this.arrives(voyage, 0);
  }

  arrives(voyage: Id, seed: number): boolean {
    return getOrCreate(this.arrivals, `${seed} ${voyage}`, () => {
      this.budget.spend(STEPS_TO_SAIL);
      return par(courseOf(this.scenario, voyage), seed) !== undefined;
    });
  }

  /** Sails nothing: a wind that has not been tried is presumed fair. */
  isKnownFoul(voyage: Id, seed: number): boolean {
    return this.arrivals.get(`${seed} ${voyage}`) === false;
  }
}
