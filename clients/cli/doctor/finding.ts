export interface Outcome {
  status: 'ok' | 'warning' | 'failed' | 'skipped';
  /** What was seen and, unless all is well, what to do about it. */
  detail: string;
}

export interface Finding extends Outcome {
  check: string;
}

export const ok = (detail: string): Outcome => ({ status: 'ok', detail });
export const warning = (detail: string): Outcome => ({ status: 'warning', detail });
export const failed = (detail: string): Outcome => ({ status: 'failed', detail });
export const skipped = (detail: string): Outcome => ({ status: 'skipped', detail });
