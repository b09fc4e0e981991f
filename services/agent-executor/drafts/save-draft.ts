import type { Caller } from '#contracts/call';
import type { ChangeReceipt, DraftEvent } from '#contracts/conversation/draft';
import { ApplyPlan } from '#contracts/schedule/placement';
import type { Decision } from '#domain/decider';
import { receiptFor } from '#domain/drafts/receipt';
import type { Calls } from '#platform/calls/calls';
import type { Situation } from './situation';

/** Sends the draft as one command, which the schedule checks against its present state. */
export async function saveDraft(
  { conversation, saved }: Situation,
  calls: Calls,
  caller: Caller,
): Promise<Decision<DraftEvent, ChangeReceipt>> {
  const { changes } = conversation.draft;
  await calls.send(ApplyPlan, { changes }, caller);
  return {
    events: changes.length > 0 ? [{ type: 'DraftChanged', changes: [] }] : [],
    result: receiptFor(saved, changes, true),
  };
}
