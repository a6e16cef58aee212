/** The moves that might lead out of a region, as opposed to those that only shuffle things within it. */
import type { Action } from '../../game/verb.js';
import { fire } from '../../game/verbs/beamer.js';
import { go } from '../../game/verbs/go.js';
import type { Condition, Event, Id } from '../../world/rules.js';
import { type Exit, listenersTo, roomOf } from '../../world/scenario.js';
import { contains } from '../../world/table.js';
import { isPortable, type Thing } from '../../world/things.js';
import { placeOf } from '../../world/whereabouts.js';
import { isEnginesOwn } from '../moves.js';
import { isIdle } from '../relevance.js';
import { isSpent, truthOf } from './foresight.js';
import { IN_HAND, type Range } from './places.js';
import type { Region, Regions } from './regions.js';

/** One action, with the rooms that it is worth trying in. */
export interface Venture {
  readonly action: Action;
  readonly rooms: readonly Id[];
  readonly exit?: Exit;
  /** The room that it is meant to lead to. */
  readonly to?: Id;
  /** Set when it does nothing unless one of these events answers it. */
  readonly answers?: readonly Event[];
}

interface Lead extends Omit<Venture, 'rooms'> {
  readonly within: Range;
}

const EVERYWHERE = -1n;

/** What must hold for the player to name the things of an action. */
export function reachFor({ verb, thing, tool }: Action): Condition[] {
  const reach = (each: Thing | undefined, mustHold: boolean): Condition[] => {
    if (!each || each.kind === 'scenery') return each?.when ? [each.when] : [];
    if (each.kind !== 'item' || (verb.name === 'take' && isPortable(each))) return [{ with: each.id }];
    return [mustHold && isPortable(each) ? { has: each.id } : { any: [{ has: each.id }, { with: each.id }] }];
  };
  return [...reach(thing, !!verb.handles && !tool), ...reach(tool, true)];
}

export class Ventures {
  private readonly leads: readonly Lead[];

  constructor(private readonly regions: Regions) {
    const { places, puzzle } = regions;
    const { scenario, moves, things } = puzzle;
    const scenery = [...scenario.rooms.values()].flatMap((room) =>
      room.scenery.flatMap((each) =>
        moves.on(each).flatMap((action) => this.appraise(action, places.of(room.id))),
      ),
    );
    const others = [undefined, ...things].flatMap((thing) =>
      moves.on(thing).flatMap((action) => this.appraise(action, EVERYWHERE)),
    );
    this.leads = withoutSynonyms([...others, ...scenery]);
  }

  from(region: Region): Venture[] {
    const { layout, zone, charges } = region;
    const { places, puzzle } = this.regions;
    const state = layout.stateIn(zone.rooms[0] ?? '');
    const ventures: Venture[] = [];
    for (const lead of this.leads) {
      const { action, answers, within } = lead;
      if (answers?.every((event) => isSpent(state, event) || isIdle(event))) continue;
      const isWonOver =
        action.verb.name === 'talk' && contains(state.progress.followers, action.thing?.id ?? '');
      if (
        isWonOver &&
        listenersTo(puzzle.scenario, action.thing?.id).every(
          ({ cue, event }) => cue.verb !== 'talk' || isIdle(event),
        )
      )
        continue;
      const range =
        zone.range & within & this.whereabouts(region, action.thing) & this.whereabouts(region, action.tool);
      if (range) ventures.push({ action, answers, rooms: places.roomsIn(range) });
    }
    for (const room of zone.rooms) {
      for (const exit of roomOf(puzzle.scenario, room).exits) {
        if (layout.isStroll(room, exit)) continue;
        for (const action of puzzle.moves.through(state, room, [exit])) {
          for (const to of action.verb === go ? exit.to : [undefined])
            ventures.push({ action, rooms: [room], exit, to });
        }
      }
    }
    for (const [id, remembered] of charges) {
      const thing = puzzle.scenario.things.get(id);
      const rooms = places.roomsIn(zone.range & this.whereabouts(region, thing));
      const isWatched = listenersTo(puzzle.scenario, id).some(({ cue }) => cue.verb === 'fire');
      for (const to of places.roomsIn(remembered)) {
        if (places.of(to) & zone.range && layout.isUneventful(to)) continue;
        ventures.push({ action: { verb: fire, thing }, rooms: isWatched ? rooms : rooms.slice(0, 1), to });
      }
    }
    return ventures;
  }

  /** The rooms in which a thing could be in reach. */
  private whereabouts({ ranges, layout, zone, live }: Region, thing: Thing | undefined): Range {
    if (!thing || thing.kind === 'scenery') return EVERYWHERE;
    const { places, firm } = this.regions;
    if (!live.has(thing.id) && (thing.kind === 'monster' || !firm.includes(thing))) return 0n;
    // In no room, the player's companions count as in hand.
    const range = ranges.get(thing.id) ?? places.of(placeOf(layout.roomless, thing));
    return range & IN_HAND ? zone.range : range;
  }

  private appraise(action: Action, within: Range): Lead[] {
    const { puzzle, places, loose, foresight } = this.regions;
    const { scenario } = puzzle;
    const { verb, thing, tool } = action;
    if (verb.name === 'wait')
      return scenario.wanderers.every((each) => loose.includes(each)) ? [] : [{ action, within }];
    const events = listenersTo(scenario, thing?.id)
      .filter(({ cue }) => cue.verb === verb.name && cue.tool === tool?.id)
      .map(({ event }) => event);
    const mayHold = (room: Id) =>
      events.some(
        (event) =>
          !isIdle(event) &&
          truthOf(event.when, (atom) => ('at' in atom ? atom.at === room : undefined)) !== false,
      );
    const cued = within & places.all([...scenario.rooms.keys()].filter(mayHold));
    const isOwn = isEnginesOwn(action) && verb.name !== 'charge' && verb.name !== 'fire';
    if (!isOwn) return cued ? [{ action, answers: events, within: cued }] : [];
    const isShuffle = (verb.name === 'take' || verb.name === 'drop') && loose.some((each) => each === thing);
    if (!isShuffle || foresight.isWatched(thing?.id ?? '')) return [{ action, within }];
    return cued ? [{ action, within: cued }] : [];
  }
}

/** An event may answer to many commands. Of those that it alone decides, one that asks the least will do. */
function withoutSynonyms(leads: readonly Lead[]): Lead[] {
  const demands = (lead: Lead) => reachFor(lead.action).map((each) => JSON.stringify(each));
  const covers = (one: Lead, other: Lead) =>
    !!one.answers &&
    one.answers.length === other.answers?.length &&
    one.answers.every((event, index) => event === other.answers?.[index]) &&
    (other.within & ~one.within) === 0n &&
    demands(one).every((each) => demands(other).includes(each));
  return leads.reduce<Lead[]>(
    (kept, next) =>
      kept.some((each) => covers(each, next)) ? kept : [...kept.filter((each) => !covers(next, each)), next],
    [],
  );
}
