import type { Envelope } from '../envelope';

/** A rule keeps the words that it came from, which may be a chat message. No subscriber gets them. */
export function isRedacted({ type }: Envelope): boolean {
  return type === 'RuleAdded';
}

/** A schedule event as subscribers see it. */
export function redacted(envelope: Envelope): Envelope {
  if (!isRedacted(envelope)) return envelope;
  return { ...envelope, data: { rule: { ...(envelope.data.rule as object), words: '' } } };
}
