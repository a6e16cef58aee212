import { TICKS_PER_SECOND } from '../../sailing/boat.js';

const TICK_MS = 1000 / TICKS_PER_SECOND;

/**
 * Calls back ten times a second. Ticks are due at fixed moments, so a late one does not delay the rest.
 * Time lost in a stall is written off: catching up would sail the boat while the player could not steer.
 */
export class Clock {
  private timer?: NodeJS.Timeout;
  private due = 0;

  constructor(private readonly tick: () => void) {}

  /** Starts or stops it. A clock that is running already keeps its beat. */
  run(isWanted: boolean): void {
    if (isWanted === (this.timer !== undefined)) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.due = performance.now();
    if (isWanted) this.schedule();
  }

  private schedule(): void {
    const now = performance.now();
    this.due = (now - this.due < TICK_MS ? this.due : now) + TICK_MS;
    this.timer = setTimeout(() => {
      this.schedule();
      this.tick();
    }, this.due - now);
  }
}
