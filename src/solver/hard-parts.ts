import { audienceOf } from '../game/cues.js';
import { counter, done, isOf, SPARE } from '../rules/variables.js';
import { everyEvent, listenersTo, type Scenario } from '../world/scenario.js';
import type { State } from '../world/state.js';
import { type Event, hasConsequences } from '../world/story.js';
import { keys } from '../world/table.js';
import { bagsUsedIn } from './fairness.js';
import { type Model, redHerringsIn } from './model/model.js';
import type { Slot } from './model/program.js';
import type { Prover } from './prove/prover.js';

/** A counter with more values than this makes a wide diagram, though the work is put down to the levels above it. */
const MANY_VALUES = 100;

const idsOf = (events: readonly Event[]) => events.map(({ id }) => id);
const isChancy = ({ chance }: Event) => chance !== undefined;

/** The events that may draw luck as the game opens. */
export function luckInOpening(scenario: Scenario, { progress }: State): string[] {
  const listeners = keys(progress.visited).flatMap((room) => listenersTo(scenario, room));
  return idsOf(listeners.map(({ event }) => event).filter(isChancy));
}

/** Where there is a win, the events that can keep a script for it from being found: those that make waiting do something, and those that need luck. */
export function obstaclesToScript({ scenario, clock }: Model): string[] {
  const onWaiting = clock ? audienceOf(scenario, clock.wait.action).map(({ event }) => event) : [];
  const events = [...onWaiting, ...everyEvent(scenario.events, scenario.things.values()).filter(isChancy)];
  return idsOf(events.filter(hasConsequences));
}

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
  const wide = model.slots.filter(
    ({ variable, range }) => isOf(counter, variable) && !!range && range.most - range.least > MANY_VALUES,
  );
  const costliest = latest?.costliest ?? [];
  const worst =
    costliest.length > 0 ? costliest : model.slots.toSorted((a, b) => b.values.size - a.values.size);
  const redHerrings = redHerringsIn(model);
  const slots = [...timers, ...carry, ...wide, ...worst].filter((slot) => !redHerrings.has(slot));
  return [...bagsUsedIn(model), ...slots.flatMap((slot) => idOf(model.scenario, slot) || [])];
}
