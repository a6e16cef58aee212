import { TICKS_PER_SECOND } from '../../sailing/boat.js';

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Real time as a front end has it, in milliseconds. */
export interface Timers {
  now(): number;
  /** Calls back once, unless the function that it gives is called first. */
  after(delay: number, callback: () => void): () => void;
}

/**
 * Calls back ten times a second. Ticks are due at fixed moments, so a late one does not delay the rest.
 * Time lost in a stall is written off: catching up would sail the boat while the player could not steer.
 */
export class Clock {
  private cancel?: () => void;
  private due = 0;

  constructor(
    private readonly timers: Timers,
    private readonly tick: () => void,
  ) {}

  /** Starts or stops it. A clock that is running already keeps its beat. */
  run(isWanted: boolean): void {
    if (isWanted === (this.cancel !== undefined)) return;
    this.cancel?.();
    this.cancel = undefined;
    this.due = this.timers.now();
    if (isWanted) this.schedule();
  }

  private schedule(): void {
    const now = this.timers.now();
    this.due = (now - this.due < TICK_MS ? this.due : now) + TICK_MS;
    this.cancel = this.timers.after(this.due - now, () => {
      this.schedule();
      this.tick();
    });
  }
}
