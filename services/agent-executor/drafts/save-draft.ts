import type { ChangeReceipt } from '#contracts/conversation/draft';
import { ApplyPlan } from '#contracts/schedule/placement';
import { receiptFor } from '#domain/drafts/receipt';
import type { ToolContext } from '../tools/tool';

/** Sends the draft as one command, which the schedule checks against its present state. */
export async function saveDraft(context: ToolContext): Promise<ChangeReceipt> {
  const { conversation, saved, draft, calls, caller } = context;
  await calls.send(ApplyPlan, { changes: draft.changes }, caller);
  // Not `draft.changes`: when a save is repeated after a crash, the calendar has them already.
  const drafted = conversation.draft.changes.filter(({ itemId }) => itemId in saved.items);
  return receiptFor(saved, drafted, true);
}
