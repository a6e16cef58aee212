import { getOrCreate, isSameList } from '../collections.js';
import { orderToCallAt, placeMeant } from '../game/sea/navigation.js';
import { type Outcome, sailOn } from '../game/turn.js';
import { Draft } from '../rules/draft.js';
import { autopilot, autopilotTo, timeTrial } from '../sailing/autopilot.js';
import type { Voyage } from '../sailing/voyage.js';
import { courseOf, type Scenario } from '../world/scenario.js';
import type { Crossing, State } from '../world/state.js';
import type { Id } from '../world/story.js';
import type { Budget } from './budget.js';

const STEPS_TO_SAIL = 20_000;
const WINDS = [0, 1, 2, 3, 4, 5, 6, 7];

/** One putting to sea. */
export interface Departure extends Pick<Voyage, 'seed' | 'laden'> {
  readonly course: Id;
}

/** What the player means to do at sea. */
export interface Itinerary {
  /** The indices of the places that it calls at, in order. */
  readonly calls: readonly number[];
  /** It turns back after its calls. */
  readonly abandons: boolean;
}

/** What comes of that, and what is typed for it. */
export interface Landfall extends Pick<Voyage, 'outcome'> {
  readonly visited: readonly number[];
  readonly orders: readonly string[];
}

export const DIRECT: Itinerary = { calls: [], abandons: false };
export const TURNED_BACK: Landfall = { outcome: 'abandoned', visited: [], orders: ['abandon'] };

const keyOf = ({ course, seed, laden }: Departure, itinerary?: Itinerary) =>
  JSON.stringify([course, seed, laden, itinerary?.calls, itinerary?.abandons]);

const isAsPlanned = ({ outcome, visited }: Landfall, { calls, abandons }: Itinerary) =>
  outcome === (abandons ? 'abandoned' : 'arrived') &&
  visited.length === calls.length &&
  calls.every((place) => visited.includes(place));

export const isSameLandfall = (one: Landfall, other: Landfall) =>
  one.outcome === other.outcome &&
  isSameList(one.visited, other.visited) &&
  isSameList(one.orders, other.orders);

/** The turn in which a voyage under way comes to some end. */
export function landing(
  scenario: Scenario,
  state: State,
  crossing: Crossing,
  { visited, outcome }: Landfall,
): Outcome {
  const voyage = { ...crossing.voyage, visited: [...(crossing.voyage.visited ?? []), ...visited], outcome };
  const draft = new Draft(scenario, state, true);
  return sailOn(draft, { kind: 'sailed', crossing: { ...crossing, voyage }, passages: [] });
}

/** What the autopilot makes of a scenario's voyages. Sailing is slow work, so each stretch is sailed once. */
export class Voyages {
  private readonly starts = new Map<string, Voyage>();
  private readonly stretches = new WeakMap<Voyage, Map<number | undefined, Voyage>>();
  private readonly landfalls = new Map<string, Landfall>();

  constructor(
    private readonly scenario: Scenario,
    private readonly budget: Budget,
  ) {}

  /** Whether the autopilot ends as an itinerary says. Where it passes some other place unasked, another wind may miss that. */
  canSail(boat: Omit<Departure, 'seed'>, itinerary: Itinerary): boolean {
    const { visited } = this.landfall({ ...boat, seed: 0 }, itinerary);
    const seeds = visited.every((place) => itinerary.calls.includes(place)) ? [0] : WINDS;
    return seeds.some((seed) => isAsPlanned(this.landfall({ ...boat, seed }, itinerary), itinerary));
  }

  /** Sails nothing: a wind that has not been tried is presumed fair. From one that is known to be foul, it turns back. */
  expected(departure: Departure, itinerary: Itinerary): Landfall {
    const { calls, abandons } = itinerary;
    const known = this.landfalls.get(keyOf(departure, itinerary));
    if (known) return isAsPlanned(known, itinerary) ? known : TURNED_BACK;
    const orders = calls.map((place) => orderToCallAt(courseOf(this.scenario, departure.course), place));
    const [outcome, last] = abandons
      ? (['abandoned', 'abandon'] as const)
      : (['arrived', 'autopilot'] as const);
    return { outcome, visited: calls, orders: [...orders, last] };
  }

  landfall(departure: Departure, itinerary: Itinerary): Landfall {
    const { course, seed, laden } = departure;
    const start = () => ({ ...timeTrial(courseOf(this.scenario, course), seed), laden });
    return getOrCreate(this.landfalls, keyOf(departure, itinerary), () =>
      this.sailOn(course, getOrCreate(this.starts, keyOf(departure), start), itinerary),
    );
  }

  /** From any moment of a voyage. An order that would do nothing is left out, and where no way is found it turns back. */
  sailOn(id: Id, start: Voyage, { calls, abandons }: Itinerary): Landfall {
    const course = courseOf(this.scenario, id);
    const orders: string[] = [];
    let voyage = start;
    for (const call of abandons ? calls : [...calls, undefined]) {
      if (voyage.outcome !== 'sailing' || (call !== undefined && voyage.visited?.includes(call))) continue;
      const before = voyage;
      const stretches = getOrCreate(this.stretches, before, () => new Map());
      voyage = getOrCreate(stretches, call, () => {
        this.budget.spend(STEPS_TO_SAIL);
        if (call === undefined) return autopilot(course, before);
        return autopilotTo(course, before, placeMeant(course, before, call));
      });
      if (voyage !== before) orders.push(call === undefined ? 'autopilot' : orderToCallAt(course, call));
    }
    const visited = voyage.visited?.slice(start.visited?.length) ?? [];
    if (voyage.outcome !== 'sailing') return { outcome: voyage.outcome, visited, orders };
    return { outcome: 'abandoned', visited, orders: [...orders, 'abandon'] };
  }
}
