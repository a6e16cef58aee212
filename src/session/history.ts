import { play } from '../game/play.js';
import type { Action } from '../game/verb.js';
import type { Scenario } from '../world/scenario.js';
import { isAtSea, type State } from '../world/state.js';
import { KEPT_STEPS } from './saves/format.js';

/** A state that undo or redo leads to, and the command that lies between. */
export interface HistoryStep {
  readonly command: string;
  readonly state: State;
  /** What the command did, where that one action is the whole of it. */
  readonly action?: Action;
}

/** Some steps of long ago. Only the first keeps its state, since playing on from there brings back the others. */
interface Stretch {
  readonly state: State;
  readonly commands: string[];
  readonly actions: (Action | undefined)[];
}

const STEPS_PER_STATE = 100;

/** The present state, and those on either side of it. In both lists the nearest step is last. */
export class History {
  /** Whether it comes from a save that was made under `--debug`. */
  wasDebugged = false;
  private readonly distantPast: Stretch[] = [];

  constructor(
    private readonly scenario: Scenario,
    public present: State,
    /** The recent past: all of it, or at least what a save keeps. More would slow the garbage collector. */
    readonly past: HistoryStep[] = [],
    readonly future: HistoryStep[] = [],
  ) {}

  /** Whether undo reaches further than `past`. */
  get hasDistantPast(): boolean {
    return this.distantPast.length > 0;
  }

  /** A whole voyage is one step, so what happens at sea only amends the present. */
  record(command: string, state: State, action?: Action): void {
    if (!isAtSea(this.present)) {
      this.past.push({ command, state: this.present, action: isAtSea(state) ? undefined : action });
    } else if (this.scenario.race && this.past.length === 0) {
      // A race begins at sea, so its one step starts with the first order.
      this.past.push({ command: 'sail', state: this.present });
    }
    if (this.future.length > 0) this.future.length = 0;
    this.present = state;
    while (this.past.length >= KEPT_STEPS + STEPS_PER_STATE) this.forget();
  }

  /** Changes the present without making a step of it, as when looking moves some varying prose on. */
  amend(state: State): void {
    const last = this.past.at(-1);
    if (state !== this.present && last?.action)
      this.past[this.past.length - 1] = { ...last, action: undefined };
    this.present = state;
  }

  /** Each gives the command that it affected, or nothing if there was none. */
  undo(): string | undefined {
    this.recall(KEPT_STEPS + 1);
    return this.shift(this.past, this.future);
  }

  redo(): string | undefined {
    return this.shift(this.future, this.past);
  }

  /** Brings at least these steps into `past`, if there have been as many. */
  recall(steps: number): void {
    while (this.past.length < steps) {
      const stretch = this.distantPast.pop();
      if (!stretch) return;
      this.past.unshift(...this.replayed(stretch));
    }
  }

  private shift(from: HistoryStep[], to: HistoryStep[]): string | undefined {
    const step = from.pop();
    if (!step) return undefined;
    // The present may have been amended, and then the action would no longer lead from the one state to the other.
    to.push({ command: step.command, state: this.present });
    this.present = step.state;
    return step.command;
  }

  private forget(): void {
    let stretch: Stretch | undefined;
    for (const { command, state, action } of this.past.splice(0, STEPS_PER_STATE)) {
      if (!stretch?.actions.at(-1)) {
        stretch = { state, commands: [], actions: [] };
        this.distantPast.push(stretch);
      }
      stretch.commands.push(command);
      stretch.actions.push(action);
    }
  }

  private replayed(stretch: Stretch): HistoryStep[] {
    let { state } = stretch;
    return stretch.commands.map((command, at) => {
      const previous = stretch.actions[at - 1];
      if (previous) state = play(this.scenario, state, previous).state;
      return { command, state, action: stretch.actions[at] };
    });
  }
}
