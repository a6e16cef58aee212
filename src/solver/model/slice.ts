/** Cuts a model down to its cone of influence: the slots on which winning can depend. */

import { getOrCreate } from '../../collections.js';
import type { Value } from '../../rules/variables.js';
import { HERE } from '../../rules/world.js';
import type { Budget } from '../budget.js';
import {
  type Instruction,
  isTest,
  leavesOf,
  type Model,
  type Program,
  passes,
  type Slot,
  type Transition,
  writesOf,
} from './program.js';

/** A transition is split into straight runs of instructions if that makes no more than this many. */
const MOST_VARIANTS = 16;

/** A program without its writes to other slots, or the choices that were only about those. */
function sliced(program: Program, keeps: (write: Instruction) => boolean): Program {
  return program.flatMap((instruction): Program => {
    if (instruction.kind !== 'choice') return isTest(instruction) || keeps(instruction) ? [instruction] : [];
    const branches = instruction.branches.map((branch) => sliced(branch, keeps));
    const matters = !instruction.isTotal || branches.some((branch) => writesOf(branch).length > 0);
    return matters ? [{ ...instruction, branches }] : [];
  });
}

function variantsOf(program: Program): Program[] | undefined {
  let variants: Instruction[][] = [[]];
  for (const instruction of program) {
    if (instruction.kind !== 'choice' || instruction.isChance) {
      for (const variant of variants) variant.push(instruction);
      continue;
    }
    const options = instruction.branches.map(variantsOf);
    const count = options.reduce((sum, option) => sum + (option?.length ?? Infinity), 0);
    if (variants.length * count > MOST_VARIANTS) return undefined;
    variants = variants.flatMap((start) =>
      options.flatMap((option) => option?.map((rest) => [...start, ...rest]) ?? []),
    );
  }
  return variants;
}

/** Without the tests whose answers are known, or nothing if one of those must fail. */
function withoutKnownTests(room: Slot, program: Program): Program | undefined {
  const known = new Map<Slot, Value>();
  const kept: Instruction[] = [];
  for (const instruction of program) {
    if (instruction.kind === 'is' && instruction.value !== HERE && known.has(instruction.slot)) {
      if (!passes(instruction, known.get(instruction.slot))) return undefined;
      continue;
    }
    kept.push(instruction);
    for (const { kind, slot } of writesOf([instruction])) known.delete(kind === 'jump' ? room : slot);
    const tells = instruction.kind === 'set' || (instruction.kind === 'is' && instruction.expected);
    if (tells && instruction.value !== HERE) known.set(instruction.slot, instruction.value);
  }
  return kept;
}

/** Without the values that are set and then set again, before anything has looked at them. */
function withoutDeadStores(room: Slot, program: Program): Program {
  const overwritten = new Set<Slot>();
  const isLive = (instruction: Instruction) => {
    if (instruction.kind !== 'set') for (const { slot } of leavesOf([instruction])) overwritten.delete(slot);
    else if (overwritten.has(instruction.slot)) return false;
    else if (instruction.slot !== room) overwritten.add(instruction.slot);
    return true;
  };
  return program.toReversed().filter(isLive).reverse();
}

/** `also` holds other programs whose tests must still be answerable. */
export function slice(model: Model, budget: Budget, also: readonly Program[] = []): Model {
  const { room } = model;
  const relevant = new Set([
    room,
    ...leavesOf([...model.goal, ...model.intended, ...also.flat()]).map(({ slot }) => slot),
  ]);
  const keeps = (write: Instruction) =>
    write.kind === 'jump' || (write.kind !== 'choice' && relevant.has(write.slot));
  const writers = new Map<Slot, Set<Transition>>();
  for (const transition of model.transitions) {
    for (const { kind, slot } of writesOf(transition.program)) {
      getOrCreate(writers, kind === 'jump' ? room : slot, () => new Set()).add(transition);
    }
  }
  const programs = new Map<Transition, Program>();
  for (let fresh = [...relevant]; fresh.length > 0; ) {
    const affected = new Set(fresh.flatMap((slot) => [...(writers.get(slot) ?? [])]));
    fresh = [];
    for (const transition of affected) {
      const program = sliced(transition.program, keeps);
      programs.set(transition, program);
      budget.spend(2 * transition.program.length);
      for (const { slot } of leavesOf(program))
        if (!relevant.has(slot) && relevant.add(slot)) fresh.push(slot);
    }
  }
  const transitions = model.transitions.flatMap((transition) => {
    const program = programs.get(transition);
    const variants = program ? (variantsOf(program) ?? [program]) : [];
    budget.spend(variants.length * (program?.length ?? 0));
    return variants.flatMap((variant) => {
      const program = withoutKnownTests(room, variant);
      return program && writesOf(program).length > 0
        ? [{ ...transition, program: withoutDeadStores(room, program) }]
        : [];
    });
  });
  return { ...model, slots: model.slots.filter((slot) => relevant.has(slot)), transitions };
}
