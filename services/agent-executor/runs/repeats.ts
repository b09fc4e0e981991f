import { createHash } from 'node:crypto';
import type { ToolCall } from '#contracts/conversation/messages';
import type { AnsweredCall, Run } from '../conversations/run';

/** The first, and two that got a correction, and one more. */
const MAX_ROUNDS_WITH_ONE_CALL = 4;
const FINGERPRINT_LENGTH = 16;
const CORRECTION =
  'You have made this same call before, with this same result. Do not repeat it: do something else, or tell the student what stands in the way.';

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function normalised(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), withSortedKeys);
  } catch {
    return text;
  }
}

export function fingerprintOf(call: ToolCall, result: unknown): string {
  return createHash('sha256')
    .update(JSON.stringify([call.name, normalised(call.arguments), result]))
    .digest('base64url')
    .slice(0, FINGERPRINT_LENGTH);
}

/** The rounds with this call since the run last changed something in a way that it had not before. */
function roundsWith(fingerprint: string, calls: readonly AnsweredCall[]): Set<number> {
  const lastProgress = calls.findLastIndex(
    (call, index) =>
      call.changed && calls.findIndex((first) => first.fingerprint === call.fingerprint) === index,
  );
  const since = calls.slice(Math.max(0, lastProgress));
  return new Set(
    since.filter((call) => call.fingerprint === fingerprint).map(({ round }) => round),
  );
}

/** A result as the model reads it, with a correction if it has had the same one before. */
export function resultText(result: unknown, fingerprint: string, run: Run): string {
  const text = typeof result === 'string' ? result : JSON.stringify(result ?? null);
  if (roundsWith(fingerprint, run.answeredCalls).size === 0) return text;

  const isObject = typeof result === 'object' && text.startsWith('{');
  return isObject
    ? JSON.stringify({ correction: CORRECTION, ...result })
    : `${text}\n${CORRECTION}`;
}

export function isGoingInCircles({ answeredCalls, rounds }: Run): boolean {
  return answeredCalls
    .filter(({ round }) => round === rounds)
    .some((call) => roundsWith(call.fingerprint, answeredCalls).size >= MAX_ROUNDS_WITH_ONE_CALL);
}
