/** A region stands for many states at once: one set of facts, the player anywhere in a zone, loose things in ranges. */

import { transported } from '../../world/effects.js';
import { limitOf, loadOf } from '../../world/load.js';
import type { Id } from '../../world/rules.js';
import { listenersTo } from '../../world/scenario.js';
import { noting, type State } from '../../world/state.js';
import { assigned, lookUp } from '../../world/table.js';
import { type Item, type Movable, PLAYER } from '../../world/things.js';
import { healthOf, moved, placeOf } from '../../world/whereabouts.js';
import type { Puzzle } from '../puzzle.js';
import { Foresight, type Haze } from './foresight.js';
import { isMomentous, Layout, type Zone } from './layout.js';
import { Liveness } from './liveness.js';
import { looseThings } from './looseness.js';
import { IN_HAND, NOWHERE, Places, type Range } from './places.js';

export interface Region {
  /** Regions that share this differ only in their ranges. */
  readonly setting: string;
  readonly key: string;
  readonly layout: Layout;
  readonly zone: Zone;
  /** The things that some event, quest or exit may yet call for. */
  readonly live: ReadonlySet<Id>;
  /** Of each loose thing that can still matter. */
  readonly ranges: ReadonlyMap<Id, Range>;
  /** The rooms that each beamer may remember. */
  readonly charges: ReadonlyMap<Id, Range>;
}

interface Facts {
  readonly key: string;
  readonly layout: Layout;
  readonly live: ReadonlySet<Id>;
}

const SLACK = 1e-9;

export class Regions {
  readonly places: Places;
  readonly foresight: Foresight;
  readonly loose: readonly Movable[];
  readonly firm: readonly Movable[];
  /** The loose items of negative weight, where weight matters. */
  readonly helpers: readonly Item[];
  private readonly beamers: readonly Item[];
  private readonly everywhere: ReadonlyMap<Id, Range>;
  private readonly liveness: Liveness;
  private readonly facts = new Map<string, Facts>();

  /** `isCoarse` lets a zone run on through a room where something is sure to happen, once, on arrival. */
  constructor(
    readonly puzzle: Puzzle,
    private readonly isCoarse: boolean,
  ) {
    const { scenario, things } = puzzle;
    this.places = new Places(scenario);
    this.foresight = new Foresight(puzzle, this.places);
    this.loose = looseThings(puzzle);
    this.firm = things.filter((thing) => !this.loose.includes(thing));
    this.helpers = this.loose
      .filter((thing) => thing.kind === 'item')
      .filter(({ weight }) => weight < 0 && puzzle.relevance.tight);
    this.beamers = things.filter((thing) => thing.kind === 'item').filter(({ beamer }) => beamer);
    this.everywhere = new Map(this.loose.map(({ id }) => [id, -1n]));
    this.liveness = new Liveness(puzzle);
  }

  /** The smallest region that holds a state. */
  around(state: State): Region {
    const { places } = this;
    return this.spread(
      { state, ranges: new Map(this.loose.map((thing) => [thing.id, places.of(placeOf(state, thing))])) },
      new Map(
        this.beamers.map(({ id }) => [id, places.of(lookUp(state.progress.charges, id) ?? null) & ~NOWHERE]),
      ),
    );
  }

  /** Widens a haze to all that walking, taking, dropping, charging and waiting can make of it. */
  spread({ state, ranges: narrow }: Haze, charged: ReadonlyMap<Id, Range>): Region {
    const { key: facts, layout, live } = this.factsOf(state);
    const zone = layout.zoneOf(state.room);
    const here = zone.range | IN_HAND;
    const bare = layout.stateIn(state.room);
    const lift = this.helpers.reduce(
      (sum, { id, weight }) => ((narrow.get(id) ?? 0n) & here ? sum - weight : sum),
      this.spareStrength(bare),
    );
    const ranges = new Map<Id, Range>();
    for (const thing of this.loose) {
      const range = narrow.get(thing.id);
      if (range === undefined || !live.has(thing.id)) continue;
      if (thing.kind === 'character') {
        ranges.set(
          thing.id,
          this.places.roomsIn(range).reduce((all, room) => all | layout.roaming(thing, room), range),
        );
      } else if (thing.kind === 'item') {
        const isAtHand =
          range & IN_HAND ||
          (range & here && thing.weight <= lift && !this.isPinned(layout, thing, range & here));
        ranges.set(thing.id, isAtHand ? range | here : range);
      }
    }
    const charges = new Map(
      this.beamers.map((beamer) => {
        const range = ranges.get(beamer.id) ?? this.places.of(placeOf(bare, beamer));
        const rooms = range & here ? zone.rooms.filter((room) => this.mayCharge(layout, beamer, room)) : [];
        return [beamer.id, (charged.get(beamer.id) ?? 0n) | this.places.all(rooms)];
      }),
    );
    const setting = `${facts}\n${zone.rooms[0]}`;
    const key = [
      setting,
      ...[...ranges.values(), ...charges.values()].map((range) => range.toString(32)),
    ].join();
    return { setting, key, live, layout, zone, ranges, charges };
  }

  /** How much more could be carried. */
  spareStrength(state: State): number {
    const { scenario } = this.puzzle;
    return limitOf(scenario, state) - loadOf(scenario, state) + SLACK;
  }

  /** Taking it would be an event in itself. */
  private isPinned(layout: Layout, { id }: Item, range: Range): boolean {
    return this.places.roomsIn(range).every((room) => {
      const haze = { state: layout.stateIn(room), ranges: new Map(this.everywhere).set(id, IN_HAND) };
      const impulse = { cues: [{ verb: 'take', thing: id }], changes: [`thing ${id}` as const], blurs: [] };
      return isMomentous(this.foresight, haze, this.foresight.forecast(haze, impulse));
    });
  }

  private mayCharge(layout: Layout, { id }: Item, room: Id): boolean {
    return !listenersTo(this.puzzle.scenario, id).some(
      ({ cue, event }) =>
        cue.verb === 'charge' &&
        !event.once &&
        this.foresight.truth({ state: layout.stateIn(room), ranges: this.everywhere }, event.when),
    );
  }

  private factsOf(whole: State): Facts {
    const { puzzle } = this;
    const { scenario } = puzzle;
    // With the player and their followers in no room, states that differ only in the room look alike.
    const roomless = noting(transported(scenario, whole, PLAYER), 'charges', null);
    const rough = puzzle.fingerprint(roomless, this.firm);
    const known = this.facts.get(rough);
    if (known) return known;

    const live = new Set(
      puzzle.things.filter((thing) => this.liveness.isLive(whole, thing)).map(({ id }) => id),
    );
    let state = this.loose.reduce((each, thing) => moved(scenario, each, thing, null), roomless);
    // A monster that does nothing but stand in the way can always be killed, so it may as well be dead.
    for (const thing of this.firm) {
      if (thing.kind !== 'monster') continue;
      const isAlive = live.has(thing.id) && healthOf(state, thing) > 0;
      state = noting(state, 'wounds', assigned(state.progress.wounds, thing.id, isAlive ? 0 : thing.health));
    }
    const key = puzzle.fingerprint(state, this.firm);
    const facts = this.facts.get(key) ?? {
      key,
      live,
      layout: new Layout(
        puzzle,
        this.places,
        this.foresight,
        { state, ranges: this.everywhere },
        this.isCoarse,
      ),
    };
    this.facts.set(rough, facts).set(key, facts);
    return facts;
  }
}
