/**
 * If every move can be taken back, apart from gains that never do harm, a game that can be won always can be. This
 * looks at each transition once, so it decides worlds whose keys are tangled beyond any decision diagram.
 */
import { groupBy, indexBy } from '../../collections.js';
import { HERE } from '../../rules/world.js';
import type { Budget } from '../budget.js';
import {
  isTest,
  type Leaf,
  leavesOf,
  outcomeOf,
  type Program,
  type Slot,
  type SlotValue,
  signatureOf,
  writesOf,
} from '../model/program.js';
import type { Folding } from './fold.js';

/** A transition, with what it asks and makes of the gains set apart from the rest. */
interface Move {
  readonly needs: readonly Slot[];
  readonly lacks: readonly Slot[];
  readonly gains: readonly Slot[];
  readonly rest: readonly Leaf[];
}

const within = <Item>(some: readonly Item[], all: readonly Item[]) =>
  some.every((each) => all.includes(each));

const isStraight = (program: Program): program is readonly Leaf[] =>
  program.every(({ kind }) => kind !== 'choice');

/** Whether `second` always works after `first`, and leaves one slot as it was. */
function restores(slot: Slot, first: readonly Leaf[], second: readonly Leaf[]): boolean {
  const own = first.filter((leaf) => leaf.slot === slot);
  const both = [...own, ...second.filter((leaf) => leaf.slot === slot)];
  const isKept = (value: SlotValue) => outcomeOf(both, value) === value;
  if (slot.range?.leastAtRest !== undefined) {
    // What holds for the least and the most that the counter can have been holds for all between.
    const change = own.reduce((sum, leaf) => sum + (leaf.kind === 'add' ? leaf.value : 0), 0);
    return [slot.range.leastAtRest - Math.min(0, change), slot.range.most - Math.max(0, change)].every(
      isKept,
    );
  }
  const known = own.find((leaf) => leaf.kind === 'is' && leaf.expected);
  if (known?.kind === 'is' && known.value !== HERE) return isKept(known.value);
  return both.every(isTest) && within(both.map(signatureOf), own.map(signatureOf));
}

export function isInvertible({ model, transitions }: Folding, budget: Budget): boolean {
  const programs = transitions.map(({ program }) => program);
  if (!programs.every(isStraight)) return false;
  const writes = groupBy(writesOf(programs.flat()), ({ slot }) => slot);
  const lasting = new Set(
    model.slots.filter((slot) =>
      writes.get(slot)?.every((write) => write.kind === 'set' && write.value === true),
    ),
  );
  const moves = programs.map((leaves): Move => {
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
  const gainers = indexBy(moves, ({ gains }) => gains);
  const impliedBy = (gain: Slot) =>
    (gainers.get(gain) ?? [])
      .map(({ gains, needs }) => [...gains, ...needs])
      .reduce((common, each) => common.filter((slot) => each.includes(slot)));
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
  /** An inverse that a gain would block has a twin that it does not. */
  const hasInverse = ({ needs, gains, rest }: Move) =>
    rest.every(isTest) ||
    !!startingIn.get(zoneIn(rest.findLast(({ slot }) => slot === model.room)))?.some((back) => {
      budget.spend(1);
      const slots = new Set([...rest, ...back.rest].map(({ slot }) => slot));
      return (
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
