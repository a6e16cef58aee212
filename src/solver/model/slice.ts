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
  targetOf,
  writesOf,
} from './program.js';

/** A transition is split into straight runs of instructions while that makes no more than this many. */
const MOST_VARIANTS = 16;

/** A program without its writes to other slots, or the choices that were only about those. */
function sliced(program: Program, relevant: ReadonlySet<Slot>): Program {
  return program.flatMap((instruction): Program => {
    if (instruction.kind !== 'choice')
      return isTest(instruction) || instruction.kind === 'jump' || relevant.has(instruction.slot)
        ? [instruction]
        : [];
    const branches = instruction.branches.map((branch) => sliced(branch, relevant));
    const matters = !instruction.isTotal || branches.some((branch) => writesOf(branch).length > 0);
    // A trigger whose write has gone can no longer be seen to be pulled.
    const triggers = [...(instruction.triggers ?? [])].every((slot) => relevant.has(slot))
      ? instruction.triggers
      : undefined;
    return matters ? [{ ...instruction, branches, triggers }] : [];
  });
}

/** Splits a program at its first choices. Those that come before any change but of the room are split the most. */
function variantsOf(room: Slot, program: Program): Program[] {
  const variants: Program[] = [];
  let count = 1;
  const split = (start: Program, rest: Program) => {
    const variant = [...start];
    const written = new Set(writesOf(start).map((write) => targetOf(room, write)));
    for (const [index, instruction] of rest.entries()) {
      if (instruction.kind === 'choice') {
        const { branches, triggers, isChance, isTotal } = instruction;
        if (isTotal && triggers && ![...triggers].some((slot) => written.has(slot))) continue;
        const isIdle = written.size === Number(written.has(room));
        if (!isChance && count + branches.length - 1 <= (isIdle ? 2 : 1) * MOST_VARIANTS) {
          count += branches.length - 1;
          for (const branch of branches) split(variant, [...branch, ...rest.slice(index + 1)]);
          return;
        }
      }
      variant.push(instruction);
      for (const write of writesOf([instruction])) written.add(targetOf(room, write));
    }
    variants.push(variant);
  };
  split([], program);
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
    for (const write of writesOf([instruction])) known.delete(targetOf(room, write));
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
  const writers = new Map<Slot, Set<Transition>>();
  for (const transition of model.transitions) {
    for (const write of writesOf(transition.program)) {
      getOrCreate(writers, targetOf(room, write), () => new Set()).add(transition);
    }
  }
  const programs = new Map<Transition, Program>();
  for (let fresh = [...relevant]; fresh.length > 0; ) {
    const affected = new Set(fresh.flatMap((slot) => [...(writers.get(slot) ?? [])]));
    fresh = [];
    for (const transition of affected) {
      const program = sliced(transition.program, relevant);
      programs.set(transition, program);
      budget.spend(2 * transition.program.length);
      for (const { slot } of leavesOf(program))
        if (!relevant.has(slot) && relevant.add(slot)) fresh.push(slot);
    }
  }
  const transitions = model.transitions.flatMap((transition) => {
    const program = programs.get(transition);
    const variants = program ? variantsOf(room, program) : [];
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
