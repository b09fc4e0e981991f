import type { Caller } from '#contracts/call';
import type { ChangeReceipt } from '#contracts/conversation/draft';
import { Refusal } from '#contracts/refusal';
import { ApplyDraft } from '#contracts/schedule/draft';
import { outcomeOfSaving } from '#domain/drafts/draft';
import { receiptBetween } from '#domain/drafts/receipt';
import { breachesOf } from '#planning/breaches';
import type { Calls } from '#platform/calls/calls';
import type { Situation } from './situation';

export function refuseLaterRules({ saved, draft, now }: Situation): void {
  const breaches = breachesOf(saved, draft, now);
  if (breaches.length === 0) return;
  throw new Refusal('rule-broken', `Nothing was saved. ${breaches.join(' ')} Plan again first.`);
}

/** Sends the draft as one command, which the schedule checks against its present state. */
export async function saveDraft(
  context: Situation & { calls: Calls; caller: Caller },
): Promise<ChangeReceipt> {
  const { conversation, saved, draft, now, calls, caller } = context;
  const [clash] = draft.overtaken;
  if (clash) throw new Refusal('draft-outdated', `Nothing was saved. ${clash.reason}`);
  refuseLaterRules(context);
  const step = { id: conversation.draft.steps.at(-1)?.id, commands: draft.commands };
  await calls.send(ApplyDraft, step, caller);
  return receiptBetween(saved, outcomeOfSaving(saved, step, now), true);
}
