import { ModelError } from './model';

export interface TimeLimits {
  firstTokenMs: number;
  idleMs: number;
  replyMs: number;
}

/** How long the usage may lag behind the last token of a finished reply. */
const TRAILER_MS = 2000;

/** The SDK's own timeout stops counting at the response's headers; these count tokens. */
export class ReplyTimers {
  private readonly controller = new AbortController();
  private readonly overall: NodeJS.Timeout;
  private next: NodeJS.Timeout;

  constructor(private readonly limits: TimeLimits) {
    const { firstTokenMs, replyMs } = limits;
    this.overall = this.after(
      replyMs,
      () => new ModelError('incomplete', `The model did not finish within ${replyMs / 1000} s.`),
    );
    // Not tried again: the student has waited long enough, and the interpreter can stand in.
    this.next = this.after(
      firstTokenMs,
      () => new ModelError('unreachable', `The model said nothing for ${firstTokenMs / 1000} s.`),
    );
  }

  /** Its reason is a `ModelError`. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  sawToken(): void {
    this.expectMoreWithin(this.limits.idleMs);
  }

  sawEnd(): void {
    this.expectMoreWithin(Math.min(TRAILER_MS, this.limits.idleMs));
  }

  clear(): void {
    clearTimeout(this.overall);
    clearTimeout(this.next);
  }

  private expectMoreWithin(ms: number): void {
    clearTimeout(this.next);
    this.next = this.after(ms, () => {
      const message = `The model's reply stalled for ${ms / 1000} s.`;
      return new ModelError('incomplete', message, { retryAfterMs: 0 });
    });
  }

  private after(ms: number, error: () => ModelError): NodeJS.Timeout {
    return setTimeout(() => this.controller.abort(error()), ms);
  }
}
