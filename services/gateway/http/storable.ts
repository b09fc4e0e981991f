import { Refusal } from '#contracts/refusal';

const MAX_NESTING = 32;

/**
 * Refuses input that the two databases would not keep alike, or that is nested to exhaust the stack:
 * SQLite cuts text at a NUL, and both turn half an emoji into something else.
 */
export function checkStorable(value: unknown, path: string[] = []): void {
  const refuse = (fault: string): never => {
    throw new Refusal('invalid-input', `${path.join('.').toWellFormed() || 'body'}: ${fault}.`);
  };
  if (typeof value === 'string') {
    if (value.includes('\0')) refuse('text may not hold a NUL character');
    if (!value.isWellFormed())
      refuse('text may not hold half of a surrogate pair, such as a cut emoji');
  } else if (typeof value === 'object' && value !== null) {
    if (path.length >= MAX_NESTING) refuse(`JSON may be nested at most ${MAX_NESTING} deep`);
    for (const [key, member] of Object.entries(value)) checkStorable(member, [...path, key]);
  }
}
