/** The zones of the map as things stand: the sets of rooms within which the player can come and go at will. */

import { strolls } from '../../game/wanderers.js';
import { isOpen } from '../../world/conditions.js';
import { companions, transported } from '../../world/effects.js';
import { guardOf, isLocked } from '../../world/exits.js';
import { arrival, type Condition, type Id } from '../../world/rules.js';
import { type Exit, roomOf, thingOf } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { keys } from '../../world/table.js';
import type { Character } from '../../world/things.js';
import { moved, placeOf } from '../../world/whereabouts.js';
import { spread } from '../graph.js';
import type { Puzzle } from '../puzzle.js';
import type { Forecast, Foresight, Haze } from './foresight.js';
import type { Places, Range } from './places.js';

export interface Zone {
  readonly rooms: readonly Id[];
  readonly range: Range;
}

interface Arrival {
  /** Nothing can come of it. */
  readonly isQuiet: boolean;
  /** Nothing that comes of it could be fatal, or recur. */
  readonly isSafe: boolean;
  /** It is safe, and may well pass without incident. */
  readonly isCalm: boolean;
}

const UNEVENTFUL: Arrival = { isQuiet: true, isSafe: true, isCalm: true };

/** What must hold for the player to pass an exit, guards aside. */
export function gateOf(state: State, room: Id, exit: Exit): Condition {
  return {
    all: [...(exit.when ? [exit.when] : []), ...(isLocked(state, room, exit) ? [{ has: exit.key }] : [])],
  };
}

export const isQuiet = ({ events, quests }: Forecast) => events.size + quests.size === 0;

/** Whether something that can happen only once is sure to. */
export function isMomentous(foresight: Foresight, haze: Haze, { events, quests }: Forecast): boolean {
  return (
    [...events].some(({ once, when }) => once && foresight.truth(haze, when)) ||
    [...quests].some((quest) => isOpen(haze.state, quest) && foresight.truth(haze, quest.done))
  );
}

export class Layout {
  private readonly zones = new Map<Id, Zone>();
  private readonly hazes = new Map<Id, Haze>();
  private readonly arrivals = new Map<Id, Arrival>();
  private readonly grounds = new Map<Zone, Range>();
  private readonly roamings = new Map<string, Range>();

  /** `anywhere` has every loose thing in every place, so that what is worked out here holds wherever they are. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly places: Places,
    private readonly foresight: Foresight,
    private readonly anywhere: Haze,
    private readonly isCoarse: boolean,
  ) {}

  /** The state with the player in no room, and whoever is following in hand. */
  get roomless(): State {
    return this.anywhere.state;
  }

  /** The state with the player, and whoever is following, in a room. */
  stateIn(room: Id): State {
    return this.hazeIn(room).state;
  }

  zoneOf(room: Id): Zone {
    const known = this.zones.get(room);
    if (known) return known;
    const backwards = new Map<Id, Id[]>();
    spread(room, (from) => {
      const onward = this.onward(from, 'isCalm');
      for (const to of onward) backwards.set(to, [...(backwards.get(to) ?? []), from]);
      return onward;
    });
    const range = this.places.all(spread(room, (to) => backwards.get(to) ?? []));
    const zone = { range, rooms: this.places.roomsIn(range) };
    for (const each of zone.rooms) this.zones.set(each, zone);
    return zone;
  }

  /** The rooms that can be walked to from one, if not back, with nothing on the way that could be fatal or recur. */
  groundFrom(room: Id): Range {
    const zone = this.zoneOf(room);
    const ground =
      this.grounds.get(zone) ?? this.places.all(spread(room, (from) => this.onward(from, 'isSafe')));
    this.grounds.set(zone, ground);
    return ground;
  }

  /** Whether going this way is no more than moving about a zone. */
  isStroll(room: Id, exit: Exit): boolean {
    const zone = this.zoneOf(room);
    return (
      exit.to.every((to) => this.zones.get(to) === zone && this.isUneventful(to)) &&
      !(exit.staysOpen && isLocked(this.anywhere.state, room, exit))
    );
  }

  isUneventful(room: Id): boolean {
    return this.arrival(room).isQuiet;
  }

  /** Every room that a wanderer could come to from this one. */
  roaming(wanderer: Character, from: Id): Range {
    const key = `${wanderer.id}\n${from}`;
    const { scenario } = this.puzzle;
    const next = (room: Id) =>
      strolls(scenario, moved(scenario, this.anywhere.state, wanderer, room), wanderer).map(
        ({ to }) => to[0],
      );
    const range = this.roamings.get(key) ?? this.places.all(spread(from, next));
    this.roamings.set(key, range);
    return range;
  }

  private onward(from: Id, kind: 'isCalm' | 'isSafe'): Id[] {
    const rooms: Id[] = [];
    for (const exit of roomOf(this.puzzle.scenario, from).exits) {
      if (this.isOpen(from, exit)) for (const to of exit.to) if (this.arrival(to)[kind]) rooms.push(to);
    }
    return rooms;
  }

  private hazeIn(room: Id): Haze {
    const { state, ranges } = this.anywhere;
    const haze = this.hazes.get(room) ?? {
      ranges,
      state: state.progress.followers ? transported(this.puzzle.scenario, state, room) : { ...state, room },
    };
    this.hazes.set(room, haze);
    return haze;
  }

  private isOpen(room: Id, exit: Exit): boolean {
    const { state } = this.anywhere;
    if (guardOf(this.puzzle.scenario, this.stateIn(room), room, exit)) return false;
    if (!exit.when && exit.key === undefined) return true;
    return (
      !(exit.staysOpen && isLocked(state, room, exit)) &&
      !!this.foresight.truth(this.hazeIn(room), gateOf(state, room, exit))
    );
  }

  private arrival(room: Id): Arrival {
    const { tripwires } = this.puzzle;
    if (!tripwires.has(room) && !this.foresight.mindsRooms && !this.anywhere.state.progress.followers)
      return UNEVENTFUL;
    const known = this.arrivals.get(room);
    if (known) return known;
    const { scenario } = this.puzzle;
    const haze = this.hazeIn(room);
    const forecast = this.foresight.forecast(haze, { cues: [arrival(room)], changes: ['room'], blurs: [] });
    const { state } = this.anywhere;
    const escort = companions(scenario, state);
    const rejoins = keys(state.progress.followers)
      .map((id) => thingOf(scenario, id))
      .some((follower) => !escort.includes(follower) && placeOf(state, follower) === room);
    const isRisky =
      [...forecast.events].some(({ once, effects }) => effects.some((effect) => !once || 'lose' in effect)) ||
      [...forecast.quests].some(({ lost }) => lost);
    const result = {
      isQuiet: isQuiet(forecast) && !rejoins,
      isSafe: !isRisky,
      isCalm: !rejoins && !isRisky && (this.isCoarse || !isMomentous(this.foresight, haze, forecast)),
    };
    this.arrivals.set(room, result);
    return result;
  }
}
