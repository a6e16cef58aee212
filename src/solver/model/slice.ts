/** Cuts a model down to its cone of influence: the slots on which winning can depend. */

import { groupBy, uniqueBy } from '../../collections.js';
import type { Value } from '../../rules/variables.js';
import { HERE } from '../../rules/world.js';
import type { Budget } from '../budget.js';
import { type Model, stillness, type Transition, timeIn } from './model.js';
import {
  hasJump,
  type Instruction,
  isTest,
  leavesOf,
  type Program,
  passes,
  type Slot,
  signatureOf,
  slotsIn,
  splitAtGuard,
  type Test,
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

/** Splits a program at the choices that come before it has done anything but walk, or if `isThorough`, before any jump. */
function variantsOf(room: Slot, program: Program, isThorough: boolean): Program[] {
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
        const fits = count + branches.length - 1 <= MOST_VARIANTS;
        const isIdle = written.size === Number(written.has(room));
        if ((isIdle || isThorough) && !isChance && fits && !hasJump(variant) && size <= LARGEST_TO_SPLIT) {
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

/**
 * Constant propagation: without the tests that must pass or the branches that cannot, or nothing if it must fail.
 * Its guard comes first, so that it fails as early as it can.
 */
export function simplified(
  room: Slot,
  program: Program,
  given?: ReadonlyMap<Slot, Value>,
): Program | undefined {
  const known = new Map(given);
  const kept: Instruction[] = [];
  const { guard, body } = splitAtGuard(room, program);
  for (const each of [...guard, ...body]) {
    if (each.kind === 'choice') {
      const branches = each.branches.flatMap((branch) =>
        [simplified(room, branch, known)].filter((some) => !!some),
      );
      if (branches.length === 0) return undefined;
      const isIdle = branches.some(({ length }) => length === 0) && writesOf(branches.flat()).length === 0;
      if (!isIdle) kept.push(...(branches.length === 1 ? branches.flat() : [{ ...each, branches }]));
    } else if (each.kind !== 'is' || each.value === HERE || !known.has(each.slot)) kept.push(each);
    else if (!passes(each, known.get(each.slot))) return undefined;
    for (const write of writesOf([each])) known.delete(targetOf(room, write));
    const tells = each.kind === 'set' || (each.kind === 'is' && each.expected);
    if (tells && each.value !== HERE) known.set(each.slot, each.value);
  }
  return kept;
}

/** Without the tests of its guard that say where a thing is not, if another says where it is. */
function withoutImpliedTests(room: Slot, program: Program): Program {
  const { guard, body } = splitAtGuard(room, program);
  const claims = guard.filter(({ kind, expected }) => kind === 'is' && expected);
  const isImplied = ({ kind, slot, value, expected }: Test) =>
    kind === 'is' &&
    !expected &&
    value !== HERE &&
    claims.some(
      (claim) =>
        claim.slot === slot && (claim.value === HERE ? !room.values.has(value) : claim.value !== value),
    );
  return [...guard.filter((test) => !isImplied(test)), ...body];
}

/** The slots that some questions test, and all that decide whether and how those are written. */
function coneOfInfluence(room: Slot, programs: readonly Program[], questions: Program, budget: Budget) {
  const writers = groupBy(
    programs.flatMap((program) =>
      program.flatMap((instruction) =>
        writesOf([instruction]).map((write) => ({ program, instruction, write })),
      ),
    ),
    ({ write }) => targetOf(room, write),
  );
  const relevant = new Set([room, ...slotsIn(questions)]);
  const seen = new Set<Program>();
  for (const slot of relevant) {
    const writes = writers.get(slot) ?? [];
    const fresh = writes.flatMap(({ program }) => (!seen.has(program) && seen.add(program) ? program : []));
    const parts = [...fresh, ...new Set(writes.map(({ instruction }) => instruction))];
    budget.spend(leavesOf(parts).length);
    for (const leaf of leavesOf(sliced(parts, relevant))) relevant.add(leaf.slot);
  }
  return relevant;
}

/** Of a model's transitions in any form, what bears on some questions. */
export function slice<Each extends { readonly program: Program }>(
  { room, slots }: Model,
  transitions: readonly Each[],
  budget: Budget,
  questions: Program,
) {
  const programs = transitions.map(({ program }) => program);
  const relevant = coneOfInfluence(room, programs, questions, budget);
  const cut = <Any extends { readonly program: Program }>(each: Any) => ({
    ...each,
    program: sliced(each.program, relevant),
  });
  return {
    slots: slots.filter((slot) => relevant.has(slot)),
    transitions: transitions.map(cut).filter(({ program }) => writesOf(program).length > 0),
    cut,
  };
}

/** The same for wordings that do the same, of which the author's first is kept. */
const keyOf = ({ program, phase, isChancy, calls, byWayOf, abandons }: Transition) =>
  [phase, isChancy, calls, byWayOf, abandons, ...program.map(signatureOf)].join(';');

/** A model with only what matters, and each transition as a few straight runs of instructions. */
export function reduced(model: Model, budget: Budget, also: Program): Model {
  const { room, clock, goal, intended } = model;
  // Time can end a game, so whatever lets it pass matters too.
  const time = sliced(timeIn(model), new Set());
  // If the very first tick ends it, there is no way through the tick to show which timer is to blame.
  const running = leavesOf(clock?.tick.program ?? []).length === 0 ? stillness(clock) : [];
  const questions = [...goal, ...intended, ...also, ...time, ...running];
  const { slots, transitions, cut } = slice(model, model.transitions, budget, questions);
  const timers = clock?.timers.filter((timer) => slots.includes(timer)) ?? [];
  return {
    ...model,
    slots,
    transitions: uniqueBy(
      transitions.flatMap((transition) => straightened(room, transition, budget)),
      keyOf,
    ),
    clock: clock && timers.length > 0 ? { timers, tick: cut(clock.tick), wait: cut(clock.wait) } : undefined,
  };
}

function straightened(room: Slot, transition: Transition, budget: Budget, isThorough = false): Transition[] {
  return variantsOf(room, transition.program, isThorough).flatMap((variant) => {
    const program = simplified(room, variant);
    budget.spend(7 + leavesOf(variant).length);
    return program && writesOf(program).length > 0
      ? { ...transition, program: withoutImpliedTests(room, program) }
      : [];
  });
}

/** A search does best with a transition for each outcome of a deed, where the diagrams do best with one for all. */
export function byOutcome(model: Model, budget: Budget): Model {
  const transitions = model.transitions.flatMap((each) => straightened(model.room, each, budget, true));
  return { ...model, transitions };
}
