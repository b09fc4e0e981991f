import { Refusal } from '#contracts/refusal';

const MAX_NESTING = 32;

interface Fault {
  path: string[];
  text: string;
}

function faultIn(value: unknown, depth: number): Fault | undefined {
  if (typeof value === 'string') {
    if (value.includes('\0')) return { path: [], text: 'text may not hold a NUL character' };
    if (value.isWellFormed()) return undefined;
    return { path: [], text: 'text may not hold half of a surrogate pair, such as a cut emoji' };
  }
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth >= MAX_NESTING)
    return { path: [], text: `JSON may be nested at most ${MAX_NESTING} deep` };

  // A body may have half a million members, so nothing is allocated for one that is sound.
  const members: unknown[] = Array.isArray(value) ? value : Object.values(value);
  for (let index = 0; index < members.length; index++) {
    const fault = faultIn(members[index], depth + 1);
    if (fault) return { ...fault, path: [Object.keys(value)[index] ?? '', ...fault.path] };
  }
  return undefined;
}

/**
 * Refuses input that the two databases would not keep alike, or that is nested to exhaust the stack:
 * SQLite cuts text at a NUL, and both turn half an emoji into something else.
 */
export function checkStorable(value: unknown): void {
  const fault = faultIn(value, 0);
  if (!fault) return;
  throw new Refusal(
    'invalid-input',
    `${fault.path.join('.').toWellFormed() || 'body'}: ${fault.text}.`,
  );
}
