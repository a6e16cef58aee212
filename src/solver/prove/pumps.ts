/**
 * A counter that is only asked whether it is empty or full, such as a monster's wounds, needs just one value in
 * between if the player can pump it: repeat a move that does nothing else, until the next would reach the end.
 */
import type { Range } from '../../rules/variables.js';
import {
  type Leaf,
  leavesOf,
  outcomeOf,
  type Program,
  type Slot,
  signatureOf,
  writesOf,
} from '../model/program.js';

/** The value that stands for another. */
export const lumped = ({ least, most }: Range, value: number) =>
  least < value && value < most ? (least + most) / 2 : value;

/** A program's tests and writes of a counter, and those of them that are outside any choice. */
const leavesOn = (slot: Slot, program: Program) => leavesOf(program).filter((leaf) => leaf.slot === slot);
const certainOn = (slot: Slot, program: Program) =>
  leavesOn(
    slot,
    program.filter(({ kind }) => kind !== 'choice'),
  );

/** Whether a pump works wherever a program does that takes the counter to its end, such as the last blow of a fight. */
function leadsUpTo(slot: Slot, pump: Program, program: Program): boolean {
  // What is tested after some other write says nothing of the state in which the pump must work.
  const change = program.findIndex((each) => writesOf([each]).some((write) => write.slot !== slot));
  const start = program.slice(0, change < 0 ? undefined : change);
  const same = [...start, ...certainOn(slot, program)].map(signatureOf);
  return pump.every(
    (each) => (each.kind === 'atLeast' && each.slot === slot) || same.includes(signatureOf(each)),
  );
}

export function canBePumped(slot: Slot, { least, most }: Range, programs: readonly Program[]): boolean {
  const own = (program: Program) => leavesOn(slot, program);
  const asksOnlyOfEnds = (leaf: Leaf) => leaf.kind !== 'atLeast' || [least + 1, most].includes(leaf.value);
  const addsOnce = (program: Program) =>
    writesOf(own(program)).length === 1 && program.some((each) => each.kind === 'add' && each.slot === slot);
  // It adds in one direction, so if it leaves any value between the ends, it does so from one of the outermost.
  const mayStayBetween = (program: Program) =>
    [least + 1, most - 1]
      .map((value) => Number(outcomeOf(certainOn(slot, program), value)))
      .some((after) => least < after && after < most);
  const isPump = (program: Program) =>
    writesOf(program).length === 1 &&
    own(program).length === certainOn(slot, program).length &&
    mayStayBetween(program);
  const adders = programs.filter((program) => writesOf(own(program)).length > 0);
  const pumps = adders.filter(isPump);
  const endsAtOnce = (program: Program) => !mayStayBetween(writesOf(program));
  const endsRun = (program: Program) =>
    !mayStayBetween(program) && pumps.some((pump) => leadsUpTo(slot, pump, program));
  return (
    programs.flatMap(own).every(asksOnlyOfEnds) &&
    adders.every((each) => addsOnce(each) && (pumps.includes(each) || endsAtOnce(each) || endsRun(each)))
  );
}

/** A program whose adds do to the lumped values of some counters what they did to the real. */
export const withLumps = (program: Program, counters: ReadonlySet<Slot>): Program =>
  program.map((each) => {
    if (each.kind !== 'add' || !each.slot.range || !counters.has(each.slot)) return each;
    const span = each.slot.range.most - each.slot.range.least;
    return { ...each, value: Math.sign(each.value) * lumped({ least: 0, most: span }, Math.abs(each.value)) };
  });
