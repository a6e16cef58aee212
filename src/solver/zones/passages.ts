/** Where each venture leads. The game plays one state of each case, which speaks for all the others. */

import type { Outcome } from '../../game/turn.js';
import { isOverloaded, limitOf, loadOf } from '../../world/load.js';
import type { Event, Id, Quest } from '../../world/rules.js';
import type { Scenario } from '../../world/scenario.js';
import { noting, type State } from '../../world/state.js';
import { assigned } from '../../world/table.js';
import { PLAYER } from '../../world/things.js';
import { healthOf, inventory, moved, placeOf } from '../../world/whereabouts.js';
import type { Effort } from '../effort.js';
import { outcomes } from '../outcomes.js';
import { atomsOf, objectOf } from '../variables.js';
import { type Case, casesOf, impulseOf, isShuffle } from './cases.js';
import { isWithinPower } from './certainty.js';
import type { Forecast, Haze } from './foresight.js';
import { isQuiet } from './layout.js';
import { IN_HAND, isWithin, type Range } from './places.js';
import type { Region, Regions } from './regions.js';
import { type Venture, Ventures } from './ventures.js';

export interface Passage extends Case {
  readonly venture: Venture;
  readonly room: Id;
  readonly before: State;
  readonly after: Haze;
  readonly events: readonly Event[];
  readonly to: Region | 'won' | 'endless';
  /** Every state of the region can be brought to take it. */
  readonly isSure: boolean;
}

const dormant = (quest: Quest): Quest => ({ ...quest, done: { any: [] }, lost: undefined });

/** Whether the room that it happens in makes no difference to what a forecast foresees. */
function isBlind({ scenario }: Regions['puzzle'], { events, quests, sheds }: Forecast): boolean {
  const conditions = [
    ...[...events].map(({ when }) => when),
    ...[...quests].flatMap(({ done, lost }) => [done, lost]),
  ];
  const isPerson = (id: Id | undefined) => id !== undefined && scenario.things.get(id)?.kind !== 'item';
  return (
    !sheds &&
    conditions.flatMap(atomsOf).every((atom) => 'flag' in atom || 'has' in atom || 'dead' in atom) &&
    [...events]
      .flatMap(({ effects }) => effects)
      .every((effect) => !('teleport' in effect || isPerson(objectOf(effect))))
  );
}

export class Passages {
  private readonly ventures: Ventures;
  private readonly firmGame: Scenario;
  private readonly dormant: readonly Quest[];

  constructor(
    private readonly regions: Regions,
    private readonly effort: Effort,
  ) {
    const { scenario } = regions.puzzle;
    this.ventures = new Ventures(regions);
    this.firmGame = {
      ...scenario,
      wanderers: scenario.wanderers.filter((each) => !regions.loose.includes(each)),
    };
    this.dormant = scenario.quests.map(dormant);
  }

  from(region: Region): Passage[] {
    this.effort.spend(1 + region.zone.rooms.length / 10);
    return this.ventures.from(region).flatMap((venture) => {
      const [first, ...others] = venture.rooms;
      if (first === undefined) return [];
      if (others.length === 0) return this.inRoom(region, venture, first);
      const haze = { state: region.layout.stateIn(first), ranges: region.ranges };
      const anywhere = this.regions.foresight.forecast(haze, impulseOf(this.regions, venture), ['room']);
      if (isQuiet(anywhere) && (venture.answers || isShuffle(region, venture))) return [];
      const passages = this.inRoom(region, venture, first);
      const isTypical = passages.length > 0 && this.isTheSameAnywhere(region, venture, anywhere, passages);
      return isTypical
        ? passages
        : [...passages, ...others.flatMap((room) => this.inRoom(region, venture, room))];
    });
  }

  private isTheSameAnywhere(
    region: Region,
    { action, answers }: Venture,
    forecast: Forecast,
    passages: readonly Passage[],
  ): boolean {
    const leavesNoTrace = ({ to, narrowed, room }: Passage) =>
      typeof to === 'string' ||
      (isWithin(region.zone.range, to.zone.range) &&
        [...narrowed.keys()].every((id) => to.ranges.get(id) !== this.regions.places.of(room)));
    return (
      (!!answers || action.verb.name === 'eat') &&
      isBlind(this.regions.puzzle, forecast) &&
      passages.every(leavesNoTrace)
    );
  }

  private inRoom(region: Region, venture: Venture, room: Id): Passage[] {
    const { regions } = this;
    this.effort.spend(0.2);
    return casesOf(regions, region, venture, room).flatMap((each) => {
      const before = this.specimen(region, venture, room, each);
      if (isOverloaded(this.firmGame, before)) return [];
      const isSure = isWithinPower(regions, region, venture, each, before);
      return [0, ...(each.forecast.sheds ? this.ballasts(before, each.forecast) : [])].flatMap((ballast) =>
        this.play(before, venture, each.forecast, ballast).flatMap(
          ({ state, events, endless }): Passage[] => {
            if (state.status === 'lost') return [];
            const after = this.haze(region, each, before, state, venture);
            const to = endless
              ? 'endless'
              : state.status === 'won'
                ? 'won'
                : regions.spread(after, region.charges);
            return [{ ...each, venture, room, before, after, events, to, isSure: isSure && ballast === 0 }];
          },
        ),
      );
    });
  }

  /** One state of a case. */
  private specimen({ layout, ranges }: Region, { action, to }: Venture, room: Id, { narrowed }: Case): State {
    const { places, loose } = this.regions;
    let state = layout.stateIn(room);
    for (const thing of loose) {
      const range = narrowed.get(thing.id) ?? ranges.get(thing.id) ?? 0n;
      const place = range === IN_HAND ? PLAYER : places.firstRoomIn(range);
      // What may be in hand or not was found to make no difference.
      if (place !== null && (range === IN_HAND || !(range & IN_HAND)))
        state = moved(this.firmGame, state, thing, place);
    }
    const { verb, thing } = action;
    const { wounds, charges } = state.progress;
    if (thing?.kind === 'monster' && healthOf(state, thing) > 0 && thing.health > 1)
      return noting(state, 'wounds', assigned(wounds, thing.id, thing.health - 1));
    if (to === undefined) return state;
    return verb.name === 'fire' && thing
      ? noting(state, 'charges', assigned(charges, thing.id, to))
      : noting(state, 'forced', to);
  }

  /** Other things in hand may make something fall. These are the weights of them at which that could change. */
  private ballasts(state: State, { events }: Forecast): number[] {
    const { firmGame: scenario } = this;
    const handled = [...events].flatMap(({ effects }) =>
      effects.map((effect) => scenario.things.get(objectOf(effect) ?? '')),
    );
    let loads = new Set([0]);
    for (const item of new Set([...inventory(scenario, state), ...handled])) {
      if (item?.kind === 'item') loads = new Set([...loads, ...[...loads].map((load) => load + item.weight)]);
    }
    const [load, limit] = [loadOf(scenario, state), limitOf(scenario, state)];
    return [...loads].filter((each) => each >= load && each < limit).map((each) => limit - each);
  }

  /** Only the events and quests that the move can affect are watching, since the specimen may misrepresent the rest. */
  private play(
    before: State,
    { action, answers }: Venture,
    { events, quests }: Forecast,
    ballast: number,
  ): Outcome[] {
    const { firmGame } = this;
    const scenario = {
      ...firmGame,
      uncuedEvents: firmGame.uncuedEvents.filter((event) => events.has(event)),
      quests: firmGame.quests.map((quest, index) =>
        quests.has(quest) ? quest : (this.dormant[index] ?? quest),
      ),
    };
    const weighed = (state: State, weight: number) =>
      noting(state, 'boost', Math.round((state.progress.boost - weight) * 1e6) / 1e6);
    this.effort.spend(2);
    return outcomes(this.regions.puzzle, weighed(before, ballast), action, scenario)
      .filter(({ events: [first], endless }) => !answers || endless || (first && answers.includes(first)))
      .map((outcome) => ({ ...outcome, state: weighed(outcome.state, -ballast) }));
  }

  private haze(
    { ranges }: Region,
    { narrowed, forecast }: Case,
    before: State,
    state: State,
    { to }: Venture,
  ): Haze {
    const { places, loose } = this.regions;
    const stops = [...forecast.events].flatMap(({ effects }) =>
      effects.flatMap((effect) => ('teleport' in effect ? effect.teleport : [])),
    );
    const litter = forecast.sheds ? places.all([to ?? before.room, ...stops]) : 0n;
    const spare = this.regions.helpers.reduce(
      (sum, { id, weight }) => (narrowed.has(id) ? sum : sum - weight),
      this.regions.spareStrength(before),
    );
    const after = new Map<Id, Range>();
    for (const thing of loose) {
      const range = narrowed.get(thing.id) ?? ranges.get(thing.id);
      if (range === undefined) continue;
      const place = placeOf(state, thing);
      const mayBeHeld = !narrowed.has(thing.id) && range & IN_HAND;
      const fits = thing.kind === 'item' && thing.weight <= spare;
      const stayed = !mayBeHeld ? range : fits ? range | litter : range & ~IN_HAND;
      after.set(thing.id, place === placeOf(before, thing) ? stayed : places.of(place));
    }
    return { state, ranges: after };
  }
}
