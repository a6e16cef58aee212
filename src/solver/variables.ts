/** Names for the parts of a game that conditions read and effects write. */
import type { Condition, Effect, Id } from '../world/rules.js';

export type Atom = Exclude<Condition, { all: unknown } | { any: unknown } | { not: unknown }>;

export type Variable = `flag ${Id}` | `thing ${Id}` | 'room' | 'status';

export function atomsOf(condition: Condition | undefined): Atom[] {
  if (!condition) return [];
  if ('all' in condition) return condition.all.flatMap(atomsOf);
  if ('any' in condition) return condition.any.flatMap(atomsOf);
  return 'not' in condition ? atomsOf(condition.not) : [condition];
}

/** The parts of a condition that must each hold. */
export function conjunctsOf(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  return 'all' in condition ? condition.all.flatMap(conjunctsOf) : [condition];
}

export function hasNegation(condition: Condition | undefined): boolean {
  if (!condition) return false;
  if ('all' in condition) return condition.all.some(hasNegation);
  return 'any' in condition ? condition.any.some(hasNegation) : 'not' in condition;
}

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
