/** Guarded assignments: the form in which the solver knows the rules. */

import { added, type Range, type Value, type Variable } from '../../rules/variables.js';
import { HERE, type Here } from '../../rules/world.js';
import type { Id } from '../../world/story.js';

/** A variable of the game, with all that it may come to hold. */
export interface Slot {
  readonly index: number;
  readonly variable: Variable<Value | number>;
  readonly first: Value | number;
  /** `HERE` among them stands for any room that the player can reach. A counter has only its first value. */
  readonly values: Set<Value | number | Here>;
  /** Only for a counter. */
  readonly range?: Range;
}

export type SlotValue = Value | number | undefined;

export type RoomSet = ReadonlySet<Id>;

export type Test =
  | { readonly kind: 'is'; readonly slot: Slot; readonly value: Value | Here; readonly expected: boolean }
  /** Only of the player's room. Two areas have no room in common. */
  | { readonly kind: 'within'; readonly slot: Slot; readonly value: RoomSet; readonly expected: boolean }
  | { readonly kind: 'atLeast'; readonly slot: Slot; readonly value: number; readonly expected: boolean };

export type Write =
  | { readonly kind: 'set'; readonly slot: Slot; readonly value: Value | Here }
  | { readonly kind: 'add'; readonly slot: Slot; readonly value: number }
  /** Puts the player in the room that the slot holds. */
  | { readonly kind: 'jump'; readonly slot: Slot };

export type Leaf = Test | Write;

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

export type Instruction = Leaf | Choice;

/** Runs in order, and fails as a whole if a test does. */
export type Program = readonly Instruction[];

export const testOf = (slot: Slot, value: Value | Here, expected = true): Test => ({
  kind: 'is',
  slot,
  value,
  expected,
});

export const eitherOf = (branches: readonly Program[]): Program =>
  branches.length === 1 ? branches.flat() : [{ kind: 'choice', branches, isTotal: false }];

export const isTest = (instruction: Instruction): instruction is Test =>
  instruction.kind === 'is' || instruction.kind === 'within' || instruction.kind === 'atLeast';

export function passes(test: Test, value: SlotValue, room?: SlotValue): boolean {
  if (test.kind === 'atLeast') return Number(value) >= test.value === test.expected;
  if (test.kind === 'within') return (typeof value === 'string' && test.value.has(value)) === test.expected;
  return (value === (test.value === HERE ? room : test.value)) === test.expected;
}

/** What a run of tests and writes of one slot leaves of a value. Nothing, if a test fails. */
export function outcomeOf(instructions: readonly Leaf[], start: SlotValue): SlotValue {
  let value = start;
  for (const each of instructions) {
    if (isTest(each) && !passes(each, value)) return undefined;
    if (each.kind === 'add' && each.slot.range) value = added(each.slot.range, Number(value), each.value);
    if (each.kind === 'set' && each.value !== HERE) value = each.value;
  }
  return value;
}

/** Every test and write, in whatever branch. */
export function leavesOf(program: Program, into: Leaf[] = []): Leaf[] {
  for (const instruction of program) {
    if (instruction.kind !== 'choice') into.push(instruction);
    else for (const branch of instruction.branches) leavesOf(branch, into);
  }
  return into;
}

/** Whether it compares a slot with the player's room, or sets it to that, outside any choice. */
export const looksHere = (program: Program) =>
  program.some((each) => (each.kind === 'is' || each.kind === 'set') && each.value === HERE);

/** Where it compares a slot with the player's room, or goes to the room that one holds. */
export const lookupsIn = (program: Program) =>
  leavesOf(program).filter((leaf) => leaf.kind === 'jump' || (isTest(leaf) && leaf.value === HERE));

/** Those of slots that may hold any room. */
export const looseLookupsIn = (program: Program) =>
  lookupsIn(program).filter(({ slot }) => slot.values.has(HERE));

export const hasJump = (program: Program) => program.some(({ kind }) => kind === 'jump');

export const slotsIn = (program: Program) => new Set(leavesOf(program).map(({ slot }) => slot));

export const writesOf = (program: Program): Write[] => leavesOf(program).filter((leaf) => !isTest(leaf));

export const targetOf = (room: Slot, { kind, slot }: Write) => (kind === 'jump' ? room : slot);

function operandOf(leaf: Leaf): string {
  if (leaf.kind === 'jump' || leaf.value === HERE) return '';
  // An area is known by its first room.
  return JSON.stringify(leaf.kind === 'within' ? leaf.value.values().next().value : leaf.value);
}

/** The same for instructions that do the same. */
export function signatureOf(instruction: Instruction): string {
  if (instruction.kind === 'choice')
    return `(${instruction.branches.map((branch) => branch.map(signatureOf)).join('|')})`;
  const negation = isTest(instruction) && !instruction.expected ? '!' : '';
  return `${instruction.slot.index} ${negation}${instruction.kind} ${operandOf(instruction)}`;
}

/** The tests that a program makes of the state that it starts from, outside any choice, and all the rest. */
export function splitAtGuard(room: Slot, program: Program): { guard: Test[]; body: Instruction[] } {
  const written = new Set<Slot>();
  const isOfStart = ({ slot, value }: Test) => !written.has(slot) && !(value === HERE && written.has(room));
  const guard: Test[] = [];
  const body: Instruction[] = [];
  for (const instruction of program) {
    if (isTest(instruction) && isOfStart(instruction)) guard.push(instruction);
    else body.push(instruction);
    if (!isTest(instruction)) for (const write of writesOf([instruction])) written.add(targetOf(room, write));
  }
  return { guard, body };
}

export const guardOf = (room: Slot, program: Program) => splitAtGuard(room, program).guard;

/** The room that a program asks the player to start in, if it asks. */
export function roomIn(room: Slot, program: Program): Id | undefined {
  const test = guardOf(room, program).find(
    ({ kind, slot, expected }) => kind === 'is' && slot === room && expected,
  );
  return typeof test?.value === 'string' ? test.value : undefined;
}
