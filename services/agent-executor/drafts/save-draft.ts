import type { ChangeReceipt } from '#contracts/conversation/draft';
import { ApplyPlan } from '#contracts/schedule/placement';
import { Refusal } from '#contracts/refusal';
import { receiptFor } from '#domain/drafts/receipt';
import { breachesOf } from '#planning/breaches';
import type { ToolContext } from '../tools/tool';
import type { Situation } from './situation';

export function refuseLaterRules({ conversation, saved, draft, now }: Situation): void {
  const breaches = breachesOf(saved, draft.changes, { rules: conversation.rules, now });
  if (breaches.length === 0) return;
  throw new Refusal('rule-broken', `Nothing was saved. ${breaches.join(' ')} Plan again first.`);
}

/** Sends the draft as one command, which the schedule checks against its present state. */
export async function saveDraft(context: ToolContext): Promise<ChangeReceipt> {
  const { conversation, saved, draft, calls, caller } = context;
  refuseLaterRules(context);
  await calls.send(ApplyPlan, { changes: draft.changes }, caller);
  // Not `draft.changes`: when a save is repeated after a crash, the calendar has them already.
  const drafted = conversation.draft.changes.filter(({ itemId }) => itemId in saved.items);
  return receiptFor(saved, drafted, true);
}
