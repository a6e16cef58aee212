/**
 * Folding takes it that the player can walk about at leisure, and that it is all one where in a zone a thing lies. That
 * fails while a timer runs, while some scene holds them, or where one thing is seen by the light of another.
 * A proof first makes light of that, and is more exact only if it must be.
 */

import { groupBy, uniqueBy } from '../../collections.js';
import { choreIn, type Model, type Transition, timeIn, type Walk, walksIn } from '../model/model.js';
import {
  eitherOf,
  guardOf,
  lookupsIn,
  looseLookupsIn,
  type Program,
  roomIn,
  type Slot,
  signatureOf,
  slotsIn,
  type Test,
  targetOf,
  writesOf,
} from '../model/program.js';

/** In steps. */
const LONGEST_DASH = 12;

export interface Precision {
  /** No rooms are folded, and every turn is counted. */
  readonly isExact: boolean;
  /** Things that lie in one zone may be taken to lie together, or apart. */
  readonly isRough: boolean;
  /** Tests that nearly every walk makes, and that rooms are folded in spite of. */
  readonly freedom: readonly Test[];
}

/** Time may also pass by itself, which stands for any move that does nothing else that matters. */
export const movesIn = ({ clock, transitions }: Model): Transition[] => [
  ...(clock ? [clock.wait] : []),
  ...transitions.filter(({ phase }) => phase !== 'timers'),
  ...(clock ? [clock.tick] : []),
];

/** For when every turn is counted, and so the wanderers cannot be left to move after the tick. */
export function withWandering({ transitions }: Model, source: Transition): Transition {
  if (!source.skipsWanderers) return source;
  const strolls = transitions.flatMap(({ phase, program }) => (phase === 'wanderers' ? [program] : []));
  return { ...source, program: [...source.program, ...eitherOf([[], ...strolls])] };
}

/** All that is sure of a move that may pass no turn. */
export const withoutWandering = (program: Program): Program =>
  program.flatMap((each): Program => {
    if (each.kind !== 'choice') return [each];
    return each.isChance ? [] : [{ ...each, branches: each.branches.map(withoutWandering) }];
  });

/** A transition with its tick, if that is counted, and whether it can then be taken while a timer runs. */
export function timed(
  model: Model,
  source: Transition,
  isExact: boolean,
): { program: Program; isTimed: boolean } {
  const { clock, room, goal, intended } = model;
  const { program } = source;
  if (!clock || source.phase) return { program, isTimed: false };
  const writes = (some: Program, slots: ReadonlySet<Slot>) =>
    writesOf(some).some((write) => slots.has(targetOf(room, write)));
  const timers = new Set(clock.timers);
  const tick = writes(program, slotsIn(goal)) ? eitherOf([goal, clock.tick.program]) : clock.tick.program;
  const isWait = source === clock.wait;
  const judged = new Set([...slotsIn(intended), ...(lookupsIn(intended).length > 0 ? [room] : [])]);
  const isCounted = isWait || isExact || writes(program, timers) || writes(tick, judged);
  // Passing no turn matters only if waiting is not always to be had.
  const takesTurn = clock.wait.program.length === 0 || !source.mayPassNoTurn;
  return {
    program: isCounted ? [...program, ...tick] : program,
    isTimed: isWait || (isExact && takesTurn),
  };
}

function freedomIn(model: Model): Test[] {
  const walks = walksIn(model);
  const exitsIn = (some: readonly Walk[]) => new Set(some.map(({ from, to }) => `${from} ${to}`)).size;
  const handled = new Set(model.transitions.map((each) => choreIn(each)?.slot));
  const common = groupBy(
    walks.flatMap((walk) => walk.guard.flatMap((test) => (handled.has(test.slot) ? [] : { ...walk, test }))),
    ({ test }) => signatureOf(test),
  );
  const tests = [...common.values()].flatMap((some) =>
    2 * exitsIn(some) > exitsIn(walks) ? (some[0]?.test ?? []) : [],
  );
  return uniqueBy(tests, ({ slot }) => slot);
}

/**
 * For each deed that starts a timer, the deed and then what it allows for a time, turn by turn. That is a shortest walk
 * through a door that it opens, or for a deed that can be done anywhere, such as lighting a lamp, one other move.
 */
export function dashesIn(model: Model): Transition[] {
  const { clock, room, transitions } = model;
  if (!clock) return [];
  // Going through a door opens it, so not every step is a mere walk.
  const steps = transitions.flatMap((transition) => {
    const { program } = transition;
    const from = roomIn(room, program);
    const arrival = program.findLast((each) => each.kind === 'set' && each.slot === room);
    if (transition.phase || from === undefined || arrival?.kind !== 'set') return [];
    return { transition, from, to: String(arrival.value) };
  });
  const leaving = groupBy(steps, ({ from }) => from);
  const fleeting = slotsIn(writesOf(clock.tick.program));
  return transitions.flatMap((deed) => {
    const start = roomIn(room, deed.program);
    const written = slotsIn(writesOf(deed.program));
    if (deed.phase || !clock.timers.some((timer) => written.has(timer))) return [];
    const isAllowed = ({ program }: Transition) =>
      guardOf(room, program).some(({ slot }) => written.has(slot) && fleeting.has(slot));
    const first = timed(model, deed, true).program;
    if (start === undefined) {
      return transitions
        .filter(isAllowed)
        .map((next) => timed(model, next, true))
        .flatMap(({ program, isTimed }) => (isTimed ? { ...deed, program: [...first, ...program] } : []));
    }
    const routes = new Map([[start, [first]]]);
    const dashes: Transition[] = [];
    for (const [from, route] of routes) {
      for (const [to, ways] of route.length > LONGEST_DASH
        ? []
        : groupBy(leaving.get(from) ?? [], ({ to }) => to)) {
        const longer = [
          ...route,
          eitherOf(ways.map(({ transition }) => timed(model, transition, true).program)),
        ];
        if (ways.some(({ transition }) => isAllowed(transition)))
          dashes.push({ ...deed, program: longer.flat() });
        if (!routes.has(to)) routes.set(to, longer);
      }
    }
    return dashes;
  });
}

const exactFor = ({ clock }: Model): Precision => ({ isExact: !!clock, isRough: false, freedom: [] });

export function boldestFor(model: Model): Precision {
  // "Somewhere in the zone" cannot say whether a thing that has been put down is with the player as time passes.
  const isVague = looseLookupsIn(timeIn(model)).length > 0;
  return isVague ? exactFor(model) : { isExact: false, isRough: true, freedom: freedomIn(model) };
}

/** Nothing, if no precision has been lost. */
export function finerThan(precision: Precision, model: Model, hasGuessed: boolean): Precision | undefined {
  if (precision.isRough && hasGuessed) return { ...precision, isRough: false };
  const exact = exactFor(model);
  return precision.isExact !== exact.isExact || precision.freedom.length > 0 ? exact : undefined;
}
