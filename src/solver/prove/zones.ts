/**
 * Rooms that the player can walk between at will are one zone. A door that stays open once it has opened joins the
 * room behind it to a zone too, on the terms that the door has opened.
 */

import { closure, groupBy } from '../../collections.js';
import { HERE } from '../../rules/world.js';
import type { Id } from '../../world/story.js';
import type { Budget } from '../budget.js';
import { isRoom, type Model, type Valuation, type Walk, walksIn } from '../model/model.js';
import {
  isTest,
  passes,
  roomIn,
  signatureOf,
  slotsIn,
  type Test,
  type Write,
  writesOf,
} from '../model/program.js';

export interface Zones {
  /** For each room that can be reached, the first room of its zone. */
  readonly zoneOf: ReadonlyMap<Id, Id>;
  /** For each room, the tests that open it to the rest of its zone. They hold once the player has been there. */
  readonly termsOf: ReadonlyMap<Id, readonly Test[]>;
}

/** Tests, by their signatures. */
type Terms = ReadonlyMap<string, Test>;

function canBreak(write: Write, test: Test): boolean {
  if (write.kind === 'jump') return false;
  if (write.kind === 'add') return write.value > 0 !== test.expected;
  return write.value === HERE ? test.expected || typeof test.value === 'string' : !passes(test, write.value);
}

/** The tests on doors that, once passed, always will be. */
function lastingTests({ transitions }: Model, walks: readonly Walk[]): Terms {
  const writes = groupBy(
    transitions.flatMap(({ program }) => writesOf(program)),
    ({ slot }) => slot,
  );
  const tests = new Map(walks.flatMap(({ guard }) => guard.map((test) => [signatureOf(test), test])));
  return new Map(
    [...tests].filter(([, test]) => !writes.get(test.slot)?.some((write) => canBreak(write, test))),
  );
}

/** The lasting tests that hold on every way into each room: a "must" analysis of data flow. */
function termsOfEntry(
  model: Model,
  lasting: Terms,
  starts: readonly Valuation[],
  budget: Budget,
): Map<Id, Terms> {
  const bySlot = groupBy(lasting, ([, test]) => test.slot);
  const entries = model.transitions.flatMap(({ program }) => {
    const ensured = program.flatMap((each) =>
      (each.kind === 'choice' ? [] : (bySlot.get(each.slot) ?? [])).filter(([signature, test]) =>
        isTest(each)
          ? signatureOf(each) === signature
          : each.kind === 'set' && each.value !== HERE && passes(test, each.value),
      ),
    );
    const from = roomIn(model.room, program);
    const targets = writesOf(program)
      .filter((write) => write.kind === 'set')
      .filter(({ slot }) => slot === model.room);
    return targets.flatMap(({ value: to }) => (typeof to === 'string' ? { from, to, ensured } : []));
  });
  // A jump is a new way in only to a room that is remembered from the start.
  const jumps = writesOf(model.transitions.flatMap(({ program }) => program)).filter(
    ({ kind }) => kind === 'jump',
  );
  const origins = starts.flatMap((values) => {
    const ensured = [...lasting].filter(([, test]) => passes(test, values[test.slot.index]));
    const rooms = [model.room, ...slotsIn(jumps)].map(({ index }) => values[index]);
    return rooms.flatMap((to) => (isRoom(model, to) ? { from: undefined, to, ensured } : []));
  });
  const from = groupBy([...origins, ...entries], (entry) => entry.from);
  const terms = new Map<Id, Terms>();
  const open = new Set<Id | undefined>([undefined]);
  for (const room of open) {
    open.delete(room);
    for (const { to, ensured } of from.get(room) ?? []) {
      const given: Terms = new Map([...((room !== undefined && terms.get(room)) || []), ...ensured]);
      const before = terms.get(to);
      const after = before ? new Map([...before].filter(([signature]) => given.has(signature))) : given;
      budget.spend(1 + given.size / 5);
      if (after.size === before?.size) continue;
      terms.set(to, after);
      open.add(to);
    }
  }
  return terms;
}

/** `apart` are rooms that must each be a zone alone. So is each in which the player can lose the `freedom` to walk. */
export function zonesOf(
  model: Model,
  starts: readonly Valuation[],
  apart: ReadonlySet<Id>,
  freedom: readonly Test[],
  budget: Budget,
): Zones {
  const alone = new Set<Id | undefined>(apart);
  for (const { program } of freedom.length > 0 ? model.transitions : []) {
    const breaks = (write: Write) =>
      freedom.some((test) => test.slot === write.slot && canBreak(write, test));
    const end = writesOf(program).findLast(({ slot }) => slot === model.room);
    if (writesOf(program).some(breaks))
      alone.add(end?.kind === 'set' ? String(end.value) : roomIn(model.room, program));
  }
  const free = new Set(freedom.map(signatureOf));
  const walks = walksIn(model)
    .filter(({ isSilent, from, to }) => isSilent && !alone.has(from) && !alone.has(to))
    .map((walk) => ({ ...walk, guard: walk.guard.filter((test) => !free.has(signatureOf(test))) }));
  const [leaving, entering] = [groupBy(walks, ({ from }) => from), groupBy(walks, ({ to }) => to)];
  const terms = termsOfEntry(model, lastingTests(model, walks), starts, budget);
  const zoneOf = new Map<Id, Id>();
  for (const [room, given] of [...terms].sort(([, a], [, b]) => a.size - b.size)) {
    if (zoneOf.has(room)) continue;
    const open = (some: readonly Walk[] = []) =>
      some.filter(({ guard }) => guard.every((test) => given.has(signatureOf(test))));
    const onward = closure(room, (each) => open(leaving.get(each)).map(({ to }) => to));
    const round = closure(room, (each) =>
      open(entering.get(each)).flatMap(({ from }) => (onward.has(from) ? from : [])),
    );
    budget.spend(2 * onward.size);
    const zone = [...round].flatMap((each) => zoneOf.get(each) ?? [])[0] ?? room;
    for (const each of round) if (!zoneOf.has(each)) zoneOf.set(each, zone);
  }
  const beyondZone = (room: Id, given: Terms) => {
    const ofZone = terms.get(zoneOf.get(room) ?? room);
    return [...given].flatMap(([signature, test]) => (ofZone?.has(signature) ? [] : test));
  };
  return { zoneOf, termsOf: new Map([...terms].map(([room, given]) => [room, beyondZone(room, given)])) };
}
