import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  type ChangeReceipt,
  DiscardDraft,
  GetPreview,
  SaveDraft,
} from '#contracts/conversation/draft';
import type { ConversationEvent } from '#contracts/conversation/events';
import { Refusal } from '#contracts/refusal';
import type { PlanChange } from '#contracts/schedule/placement';
import { type Decision, happen } from '#domain/decider';
import { remainderAfter } from '#domain/drafts/draft';
import { receiptFor } from '#domain/drafts/receipt';
import { currentTerm } from '#domain/schedule';
import { timestamp } from '#time/dates';
import { Answers } from '#platform/calls/answers';
import { type Conversation, pendingConfirmation } from '../conversations/conversation';
import { Conversations } from '../conversations/conversations';
import { closeCalls } from '../conversations/endings';
import type { VersionedSituation } from '../tools/tool';
import { ToolContexts } from '../tools/tool-contexts';
import { previewEntries } from './preview';
import { clashesOf, repairDraft } from './repair-draft';
import { saveDraft } from './save-draft';

const MAX_REPAIR_MS = 12_000;

interface Saved {
  changes: PlanChange[];
  receipt: ChangeReceipt;
}

type SaveDecision = Decision<ConversationEvent, ChangeReceipt | { clashes: string[] }>;

function refuseUnlessSettled({ run, draft }: Conversation, revision = draft.revision): void {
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

/** Whatever the student does to the draft by hand settles a waiting question about saving it. */
function editByHand(
  conversation: Conversation,
  changes: PlanChange[],
  deed: string,
): ConversationEvent[] {
  const { draft, run } = conversation;
  const events: ConversationEvent[] = [];
  if (draft.changes.length > 0) events.push({ type: 'DraftChanged', changes });
  if (!run?.isActive && pendingConfirmation(conversation)?.type === 'save') {
    events.push(...closeCalls(conversation, `Not needed: the student ${deed} the draft by hand.`));
  }
  return events;
}

function afterSave(conversation: Conversation, { changes, receipt }: Saved): SaveDecision {
  const remainder = remainderAfter(conversation.draft.changes, changes);
  return { events: editByHand(conversation, remainder, 'saved'), result: receipt };
}

@Injectable()
export class DraftsHandler {
  constructor(
    private readonly conversations: Conversations,
    private readonly contexts: ToolContexts,
  ) {}

  @Answers(GetPreview)
  async preview(
    { conversation_id }: InputOf<typeof GetPreview>,
    context: CommandContext,
  ): Promise<OutputOf<typeof GetPreview>> {
    const situation = await this.draftOf(await this.conversations.get(conversation_id, context));
    const { conversation, saved, draft, now } = situation;
    const { summary, changes } = receiptFor(saved, draft.changes, false);
    const entries = previewEntries(situation);
    return {
      conversation_id,
      revision: conversation.draft.revision,
      summary,
      candidate_plans: [],
      hybrid_entries: entries.length > 0 ? entries : undefined,
      changes,
      overtaken: clashesOf(situation),
      generated_at: timestamp(now, currentTerm(saved).timeZone),
    };
  }

  @Answers(SaveDraft)
  async save(
    { conversation_id: conversationId, revision }: InputOf<typeof SaveDraft>,
    caller: CommandContext,
  ): Promise<ChangeReceipt> {
    // If another executor writes first, the decision is made again, but the calendar has the plan.
    let saved: Saved | undefined;
    const decide = async (conversation: Conversation): Promise<SaveDecision> => {
      if (saved) return afterSave(conversation, saved);

      refuseUnlessSettled(conversation, revision);
      const situation = await this.draftOf(conversation);
      const signal = AbortSignal.timeout(MAX_REPAIR_MS);
      const context = this.contexts.within(situation, { conversationId, caller, signal });
      if (situation.draft.overtaken.length > 0) {
        return { events: await repairDraft(context), result: { clashes: clashesOf(situation) } };
      }
      saved = { changes: conversation.draft.changes, receipt: await saveDraft(context) };
      return afterSave(conversation, saved);
    };

    const outcome = await this.conversations.execute(conversationId, caller, decide);
    if ('saved' in outcome) return outcome;
    throw new Refusal(
      'draft-outdated',
      `Nothing was saved. ${outcome.clashes.join(' ')} The draft has been repaired; review it and save again.`,
    );
  }

  @Answers(DiscardDraft)
  discard(
    { conversation_id }: InputOf<typeof DiscardDraft>,
    context: CommandContext,
  ): Promise<undefined> {
    return this.conversations.execute(conversation_id, context, (conversation) => {
      refuseUnlessSettled(conversation);
      return happen(editByHand(conversation, [], 'discarded'));
    });
  }

  private draftOf(conversation: Conversation): Promise<VersionedSituation> {
    if (conversation.draft.revision === 0) {
      throw new Refusal('no-draft', 'This conversation has no draft yet.');
    }
    return this.contexts.situationOf(conversation);
  }
}
