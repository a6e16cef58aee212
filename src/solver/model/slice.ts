/** Cuts a model down to its cone of influence: the slots on which winning can depend. */

import { groupBy } from '../../collections.js';
import type { Value } from '../../rules/variables.js';
import { HERE } from '../../rules/world.js';
import type { Budget } from '../budget.js';
import type { Model, Transition } from './model.js';
import {
  type Instruction,
  isTest,
  leavesOf,
  type Program,
  passes,
  type Slot,
  targetOf,
  writesOf,
} from './program.js';

/** A transition is split into straight runs of instructions while that makes no more than this many. */
const MOST_VARIANTS = 16;
/** In tests and writes. Each variant repeats most of them. */
const LARGEST_TO_SPLIT = 200;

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
  const size = leavesOf(program).length;
  let count = 1;
  const split = (start: Program, rest: Program) => {
    const variant = [...start];
    const written = new Set(writesOf(start).map((write) => targetOf(room, write)));
    for (const [index, instruction] of rest.entries()) {
      if (instruction.kind === 'choice') {
        const { branches, triggers, isChance, isTotal } = instruction;
        if (isTotal && triggers && ![...triggers].some((slot) => written.has(slot))) continue;
        const isIdle = written.size === Number(written.has(room));
        const fits = count + branches.length - 1 <= (isIdle ? 2 : 1) * MOST_VARIANTS;
        if (!isChance && fits && size <= LARGEST_TO_SPLIT) {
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

/** The slots that some questions test, and all that decide whether and how those are written. */
function coneOfInfluence({ room, transitions }: Model, questions: Program, budget: Budget): Set<Slot> {
  const writers = groupBy(
    transitions.flatMap((transition) =>
      transition.program.flatMap((instruction) =>
        writesOf([instruction]).map((write) => ({ transition, instruction, write })),
      ),
    ),
    ({ write }) => targetOf(room, write),
  );
  const relevant = new Set([room, ...leavesOf(questions).map(({ slot }) => slot)]);
  const seen = new Set<Transition>();
  for (const slot of relevant) {
    const writes = writers.get(slot) ?? [];
    const fresh = writes.filter(({ transition }) => !seen.has(transition) && seen.add(transition));
    const parts = [
      ...fresh.flatMap(({ transition }) => transition.program),
      ...new Set(writes.map(({ instruction }) => instruction)),
    ];
    budget.spend(leavesOf(parts).length);
    for (const leaf of leavesOf(sliced(parts, relevant))) relevant.add(leaf.slot);
  }
  return relevant;
}

/** `also` holds other instructions whose tests must still be answerable. */
export function slice(model: Model, budget: Budget, also: Program = []): Model {
  const { room } = model;
  const relevant = coneOfInfluence(model, [...model.goal, ...model.intended, ...also], budget);
  const transitions = model.transitions.flatMap((transition) => {
    const whole = sliced(transition.program, relevant);
    budget.spend(2 + transition.program.length / 2);
    return (writesOf(whole).length > 0 ? variantsOf(room, whole) : []).flatMap((variant) => {
      const program = withoutKnownTests(room, variant);
      budget.spend(5 + leavesOf(variant).length);
      return program && writesOf(program).length > 0
        ? { ...transition, program: withoutDeadStores(room, program) }
        : [];
    });
  });
  return { ...model, slots: model.slots.filter((slot) => relevant.has(slot)), transitions };
}
