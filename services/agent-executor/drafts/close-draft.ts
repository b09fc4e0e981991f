import type { Caller } from '#contracts/call';
import type { ChangeReceipt, DraftOutcome } from '#contracts/conversation/draft';
import type { ConversationEvent } from '#contracts/conversation/events';
import { Refusal } from '#contracts/refusal';
import { ApplyDraft } from '#contracts/schedule/draft';
import type { Calls } from '#platform/calls/calls';
import { type Conversation, pendingConfirmation } from '../conversations/conversation';
import { closeCalls } from '../conversations/endings';
import type { Situation } from './situation';

export function refuseUnlessSettled({ run, draft }: Conversation, revision = draft.revision): void {
  if (run?.isActive) {
    throw new Refusal(
      'run-active',
      'The draft may still change. Wait for the reply, or cancel it.',
    );
  }
  if (revision !== draft.revision) {
    throw new Refusal('draft-outdated', `revision: the draft is now at ${draft.revision}.`);
  }
}

/** Closing the draft by hand settles a waiting question about saving it. */
export function closing(conversation: Conversation, outcome: DraftOutcome): ConversationEvent[] {
  const { steps, undone, shortfall } = conversation.draft;
  const events: ConversationEvent[] = [];
  if (steps.length + undone.length > 0 || shortfall) events.push({ type: 'DraftClosed', outcome });
  if (pendingConfirmation(conversation)?.type === 'save') {
    events.push(
      ...closeCalls(conversation, `Not needed: the student ${outcome} the draft by hand.`),
    );
  }
  return events;
}

export async function refuseLaterRules({
  saved,
  draft,
  now,
  planner,
  caller,
}: Situation): Promise<void> {
  const breaches = await planner.run('breaches', caller, saved, draft.schedule, now);
  if (breaches.length === 0) return;
  throw new Refusal('rule-broken', `Nothing was saved. ${breaches.join(' ')} Plan again first.`);
}

/** Sends the draft as one command, which the schedule checks against its present state. */
export async function saveDraft(
  context: Situation & { calls: Calls; caller: Caller },
): Promise<ChangeReceipt> {
  const { conversation, saved, draft, now, planner, calls, caller } = context;
  const [clash] = draft.overtaken;
  if (clash) throw new Refusal('draft-outdated', `Nothing was saved. ${clash.reason}`);
  await refuseLaterRules(context);
  const step = { id: conversation.draft.steps.at(-1)?.id, commands: draft.commands };
  const receipt = await planner.run('receiptOfSaving', caller, saved, step, now);
  await calls.send(ApplyDraft, step, caller);
  return receipt;
}
