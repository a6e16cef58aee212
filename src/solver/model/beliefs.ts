/** What a tracer knows part of the way along a path through a rule. */
import type { Value } from '../../rules/variables.js';
import type { Here } from '../../rules/world.js';
import { assigned, differences, lookUp, type Table } from '../../world/table.js';
import type { Slot } from './program.js';

/** What is known of one slot. Whatever is left out is unknown. */
export interface Belief {
  readonly value?: Value;
  readonly not?: readonly Value[];
  /** Whether it holds the player's room. */
  readonly isHere?: boolean;
  readonly low?: number;
  readonly high?: number;
  /** When it was last written, if it has been in this turn, and its value before the turn. */
  readonly writtenAt?: number;
  readonly was?: Value;
  /** What it may have been given in this turn, where `HERE` stands for any room. */
  readonly given?: readonly (Value | Here)[];
}

/** The slots written in this turn, the latest first. */
export interface WriteLog {
  readonly slot: Slot;
  readonly time: number;
  /** The time of the latest write that is sure to have changed something, or 0. */
  readonly changedAt: number;
  readonly earlier?: WriteLog;
}

export interface Knowledge {
  /** By the slot's index. */
  readonly beliefs: Table<Belief, number>;
  readonly log?: WriteLog;
  /** The fewest and the most events that may have changed anything. */
  readonly events: readonly [number, number];
}

export const IGNORANCE: Knowledge = { beliefs: null, events: [0, 0] };

const UNKNOWN: Belief = {};

export const beliefIn = ({ beliefs }: Knowledge, { index }: Slot) => lookUp(beliefs, index) ?? UNKNOWN;

export const timeOf = ({ log }: Knowledge) => log?.time ?? 0;

export function* writtenSince({ log }: Knowledge, time: number): Generator<Slot> {
  for (let entry = log; entry && entry.time > time; entry = entry.earlier) yield entry.slot;
}

export function believing(knowledge: Knowledge, slot: Slot, belief: Belief): Knowledge {
  const { beliefs, log, events } = knowledge;
  return { beliefs: assigned(beliefs, slot.index, belief), log, events };
}

export function writing(knowledge: Knowledge, slot: Slot, belief: Belief): Knowledge {
  const before = beliefIn(knowledge, slot);
  const time = timeOf(knowledge) + 1;
  const was = before.writtenAt ? before.was : before.value;
  const isChange = before.value !== undefined && belief.value !== undefined && before.value !== belief.value;
  const changedAt = isChange ? time : (knowledge.log?.changedAt ?? 0);
  return {
    beliefs: assigned(knowledge.beliefs, slot.index, { ...belief, writtenAt: time, was }),
    log: { slot, time, changedAt, earlier: knowledge.log },
    events: knowledge.events,
  };
}

function common({ range }: Slot, beliefs: readonly Belief[]): Belief {
  const shared = <Field extends 'value' | 'isHere'>(field: Field) =>
    beliefs.every((belief) => belief[field] === beliefs[0]?.[field]) ? beliefs[0]?.[field] : undefined;
  const rulesOut = (belief: Belief, value: Value) =>
    belief.value === undefined ? belief.not?.includes(value) : belief.value !== value;
  return {
    value: shared('value'),
    isHere: shared('isHere'),
    not: beliefs
      .find(({ not }) => not)
      ?.not?.filter((value) => beliefs.every((belief) => rulesOut(belief, value))),
    given: beliefs.some(({ given }) => given)
      ? [...new Set(beliefs.flatMap(({ given }) => given ?? []))]
      : undefined,
    low: range && Math.min(...beliefs.map(({ low }) => low ?? range.leastAtRest ?? range.least)),
    high: range && Math.max(...beliefs.map(({ high }) => high ?? range.most)),
  };
}

/** What is known at the end of every one of some paths, which set out from `start`. */
export function joined(start: Knowledge, ends: readonly Knowledge[], slots: readonly Slot[]): Knowledge {
  const written = new Set(ends.flatMap((end) => [...writtenSince(end, timeOf(start))]));
  const touched = new Set(
    ends.flatMap((end) => differences(start.beliefs, end.beliefs).map(([index]) => index)),
  );
  let knowledge = start;
  for (const slot of [...touched].flatMap((index) => slots[index] ?? [])) {
    const { writtenAt, was } = beliefIn(start, slot);
    const belief = common(
      slot,
      ends.map((end) => beliefIn(end, slot)),
    );
    knowledge = written.has(slot)
      ? writing(knowledge, slot, belief)
      : believing(knowledge, slot, { ...belief, writtenAt, was });
  }
  const events = ends.map((end) => end.events).reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])]);
  return { ...knowledge, events };
}
