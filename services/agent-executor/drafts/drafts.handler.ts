import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { type ChangeReceipt, GetPreview, SaveDraft } from '#contracts/conversation/draft';
import { Refusal } from '#contracts/refusal';
import { receiptFor } from '#domain/drafts/receipt';
import { currentTerm } from '#domain/schedule';
import { timestamp } from '#domain/time/dates';
import { Answers } from '#platform/calls/answers';
import { Calls } from '#platform/calls/calls';
import { Clock } from '#platform/clock';
import type { Conversation } from '../conversations/conversation';
import { Conversations } from '../conversations/conversations';
import { ScheduleReplica } from '../replica/schedule-replica';
import { previewEntries } from './preview';
import { saveDraft } from './save-draft';
import { type Situation, situationOf } from './situation';

@Injectable()
export class DraftsHandler {
  constructor(
    private readonly conversations: Conversations,
    private readonly replica: ScheduleReplica,
    private readonly calls: Calls,
    private readonly clock: Clock,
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
      generated_at: timestamp(now, currentTerm(saved).timeZone),
    };
  }

  @Answers(SaveDraft)
  save(
    { conversation_id, revision }: InputOf<typeof SaveDraft>,
    context: CommandContext,
  ): Promise<ChangeReceipt> {
    return this.conversations.execute(conversation_id, context, async (conversation) => {
      const situation = await this.draftOf(conversation);
      if (revision !== undefined && revision !== conversation.draft.revision) {
        throw new Refusal(
          'draft-outdated',
          `revision: the draft is now at ${conversation.draft.revision}.`,
        );
      }
      return saveDraft(situation, this.calls, context);
    });
  }

  private async draftOf(conversation: Conversation): Promise<Situation> {
    if (conversation.draft.revision === 0)
      throw new Refusal('no-draft', 'This conversation has no draft yet.');
    return situationOf(
      conversation,
      await this.replica.current(conversation.userId),
      this.clock.now(),
    );
  }
}
