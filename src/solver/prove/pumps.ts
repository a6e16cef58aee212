/**
 * A counter that is only asked whether it is empty or full, such as a monster's wounds, needs just one value in
 * between if the player can pump it: repeat a move that does nothing else, until the next would reach the end.
 */
import type { Range } from '../../rules/variables.js';
import { leavesOf, outcomeOf, type Program, type Slot, signatureOf, writesOf } from '../model/program.js';

/** The value that stands for another. */
export const lumped = ({ least, most }: Range, value: number) =>
  least < value && value < most ? (least + most) / 2 : value;

export function canBePumped(slot: Slot, { least, most }: Range, programs: readonly Program[]): boolean {
  const own = (program: Program) => leavesOf(program).filter((leaf) => leaf.slot === slot);
  const certain = (program: Program) => own(program.filter(({ kind }) => kind !== 'choice'));
  const stays = (program: Program) =>
    [least + 1, most - 1]
      .map((value) => Number(outcomeOf(certain(program), value)))
      .some((after) => least < after && after < most);
  const adders = programs.filter((program) => writesOf(own(program)).length > 0);
  const pumps = adders.filter(
    (program) =>
      writesOf(program).length === 1 && own(program).length === certain(program).length && stays(program),
  );
  const endsRun = (pump: Program, program: Program) => {
    // What is tested after some other write says nothing of the state in which the pump must work.
    const change = program.findIndex((each) => writesOf([each]).some((write) => write.slot !== slot));
    const same = [...program.slice(0, change < 0 ? undefined : change), ...certain(program)].map(signatureOf);
    return pump.every(
      (each) => (each.kind === 'atLeast' && each.slot === slot) || same.includes(signatureOf(each)),
    );
  };
  const isAtOnce = (program: Program) => !stays(writesOf(program));
  return (
    programs
      .flatMap(own)
      .every((leaf) => leaf.kind !== 'atLeast' || [least + 1, most].includes(leaf.value)) &&
    adders.every(
      (each) =>
        writesOf(own(each)).length === 1 && each.some((add) => add.kind === 'add' && add.slot === slot),
    ) &&
    adders.every(
      (each) =>
        pumps.includes(each) || isAtOnce(each) || (!stays(each) && pumps.some((pump) => endsRun(pump, each))),
    )
  );
}

/** A program whose adds do to the lumped values of some counters what they did to the real. */
export const withLumps = (program: Program, counters: ReadonlySet<Slot>): Program =>
  program.map((each) => {
    if (each.kind !== 'add' || !each.slot.range || !counters.has(each.slot)) return each;
    const span = each.slot.range.most - each.slot.range.least;
    return { ...each, value: Math.sign(each.value) * lumped({ least: 0, most: span }, Math.abs(each.value)) };
  });
