/** A larger step is no adjustment of a running clock. */
export const MAX_STEP_MS = 60_000;
const TRIAL_MS = 5000;

/** Keeps the timer from acting on a clock that is wrong for a moment. A reminder cannot be unsent. */
export class ClockWatch {
  /** How far the clock was from the monotonic one when it was last believed. */
  private offset?: number;
  private doubtedSince?: number;

  /** A time that has jumped is believed once it has stood for a while, as after a laptop's sleep. */
  believes(now: number, monotonic = performance.now()): boolean {
    const offset = now - monotonic;
    if (Math.abs(offset - (this.offset ?? offset)) > MAX_STEP_MS) {
      this.doubtedSince ??= monotonic;
      if (monotonic - this.doubtedSince < TRIAL_MS) return false;
    }
    [this.offset, this.doubtedSince] = [offset, undefined];
    return true;
  }
}
