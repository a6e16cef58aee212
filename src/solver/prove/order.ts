/** The order of the levels decides whether a diagram is small or vast. Slots that depend on each other must be close. */

import { groupBy, indexBy, uniqueBy } from '../../collections.js';
import { isOf, locked, place, STATUS } from '../../rules/variables.js';
import { thingOf } from '../../world/scenario.js';
import type { Id } from '../../world/story.js';
import { isBag, PLAYER } from '../../world/things.js';
import type { Budget } from '../budget.js';
import { asWalk } from '../model/model.js';
import { guardOf, type Program, type Slot, slotsIn, writesOf } from '../model/program.js';
import type { Folding } from './fold.js';
import type { ZoneTransition } from './liveness.js';

/** The operations on diagrams recurse once or more for each level. */
const MOST_LEVELS = 1000;
const MANY_THINGS = 6;
const FORCE_ROUNDS = 60;
const FORCE_STARTS = 8;

type Edge = readonly Slot[];

/** The slots that a program uses together, and those of each branch in it that does anything, with what sets it off. */
function groupsIn(program: Program, triggers: Iterable<Slot> = []): Edge[] {
  const own = program.flatMap((each) => (each.kind === 'choice' ? [] : each.slot));
  const inner = program.flatMap((each) =>
    each.kind === 'choice'
      ? each.branches.flatMap((branch) =>
          writesOf(branch).length > 0 ? groupsIn(branch, each.triggers ?? own) : [],
        )
      : [],
  );
  return [[...new Set([...triggers, ...own])], ...inner];
}

const mean = <Item>(items: readonly Item[], measure: (item: Item) => number) =>
  items.reduce((sum, item) => sum + measure(item), 0) / items.length;

/** The FORCE heuristic of Aloul, Markov and Sakallah: each slot moves to the middle of the groups that it is in. */
function force(start: readonly Slot[], edges: readonly Edge[]): readonly Slot[] {
  const groups = indexBy(edges, (edge) => edge);
  let order = start;
  for (let round = 0; round < FORCE_ROUNDS; round++) {
    const places = new Map(order.map((slot, place) => [slot, place]));
    const middles = new Map(edges.map((edge) => [edge, mean(edge, (slot) => places.get(slot) ?? 0)]));
    for (const [slot, own] of groups)
      places.set(
        slot,
        mean(own, (edge) => middles.get(edge) ?? 0),
      );
    order = order.toSorted((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
  }
  return order;
}

/** FORCE finds only a local best, so it sets out from several rotations. This is the order whose groups span least. */
function tightest(slots: readonly Slot[], edges: readonly Edge[]): readonly Slot[] {
  const tries = Array.from({ length: FORCE_STARTS }, (_, turn) => {
    const cut = Math.floor((slots.length * turn) / FORCE_STARTS);
    const order = force([...slots.slice(cut), ...slots.slice(0, cut)], edges);
    const places = new Map(order.map((slot, place) => [slot, place]));
    const span = mean(edges, (edge) => {
      const own = edge.map((slot) => places.get(slot) ?? 0);
      return Math.max(...own) - Math.min(...own);
    });
    return { order, span };
  });
  return tries.reduce((best, each) => (each.span < best.span ? each : best)).order;
}

/** FORCE likes an order as well either way up. Saturation does not: what happens last should be at the top. */
function goalFirst(order: readonly Slot[], goal: ReadonlySet<Slot>): readonly Slot[] {
  const places = order.flatMap((slot, place) => (goal.has(slot) ? place : []));
  return mean(places, (place) => place) < order.length / 2 ? order : order.toReversed();
}

/**
 * The slots that decide whether the player can walk from one zone to another and come back, such as a lamp's or a
 * lever's. With them at the bottom, the player can go anywhere while the levels above are saturated. A door's lock is
 * not one of them, since it does better beside its key.
 */
function gatekeepers(room: Slot, transitions: readonly ZoneTransition[]): Slot[] {
  return transitions
    .flatMap(({ source, program }) => asWalk(room, { ...source, program }) ?? [])
    .flatMap(({ guard, isSilent }) => (isSilent ? guard.map(({ slot }) => slot) : []))
    .filter(({ variable }) => !isOf(locked, variable));
}

/** The switches that are used with many things, such as a chest's lid. Above those things, one would undo their saturation. */
function hubs(transitions: readonly ZoneTransition[], groups: readonly Edge[]): Slot[] {
  const writes = groupBy(writesOf(transitions.flatMap(({ program }) => program)), ({ slot }) => slot);
  const isSwitch = (slot: Slot) =>
    [true, false].every((value) =>
      writes.get(slot)?.some((write) => write.kind === 'set' && write.value === value),
    );
  const thingsIn = (some: readonly Edge[]) => new Set(some.flat().filter(({ values }) => values.has(PLAYER)));
  return [...indexBy(groups, (group) => group)].flatMap(([slot, own]) =>
    isSwitch(slot) && thingsIn(own).size >= MANY_THINGS ? slot : [],
  );
}

/** For one stage, from the top level down: what only passes through it, and at the bottom what most transitions touch. */
export function orderFor(folding: Folding, zones: ReadonlySet<Id>, budget: Budget): Slot[] {
  const { model, leisure } = folding;
  if (folding.slots.length > MOST_LEVELS) budget.giveUp();
  const transitions = folding.transitions.filter(({ from, to }) => zones.has(from) && zones.has(to));
  const users = indexBy(transitions, ({ program }) => slotsIn(program));
  const slots = folding.slots.filter((slot) => slot === model.room || users.has(slot));
  const groups = uniqueBy(
    transitions.flatMap(({ program }) => groupsIn(program)),
    (group) => `${group.map(({ index }) => index)}`,
  );
  const isShared = (slot: Slot) =>
    (slot.variable.id === '' && slot.variable !== STATUS) ||
    (users.get(slot)?.length ?? 0) > transitions.length / 2;
  const bottom = new Set([
    ...slots.filter(isShared),
    ...slotsIn(writesOf(model.clock?.tick.program ?? [])),
    ...slotsIn(leisure),
    ...hubs(transitions, groups),
    ...gatekeepers(model.room, transitions),
  ]);
  const edges = groups
    .map((group) => group.filter((slot) => users.has(slot) && !bottom.has(slot)))
    .filter(({ length }) => length > 1);
  const upper = [...new Set([...edges.flat(), ...slots])].filter((slot) => !bottom.has(slot));
  const exits = folding.transitions.filter(({ from, to }) => zones.has(from) && !zones.has(to));
  const aims = slotsIn([...model.goal, ...exits.flatMap(({ program }) => guardOf(model.room, program))]);
  // Taking a bag reads all that may be in it, and other moves only read where it is, so it is handed down from the top.
  const top = slots
    .filter(isShared)
    .filter(({ variable }) => isOf(place, variable) && isBag(thingOf(model.scenario, variable.id)));
  const active = new Set([...top, ...goalFirst(tightest(upper, edges), aims), ...[...bottom].reverse()]);
  budget.spend(folding.slots.length / 5 + folding.transitions.length / 10 + 2 * FORCE_STARTS * edges.length);
  return [...folding.slots.filter((slot) => !active.has(slot)), ...active];
}
