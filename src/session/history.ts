import { isAtSea, type State } from '../world/state.js';

/** A state that undo or redo leads to, and the command that lies between. */
export interface Step {
  readonly command: string;
  readonly state: State;
}

/** The present state, and those on either side of it. In both lists the nearest step is last. */
export class History {
  constructor(
    public present: State,
    readonly past: Step[] = [],
    readonly future: Step[] = [],
  ) {}

  /** A whole voyage is one step, so what happens at sea only amends the present. */
  record(command: string, state: State): void {
    if (!isAtSea(this.present)) this.past.push({ command, state: this.present });
    this.future.length = 0;
    this.present = state;
  }

  /** Each gives the command that it affected, or nothing if there was none. */
  undo(): string | undefined {
    return this.shift(this.past, this.future);
  }

  redo(): string | undefined {
    return this.shift(this.future, this.past);
  }

  private shift(from: Step[], to: Step[]): string | undefined {
    const step = from.pop();
    if (!step) return undefined;
    to.push({ command: step.command, state: this.present });
    this.present = step.state;
    return step.command;
  }
}
