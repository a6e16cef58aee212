import { getOrCreate, isSameList } from '../collections.js';
import { orderToCallAt, placeMeant } from '../game/sea/navigation.js';
import { type Outcome, sailOn } from '../game/turn.js';
import { Draft } from '../rules/draft.js';
import { planAhead } from '../sailing/autopilot/route.js';
import { chartTo, piloting, pilotingTo, timeTrial } from '../sailing/autopilot.js';
import type { Course } from '../sailing/course.js';
import type { Voyage } from '../sailing/voyage.js';
import { hasWater } from '../sailing/water.js';
import { courseOf, type Scenario } from '../world/scenario.js';
import type { Crossing, State } from '../world/state.js';
import type { Id } from '../world/story.js';
import type { Budget } from './budget.js';

/** For one boat's tick, and for a piece of planning. */
const STEPS = { tick: 10, piece: 150, pieceByWater: 1500 };
const WINDS = [0, 1, 2, 3, 4, 5, 6, 7];

/** One putting to sea. */
export interface Departure extends Pick<Voyage, 'seed' | 'laden'> {
  readonly course: Id;
}

/** What the player means to do at sea. */
export interface Itinerary {
  /** The indices of the places that it steers for, in order. */
  readonly calls: readonly number[];
  /** Any others that lie on its way. */
  readonly byWayOf: readonly number[];
  /** It turns back after its calls. */
  readonly abandons: boolean;
}

/** What comes of that, and what is typed for it. */
export interface Landfall extends Pick<Voyage, 'outcome'> {
  readonly visited: readonly number[];
  readonly orders: readonly string[];
}

export const DIRECT: Itinerary = { calls: [], byWayOf: [], abandons: false };
export const TURNED_BACK: Landfall = { outcome: 'abandoned', visited: [], orders: ['abandon'] };

const keyOf = ({ course, seed, laden }: Departure, itinerary?: Itinerary) =>
  JSON.stringify([course, seed, laden, itinerary?.calls, itinerary?.abandons]);

export const placesOn = ({ calls, byWayOf }: Itinerary) => [...calls, ...byWayOf];

const isAsPlanned = (landfall: Landfall, itinerary: Itinerary) =>
  landfall.outcome === (itinerary.abandons ? 'abandoned' : 'arrived') &&
  landfall.visited.length === placesOn(itinerary).length &&
  landfall.visited.every((place) => placesOn(itinerary).includes(place));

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

/** What one order to the autopilot has come to so far, and the ticks that it has yet to sail. */
interface Stretch {
  voyage: Voyage;
  readonly ticks: Iterator<Voyage>;
}

/** What the autopilot makes of a scenario's voyages. Sailing is slow work, so each stretch is sailed once. */
export class Voyages {
  private readonly starts = new Map<string, Voyage>();
  private readonly stretches = new WeakMap<Voyage, Map<number | undefined, Stretch>>();
  /** The pieces of planning that have been paid for. */
  private readonly planned = new Map<Course, number>();
  private readonly landfalls = new Map<string, Landfall>();

  constructor(
    private readonly scenario: Scenario,
    private readonly budget: Budget,
  ) {}

  /** Whether the autopilot ends as an itinerary says, or in some other way that is wanted, in any of a few winds. */
  canSail(boat: Omit<Departure, 'seed'>, itinerary: Itinerary, isWanted = isAsPlanned): boolean {
    return WINDS.some((seed) => isWanted(this.landfall({ ...boat, seed }, itinerary), itinerary));
  }

  /** If the boat can sail it at all, a wind that has not been tried is presumed fair. Otherwise it turns back. */
  expected(departure: Departure, itinerary: Itinerary): Landfall {
    const { calls, abandons } = itinerary;
    const known = this.landfalls.get(keyOf(departure, itinerary));
    if (known) return isAsPlanned(known, itinerary) ? known : TURNED_BACK;
    if (!this.canSail(departure, itinerary)) return TURNED_BACK;
    const orders = calls.map((place) => orderToCallAt(courseOf(this.scenario, departure.course), place));
    const [outcome, last] = abandons
      ? (['abandoned', 'abandon'] as const)
      : (['arrived', 'autopilot'] as const);
    return { outcome, visited: placesOn(itinerary), orders: [...orders, last] };
  }

  landfall(departure: Departure, itinerary: Itinerary): Landfall {
    const { course: id, seed, laden } = departure;
    const start = () => {
      const course = courseOf(this.scenario, id);
      // Rivals are given their berths by the plan.
      this.plan(course);
      return { ...timeTrial(course, seed), laden };
    };
    return getOrCreate(this.landfalls, keyOf(departure, itinerary), () =>
      this.sailOn(id, getOrCreate(this.starts, keyOf(departure), start), itinerary),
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
      voyage = this.stretch(course, before, call);
      if (voyage !== before) orders.push(call === undefined ? 'autopilot' : orderToCallAt(course, call));
    }
    const visited = voyage.visited?.slice(start.visited?.length) ?? [];
    if (voyage.outcome !== 'sailing') return { outcome: voyage.outcome, visited, orders };
    return { outcome: 'abandoned', visited, orders: [...orders, 'abandon'] };
  }

  /** To a place, or else to the finish. Work that runs out of budget is taken up where it stopped. */
  private stretch(course: Course, start: Voyage, call?: number): Voyage {
    const place = call === undefined ? undefined : placeMeant(course, start, call);
    const stretches = getOrCreate(this.stretches, start, () => new Map());
    const stretch = getOrCreate(stretches, call, () => ({
      voyage: start,
      ticks: place === undefined ? piloting(course, start) : pilotingTo(course, start, place),
    }));
    this.plan((place !== undefined && chartTo(course, place)) || course);
    const boats = 1 + (start.rivals?.length ?? 0);
    for (let next = stretch.ticks.next(); !next.done; next = stretch.ticks.next()) {
      stretch.voyage = next.value;
      this.budget.spend(boats * STEPS.tick);
    }
    return stretch.voyage;
  }

  /** A plan that the player's own sailing has made costs as many steps, so that a search always goes the same way. */
  private plan(chart: Course): void {
    for (let pieces = (this.planned.get(chart) ?? 0) + 1; planAhead(chart, pieces); pieces++) {
      this.planned.set(chart, pieces);
      this.budget.spend(hasWater(chart) ? STEPS.pieceByWater : STEPS.piece);
    }
  }
}
