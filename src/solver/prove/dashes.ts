/**
 * While a timer runs, the only move that a folded game can be sure of is to wait. A dash is one more: a deed that
 * starts a timer, and then something that it allows for a time, with every turn counted.
 */

import { groupBy } from '../../collections.js';
import type { Id } from '../../world/story.js';
import type { Budget } from '../budget.js';
import type { Model, Transition } from '../model/model.js';
import { eitherOf, guardOf, type Program, roomIn, slotsIn, type Write, writesOf } from '../model/program.js';
import { takesTurn, withTick } from './precision.js';

/** In steps. */
const LONGEST_DASH = 12;

interface Step {
  readonly transition: Transition;
  readonly from: Id;
  readonly to: Id;
}

type IsAllowed = (move: Transition) => boolean;

/** Going through a door opens it, so not every step is a mere walk. */
function stepsIn({ room, transitions }: Model): Step[] {
  return transitions.flatMap((transition) => {
    const { program, phase } = transition;
    const from = roomIn(room, program);
    const arrival = program.findLast((each) => each.kind === 'set' && each.slot === room);
    if (phase || from === undefined || arrival?.kind !== 'set') return [];
    return { transition, from, to: String(arrival.value) };
  });
}

/** A shortest walk through each door that is allowed. */
function walksFrom(model: Model, start: Id, leaving: ReadonlyMap<Id, readonly Step[]>, isAllowed: IsAllowed) {
  const routes = new Map<Id, Program[]>([[start, []]]);
  const walks: Program[] = [];
  for (const [from, route] of routes) {
    if (route.length >= LONGEST_DASH) break;
    for (const [to, ways] of groupBy(leaving.get(from) ?? [], ({ to }) => to)) {
      const longer = [...route, eitherOf(ways.map(({ transition }) => withTick(model, transition)))];
      if (ways.some(({ transition }) => isAllowed(transition))) walks.push(longer.flat());
      if (!routes.has(to)) routes.set(to, longer);
    }
  }
  return walks;
}

/** For after a deed that can be done anywhere, such as lighting a lamp. */
const singleMoves = (model: Model, isAllowed: IsAllowed) =>
  model.transitions.flatMap((move) =>
    isAllowed(move) && takesTurn(model, move) ? [withTick(model, move)] : [],
  );

export function dashesIn(model: Model, budget: Budget): Transition[] {
  const { clock, room, transitions } = model;
  if (!clock) return [];
  const leaving = groupBy(stepsIn(model), ({ from }) => from);
  const fleeting = slotsIn(writesOf(clock.tick.program).filter(({ slot }) => slot !== room));
  for (const timer of clock.timers) fleeting.delete(timer);
  const startsTimer = (write: Write) =>
    write.kind === 'add' && write.value > 0 && clock.timers.includes(write.slot);
  return transitions.flatMap((deed) => {
    const writes = writesOf(deed.program);
    const opened = slotsIn(writes.filter(({ slot }) => fleeting.has(slot)));
    if (deed.phase || opened.size === 0 || !writes.some(startsTimer)) return [];
    const isAllowed = ({ program }: Transition) =>
      guardOf(room, program).some(({ slot }) => opened.has(slot));
    budget.spend(transitions.length);
    const start = roomIn(room, deed.program);
    const sequels =
      start === undefined ? singleMoves(model, isAllowed) : walksFrom(model, start, leaving, isAllowed);
    return sequels.map((sequel) => ({ ...deed, program: [...withTick(model, deed), ...sequel] }));
  });
}
