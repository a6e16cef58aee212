/**
 * If every move can be taken back, apart from gains that never do harm, a game that can be won always can be. This
 * looks at each transition once, so it decides worlds whose keys are tangled beyond any decision diagram.
 */
import { getOrCreate, groupBy, indexBy } from '../../collections.js';
import type { Budget } from '../budget.js';
import {
  guardOf,
  isTest,
  leavesOf,
  type Program,
  passes,
  type Slot,
  signatureOf,
  slotsIn,
  type Test,
  type Write,
  writesOf,
} from '../model/program.js';
import type { Folding } from './fold.js';
import { outcomeOf } from './relations.js';

type Leaf = Test | Write;

/** A transition, with what it asks and makes of the gains set apart from the rest. */
interface Move {
  readonly needs: readonly Slot[];
  readonly lacks: readonly Slot[];
  readonly gains: readonly Slot[];
  readonly rest: readonly Leaf[];
}

const within = <Item>(some: readonly Item[], all: readonly Item[]) =>
  some.every((each) => all.includes(each));

/** Whether `second` always works after `first`, and leaves one slot as it was. */
function restores(slot: Slot, first: readonly Leaf[], second: readonly Leaf[]): boolean {
  const both = [...first, ...second].filter((leaf) => leaf.slot === slot);
  const own = first.filter((leaf) => leaf.slot === slot);
  const floor = slot.range?.leastAtRest;
  if (floor === undefined) {
    const value = own.find((leaf) => leaf.kind === 'is' && leaf.expected);
    if (value?.kind !== 'is' || typeof value.value === 'symbol')
      return both.every(isTest) && within(both.map(signatureOf), own.map(signatureOf));
    return outcomeOf(both, value.value) === value.value;
  }
  // The counter is at its floor or above between turns, so it is enough that it ends as it began and is tested against no more.
  const sum = both.reduce((total, leaf) => total + (leaf.kind === 'add' ? leaf.value : 0), 0);
  const theirs = second.filter((leaf) => leaf.slot === slot);
  return (
    sum === 0 &&
    theirs.every(
      (leaf, at) =>
        !isTest(leaf) || (at === theirs.length - 1 && leaf.expected && Number(leaf.value) <= floor),
    )
  );
}

/** The writes that a program may make, when it is known that some gains have been made. */
function possibleWrites(program: Program, made: ReadonlySet<Slot>): Write[] {
  if (program.some((each) => isTest(each) && made.has(each.slot) && !passes(each, true))) return [];
  return program.flatMap((each) => {
    if (each.kind === 'choice') return each.branches.flatMap((branch) => possibleWrites(branch, made));
    return isTest(each) ? [] : each;
  });
}

/** Slices again, since folding leaves some moves with no bearing on the goal, such as a beamer's within one zone. */
function bearingOnGoal({ model, transitions }: Folding, lasting: ReadonlySet<Slot>): Program[] {
  const programs = transitions.map(({ program }) => program);
  const writers = indexBy(programs, (program) => {
    const needs = guardOf(model.room, program).filter(
      (test) => lasting.has(test.slot) && test.kind === 'is' && test.expected && test.value === true,
    );
    return slotsIn(possibleWrites(program, slotsIn(needs)));
  });
  const slots = new Set([model.room, ...slotsIn(model.goal)]);
  const kept = new Set<Program>();
  for (const slot of slots) {
    for (const program of writers.get(slot) ?? []) {
      if (!kept.has(program)) for (const each of slotsIn(program)) slots.add(each);
      kept.add(program);
    }
  }
  return [...kept];
}

export function isInvertible(folding: Folding, budget: Budget): boolean {
  const { model, transitions } = folding;
  const writes = groupBy(
    transitions.flatMap(({ program }) => writesOf(program)),
    ({ slot }) => slot,
  );
  const lasting = new Set(
    model.slots.filter((slot) =>
      writes.get(slot)?.every((write) => write.kind === 'set' && write.value === true),
    ),
  );
  const programs = bearingOnGoal(folding, lasting);
  if (programs.some((program) => program.some(({ kind }) => kind === 'choice'))) return false;
  const moves = programs.map((program): Move => {
    const leaves = leavesOf(program);
    const slots = (fits: (leaf: Leaf) => boolean) =>
      leaves.flatMap((leaf) => (lasting.has(leaf.slot) && fits(leaf) ? leaf.slot : []));
    const asks = (value: boolean) =>
      slots((leaf) => leaf.kind === 'is' && (leaf.value === value) === leaf.expected);
    return {
      needs: asks(true),
      lacks: asks(false),
      gains: slots((leaf) => !isTest(leaf)),
      rest: leaves.filter(({ slot }) => !lasting.has(slot)),
    };
  });
  const zoneIn = (leaf: Leaf | undefined) => (leaf?.kind === 'jump' ? undefined : leaf?.value);
  const startingIn = groupBy(moves, ({ rest }) => zoneIn(rest[0]));
  const implications = new Map<Slot, readonly Slot[]>();
  const impliedBy = (gain: Slot) =>
    getOrCreate(implications, gain, () =>
      moves
        .filter(({ gains }) => gains.includes(gain))
        .map(({ gains, needs }) => [...gains, ...needs])
        .reduce((common, each) => common.filter((slot) => each.includes(slot))),
    );
  const signatures = (move: Move, tests: boolean) =>
    move.rest.filter((leaf) => isTest(leaf) === tests).map(signatureOf);

  /** With the gain made already, doing nothing or making some other move does as much. */
  const isNotBlockedBy = (move: Move, gain: Slot) =>
    (move.rest.every(isTest) && within(move.gains, impliedBy(gain))) ||
    !!startingIn
      .get(zoneIn(move.rest[0]))
      ?.some(
        (twin) =>
          !twin.lacks.includes(gain) &&
          within(twin.lacks, move.lacks) &&
          within(twin.needs, [...move.needs, ...impliedBy(gain)]) &&
          within(move.gains, [...twin.gains, ...impliedBy(gain)]) &&
          `${signatures(twin, false)}` === `${signatures(move, false)}` &&
          within(signatures(twin, true), signatures(move, true)),
      );
  const hasInverse = ({ needs, gains, rest }: Move) =>
    rest.every(isTest) ||
    !!startingIn.get(zoneIn(rest.findLast(({ slot }) => slot === model.room)))?.some((back) => {
      budget.spend(1);
      const slots = new Set([...rest, ...back.rest].map(({ slot }) => slot));
      return (
        back.lacks.length === 0 &&
        within(back.needs, [...needs, ...gains]) &&
        [...slots].every((slot) => restores(slot, rest, back.rest))
      );
    });
  const isGoalLasting = leavesOf(model.goal).every(
    (leaf) => leaf.kind === 'is' && leaf.value === leaf.expected && lasting.has(leaf.slot),
  );
  return (
    isGoalLasting &&
    moves.every((move) => hasInverse(move) && move.lacks.every((gain) => isNotBlockedBy(move, gain)))
  );
}
