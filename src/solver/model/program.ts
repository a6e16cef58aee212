/** The rules of one scenario as guarded assignments. Nothing in the solver knows more of the game than this. */

import type { Action } from '../../game/verb.js';
import type { Range, Value, Variable } from '../../rules/variables.js';
import { HERE, type Here } from '../../rules/world.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Id } from '../../world/story.js';
import { PLAYER } from '../../world/things.js';

/** A variable of the game, with all that it may come to hold. */
export interface Slot {
  readonly index: number;
  readonly variable: Variable<Value | number>;
  /** `HERE` among them stands for any room that the player can reach. A counter has only its first value. */
  readonly values: Set<Value | number | Here>;
  /** Only for a counter. */
  readonly range?: Range;
}

export type Test =
  | { readonly kind: 'is'; readonly slot: Slot; readonly value: Value | Here; readonly expected: boolean }
  | { readonly kind: 'atLeast'; readonly slot: Slot; readonly value: number; readonly expected: boolean };

export type Write =
  | { readonly kind: 'set'; readonly slot: Slot; readonly value: Value | Here }
  | { readonly kind: 'add'; readonly slot: Slot; readonly value: number }
  /** Puts the player in the room that the slot holds. */
  | { readonly kind: 'jump'; readonly slot: Slot };

/** Goes on by any branch whose tests pass. */
export interface Choice {
  readonly kind: 'choice';
  readonly branches: readonly Program[];
  /** In every state, some branch does pass. */
  readonly isTotal: boolean;
  readonly isChance?: boolean;
  /** For a reaction: it does nothing unless one of these has been written earlier in the program. */
  readonly triggers?: ReadonlySet<Slot>;
}

export type Instruction = Test | Write | Choice;

/** Runs in order, and fails as a whole if a test does. */
export type Program = readonly Instruction[];

/** One way that a command can go. */
export interface Transition {
  readonly action: Action;
  /** It puts to sea, and turns back. */
  readonly abandons: boolean;
  readonly program: Program;
}

export interface Model {
  readonly scenario: Scenario;
  readonly room: Slot;
  /** The slots that can change, and that matter. */
  readonly slots: readonly Slot[];
  readonly transitions: readonly Transition[];
  /** Passes once the game is won. */
  readonly goal: Program;
  /** Passes where the author has said that a dead end is intended. */
  readonly intended: Program;
}

/** The value of each of a model's slots, by index. */
export type Valuation = readonly (Value | number | undefined)[];

export function valuationOf({ scenario, slots }: Model, state: State): Valuation {
  const values: (Value | number)[] = [];
  for (const { index, variable } of slots) values[index] = variable.family.read(scenario, state, variable.id);
  return values;
}

export const isTest = (instruction: Instruction): instruction is Test =>
  instruction.kind === 'is' || instruction.kind === 'atLeast';

export function passes(test: Test, value: Valuation[number], room?: Valuation[number]): boolean {
  if (test.kind === 'atLeast') return Number(value) >= test.value === test.expected;
  return (value === (test.value === HERE ? room : test.value)) === test.expected;
}

export function added({ range }: Slot, value: number, amount: number): number {
  return Math.max(range?.least ?? -Infinity, Math.min(range?.most ?? Infinity, value + amount));
}

/** Every test and write, in whatever branch. */
export function leavesOf(program: Program, into: (Test | Write)[] = []): (Test | Write)[] {
  for (const instruction of program) {
    if (instruction.kind !== 'choice') into.push(instruction);
    else for (const branch of instruction.branches) leavesOf(branch, into);
  }
  return into;
}

/** Whether it compares a slot with the player's room, or sets it to that, outside any choice. */
export const looksHere = (program: Program) =>
  program.some((each) => (each.kind === 'is' || each.kind === 'set') && each.value === HERE);

export const writesOf = (program: Program): Write[] => leavesOf(program).filter((leaf) => !isTest(leaf));

export const targetOf = (room: Slot, { kind, slot }: Write) => (kind === 'jump' ? room : slot);

/** The same for instructions that do the same. */
export function signatureOf(instruction: Instruction): string {
  if (instruction.kind === 'choice')
    return `(${instruction.branches.map((branch) => branch.map(signatureOf)).join('|')})`;
  const value =
    instruction.kind !== 'jump' && instruction.value !== HERE ? JSON.stringify(instruction.value) : '';
  const negation = isTest(instruction) && !instruction.expected ? '!' : '';
  return `${instruction.slot.index} ${negation}${instruction.kind} ${value}`;
}

/** The tests that a program makes of the state that it starts from, outside any choice. */
export function guardOf(room: Slot, program: Program): Test[] {
  const written = new Set<Slot>();
  const guard: Test[] = [];
  for (const instruction of program) {
    if (!isTest(instruction)) {
      for (const write of writesOf([instruction])) written.add(targetOf(room, write));
    } else if (!written.has(instruction.slot) && !(instruction.value === HERE && written.has(room))) {
      guard.push(instruction);
    }
  }
  return guard;
}

/** The room that a guard asks the player to be in, if it asks. */
export function roomIn(room: Slot, guard: readonly Test[]): Id | undefined {
  const test = guard.find(({ slot, expected }) => slot === room && expected);
  return typeof test?.value === 'string' ? test.value : undefined;
}

/** A transition that takes the player from one room to another, and need do nothing else. */
export interface Walk {
  readonly transition: Transition;
  readonly from: Id;
  readonly to: Id;
  /** Its tests of all but the room. */
  readonly guard: readonly Test[];
  /** It never does anything else. */
  readonly isSilent: boolean;
}

export function asWalk(room: Slot, transition: Transition): Walk | undefined {
  const others = transition.program.filter((instruction) => !isTest(instruction));
  const [move, other] = others.filter((instruction) => instruction.kind !== 'choice' || !instruction.isTotal);
  if (other || move?.kind !== 'set' || move.slot !== room || typeof move.value !== 'string') return undefined;
  const tests = transition.program.filter(isTest);
  const from = roomIn(room, tests);
  if (from === undefined || tests.some(({ value }) => value === HERE)) return undefined;
  const guard = tests.filter(({ slot }) => slot !== room);
  return { transition, from, to: move.value, guard, isSilent: others.length === 1 };
}

/** For a transition that only takes something or only drops it, that move. */
export function choreIn({ program }: Transition): Extract<Write, { kind: 'set' }> | undefined {
  const [move, other] = writesOf(program).filter(({ kind }) => kind !== 'add');
  return !other && move?.kind === 'set' && (move.value === PLAYER || move.value === HERE) ? move : undefined;
}
