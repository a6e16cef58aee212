/**
 * Explicit-state search, for the last few turns before time runs out. To see as much, the diagrams would have to count
 * every turn of the whole game.
 */

import { getOrCreate } from '../../collections.js';
import { HERE } from '../../rules/world.js';
import type { Budget } from '../budget.js';
import { type Model, runningIn, type Valuation } from '../model/model.js';
import { isTest, outcomeOf, type Program, passes } from '../model/program.js';
import { withWandering } from '../model/wanderers.js';
import { movesIn, withTick } from './precision.js';

const MOST_TURNS = 12;
const MOST_STATES = 500;

export class Endgame {
  private readonly turns: readonly Program[];
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
  ) {
    this.turns = movesIn(model).map((each) => withTick(model, withWandering(model, each)));
  }

  /** Whether a timer is running, few states are left, and none of them is won. */
  isLost(start: Valuation): boolean {
    const { clock, goal } = this.model;
    const seen = new Set<string>();
    const mayWin = (values: Valuation, depth: number): boolean => {
      this.budget.spend(values.length / 20);
      if (seen.size === seen.add(values.join('\0')).size) return false;
      if (depth > MOST_TURNS || seen.size > MOST_STATES || this.after(goal, values).length > 0) return true;
      return this.turns.some((turn) => this.after(turn, values).some((next) => mayWin(next, depth + 1)));
    };
    const isTimed = runningIn(clock, start).length > 0;
    const isLost = () => this.budget.attempt(Infinity, () => !mayWin(start, 0)) ?? false;
    return isTimed && getOrCreate(this.verdicts, start.join('\0'), isLost);
  }

  /** The states that a program can lead to. Each wanderer multiplies them, so it gives up if they are many. */
  private after(program: Program, start: Valuation): Valuation[] {
    const { room } = this.model;
    let states = [start];
    for (const each of program) {
      this.budget.spend(states.length / 10);
      states = states.flatMap((values) => {
        if (each.kind === 'choice') return each.branches.flatMap((branch) => this.after(branch, values));
        const [value, here] = [values[each.slot.index], values[room.index]];
        if (isTest(each)) return passes(each, value, here) ? [values] : [];
        if (each.kind === 'jump') return [values.with(room.index, value)];
        return [values.with(each.slot.index, each.value === HERE ? here : outcomeOf([each], value))];
      });
      if (states.length === 0) break;
      if (states.length > MOST_STATES) this.budget.giveUp();
    }
    return states;
  }
}
