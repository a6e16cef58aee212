/**
 * Folding takes it that the player can walk about at leisure, and that it is all one where in a zone a thing lies. That
 * fails while a timer runs, while some scene holds them, or where one thing is seen by the light of another.
 * A proof first makes light of that, and is more exact only if it must be.
 */

import { groupBy, uniqueBy } from '../../collections.js';
import { choreIn, type Model, type Transition, timeIn, type Walk, walksIn } from '../model/model.js';
import {
  eitherOf,
  lookupsIn,
  looseLookupsIn,
  type Program,
  type Slot,
  signatureOf,
  slotsIn,
  type Test,
  targetOf,
  writesOf,
} from '../model/program.js';

export interface Precision {
  /** No rooms are folded, and every turn is counted. */
  readonly isExact: boolean;
  /** Things that lie in one zone may be taken to lie together, or apart. */
  readonly isRough: boolean;
  /** Tests that nearly every walk makes, and that rooms are folded in spite of. */
  readonly freedom: readonly Test[];
}

const writesAny = (room: Slot, program: Program, slots: ReadonlySet<Slot>) =>
  writesOf(program).some((write) => slots.has(targetOf(room, write)));

/** Time may also pass by itself, which stands for any move that does nothing else that matters. */
export const movesIn = ({ clock, transitions }: Model): Transition[] => [
  ...(clock ? [clock.wait] : []),
  ...transitions.filter(({ phase }) => phase !== 'timers'),
  ...(clock ? [clock.tick] : []),
];

/** A move with the tick that follows it in the real game. */
export function withTick({ clock, room, goal }: Model, { program, phase }: Transition): Program {
  if (!clock || phase) return program;
  const tick = clock.tick.program;
  return [...program, ...(writesAny(room, program, slotsIn(goal)) ? eitherOf([goal, tick]) : tick)];
}

/** Tells the moves whose tick is counted even where most are not: a wait, one that changes a timer, and any if a tick could change what is intended. */
export function needsTickIn({ clock, room, intended }: Model): (move: Transition) => boolean {
  if (!clock) return () => false;
  const judged = new Set([...slotsIn(intended), ...(lookupsIn(intended).length > 0 ? [room] : [])]);
  const [isJudged, timers] = [writesAny(room, clock.tick.program, judged), new Set(clock.timers)];
  return (move) => isJudged || move === clock.wait || writesAny(room, move.program, timers);
}

/** Whether a move is sure to be followed by its tick. Passing no turn matters only if waiting is not always to be had. */
export const takesTurn = ({ clock }: Model, { phase, mayPassNoTurn }: Transition) =>
  !!clock && !phase && (clock.wait.program.length === 0 || !mayPassNoTurn);

function freedomIn(model: Model): Test[] {
  const walks = walksIn(model);
  const exitsIn = (some: readonly Walk[]) => new Set(some.map(({ from, to }) => `${from} ${to}`)).size;
  const handled = new Set(model.transitions.map((each) => choreIn(each)?.slot));
  const common = groupBy(
    walks.flatMap((walk) => walk.guard.flatMap((test) => (handled.has(test.slot) ? [] : { ...walk, test }))),
    ({ test }) => signatureOf(test),
  );
  const half = exitsIn(walks) / 2;
  const tests = [...common.values()].flatMap((some) => (exitsIn(some) > half ? (some[0]?.test ?? []) : []));
  return uniqueBy(tests, ({ slot }) => slot);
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
