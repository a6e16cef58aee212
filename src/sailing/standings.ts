import { aimFrom } from './autopilot/route.js';
import { TICKS_PER_SECOND } from './boat.js';
import type { Course, Rival } from './course.js';
import { position, type Voyage } from './voyage.js';

export interface Standing {
  readonly boat: Voyage;
  /** From 1. Boats that are out of the race come last, and whichever lasted longer comes first among them. */
  readonly place: number;
  /** The tick at which it arrived, or should from here in the usual wind. Infinite with no way to finish. */
  readonly due: number;
}

export interface RivalStanding extends Standing {
  readonly rival: Rival;
}

export interface Standings {
  readonly own: Standing;
  /** In the course's order. */
  readonly rivals: readonly RivalStanding[];
}

export const isOut = ({ outcome }: Voyage): boolean => outcome !== 'sailing' && outcome !== 'arrived';

export function dueAt(course: Course, boat: Voyage): number {
  if (boat.outcome !== 'sailing') return isOut(boat) ? Infinity : boat.tick;
  // A boat that has not arrived is behind one that has, however near it is.
  return boat.tick + 1 + (aimFrom(course, boat.mark, position(boat))?.ticks ?? Infinity);
}

const known = new WeakMap<Voyage, Standings>();

/** Boats are ranked by the sailing that is left to them, so a lead counts whichever way each has gone. */
export function standings(course: Course, voyage: Voyage): Standings {
  if (!voyage.rivals?.length) return { own: { boat: voyage, place: 1, due: voyage.tick }, rivals: [] };
  const found = known.get(voyage) ?? rank(course, voyage);
  known.set(voyage, found);
  return found;
}

function rank(course: Course, voyage: Voyage): Standings {
  const entry = (boat: Voyage) => ({ boat, due: dueAt(course, boat) });
  const own = entry(voyage);
  const rivals = course.rivals.flatMap((rival, index) => {
    const boat = voyage.rivals?.[index]?.voyage;
    return boat ? [{ rival, ...entry(boat) }] : [];
  });
  const order = [own, ...rivals].sort(
    (a, b) => Number(isOut(a.boat)) - Number(isOut(b.boat)) || a.due - b.due || b.boat.tick - a.boat.tick,
  );
  return {
    own: { ...own, place: order.indexOf(own) + 1 },
    rivals: rivals.map((each) => ({ ...each, place: order.indexOf(each) + 1 })),
  };
}

/** Seconds by which a rival leads the player, negative if it trails. There is none if either cannot finish. */
export function leadOf({ own }: Standings, { due }: Standing): number | undefined {
  const seconds = (own.due - due) / TICKS_PER_SECOND;
  return Number.isFinite(seconds) ? seconds : undefined;
}

export function ordinal(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}

/** The boat that matters: the next ahead, or for the leader the next astern. */
export function nearestRival({ own, rivals }: Standings): RivalStanding | undefined {
  return rivals.find(({ place }) => place === (own.place === 1 ? 2 : own.place - 1));
}

/** The player's place, and the gap to the nearest rival. */
export function placeText(course: Course, voyage: Voyage): string | undefined {
  const table = standings(course, voyage);
  const { own, rivals } = table;
  const nearest = nearestRival(table);
  if (!nearest) return undefined;
  const lead = leadOf(table, nearest);
  const place = `${ordinal(own.place)} of ${rivals.length + 1}`;
  if (lead === undefined) return place;
  const seconds = Math.abs(lead).toFixed(1);
  const gap =
    Number(seconds) === 0 ? 'level with' : `${seconds} s ${own.place === 1 ? 'ahead of' : 'behind'}`;
  return `${place}, ${gap} ${nearest.rival.name}`;
}
