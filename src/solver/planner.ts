/** Looks for a way to a goal, errand by errand. It is quick and often lucky, but its failure proves nothing. */
import { Heap } from '../heap.js';
import { holds } from '../world/conditions.js';
import type { Condition, Id } from '../world/rules.js';
import type { State } from '../world/state.js';
import { type Errand, errandsFrom, run } from './errands.js';
import { isHopeless, outlook } from './outlook.js';
import type { Player } from './player.js';
import type { Puzzle } from './puzzle.js';
import { type Fact, isCommand, isStep } from './relaxed/relaxation.js';
import type { Script } from './script.js';

export interface Goal {
  readonly fact: Fact;
  readonly room?: Id;
  isMet(state: State): boolean;
}

export const victoryIn = ({ relaxation }: Puzzle): Goal => ({
  fact: relaxation.victory,
  isMet: ({ status }) => status === 'won',
});

export const goalOf = ({ relaxation, scenario }: Puzzle, room: Id, also: readonly Condition[]): Goal => {
  const condition = { all: [{ at: room }, ...also] };
  return { room, fact: relaxation.condition(condition), isMet: (state) => holds(scenario, state, condition) };
};

/** What the search pays for a step taken, a step to come and a deed to come. */
export interface Prices {
  readonly taken: number;
  readonly step: number;
  readonly deed: number;
}

const GREEDY: Prices = { taken: 0, step: 0.001, deed: 2 };

/** What each further errand from the same place adds to its cost. */
const SECOND_THOUGHTS = { promising: 0.5, other: 0.05 };

/** What each errand that the outlook did not call for adds to the cost of a trip. */
const WHIM = 1;

interface Stop {
  readonly script: Script;
  readonly errands: Generator<Errand>;
  readonly trip: readonly Errand[];
  cost: number;
}

export function plan(player: Player, start: Script, goal: Goal, prices = GREEDY): Script | undefined {
  const { puzzle, effort } = player;
  const settled = puzzle.things.filter((thing) => thing.kind !== 'character' || thing.moves !== 'wander');
  const mostStepsLeft = new Map<string, number>();
  const stops = new Heap<Stop>();

  const reach = (script: Script, trip: readonly Errand[]) => {
    const { state } = script;
    const waited = trip.at(-1)?.action?.verb.name === 'wait';
    const key = puzzle.fingerprint(state, waited ? puzzle.things : settled);
    const stepsLeft = state.stepsLeft ?? 0;
    if (state.status !== 'playing' || stepsLeft <= (mostStepsLeft.get(key) ?? -1)) return;
    mostStepsLeft.set(key, stepsLeft);
    const deeds = outlook(puzzle, state, goal.fact, effort);
    if (!deeds || (state.stepsLeft !== null && isHopeless(puzzle, state, effort))) return;
    const steps = deeds.filter(isStep).length;
    const cost =
      steps * prices.step +
      deeds.filter(isCommand).length * prices.deed -
      stepsLeft * prices.taken +
      trip.filter(({ promising }) => !promising).length * WHIM;
    stops.push({ script, errands: errandsFrom(puzzle, state, deeds, goal.room), trip, cost }, cost);
  };

  if (goal.isMet(start.state)) return start;
  reach(start, []);
  for (let stop = stops.pop(); stop && !effort.isSpent; stop = stops.pop()) {
    const { value: errand, done } = stop.errands.next();
    if (done) continue;
    effort.spend(5);
    const script = run(player, stop.script, errand);
    const trip = [...stop.trip, errand];
    if (script && goal.isMet(script.state)) return withoutDetours(player, start, goal, trip) ?? script;
    if (script) reach(script, trip);
    if (script) stop.cost += errand.promising ? SECOND_THOUGHTS.promising : SECOND_THOUGHTS.other;
    stops.push(stop, stop.cost);
  }
  return undefined;
}

/** Leaves out each errand that was only a stab in the dark, where the rest do as well without it. */
function withoutDetours(
  player: Player,
  start: Script,
  goal: Goal,
  trip: readonly Errand[],
): Script | undefined {
  const follow = (from: Script, errands: readonly Errand[]) =>
    errands.reduce<Script | undefined>((script, errand) => script && run(player, script, errand), from);
  let best: Script | undefined;
  let script: Script | undefined = start;
  for (const [index, errand] of trip.entries()) {
    if (!script || player.effort.isSpent) break;
    const end: Script | undefined =
      errand.promising && errand.action && errand.action.verb.name !== 'open'
        ? undefined
        : follow(script, trip.slice(index + 1));
    if (end && goal.isMet(end.state)) best = end;
    else script = run(player, script, errand);
  }
  return best;
}
