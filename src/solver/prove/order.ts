/** The order of the levels decides whether a diagram is small or vast. Slots that depend on each other must be close. */

import { closure, getOrCreate, groupBy, indexBy } from '../../collections.js';
import type { Id } from '../../world/story.js';
import { asWalk, type Valuation } from '../model/model.js';
import { guardOf, type Program, type Slot, slotsIn, writesOf } from '../model/program.js';
import type { Folding } from './fold.js';

/** The operations on diagrams recurse once or more for each level. */
const MOST_LEVELS = 1000;
const FORCE_ROUNDS = 60;

type Edge = readonly Slot[];

const factOf = ({ slot, value }: { slot: Slot; value?: unknown }) => `${slot.index} ${String(value)}`;

/** A transition as the order sees it: the values that it needs, and those that it gives. */
interface Rule {
  readonly slots: readonly Slot[];
  readonly needs: readonly string[];
  readonly gives: readonly string[];
}

function ruleOf(room: Slot, program: Program): Rule {
  const needs = guardOf(room, program).filter(({ kind, expected }) => kind === 'is' && expected);
  const gives = writesOf(program).filter(({ kind }) => kind === 'set');
  const slots = program.flatMap((each) => (each.kind === 'choice' ? [] : each.slot));
  return { slots, needs: needs.map(factOf), gives: gives.map(factOf) };
}

/** For each value that can be had, the rule that first gives it, following each lead as far as it goes. */
function achievers(rules: readonly Rule[], start: readonly string[]): Map<string, Rule | undefined> {
  const found = new Map<string, Rule | undefined>(start.map((fact) => [fact, undefined]));
  const consumers = indexBy(rules, ({ needs }) => needs);
  const open = rules.toReversed();
  for (let rule = open.pop(); rule; rule = open.pop()) {
    for (const fact of rule.needs.every((each) => found.has(each)) ? rule.gives : []) {
      if (found.has(fact)) continue;
      found.set(fact, rule);
      for (const next of consumers.get(fact) ?? []) open.push(next);
    }
  }
  return found;
}

/** Each rule after those that it waits for, the longest wait first. */
function fromGoals(found: ReadonlyMap<string, Rule | undefined>, goals: readonly string[]): Rule[] {
  const depths = new Map<string, number>();
  const depthOf = (fact: string) => depths.get(fact) ?? 0;
  for (const [fact, rule] of found) depths.set(fact, 1 + Math.max(0, ...(rule?.needs.map(depthOf) ?? [])));
  const order = new Set<Rule>();
  const visit = (fact: string) => {
    const rule = found.get(fact);
    if (!rule || order.has(rule)) return;
    for (const each of rule.needs.toSorted((a, b) => depthOf(b) - depthOf(a))) visit(each);
    order.add(rule);
  };
  for (const fact of [...goals.toSorted((a, b) => depthOf(a) - depthOf(b)), ...found.keys()]) visit(fact);
  return [...order];
}

/** The FORCE heuristic of Aloul, Markov and Sakallah: each slot moves to the middle of the groups that it is in. */
function force(start: readonly Slot[], edges: readonly Edge[]): readonly Slot[] {
  let [order, best, leastSpan] = [start, start, Infinity];
  for (let round = 0; round < FORCE_ROUNDS; round++) {
    const positions = new Map(order.map((slot, position) => [slot, position]));
    const pulls = new Map<Slot, { sum: number; weight: number }>();
    let span = 0;
    for (const edge of edges) {
      const places = edge.map((slot) => positions.get(slot) ?? 0);
      const middle = places.reduce((sum, place) => sum + place) / edge.length;
      span += Math.max(...places) - Math.min(...places);
      for (const slot of edge) {
        const pull = getOrCreate(pulls, slot, () => ({ sum: 0, weight: 0 }));
        pull.sum += middle / edge.length;
        pull.weight += 1 / edge.length;
      }
    }
    if (span < leastSpan) [best, leastSpan] = [order, span];
    const placeOf = (slot: Slot) => {
      const pull = pulls.get(slot);
      return pull ? pull.sum / pull.weight : (positions.get(slot) ?? 0);
    };
    order = order.toSorted((a, b) => placeOf(a) - placeOf(b));
  }
  return best;
}

/**
 * The slots that decide whether the player can walk from one zone to another and come back, such as a lamp's or a
 * lever's. With them at the bottom, the player can go anywhere while the levels above are saturated.
 */
function gatekeepers({ model: { room }, transitions }: Folding): Slot[] {
  const crossings = transitions.flatMap(({ source, program }) => asWalk(room, { ...source, program }) ?? []);
  const leaving = groupBy(crossings, ({ from }) => from);
  const neighbours = (zone: Id) => leaving.get(zone)?.map(({ to }) => to) ?? [];
  const onward = new Map([...leaving.keys()].map((zone) => [zone, closure(zone, neighbours)]));
  return crossings
    .filter(({ from, to, isSilent }) => isSilent && onward.get(to)?.has(from))
    .flatMap(({ guard }) => guard.map(({ slot }) => slot));
}

/** From the top level down: the last puzzles first, and at the bottom what most transitions touch. Nothing if too long. */
export function orderFor(folding: Folding, start: Valuation): Slot[] | undefined {
  const { model, transitions } = folding;
  const users = indexBy(transitions, ({ program }) => slotsIn(program));
  const asked = slotsIn([...model.goal, ...model.intended]);
  // The rest never change, and need no level.
  const slots = model.slots.filter((slot) => slot === model.room || users.has(slot) || asked.has(slot));
  if (slots.length > MOST_LEVELS) return undefined;
  const isShared = (slot: Slot) =>
    slot.variable.id === '' || (users.get(slot)?.length ?? 0) > transitions.length / 2;
  const bottom = new Set([...slots.filter(isShared), ...gatekeepers(folding)]);
  const above = (some: readonly Slot[]) => [...new Set(some)].filter((slot) => !bottom.has(slot));
  const rules = transitions.map(({ program }) => ruleOf(model.room, program));
  const firstFacts = model.slots.map((slot) => factOf({ slot, value: start[slot.index] }));
  const byPuzzle = fromGoals(achievers(rules, firstFacts), ruleOf(model.room, model.goal).needs);
  const edges = byPuzzle.map((rule) => above(rule.slots)).filter(({ length }) => length > 1);
  const upper = above([...[...byPuzzle, ...rules].flatMap((rule) => rule.slots), ...slots]);
  return [...bottom, ...force(upper, edges)].reverse();
}
