/** Names for the parts of a game that conditions read and effects write. */
import type { Condition, Effect, Id } from '../world/rules.js';

export type Atom = Exclude<Condition, { all: unknown } | { any: unknown } | { not: unknown }>;

export type Variable = `flag ${Id}` | `thing ${Id}` | 'room' | 'status';

/** Each atom of a condition, and whether the condition wants it true. */
export function literalsOf(condition: Condition | undefined, positive = true): (readonly [Atom, boolean])[] {
  if (!condition) return [];
  if ('not' in condition) return literalsOf(condition.not, !positive);
  if (!('all' in condition || 'any' in condition)) return [[condition, positive]];
  return ('all' in condition ? condition.all : condition.any).flatMap((part) => literalsOf(part, positive));
}

export const atomsOf = (condition: Condition | undefined): Atom[] =>
  literalsOf(condition).map(([atom]) => atom);

/** The parts of a condition that must each hold. */
export function conjunctsOf(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  return 'all' in condition ? condition.all.flatMap(conjunctsOf) : [condition];
}

export const hasNegation = (condition: Condition | undefined) =>
  literalsOf(condition).some(([, positive]) => !positive);

/** The thing that an atom asks about. */
export function subjectOf(atom: Atom): Id | undefined {
  if ('has' in atom) return atom.has;
  if ('dead' in atom) return atom.dead;
  if ('with' in atom) return atom.with;
  return 'is' in atom ? atom.is : undefined;
}

/** The thing that an effect acts on. */
export function objectOf(effect: Effect): Id | undefined {
  if ('give' in effect) return effect.give;
  if ('put' in effect) return effect.put;
  if ('remove' in effect) return effect.remove;
  if ('follow' in effect) return effect.follow;
  return 'dismiss' in effect ? effect.dismiss : undefined;
}

export function readBy(condition: Condition | undefined): Variable[] {
  return atomsOf(condition).map((atom) => {
    if ('flag' in atom) return `flag ${atom.flag}` as const;
    return 'at' in atom ? 'room' : (`thing ${subjectOf(atom)}` as const);
  });
}

export function writtenBy(effect: Effect): Variable {
  if ('set' in effect) return `flag ${effect.set}`;
  if ('clear' in effect) return `flag ${effect.clear}`;
  if ('lose' in effect) return 'status';
  return 'teleport' in effect ? 'room' : `thing ${objectOf(effect)}`;
}
