export interface CheckResult {
  status: 'ok' | 'warning' | 'failed' | 'skipped';
  /** What was seen and, unless all is well, what to do about it. */
  detail: string;
}

export interface NamedResult extends CheckResult {
  check: string;
}

export const ok = (detail: string): CheckResult => ({ status: 'ok', detail });
export const warning = (detail: string): CheckResult => ({ status: 'warning', detail });
export const failed = (detail: string): CheckResult => ({ status: 'failed', detail });
export const skipped = (detail: string): CheckResult => ({ status: 'skipped', detail });
