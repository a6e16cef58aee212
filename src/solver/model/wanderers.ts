/**
 * Wanderers move in the midst of every turn, which would multiply the paths of every command. The model has them move
 * only while the player waits, unless something could tell. If anything could, the game is learnt again, and a command
 * is then traced with their moves if what comes later in its turn might notice. The other commands skip them.
 */

import { done, keyOf, place, STATUS, turnsLeft } from '../../rules/variables.js';
import type { Scenario } from '../../world/scenario.js';
import type { Model, Transition } from './model.js';
import { eitherOf, type Program, slotsIn, writesOf } from './program.js';
import type { Tracer } from './tracer.js';

const strollsIn = ({ transitions }: Model) =>
  transitions.flatMap(({ phase, program }) => (phase === 'wanderers' ? [program] : []));

/** Whether it is all the same if they move only while the player waits, by a model in which they do. */
export function isWanderingHarmless(
  model: Model,
  { domains, reactions }: Tracer,
  isChallenge: boolean,
): boolean {
  const { scenario, intended, clock } = model;
  const places = scenario.wanderers.map(({ id }) => domains.slotOf(place(id)));
  const tick = clock?.tick.program ?? [];
  const askedLater = slotsIn([...intended, ...tick]);
  const changedLater = slotsIn(writesOf(tick));
  const strolls = strollsIn(model).flat();
  if (places.some((slot) => askedLater.has(slot))) return false;
  if ([...slotsIn(strolls)].some((slot) => changedLater.has(slot))) return false;
  const isWatched = places.some((slot) => reactions.watch(slot));
  const isInert = strolls.every((each) => each.kind === 'choice' && each.isChance);
  // Quests are judged after wanderers move, so one of them might yet save a turn that seems lost.
  const mayBeJudgedLost = isChallenge || scenario.requiredQuests.some(({ lost }) => lost);
  return !isWatched || (isInert && !mayBeJudgedLost);
}

/** Where it is not all the same, whether the quests, timers or marked dead ends would notice their skipping one command. */
export function mustWander({ deadEnds, quests, timers }: Scenario, program: Program): boolean {
  if (deadEnds.length > 0) return true;
  const later = new Set([STATUS, ...quests.map(({ id }) => done(id)), ...timers.map(turnsLeft)].map(keyOf));
  return writesOf(program).some(({ slot }) => later.has(keyOf(slot.variable)));
}

/** For when every turn is counted, and so they cannot be left to move after the tick. */
export function withWandering(model: Model, source: Transition): Transition {
  if (!source.skipsWanderers) return source;
  return { ...source, program: [...source.program, ...eitherOf([[], ...strollsIn(model)])] };
}

/** All that is sure of a move that may pass no turn. */
export const withoutWandering = (program: Program): Program =>
  program.flatMap((each): Program => {
    if (each.kind !== 'choice') return [each];
    return each.isChance ? [] : [{ ...each, branches: each.branches.map(withoutWandering) }];
  });
