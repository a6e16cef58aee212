/** Ticks of silence that set a press apart from a held key's repeats. */
const SILENCE = 3;
/** Ticks for which a warning stands. */
export const WARNING_STANDS = 40;

/**
 * Tells a second, separate press from a key that is held down. A terminal reports no releases, and a held
 * key's first repeat comes late enough to pass for a new press. What gives it away is the repeat that
 * follows, so a second press counts only with silence on both sides of it.
 */
export class SecondPress {
  private last = -Infinity;
  private isPending = false;

  /** Gives whether this press may turn out to be the second. */
  press(tick: number): boolean {
    this.isPending = tick - this.last >= SILENCE && tick - this.last <= WARNING_STANDS;
    this.last = tick;
    return this.isPending;
  }

  /** True once, when a second press has proved to be one. */
  isConfirmed(tick: number): boolean {
    if (!this.isPending || tick - this.last < SILENCE) return false;
    this.forget();
    return true;
  }

  forget(): void {
    this.last = -Infinity;
    this.isPending = false;
  }
}
