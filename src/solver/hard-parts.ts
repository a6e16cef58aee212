import { done, isOf, SPARE } from '../rules/variables.js';
import type { Scenario } from '../world/scenario.js';
import { bagsUsedIn } from './fairness.js';
import { type Model, redHerringsIn } from './model/model.js';
import type { Slot } from './model/program.js';
import type { Prover } from './prove/prover.js';

/** The author's id for a slot, if it has one. */
function idOf({ quests }: Scenario, { variable }: Slot): string | undefined {
  if (variable === SPARE) return 'carry';
  if (isOf(done, variable)) return quests.find(({ id }) => id === variable.id)?.title;
  return variable.id.split(';')[0];
}

/** What a proof has found hard, in the author's ids, the worst first. */
export function hardPartsOf(model: Model, { latest, space }: Prover): string[] {
  // A proof that was finished and settled nothing has had to be made again, counting every turn.
  const timers = (space?.isDecisive === false && model.clock?.timers) || [];
  const carry = model.slots.filter(({ variable }) => variable === SPARE);
  const costliest = latest?.costliest ?? [];
  const worst =
    costliest.length > 0 ? costliest : model.slots.toSorted((a, b) => b.values.size - a.values.size);
  const redHerrings = redHerringsIn(model);
  const slots = [...timers, ...carry, ...worst].filter((slot) => !redHerrings.has(slot));
  return [...new Set([...bagsUsedIn(model), ...slots.flatMap((slot) => idOf(model.scenario, slot) || [])])];
}
