import type { Id } from '../../world/rules.js';
import type { Scenario } from '../../world/scenario.js';
import { PLAYER, type Place } from '../../world/things.js';

/** A set of places, a bit for each. */
export type Range = bigint;

export const NOWHERE: Range = 1n;
export const IN_HAND: Range = 2n;

export const isWithin = (range: Range, bounds: Range) => (range & ~bounds) === 0n;

export class Places {
  private readonly bits: ReadonlyMap<Place, Range>;
  private readonly rooms: readonly Id[];
  private readonly listed = new Map<Range, readonly Id[]>();

  constructor({ rooms }: Scenario) {
    this.rooms = [...rooms.keys()];
    this.bits = new Map([null, PLAYER, ...rooms.keys()].map((place, index) => [place, 1n << BigInt(index)]));
  }

  of(place: Place): Range {
    return this.bits.get(place) ?? 0n;
  }

  all(places: Iterable<Place>): Range {
    let range = 0n;
    for (const place of places) range |= this.of(place);
    return range;
  }

  firstRoomIn(range: Range): Place {
    return this.roomsIn(range)[0] ?? null;
  }

  roomsIn(range: Range): readonly Id[] {
    const rooms = this.listed.get(range) ?? this.rooms.filter((room) => range & this.of(room));
    this.listed.set(range, rooms);
    return rooms;
  }
}
