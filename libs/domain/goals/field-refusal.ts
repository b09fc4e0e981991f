import type { Cause } from '#contracts/causes';
import { Refusal, type RefusalCode } from '#contracts/refusal';

/** A refusal that names a field as the API spells it. */
export function fieldRefusal(
  field: string,
  why: string,
  cause: Cause = { code: 'malformed' },
  code: RefusalCode = 'invalid-input',
): Refusal {
  return new Refusal(code, `${field}: ${why}`).because({ ...cause, field });
}
